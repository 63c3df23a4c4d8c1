#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The controls of a video of two seconds, which is in channel 1.
class VideoBehaviorsTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    using Symbol = Literal::Symbol;

    static constexpr Point spot{320, 400};

    static void addVideo(LibraryMovie& set, movie::Video video = {}, Frame end = 30)
    {
        video.size = {320, 180};
        video.frameCount = 60;
        video.sound = set.use("tune");
        video.cues = {{{500, 1000, "Hello"}, {1000, 1500, "Two\nlines"}}, {{1000, "middle"}}};
        set.place(set.add({.name = "film", .content = video}), {320, 120}, end);
    }

    /// Scripts that ask the time take a little of it.
    static bool showsAbout(Rehearsal& run, int frame) { return std::abs(run.sprite(1).elapsed - frame) <= 1; }
    static runtime::InputEvent moveTo(Point point) { return {.kind = Kind::Move, .point = point}; }

private slots:
    void aButtonPlaysPausesAndPlaysAgain()
    {
        LibraryMovie set;
        addVideo(set, {.isPausedAtStart = true});
        set.use("Pause Sign");
        set.attach(set.place(set.use("Play Sign"), spot), "Video Button");
        set.attach(set.place(set.use("Button"), {100, 400}), "Video Button", {{"pAction", {Symbol{"restart"}}}});
        Rehearsal run(set.movie());
        run.play(10);
        QVERIFY(showsAbout(run, 0));
        QCOMPARE(run.loudFrames(), 0);
        run.click(spot);
        run.play(19);
        QCOMPARE(run.memberName(2), "Pause Sign");
        QVERIFY(run.loudFrames() > 15);
        run.click(spot);
        run.play(10);
        QVERIFY(showsAbout(run, 20));
        QCOMPARE(run.memberName(2), "Play Sign");
        run.click({100, 400});
        run.play(5);
        QVERIFY(showsAbout(run, 5));
        run.play(70);
        QCOMPARE(run.memberName(2), "Play Sign");
        run.click(spot);
        run.play(5);
        QVERIFY(showsAbout(run, 5));
    }

    void aSeekBarFollowsAndLeads()
    {
        LibraryMovie set;
        addVideo(set);
        set.place(set.add({.name = "Seek Track", .content = movie::Shape{.size = {240, 6}}}), {100, 397});
        set.attach(set.place(set.add({.content = movie::Shape{.size = {20, 20}}})), "Seek Bar");
        Rehearsal run(set.movie());
        run.play(16);
        QVERIFY(std::abs(run.center(3).x - 164) <= 2);
        QCOMPARE(run.center(3).y, 400);
        run.send({moveTo(run.center(3) + Point{2, 0}), {.kind = Kind::Down}});
        run.send({moveTo({282, 300})});
        run.play(10);
        QVERIFY(showsAbout(run, 45));
        run.send({{.kind = Kind::Up}});
        run.play(5);
        QVERIFY(showsAbout(run, 50));
        run.click({140, 408});
        run.play(2);
        QVERIFY(showsAbout(run, 12));
    }

    void thePlayheadWaits_data()
    {
        QTest::addColumn<QString>("until");
        QTest::addColumn<bool>("loops");
        QTest::addColumn<int>("frames");
        QTest::newRow("the end") << "videoEnds" << false << 60;
        QTest::newRow("a loop's end") << "videoEnds" << true << 61;
        QTest::newRow("a cue point") << "cuePointPasses" << false << 30;
    }

    void thePlayheadWaits()
    {
        QFETCH(QString, until);
        QFETCH(bool, loops);
        for (const bool isOnFrame : {false, true}) {
            LibraryMovie set;
            set.addScene("One");
            set.addScene("Two");
            set.addScene("Three");
            addVideo(set, {.loop = loops}, 1);
            const LibraryMovie::Values values{{"pUntil", {Symbol{until.toStdString()}}}, {"pCuePoint", {"Middle"}}};
            if (isOnFrame) {
                set.attachToFrames(1, 1, "Wait for Video", values);
            } else {
                set.setFrameScript("");
                set.attach(1, "Wait for Video", values);
            }
            Rehearsal run(set.movie());
            int frames = 0;
            for (run.play(); run.frame() == 1 && frames < 100; ++frames)
                run.play();
            QTEST(frames, "frames");
            QCOMPARE(run.frame(), 2);
        }
    }

    void captionsComeAndGoAndCanBeSwitchedOff()
    {
        LibraryMovie set;
        addVideo(set);
        set.attach(set.place(set.addText(), {100, 300}), "Captions");
        set.attach(set.place(set.use("Button"), spot), "Push Button",
                   {{"pMessage", {Symbol{"toggleCaptions"}}}, {"pPlaysSound", {0}}});
        Rehearsal run(set.movie());
        run.play(10);
        QVERIFY(!run.isShown(2));
        run.play(10);
        QCOMPARE(run.text(2), "Hello");
        const Rect one = run.sprite(2).bounds();
        run.play(12);
        QVERIFY(run.sprite(2).bounds().top < one.top);
        QCOMPARE(run.sprite(2).bounds().bottom, one.bottom);
        for (const bool isShown : {false, true}) {
            run.click(spot);
            run.play();
            QCOMPARE(run.isShown(2), isShown);
        }
        run.play(15);
        QVERIFY(!run.isShown(2));
    }

    void theSoundControlsGovernIt_data()
    {
        QTest::addColumn<QString>("behavior");
        QTest::newRow("mute") << "Mute Button";
        QTest::newRow("volume") << "Volume Slider";
    }

    void theSoundControlsGovernIt()
    {
        QFETCH(QString, behavior);
        LibraryMovie set;
        addVideo(set);
        set.attach(set.place(set.use("Button"), spot), behavior);
        Rehearsal run(set.movie());
        run.play(5);
        run.send({moveTo(spot),
                  {.kind = Kind::Down},
                  moveTo(behavior == "Mute Button" ? spot : Point(0, 400)),
                  {.kind = Kind::Up}});
        const int loud = run.loudFrames();
        run.play(20);
        QVERIFY(loud > 3);
        QCOMPARE(run.loudFrames(), loud);
    }
};

FOOTLIGHT_TEST(VideoBehaviorsTest)

} // namespace footlight::tests

#include "VideoBehaviorsTest.moc"

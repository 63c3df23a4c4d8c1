#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The behaviors that start, stop and turn down sound, judged by what is heard.
class SoundBehaviorsTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    using Symbol = Literal::Symbol;
    static constexpr Point spot{320, 200};
    static constexpr Point nowhere{500, 400};

    /// A button in channel 1, which starts the music.
    static void addMusic(LibraryMovie& set)
    {
        set.attach(set.place(set.use("Button"), spot), "Play Sound",
                   {{"pSound", {set.use("tune")}}, {"pWhen", {Symbol{"start"}}}});
    }

    static bool isHeard(Rehearsal& run)
    {
        run.play(2);
        const int before = run.loudFrames();
        run.play(3);
        return run.loudFrames() > before;
    }

    static runtime::InputEvent moveTo(Point point) { return {.kind = Kind::Move, .point = point}; }

private slots:
    void aSoundStartsAtItsEvent_data()
    {
        QTest::addColumn<int>("step");
        int step = 0;
        for (const char* event : {"start", "pointerEnters", "press", "click", "pointerLeaves", "message", "end"})
            QTest::newRow(event) << step++;
    }
    void aSoundStartsAtItsEvent()
    {
        LibraryMovie set;
        set.addScene("One");
        set.addScene("Two");
        set.setFrameScript("on exitFrame me\n go the frame\nend\n"
                           "on keyDown me\n if the key = \"s\" then sendAllSprites(#startSound)\n else go next\nend\n");
        set.attach(set.place(set.use("Button"), spot, 1), "Play Sound",
                   {{"pSound", {set.use("tune")}}, {"pWhen", {Symbol{QTest::currentDataTag()}}}});
        Rehearsal run(set.movie());
        const runtime::InputEvent steps[] = {moveTo(nowhere),
                                             moveTo(spot),
                                             {.kind = Kind::Down},
                                             {.kind = Kind::Up},
                                             moveTo(nowhere),
                                             {.kind = Kind::KeyDown, .key = U's'},
                                             {.kind = Kind::KeyDown, .key = U'n'}};
        int silentSteps = 0;
        for (const runtime::InputEvent& event : steps) {
            run.send({event});
            silentSteps += isHeard(run) ? 0 : 1;
        }
        QTEST(silentSteps, "step");
    }

    void aFrameRepeatsASoundAsOftenAsAsked()
    {
        const auto loudFramesOf = [](int times) {
            LibraryMovie set;
            set.place(set.use("Fly"), {}, 100);
            set.attachToFrames(1, 1, "Play Sound", {{"pSound", {set.use("gulp")}}, {"pTimes", {times}}});
            Rehearsal run(set.movie());
            run.play(60);
            return run.loudFrames();
        };
        const int once = loudFramesOf(1);
        QVERIFY(once > 3);
        QVERIFY(std::abs(loudFramesOf(3) - 3 * once) <= 3);
        QVERIFY(loudFramesOf(0) > 4 * once);
    }

    void aSoundTakesNoClickAndCanEndWithItsSprite()
    {
        LibraryMovie set;
        set.addScene("One");
        set.addScene("Two");
        set.attach(set.place(set.use("Button"), spot), "Jump to Marker Button");
        set.attach(set.place(set.use("Meadow"), spot, 1), "Play Sound",
                   {{"pSound", {set.use("tune")}}, {"pWhen", {Symbol{"start"}}}, {"pStopsAtEnd", {1}}});
        Rehearsal run(set.movie());
        QVERIFY(isHeard(run));
        run.click(spot);
        QCOMPARE(run.frame(), 2);
        QVERIFY(!isHeard(run));
    }

    void clicksStopPauseAndResume_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("channel");
        QTest::addColumn<QString>("heard");
        QTest::newRow("stop") << "stop" << 0 << "000";
        QTest::newRow("stop another channel") << "stop" << 3 << "111";
        QTest::newRow("fade") << "fadeOut" << 7 << "100";
        QTest::newRow("pause") << "pause" << 7 << "000";
        QTest::newRow("both") << "pauseOrResume" << 0 << "010";
    }
    void clicksStopPauseAndResume()
    {
        QFETCH(QString, action);
        QFETCH(int, channel);
        LibraryMovie set;
        addMusic(set);
        set.attach(1, "Stop or Pause Sound", {{"pAction", {Symbol{action.toStdString()}}}, {"pChannel", {channel}}});
        Rehearsal run(set.movie());
        run.click(nowhere);
        QVERIFY(isHeard(run));
        QString heard;
        for (int click = 0; click < 3; ++click) {
            run.click(spot);
            heard += isHeard(run) ? '1' : '0';
            run.play(30);
        }
        QTEST(heard, "heard");
    }

    void aKnobStaysOnItsTrackAndSetsTheVolume_data()
    {
        QTest::addColumn<bool>("isUpright");
        QTest::newRow("level") << false;
        QTest::newRow("upright") << true;
    }
    void aKnobStaysOnItsTrackAndSetsTheVolume()
    {
        QFETCH(bool, isUpright);
        LibraryMovie set;
        addMusic(set);
        const Channel track = set.place(
            set.add({.content = movie::Shape{.size = isUpright ? Size{10, 255} : Size{255, 10}}}), {50, 50});
        const Channel knob = set.place(set.add({.content = movie::Shape{.size = {20, 20}}}), nowhere);
        Rehearsal full(set.movie());
        full.play(20);
        set.attach(knob, "Volume Slider", {{"pTrack", set.spriteIn(track)}});
        const auto at = [&](int volume) { return isUpright ? Point{55, 305 - volume} : Point{50 + volume, 55}; };

        Rehearsal run(set.movie());
        run.play();
        QCOMPARE(run.center(knob), at(255));
        run.send({moveTo(at(255) + Point{4, 4}), {.kind = Kind::Down}, moveTo(at(51) + Point{4, 4})});
        run.play(18);
        QCOMPARE(run.center(knob), at(51));
        const double ratio = soundDifference(run.heard(0.4), {}) / soundDifference(full.heard(0.4), {});
        QVERIFY2(std::abs(ratio - 0.2) < 0.02, qPrintable(QString::number(ratio)));
        run.send({moveTo(at(-40)), {.kind = Kind::Up}, moveTo(nowhere)});
        QVERIFY(!isHeard(run));
        QCOMPARE(run.center(knob), at(0));
        run.click(at(200));
        QCOMPARE(run.center(knob), at(200));
    }

    void aKnobWithNoTrackSlidesLeft()
    {
        LibraryMovie set;
        addMusic(set);
        set.attach(1, "Volume Slider");
        Rehearsal run(set.movie());
        run.send({moveTo(spot), {.kind = Kind::Down}, moveTo({0, 0}), {.kind = Kind::Up}});
        QCOMPARE(run.center(1), spot - Point(150, 0));
        QVERIFY(!isHeard(run));
    }

    void everyMuteButtonShowsTheSameState()
    {
        LibraryMovie set;
        addMusic(set);
        set.attach(1, "Mute Button");
        set.attach(set.place(set.use("Button"), nowhere), "Mute Button",
                   {{"pMutedPicture", {set.use("Button Disabled")}}});
        Rehearsal run(set.movie());
        QVERIFY(isHeard(run));
        run.click(spot);
        QVERIFY(!isHeard(run));
        QCOMPARE(run.sprite(1).blend, 40);
        QCOMPARE(run.memberName(2), "Button Disabled");
        run.click(nowhere);
        QVERIFY(isHeard(run));
        QCOMPARE(run.sprite(1).blend, 100);
        QCOMPARE(run.memberName(2), "Button");
    }
};

FOOTLIGHT_TEST(SoundBehaviorsTest)

} // namespace footlight::tests

#include "SoundBehaviorsTest.moc"

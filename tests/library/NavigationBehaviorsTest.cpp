#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The buttons, keys and frame behaviors that move the playhead.
class NavigationBehaviorsTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    using Symbol = Literal::Symbol;
    static constexpr Point forward{500, 400};
    static constexpr Point backward{120, 400};
    static constexpr Point nowhere{320, 20};

    static void addThreeScenes(LibraryMovie& set)
    {
        for (const char* name : {"One", "Two", "Three"})
            set.addScene(name);
    }

    /// The frame that each click leads to.
    static QString framesAfter(Rehearsal& run, std::initializer_list<Point> clicks)
    {
        QString frames;
        for (const Point point : clicks) {
            run.click(point);
            run.play(15);
            frames += QString::number(run.frame());
        }
        return frames;
    }

    /// The movie, with a script that prints each frame as it is entered.
    static movie::Movie withFrameLog(LibraryMovie& set)
    {
        set.add({.content = movie::Script{movie::ScriptType::Movie},
                 .script = movie::File::of("scripts/log.ls", "on enterFrame\n put the frame\nend\n")});
        return set.movie();
    }

    static QString loggedFrames(Rehearsal& run)
    {
        QString frames;
        for (const std::string& line : run.simulation().output())
            frames += QString::fromStdString(line).mid(3);
        return frames;
    }

private slots:
    void nextAndPreviousStopAtTheEndsOrWrap_data()
    {
        QTest::addColumn<int>("wraps");
        QTest::addColumn<QString>("frames");
        QTest::newRow("stop") << 0 << "123321";
        QTest::newRow("wrap") << 1 << "312321";
    }
    void nextAndPreviousStopAtTheEndsOrWrap()
    {
        QFETCH(int, wraps);
        LibraryMovie set;
        addThreeScenes(set);
        for (const auto& [place, way] : {std::pair{forward, "next"}, {backward, "previous"}})
            set.attach(set.place(set.use("Button"), place), "Next or Previous Marker Button",
                       {{"pDirection", {Symbol{way}}}, {"pWraps", {wraps}}});
        set.use("Button Disabled");
        set.attach(2, "Push Button");
        Rehearsal run(set.movie());
        QTEST(framesAfter(run, {backward, forward, forward, forward, backward, backward}), "frames");
        QCOMPARE(run.memberName(2), wraps ? "Button" : "Button Disabled");
    }

    void backRetracesEveryKindOfJump()
    {
        LibraryMovie set;
        addThreeScenes(set);
        set.attach(set.place(set.use("Button"), forward), "Jump to Marker Button", {{"pMarker", {"Three"}}});
        set.attach(1, "Go to Marker on Key", {{"pMarker", {"Two"}}});
        set.use("Button Disabled");
        set.attach(set.place(set.use("Button"), backward), "Push Button");
        set.attach(2, "Back Button");
        Rehearsal run(set.movie());
        QCOMPARE(framesAfter(run, {backward}), "1");
        QCOMPARE(run.memberName(2), "Button Disabled");
        run.type(U" ");
        QCOMPARE(run.memberName(2), "Button");
        QCOMPARE(framesAfter(run, {forward, forward, backward, backward, backward}), "33211");
        QCOMPARE(run.memberName(2), "Button Disabled");
    }

    void idleTimeoutLeavesNothingToGoBackTo()
    {
        LibraryMovie set;
        addThreeScenes(set);
        set.attach(set.place(set.use("Button"), forward), "Jump to Marker Button");
        set.attach(set.place(set.use("Button"), backward), "Back Button");
        set.attach(2, "Idle Timeout", {{"pSeconds", {1}}});
        Rehearsal run(set.movie());
        QCOMPARE(framesAfter(run, {forward, forward}), "23");
        run.play(30);
        QCOMPARE(framesAfter(run, {backward}), "1");
    }

    void aLinkIsCompletedAsPeopleMeanIt()
    {
        for (const auto& [typed, opened] : {std::pair(" a.invalid/@me ", "https://a.invalid/@me"),
                                            {"me@a.invalid", "mailto:me@a.invalid"},
                                            {"http://a.invalid", "http://a.invalid"}}) {
            LibraryMovie set;
            set.attach(set.place(set.use("Button"), forward), "Open Link", {{"pAddress", {typed}}});
            runtime::Simulation run(set.movie(), set.media());
            run.click(forward);
            QVERIFY(run.play(2));
            QCOMPARE(run.warnings().at(0).message, std::string("Links are not opened here: ") + opened);
        }
    }

    void anotherMovieOpensAtItsMarkerAndBackReturns()
    {
        LibraryMovie home;
        home.attach(home.place(home.use("Button"), forward), "Jump to Movie Button",
                    {{"pMovie", {"Annex"}}, {"pMarker", {"Three"}}});
        LibraryMovie annex;
        addThreeScenes(annex);
        annex.attach(annex.place(annex.use("Start Again"), backward), "Back Button");
        QStringList opened;
        Rehearsal run(home.movie(), 1, 1, [&](const std::string& name) -> Result<movie::Movie> {
            opened << QString::fromStdString(name);
            return name == "Annex" ? annex.movie() : home.movie();
        });
        QCOMPARE(framesAfter(run, {forward}), "3");
        QCOMPARE(run.memberName(1), "Start Again");
        QCOMPARE(framesAfter(run, {backward}), "1");
        QCOMPARE(run.memberName(1), "Button");
        QCOMPARE(opened.join(' '), "Annex Untitled");
    }

    void aKeyJumpsOnceAndNotWhileItIsTyped()
    {
        LibraryMovie set;
        addThreeScenes(set);
        set.attach(set.place(set.use("Meadow")), "Go to Marker on Key", {{"pKey", {"n"}}});
        Rehearsal run(set.movie());
        run.type(U"m ");
        QCOMPARE(run.frame(), 1);
        run.send({{.kind = Kind::KeyDown, .key = U'N'}, {.kind = Kind::KeyDown, .key = U'N'}});
        QCOMPARE(run.frame(), 2);

        set.place(set.add({.content = movie::Text{.editable = true}}));
        Rehearsal typing(set.movie());
        typing.type(U"n");
        QCOMPARE(typing.frame(), 1);
        QCOMPARE(typing.text(2), "n");
    }

    void aLoopPlaysSoManyTimesAtEveryVisit_data()
    {
        QTest::addColumn<int>("times");
        QTest::addColumn<QString>("frames");
        QTest::newRow("for ever") << 0 << "12312312312312";
        QTest::newRow("once") << 1 << "12341234123412";
        QTest::newRow("twice") << 2 << "12312341231234";
    }
    void aLoopPlaysSoManyTimesAtEveryVisit()
    {
        QFETCH(int, times);
        LibraryMovie set;
        set.setFrameScript("");
        set.place(set.use("Fly"), {}, 4);
        set.attachToFrames(2, 3, "Loop to Marker", {{"pTimes", {times}}});
        Rehearsal run(withFrameLog(set));
        run.play(14);
        QTEST(loggedFrames(run).left(14), "frames");
    }

    void aLoopThatIsLeftEarlyCountsAfresh()
    {
        LibraryMovie set;
        set.setFrameScript("");
        set.attach(set.place(set.use("Fly"), {}, 3), "Go to Marker on Key", {{"pMarker", {3}}});
        set.attachToFrames(2, 2, "Loop to Marker", {{"pTimes", {2}}});
        Rehearsal run(withFrameLog(set));
        run.play(2);
        run.type(U" ");
        run.play(6);
        QCOMPARE(loggedFrames(run).left(9), "121312123");
    }

    void aHoldLastsRealSeconds_data()
    {
        QTest::addColumn<int>("tempo");
        QTest::newRow("slow") << 10;
        QTest::newRow("fast") << 60;
    }
    void aHoldLastsRealSeconds()
    {
        QFETCH(int, tempo);
        LibraryMovie set;
        addThreeScenes(set);
        set.attachToFrames(1, 1, "Hold for Seconds",
                           {{"pSeconds", {1.5}}, {"pGoesToMarker", {1}}, {"pMarker", {"Three"}}});
        movie::Settings settings = set.movie().settings();
        settings.tempo = tempo;
        Rehearsal run(*set.movie().withSettings(settings));
        run.play(tempo * 14 / 10);
        QCOMPARE(run.frame(), 1);
        run.play(tempo * 2 / 10);
        QCOMPARE(run.frame(), 3);
    }

    void aWaitEndsOnlyAtWhatItWaitsFor_data()
    {
        QTest::addColumn<QString>("waitsFor");
        QTest::addColumn<int>("afterClick");
        QTest::addColumn<int>("afterKey");
        QTest::newRow("either") << "clickOrKey" << 4 << 4;
        QTest::newRow("click") << "click" << 4 << 3;
        QTest::newRow("key") << "key" << 3 << 4;
    }
    void aWaitEndsOnlyAtWhatItWaitsFor()
    {
        QFETCH(QString, waitsFor);
        LibraryMovie set;
        set.attach(set.place(set.use("Button"), forward), "Push Button");
        set.attachToFrames(1, 3, "Wait for Click or Key", {{"pWaitsFor", {Symbol{waitsFor.toStdString()}}}});
        set.attachToFrames(4, 4, "Hold on Current Frame");
        for (const bool clicks : {true, false}) {
            Rehearsal run(set.movie());
            run.click(nowhere);
            run.play(5);
            run.click(forward);
            run.play(5);
            QCOMPARE(run.frame(), 3);
            if (clicks)
                run.click(nowhere);
            else
                run.type(U"x");
            run.play(5);
            QTEST(run.frame(), clicks ? "afterClick" : "afterKey");
        }
    }
};

FOOTLIGHT_TEST(NavigationBehaviorsTest)

} // namespace footlight::tests

#include "NavigationBehaviorsTest.moc"

#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <string>
#include <utility>

namespace footlight::tests {

/// Push Button, Jump to Marker Button and Idle Timeout.
class ButtonsTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    static constexpr Point spot{200, 200};
    static constexpr runtime::InputEvent over{.kind = Kind::Move, .point = spot};
    static constexpr runtime::InputEvent away{.kind = Kind::Move, .point = {500, 400}};
    static constexpr runtime::InputEvent press{.kind = Kind::Down};
    static constexpr runtime::InputEvent release{.kind = Kind::Up};

    /// Holds at the markers One, Two and Three, in frames 1 to 3, and has a button in channel 1.
    static void setScenes(LibraryMovie& set, Frame buttonEnd)
    {
        for (const char* name : {"One", "Two", "Three"})
            set.addScene(name);
        set.place(set.use("Button"), spot, buttonEnd);
    }

    static std::string countingScript()
    {
        return "on exitFrame me\n go the frame\nend\non pushed me\n put 1\nend\n"
               "on keyDown me\n sendSprite(1, #setEnabled, TRUE)\nend\n";
    }

private slots:
    void aPushButtonFindsItsArtAndShowsEachState()
    {
        LibraryMovie set;
        for (const char* name : {"Meadow", "Button Pressed", "Button Rollover", "tune", "click"})
            set.use(name);
        setScenes(set, 1);
        set.attach(1, "Push Button");
        Rehearsal run(set.movie());
        const std::pair<runtime::InputEvent, const char*> steps[]
            = {{away, "Button"}, {over, "Button Rollover"}, {press, "Button Pressed"},
               {away, "Button"}, {over, "Button Pressed"},  {release, "Button Rollover"}};
        for (const auto& [event, picture] : steps) {
            QCOMPARE(run.loudFrames(), 0);
            run.send({event});
            QCOMPARE(run.memberName(1), picture);
            QCOMPARE(run.sprite(1).blend, 100);
        }
        run.play(20);
        QVERIFY(run.loudFrames() > 0 && run.loudFrames() < 5);
    }

    void eachSpriteOfACaptionedButtonHasItsOwnState()
    {
        using enum movie::ButtonState;
        LibraryMovie set;
        const MemberId button
            = set.add({.name = "Button", .content = movie::Text{.kind = movie::TextKind::PushButton, .text = "Go"}});
        set.use("Button Rollover");
        set.attach(set.place(button, spot - Point{10, 10}), "Push Button");
        set.place(button, {0, 0});
        Rehearsal run(set.movie());
        for (const auto& [event, state] : {std::pair{away, Normal},
                                           {over, Over},
                                           {press, Down},
                                           {away, Normal},
                                           {over, Down},
                                           {release, Over},
                                           {{.kind = runtime::InputEvent::Kind::Touch, .point = spot}, Down},
                                           {{.kind = runtime::InputEvent::Kind::Lift}, Normal},
                                           {over, Over}}) {
            run.send({event});
            QCOMPARE(run.sprite(1).buttonState, state);
            QCOMPARE(run.sprite(2).buttonState, Normal);
            QVERIFY(run.sprite(1).member == run.sprite(2).member && run.sprite(1).blend == 100);
        }
    }

    void aDisabledButtonLooksItAndTakesNoClicks()
    {
        LibraryMovie set;
        const MemberId button
            = set.add({.content = movie::Text{.kind = movie::TextKind::PushButton, .text = "Go"},
                       .script = movie::File::of("go.ls", "on mouseUp\n sprite(1).member.text = \"Gone\"\nend\n")});
        set.attach(set.place(button, spot - Point{10, 10}), "Push Button", {{"pEnabled", {0}}});
        set.setFrameScript(countingScript());
        Rehearsal run(set.movie());
        run.click(spot);
        QCOMPARE(run.sprite(1).buttonState, movie::ButtonState::Disabled);
        QCOMPARE(run.text(1), "Go");
        run.type(U"a");
        run.send({over});
        QCOMPARE(run.sprite(1).buttonState, movie::ButtonState::Over);
    }

    void withNoArtAPushButtonDimsAndBorrowsNothingFromTheCast()
    {
        LibraryMovie set;
        set.use("Meadow");
        set.use("tune");
        setScenes(set, 1);
        set.attach(1, "Push Button");
        Rehearsal run(set.movie());
        run.send({over, press});
        QCOMPARE(run.memberName(1), "Button");
        QCOMPARE(run.sprite(1).blend, 65);
        run.send({release, away});
        run.play(3);
        QCOMPARE(run.sprite(1).blend, 100);
        QCOMPARE(run.loudFrames(), 0);
    }

    void aPushButtonCanFadeIn()
    {
        LibraryMovie set;
        set.setFrameScript("");
        set.attach(set.place(set.use("Button"), spot), "Push Button");
        movie::Span span = *set.movie().score().spanAt(1, 1);
        span.keyframes.push_back({.offset = 10, .pose = span.keyframes.front().pose});
        span.keyframes.front().pose.blend = 0;
        Rehearsal run(*set.movie().withSpan(span));
        run.play(6);
        QCOMPARE(run.sprite(1).blend, 50);
    }

    void theTwoButtonsCombine_data()
    {
        QTest::addColumn<bool>("jumpsFirst");
        QTest::addColumn<int>("end");
        QTest::newRow("push, jump") << false << 1;
        QTest::newRow("jump, push") << true << 1;
        QTest::newRow("jump, push, on a sprite that stays") << true << 3;
    }
    void theTwoButtonsCombine()
    {
        QFETCH(bool, jumpsFirst);
        QFETCH(int, end);
        LibraryMovie set;
        setScenes(set, end);
        set.use("Button Disabled");
        set.setFrameScript(countingScript());
        if (jumpsFirst)
            set.attach(1, "Jump to Marker Button", {{"pMarker", {"Three"}}});
        set.attach(1, "Push Button", {{"pEnabled", {0}}, {"pMessage", {Literal::Symbol{"pushed"}}}});
        if (!jumpsFirst)
            set.attach(1, "Jump to Marker Button", {{"pMarker", {"Three"}}});

        Rehearsal run(set.movie());
        run.click(spot);
        QCOMPARE(run.memberName(1), "Button Disabled");
        run.send({{.kind = Kind::KeyDown, .key = U'a'}});
        run.send({over, press, away, release});
        run.send({away, press, over, release});
        QCOMPARE(run.frame(), 1);
        QCOMPARE(run.simulation().output().size(), 0U);
        run.click(spot);
        QCOMPARE(run.frame(), 3);
        QCOMPARE(run.simulation().output().size(), 1U);
    }

    void aDoubleTapDoesNotSkipAScene()
    {
        LibraryMovie set;
        setScenes(set, 3);
        set.attach(1, "Jump to Marker Button");
        Rehearsal run(set.movie());
        run.click(spot);
        run.play(5);
        run.click(spot + Point{12, 9});
        QCOMPARE(run.frame(), 2);
        run.play(10);
        run.click(spot);
        QCOMPARE(run.frame(), 3);
    }

    void playAndReturnComesBack()
    {
        LibraryMovie set;
        setScenes(set, 2);
        set.attach(1, "Jump to Marker Button", {{"pAction", {Literal::Symbol{"playAndReturn"}}}});
        const Channel back = set.place(set.use("Button"), away.point, 3);
        set.attach(back, "Jump to Marker Button", {{"pAction", {Literal::Symbol{"returnFromPlay"}}}});
        Rehearsal run(set.movie());
        for (const auto& [point, frame] : {std::pair{spot, 2}, {spot, 3}, {away.point, 2}, {away.point, 1}}) {
            run.click(point);
            run.play(15);
            QCOMPARE(run.frame(), frame);
        }
    }

    void idleTimeoutCountsRealSecondsFromTheLastInput_data()
    {
        QTest::addColumn<int>("tempo");
        QTest::newRow("slow") << 5;
        QTest::newRow("fast") << 60;
    }
    void idleTimeoutCountsRealSecondsFromTheLastInput()
    {
        QFETCH(int, tempo);
        LibraryMovie set;
        setScenes(set, 1);
        set.setFrameScript("on exitFrame me\n puppetTempo " + std::to_string(tempo) + "\n go the frame\nend\n");
        set.attach(1, "Idle Timeout", {{"pSeconds", {2}}, {"pMarker", {"Three"}}});
        Rehearsal run(set.movie());
        for (const runtime::InputEvent& event : {away, press, release, {.kind = Kind::KeyDown, .key = U'a'}}) {
            run.play(tempo * 3 / 2);
            run.send({event});
        }
        run.send({{.kind = Kind::KeyUp, .key = U'a'}});
        const double lastInput = run.seconds();
        for (int frame = 0; frame < 3 * tempo && run.frame() == 1; ++frame)
            run.play();
        QCOMPARE(run.frame(), 3);
        const double waited = run.seconds() - lastInput;
        QVERIFY2(waited > 1.7 && waited < 2.4, qPrintable(QString::number(waited)));
    }

    void idleTimeoutTakesNoClicksAndEndsWithItsSprite()
    {
        LibraryMovie set;
        setScenes(set, 1);
        set.attach(1, "Jump to Marker Button");
        set.attach(set.place(set.use("Meadow"), spot, 1), "Idle Timeout", {{"pSeconds", {1}}});
        Rehearsal run(set.movie());
        run.click(spot);
        run.play(60);
        QCOMPARE(run.frame(), 2);
    }
};

FOOTLIGHT_TEST(ButtonsTest)

} // namespace footlight::tests

#include "ButtonsTest.moc"

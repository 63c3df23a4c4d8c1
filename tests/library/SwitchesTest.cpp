#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The buttons that change something within a scene.
class SwitchesTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    using Symbol = Literal::Symbol;
    static constexpr Point first{120, 100};
    static constexpr Point second{120, 200};
    static constexpr Point third{120, 300};
    static constexpr Point nowhere{500, 400};

    static Channel showVariable(LibraryMovie& set, const char* name)
    {
        const Channel text = set.place(set.addText(), {400, 10});
        set.attach(text, "Show Variable", {{"pVariable", {name}}, {"pUnset", {"unset"}}});
        return text;
    }

private slots:
    void aToggleChangesItsPictureAndSaysSo()
    {
        LibraryMovie set;
        set.setFrameScript("on exitFrame me\n go the frame\nend\non lit me\n put 1\nend\non dark me\n put 0\nend\n");
        set.attach(set.place(set.use("Button"), first), "Toggle Button",
                   {{"pOnPicture", {set.use("Button Pressed")}},
                    {"pOnMessage", {Symbol{"lit"}}},
                    {"pOffMessage", {Symbol{"dark"}}},
                    {"pVariable", {"gLamp"}}});
        const Channel text = showVariable(set, "gLamp");
        Rehearsal run(set.movie());
        run.send({{.kind = Kind::Move, .point = nowhere},
                  {.kind = Kind::Down},
                  {.kind = Kind::Move, .point = first},
                  {.kind = Kind::Up}});
        QCOMPARE(run.memberName(1) + run.text(text), "Button0");
        run.click(first);
        QCOMPARE(run.memberName(1) + run.text(text), "Button Pressed1");
        run.click(first);
        QCOMPARE(run.memberName(1) + run.text(text), "Button0");
        QCOMPARE(run.simulation().output(), std::vector<std::string>({"-- 1", "-- 0"}));
    }

    void aToggleWithNoArtDimsAndIsRememberedBetweenScenes()
    {
        LibraryMovie set;
        set.addScene("One");
        set.addScene("Two");
        set.attach(set.place(set.use("Button"), first, 1), "Toggle Button", {{"pVariable", {"gLamp"}}});
        set.attach(set.place(set.use("Button"), second), "Next or Previous Marker Button", {{"pWraps", {1}}});
        Rehearsal run(set.movie());
        run.play();
        QCOMPARE(run.sprite(1).blend, 50);
        run.click(first);
        for (const Frame frame : {2, 1}) {
            run.play(15);
            run.click(second);
            QCOMPARE(run.frame(), frame);
        }
        QCOMPARE(run.sprite(1).blend, 100);
    }

    void aToggleTicksACheckBox()
    {
        LibraryMovie set;
        const MemberId box = set.add({.content = movie::Text{.kind = movie::TextKind::CheckBox, .text = "Hints"}});
        set.attach(set.place(box, first), "Toggle Button", {{"pStartsOn", {1}}});
        Rehearsal run(set.movie());
        run.play();
        QVERIFY(run.sprite(1).member->as<movie::Text>()->hilite);
        run.click(first + Point{10, 10});
        QVERIFY(!run.sprite(1).member->as<movie::Text>()->hilite);
        QCOMPARE(run.sprite(1).blend, 100);
    }

    void aRadioGroupHasOneChoiceAndLeavesOtherGroupsAlone()
    {
        LibraryMovie set;
        const MemberId button = set.use("Button");
        set.attach(set.place(button, first), "Radio Group");
        set.attach(set.place(button, second), "Radio Group", {{"pValue", {"Tea"}}, {"pStartsChosen", {1}}});
        set.attach(set.place(button, third), "Radio Group",
                   {{"pVariable", {"gSize"}}, {"pChosenPicture", {set.use("Button Pressed")}}});
        const Channel text = showVariable(set, "gChoice");
        Rehearsal run(set.movie());
        const auto state = [&] {
            return QString("%1 %2 %3: %4")
                .arg(run.sprite(1).blend)
                .arg(run.sprite(2).blend)
                .arg(run.memberName(3), run.text(text));
        };
        run.play();
        QCOMPARE(state(), "50 100 Button: Tea");
        run.click(third);
        QCOMPARE(state(), "50 100 Button Pressed: Tea");
        run.click(first);
        run.click(first);
        QCOMPARE(state(), "100 50 Button Pressed: 1");
    }

    void aButtonShowsAndHidesASpriteAndThenLetsGoOfIt()
    {
        LibraryMovie set;
        set.addScene("One");
        set.addScene("Two");
        const Channel fly = set.place(set.use("Fly"), nowhere);
        set.attach(set.place(set.use("Button"), first, 1), "Show or Hide Sprite Button",
                   {{"pTarget", set.spriteIn(fly)}, {"pStartsHidden", {1}}});
        set.attach(set.place(set.use("Button"), second), "Jump to Marker Button");
        Rehearsal run(set.movie());
        run.play();
        QVERIFY(!run.isShown(fly));
        run.click(first);
        QVERIFY(run.isShown(fly));
        run.click(first);
        QVERIFY(!run.isShown(fly));
        run.click(second);
        QVERIFY(run.isShown(fly));
    }

    void theNextSpriteInAHiddenChannelIsShown()
    {
        LibraryMovie set;
        set.setFrameScript("");
        const Channel fly = set.place(set.use("Fly"), nowhere, 3);
        set.attach(set.place(set.use("Button"), first), "Show or Hide Sprite Button",
                   {{"pTarget", set.spriteIn(fly)}, {"pStartsHidden", {1}}});
        movie::Span next{.id = set.movie().nextSpanId(), .channel = fly, .start = 4, .end = 9};
        next.keyframes = set.movie().score().spanAt(fly, 1)->keyframes;
        Rehearsal run(*set.movie().withSpan(next));
        run.play(3);
        QVERIFY(!run.isShown(fly));
        run.play();
        QVERIFY(run.isShown(fly));
    }

    void tooltipsShareATextThatStaysOnTheStage()
    {
        constexpr Point corner{620, 470};
        LibraryMovie set;
        const Channel text = set.place(set.addText(), {300, 10});
        for (const auto& [place, hint] : {std::pair{first, "Start"}, {corner, "Quit"}})
            set.attach(set.place(set.use("Button"), place), "Tooltip",
                       {{"pText", {hint}}, {"pDisplay", set.spriteIn(text)}});
        Rehearsal run(set.movie());
        const auto isSeen = [&] { return run.isShown(text) && run.sprite(text).blend == 100; };
        run.send({{.kind = Kind::Move, .point = first}});
        run.play(10);
        QVERIFY(!isSeen());
        run.play(10);
        QVERIFY(isSeen());
        QCOMPARE(run.text(text), "Start");
        QCOMPARE(run.sprite(text).bounds().topLeft(), first + Point(8, 22));
        QCOMPARE(run.simulation().picture().items.back().channel, text);

        run.send({{.kind = Kind::Move, .point = corner}});
        QVERIFY(!isSeen());
        run.play(20);
        QCOMPARE(run.text(text), "Quit");
        QCOMPARE(run.sprite(text).bounds().right, 640);
        QVERIFY(run.sprite(text).bounds().bottom < corner.y);
        run.click(corner);
        run.play(20);
        QVERIFY(!isSeen());
    }
};

FOOTLIGHT_TEST(SwitchesTest)

} // namespace footlight::tests

#include "SwitchesTest.moc"

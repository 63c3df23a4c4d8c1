#include "model/movie/score/BehaviorEdits.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// Catchable, Score Display and Reset Score, which only make sense together.
class CatchingTest : public QObject {
    Q_OBJECT

    static constexpr Point perch{520, 100};
    static constexpr Point buttonLoc{100, 40};
    static constexpr Channel fly = 1;
    static constexpr Channel tongue = 2;
    static constexpr Channel score = 3;

    static movie::Movie game(const LibraryMovie::Values& catching = {}, const QString& sound = {})
    {
        LibraryMovie set;
        set.place(set.use("Fly"), perch);
        set.placeTongue();
        set.attach(set.place(set.addText()), "Score Display");
        set.attach(set.place(set.use("Start Again"), buttonLoc), "Reset Score");
        // Added after the other behaviors, so that only Catchable has a sound.
        if (!sound.isEmpty())
            set.use(sound);
        set.attach(fly, "Catchable", catching);
        return set.movie();
    }

private slots:
    void aHitScoresOnceAndIsPulledIn()
    {
        Rehearsal run(game({}, "gulp"));
        run.click(perch);
        run.play(3);
        QCOMPARE(run.text(score), "Score: 0");
        QCOMPARE(run.loudFrames(), 0);
        run.play();
        QCOMPARE(run.text(score), "Score: 1");
        run.play(4);
        QCOMPARE(run.center(fly), (Point{360, 260}));
        run.play();
        QVERIFY(!run.isShown(fly));
        QCOMPARE(run.text(score), "Score: 1");
        QVERIFY(run.loudFrames() > 0);
    }

    void aTongueThatOnlyStretchesItsRectCatchesToo()
    {
        const char* const quiet = R"(property pStep
on stageMouseDown me
  me.tongueLash()
end
on tongueLash me
  pStep = 1
end
on exitFrame me
  if pStep > 0 then pStep = (pStep + 1) mod 10
  mouth = point(320, 300)
  tip = mouth + (the clickLoc - mouth) * (5 - abs(5 - pStep)) / 5
  sprite(me.spriteNum).rect = rect(mouth.locH, tip.locV, tip.locH, mouth.locV)
end
)";
        LibraryMovie set;
        set.place(set.use("Fly"), perch);
        set.place(set.add({.content = movie::Shape{movie::ShapeKind::Line}}));
        set.attach(set.place(set.addText()), "Score Display");
        const MemberId script = set.add({.content = movie::Script{}, .script = movie::File::of("quiet.ls", quiet)});
        set.attach(fly, "Catchable", {{"pCaughtBy", {Literal::Symbol{"tongueTip"}}}});
        Rehearsal run(
            movie::attachToSpans(set.movie(), {&set.movie().score().spanAt(tongue, 1)->id, 1}, script)->movie);
        run.play(3);
        run.click(perch);
        run.play(11);
        QCOMPARE(run.text(score), "Score: 1");
        QVERIFY(!run.isShown(fly));
    }

    void onlyTheTipCatches()
    {
        Rehearsal run(game());
        run.click({639, 70});
        run.play(4);
        QVERIFY(run.sprite(tongue).bounds().contains(run.sprite(fly).bounds()));
        run.play(5);
        QCOMPARE(run.text(score), "Score: 0");
        QCOMPARE(run.center(fly), perch);
    }

    void respawnsAfterItsDelayAndScoresAgain()
    {
        Rehearsal run(game({{"pPoints", {5}}, {"pRespawnFrames", {20}}}));
        run.click(perch);
        run.play(9 + 19);
        QVERIFY(!run.isShown(fly));
        run.play();
        QCOMPARE(run.center(fly), perch);
        run.click(perch);
        run.play(9);
        QCOMPARE(run.text(score), "Score: 10");
    }

    void withoutRespawnItStaysAwayUntilTheGameStartsAgain()
    {
        Rehearsal run(game({{"pRespawn", {0}}}));
        for (int lash = 0; lash < 2; ++lash) {
            run.click(perch);
            run.play(60);
        }
        QVERIFY(!run.isShown(fly));
        QCOMPARE(run.text(score), "Score: 1");
        run.click(buttonLoc);
        QCOMPARE(run.center(fly), perch);
        QCOMPARE(run.text(score), "Score: 0");
    }

    void aNewLashSwallowsWhatTheLastOneCaught()
    {
        Rehearsal run(game());
        run.click(perch);
        run.play(5);
        run.click({100, 400});
        QVERIFY(!run.isShown(fly));
        QCOMPARE(run.text(score), "Score: 1");
    }

    void canBeCaughtByAClickInstead()
    {
        Rehearsal run(game({{"pCaughtBy", {Literal::Symbol{"mouseClick"}}}}));
        run.click({570, 50}); // The tip lands on the fly on its way there.
        run.play(10);
        QCOMPARE(run.text(score), "Score: 0");
        run.click(perch);
        QCOMPARE(run.text(score), "Score: 1");
        QVERIFY(!run.isShown(fly));
    }

    void aSpriteCatchesOnceHoweverLongTheOverlap()
    {
        LibraryMovie set;
        set.place(set.use("Fly"), perch);
        set.place(set.use("Basket"), perch);
        set.attach(set.place(set.addText()), "Score Display");
        set.attach(fly, "Catchable", {{"pRespawnFrames", {2}}});
        Rehearsal run(set.movie());
        run.play();
        QVERIFY(!run.isShown(fly));
        run.play(20);
        QVERIFY(run.isShown(fly));
        QCOMPARE(run.text(score), "Score: 1");
    }

    void aClickOnTheButtonDoesNotLash()
    {
        Rehearsal run(game());
        run.click(buttonLoc);
        QVERIFY(!run.isShown(tongue));
        run.click({100, 400});
        QVERIFY(run.isShown(tongue));
    }

    void aPressThatOnlyEndsOnTheButtonKeepsTheScore()
    {
        using Kind = runtime::InputEvent::Kind;
        Rehearsal run(game());
        run.send({{Kind::Move, perch}, {Kind::Down}});
        run.play(10);
        run.send({{Kind::Move, buttonLoc}, {Kind::Up}});
        QCOMPARE(run.text(score), "Score: 1");
    }

    void twoDisplaysShowOneScore()
    {
        LibraryMovie set;
        set.attach(set.place(set.use("Fly"), perch), "Catchable");
        set.placeTongue({{"pSpeed", {1}}});
        set.attach(set.place(set.addText()), "Score Display", {{"pLabel", {std::string("Flies")}}});
        set.attach(set.place(set.addText()), "Score Display", {{"pLabel", {std::string()}}});
        Rehearsal run(set.movie());
        run.click(perch);
        QCOMPARE(run.text(score), "Flies 1");
        QCOMPARE(run.text(score + 1), "1");
    }

    void aCaughtSpriteDoesNotHideItsChannelForGood()
    {
        LibraryMovie set;
        set.setFrameScript("on mouseUp\ngo to 3\nput sprite(1).visible\nend");
        set.attach(set.place(set.use("Fly"), perch, 2), "Catchable", {{"pCaughtBy", {Literal::Symbol{"mouseClick"}}}});
        set.place(set.addText());
        Rehearsal run(set.movie());
        run.click(perch);
        QCOMPARE(run.simulation().output(), std::vector<std::string>{"-- 1"});
    }
};

FOOTLIGHT_TEST(CatchingTest)

} // namespace footlight::tests

#include "CatchingTest.moc"

#include "tests/library/Gestures.h"
#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class QuizBehaviorsTest : public QObject {
    Q_OBJECT

    static constexpr Point right{150, 100};
    static constexpr Point wrong{150, 200};
    static constexpr Point away{450, 100};
    static constexpr Point back{450, 200};
    static constexpr Point again{450, 300};

    /// The score is in channel 1. Later sprites last for the first scene only.
    static void addScenes(LibraryMovie& set)
    {
        set.addScene("One");
        set.addScene("Two");
        set.attach(set.place(set.addText(), {0, 400}), "Show Variable");
        for (const auto& [place, marker] : {std::pair{away, "Two"}, {back, "One"}}) {
            set.attach(set.place(set.use("Button"), place), "Jump to Marker Button", {{"pMarker", {marker}}});
        }
        set.attach(set.place(set.use("Button"), again), "Reset Score");
    }

    static void addAnswers(LibraryMovie& set, const LibraryMovie::Values& ofWrong = {})
    {
        addScenes(set);
        set.attach(set.place(set.use("Button"), right, 1), "Quiz Answer", {{"pIsRight", {1}}});
        set.attach(set.place(set.use("Button"), wrong, 1), "Quiz Answer", ofWrong);
    }

    static void leaveAndReturn(Rehearsal& run)
    {
        for (const auto& [button, frame] : {std::pair{away, 2}, {back, 1}}) {
            run.click(button);
            run.play(20);
            QCOMPARE(run.frame(), frame);
        }
    }

private slots:
    void theRightAnswerScoresOnceAGame()
    {
        LibraryMovie set;
        addAnswers(set);
        Rehearsal run(set.movie());
        run.click(right);
        run.click(right);
        QCOMPARE(run.text(1), "1");
        QCOMPARE(run.sprite(6).blend, 60);
        QVERIFY(run.sprite(5).effects != run.sprite(6).effects);
        leaveAndReturn(run);
        QCOMPARE(run.sprite(6).blend, 100);
        QVERIFY(run.sprite(5).effects == run.sprite(6).effects);
        run.click(right);
        QCOMPARE(run.text(1), "1");
        run.click(again);
        QCOMPARE(run.text(1), "0");
        run.click(right);
        QCOMPARE(run.text(1), "1");
    }

    void aWrongAnswerEndsTheQuestionAndGoesOn()
    {
        LibraryMovie set;
        addAnswers(set, {{"pGoesToMarker", {1}}});
        Rehearsal run(set.movie());
        run.click(wrong);
        run.click(right);
        QCOMPARE(run.text(1), "0");
        QCOMPARE(run.frame(), 1);
        run.play(50);
        QCOMPARE(run.frame(), 2);
    }

    void anotherTryEarnsNothing()
    {
        LibraryMovie set;
        addAnswers(set, {{"pAllowsRetry", {1}}, {"pGoesToMarker", {1}}});
        Rehearsal run(set.movie());
        run.click(wrong);
        run.play(60);
        QCOMPARE(run.frame(), 1);
        run.click(right);
        QCOMPARE(run.text(1), "0");
    }

    void questionsOnOneStageAreApart()
    {
        LibraryMovie set;
        addAnswers(set, {{"pQuestion", {2}}});
        Rehearsal run(set.movie());
        run.click(wrong);
        run.click(right);
        QCOMPARE(run.text(1), "1");
    }

    void oneRadioButtonIsTicked()
    {
        LibraryMovie set;
        for (const Point place : {right, wrong}) {
            const MemberId radio
                = set.add({.content = movie::Text{.kind = movie::TextKind::RadioButton, .text = "Sun"}});
            set.attach(set.place(radio, place), "Quiz Answer", {{"pAllowsRetry", {1}}});
        }
        Rehearsal run(set.movie());
        run.click(run.center(1));
        run.click(run.center(2));
        run.play();
        QVERIFY(!run.sprite(1).member->as<movie::Text>()->hilite && run.sprite(2).member->as<movie::Text>()->hilite);
    }

    void aSceneThatIsVisitedAgainScoresNoMore()
    {

        LibraryMovie set;
        addScenes(set);
        const Channel target = set.place(set.use("Apple"), wrong, 1);
        set.attach(set.place(set.use("Fly"), right, 1), "Drag to Target", {{"pTarget", set.spriteIn(target)}});
        const MemberId field = set.add({.content = movie::Text{.kind = movie::TextKind::Field}});
        set.attach(set.place(field, {0, 300}, 1), "Check Answer", {{"pPoints", {10}}});
        Rehearsal run(set.movie());
        for (int visit = 0; visit < 2; ++visit) {
            gestures::dragBetween(run, right, wrong);
            run.click({20, 310});
            run.type(U"yes\r");
            run.play();
            QCOMPARE(run.text(1), "11");
            leaveAndReturn(run);
        }
    }
};

FOOTLIGHT_TEST(QuizBehaviorsTest)

} // namespace footlight::tests

#include "QuizBehaviorsTest.moc"

#include "tests/library/Gestures.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

using namespace gestures;

class QuizExampleTest : public QObject {
    Q_OBJECT

    using Answers = std::initializer_list<std::pair<const char*, const char*>>;

    movie::Movie m_movie;

    /// Of the sprite with that name in the frame that is playing.
    Channel channelOf(Rehearsal& run, std::string_view name) const
    {
        for (const movie::Span* span : m_movie.score().spans()) {
            if (span->name == name && span->covers(run.frame()))
                return span->channel;
        }
        return 0;
    }

    Point placeOf(Rehearsal& run, std::string_view name) const { return run.center(channelOf(run, name)); }
    QString score(Rehearsal& run) const { return run.text(channelOf(run, "Score")); }

    void answer(Rehearsal& run, Answers answers) const
    {
        for (const auto& [animal, habitat] : answers)
            dragBetween(run, placeOf(run, animal), placeOf(run, habitat));
        run.play(60);
    }

private slots:
    void initTestCase() { m_movie = loadExample("quiz"); }

    void wrongAnswersGoHomeAndScoreNothing()
    {
        Rehearsal run(m_movie);
        run.play(40);
        const Point home = placeOf(run, "Penguin");
        answer(run, {{"Penguin", "Desert"}, {"Camel", "Reef"}});
        QCOMPARE(placeOf(run, "Penguin"), home);
        QCOMPARE(score(run), "Score: 0");
        QVERIFY(run.loudFrames() > 0);
    }

    void playsThroughTwice()
    {
        Rehearsal run(m_movie);
        run.play(40);
        const Point home = placeOf(run, "Penguin");
        for (int game = 0; game < 2; ++game) {
            answer(run, {{"Penguin", "Ice"}, {"Camel", "Desert"}, {"Monkey", "Jungle"}});
            QCOMPARE(score(run), "Score: 3");
            QCOMPARE(placeOf(run, "Penguin"), placeOf(run, "Ice"));
            answer(run, {{"Clownfish", "Reef"}});
            QCOMPARE(run.frame(), 31);
            QCOMPARE(score(run), "Score: 4");
            answer(run, {{"Seal", "Ice"}, {"Fennec Fox", "Desert"}, {"Toucan", "Jungle"}, {"Octopus", "Reef"}});
            QCOMPARE(run.frame(), 61);
            QCOMPARE(score(run), "Score: 8");

            run.click(placeOf(run, "Try Again"));
            run.play(40);
            QCOMPARE(run.frame(), 1);
            QCOMPARE(score(run), "Score: 0");
            QCOMPARE(placeOf(run, "Penguin"), home);
        }
    }
};

FOOTLIGHT_TEST(QuizExampleTest)

} // namespace footlight::tests

#include "QuizExampleTest.moc"

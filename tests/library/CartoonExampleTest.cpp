#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>
#include <QtMath>

#include <cmath>
#include <vector>

namespace footlight::tests {

class CartoonExampleTest : public QObject {
    Q_OBJECT

    /// A sprite in each frame as played, from index 1. Scrubbing must show the same.
    std::vector<runtime::DisplayItem> follow(std::string_view name, Frame last) const
    {
        const Channel channel = channelNamed(m_movie, name);
        std::vector<runtime::DisplayItem> items(1);
        media::MediaCache media;
        Rehearsal run(m_movie);
        for (Frame frame = 1; frame <= last; ++frame) {
            run.play();
            items.push_back(run.sprite(channel));
            if (items.back() != runtime::authoredItem(m_movie, media, *m_movie.score().spanAt(channel, frame), frame))
                QTest::qFail(qPrintable(QString("Scrubbing differs in frame %1.").arg(frame)), __FILE__, __LINE__);
        }
        return items;
    }

    movie::Movie m_movie;

private slots:
    void initTestCase() { m_movie = loadExample("cartoon"); }

    void itLastsTenSeconds()
    {
        QCOMPARE(m_movie.score().lastFrame(), 240);
        Rehearsal run(m_movie);
        run.play(240);
        QCOMPARE(qRound(run.seconds() * 10), 100);
    }

    void theBirdFlapsAcrossOnAnArcAndSlowsDown()
    {
        const auto bird = follow("Bird", 240);
        const auto at = [&](Frame frame) { return bird[frame].transform.map({}).rounded(); };
        QVERIFY(at(1).x + bird[1].rect.right <= 0 && at(240).x + bird[240].rect.left >= 960);
        QVERIFY(at(120).y < at(1).y - 100 && at(120).y < at(240).y - 100);
        QVERIFY(at(50).y < (at(1).y + at(99).y) / 2 - 5);
        QVERIFY(3 * (at(240).x - at(230).x) < at(130).x - at(120).x);
        QCOMPARE(bird[101].parts.at(0).member->name, "Bird Wings Up");
        QCOMPARE(bird[106].parts.at(0).member->name, "Bird Wings Down");
    }

    void theTitleFadesInAndOut()
    {
        const auto title = follow("Title", 120);
        QCOMPARE(title[1].blend, 0);
        QCOMPARE(title[60].blend, 100);
        QCOMPARE(title[105].blend, 50);
        QCOMPARE(title[120].blend, 0);
    }

    void theSunTurnsTwice()
    {
        const auto sun = follow("Sun", 240);
        const auto heading = [&](Frame frame) {
            const PointF from = sun[frame].transform.map({0, 0});
            const PointF to = sun[frame].transform.map({1, 0});
            return qRadiansToDegrees(std::atan2(to.y - from.y, to.x - from.x));
        };
        double turned = 0;
        for (Frame frame = 2; frame <= 240; ++frame)
            turned += std::remainder(heading(frame) - heading(frame - 1), 360);
        QCOMPARE(qRound(turned), 720);
    }

    void theSquawkComesAtFrameSixtyWhereverPlayStarts()
    {
        movie::ScoreSettings settings = m_movie.score().settings();
        settings.channels[sound2Channel].muted = true;
        Rehearsal musicOnly(*m_movie.withScoreSettings(settings));
        musicOnly.play(80);
        for (const Frame start : {1, 50}) {
            Rehearsal run(m_movie, 1, start);
            run.play(81 - start);
            // As a share of the music's own loudness. Being out by one sample gives up to 0.2.
            const auto besidesMusic = [&](Frame frame) {
                const auto music = musicOnly.heard((frame - 1) / 24.0);
                return soundDifference(music, run.heard((frame - start) / 24.0)) / soundDifference(music, {});
            };
            for (const Frame frame : {51, 57, 76})
                QVERIFY2(besidesMusic(frame) < 0.2, qPrintable(QString::number(besidesMusic(frame))));
            QVERIFY(besidesMusic(60) > 0.5);
        }
    }
};

FOOTLIGHT_TEST(CartoonExampleTest)

} // namespace footlight::tests

#include "CartoonExampleTest.moc"

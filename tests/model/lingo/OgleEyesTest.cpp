#include "model/media/MediaCache.h"
#include "model/runtime/checks/Check.h"
#include "model/storage/MovieFile.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

/// Looks at the pixels of a pair of size 20 whose left eye is at 200, 200.
class OgleEyesTest : public QObject {
    Q_OBJECT

    static constexpr Point leftEye{200, 200};
    static constexpr Point rightEye{260, 200};
    static constexpr Color pupilColor{255, 0, 0};

    media::MediaCache m_media;

    static QString behavior(const QString& folder = "library/Interaction")
    {
        QFile file(FOOTLIGHT_SOURCE_DIR "/resources/" + folder + "/Ogle Eyes.ls");
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// A second pair, at 500, 400, is left with its defaults.
    static ScriptCase scene(const QString& style, const QString& lingo)
    {
        return ScriptCase("--= sprite 1 1 2 box 0 0 Ogle\n--= sprite 2 1 3 dot 500 400 Ogle\non startMovie\n"
                          "sendSprite(1, #makeEyes, 200, 200, 20, "
                          + style + ", rgb(255, 255, 0), rgb(0, 0, 255), rgb(255, 0, 0))\n" + lingo
                          + "\nend\n--= behavior Ogle\n" + behavior());
    }

    Pixels stageAfter(const QString& style, const QString& lingo, Point pointer = {})
    {
        runtime::Simulation simulation(scene(style, lingo).movie(), m_media);
        simulation.send({.point = pointer});
        return simulation.play(1) ? m_media.render(simulation.picture()) : Pixels({640, 480}, 0);
    }

    static std::vector<Point> pupilPixels(const Pixels& stage, Point eye)
    {
        std::vector<Point> offsets;
        for (int y = -50; y < 50; ++y) {
            for (int x = -30; x < 30; ++x) {
                if (stage.at(eye.x + x, eye.y + y) == pupilColor.argb())
                    offsets.push_back({x, y});
            }
        }
        return offsets;
    }

    static QPoint gaze(const Pixels& stage, Point eye)
    {
        const std::vector<Point> offsets = pupilPixels(stage, eye);
        QPointF sum;
        for (const Point offset : offsets)
            sum += QPointF(offset.x + 0.5, offset.y + 0.5);
        return offsets.empty() ? QPoint(999, 999) : (sum / static_cast<double>(offsets.size())).toPoint();
    }

private slots:
    void hasTheStatedShape()
    {
        const Pixels stage = stageAfter("1", "");
        const auto at = [&](int x, int y) { return Color::fromArgb(stage.at(x, y)).hex(); };
        QCOMPARE(at(178, 200) + at(181, 200) + at(200, 161) + at(200, 241), "#ffffff#0000ff#0000ff#ffffff");
        QCOMPARE(at(230, 200) + at(278, 200) + at(260, 230), "#ffffff#0000ff#ffff00");
    }

    /// The pupil travels 7.4 pixels each way across, and 14.8 down.
    void aimsEachEyeInItsStyle_data()
    {
        QTest::addColumn<QString>("style");
        QTest::addColumn<QPoint>("target");
        QTest::addColumn<QPoint>("left");
        QTest::addColumn<QPoint>("right");
        QTest::newRow("scaled, to a corner") << "1" << QPoint(640, 0) << QPoint(7, -15) << QPoint(7, -15);
        QTest::newRow("scaled, by quadrant") << "#scaled" << QPoint(92, 332) << QPoint(-4, 7) << QPoint(-5, 7);
        QTest::newRow("logarithmic is keen nearby") << "2" << QPoint(226, 200) << QPoint(4, 0) << QPoint(-5, 0);
        QTest::newRow("limited follows exactly") << "3" << QPoint(204, 190) << QPoint(4, -10) << QPoint(-7, -10);
        QTest::newRow("limited clamps each axis") << "#limited" << QPoint(203, 470) << QPoint(3, 15) << QPoint(-7, 15);
    }
    void aimsEachEyeInItsStyle()
    {
        QFETCH(QString, style);
        QFETCH(QPoint, target);
        const Pixels stage = stageAfter(style, "", {target.x(), target.y()});
        QTEST(gaze(stage, leftEye), "left");
        QTEST(gaze(stage, rightEye), "right");
    }

    void thePupilNeverLeavesTheEye()
    {
        QRandomGenerator random(1989);
        for (int trial = 0; trial < 30; ++trial) {
            const Pixels stage = stageAfter(QString::number(1 + trial % 3), "",
                                            {random.bounded(-2000, 2000), random.bounded(-2000, 2000)});
            const std::vector<Point> pupil = pupilPixels(stage, leftEye);
            QVERIFY(pupil.size() > 200);
            for (const Point offset : pupil)
                QVERIFY(std::hypot((offset.x + 0.5) / 20, (offset.y + 0.5) / 40) < 0.9);
        }
    }

    void watchesAPointOrASpriteWithoutDisturbingAnotherPair()
    {
        const Pixels plain = stageAfter("3", "");
        const Pixels atPoint = stageAfter("3", "sendSprite(1, #lookAt, 202, 205)");
        QCOMPARE(gaze(atPoint, leftEye), QPoint(2, 5));
        QVERIFY(std::ranges::equal(std::span(plain.argb).subspan(std::size_t{640} * 300),
                                   std::span(atPoint.argb).subspan(std::size_t{640} * 300)));
        QCOMPARE(gaze(stageAfter("3", "sprite(1).pWatch = #sprite\nsprite(1).pSprite = 2"), leftEye), QPoint(7, 15));
    }

    void drawsOneEyeIfAsked()
    {
        const Pixels stage = stageAfter("3", "sprite(1).pEyes = #one\nsendSprite(1, #makeEyes)", {204, 190});
        QCOMPARE(gaze(stage, leftEye), QPoint(4, -10));
        QCOMPARE(Color::fromArgb(stage.at(rightEye.x, rightEye.y + 30)), white);
    }

    void comesBackWhenThePictureIsChanged()
    {
        QVERIFY(stageAfter("3", "sprite(1).member = member(\"dot\")").argb == stageAfter("3", "").argb);
    }

    void leavesNothingBehind()
    {
        const Pixels moved = stageAfter("1", "sendSprite(1, #makeEyes, 60, 60)");
        QCOMPARE(Color::fromArgb(moved.at(200, 200)), white);
        QVERIFY(!pupilPixels(moved, {60, 60}).empty());
        const QString count = "put the number of members\n";
        QCOMPARE(scene("1", count + "sendSprite(1, #makeEyes)\n" + count + "end\non stopMovie\n" + count).run(),
                 QStringList({"9", "9", "7"}));
    }

    void theExamplePlaysTheLibrarysScript()
    {
        QCOMPARE(behavior("examples/ogle/scripts"), behavior());
        const Result<movie::Movie> example = storage::loadMovie(FOOTLIGHT_SOURCE_DIR "/resources/examples/ogle");
        QVERIFY(example);
        QVERIFY(runtime::checkMovie(*example).empty());
        runtime::Simulation simulation(*example, m_media);
        QVERIFY(simulation.play(40));
        QVERIFY(simulation.warnings().empty());
    }
};

FOOTLIGHT_TEST(OgleEyesTest)

} // namespace footlight::tests

#include "OgleEyesTest.moc"

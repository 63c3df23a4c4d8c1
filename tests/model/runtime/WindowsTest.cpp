#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class WindowsTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

    /// A green stage, after these statements about `w`, whose movie is blue with a black box at 10, 10.
    Pixels stageAfter(const QString& statements)
    {
        const tests::ScriptCase script("on startMovie\nthe stageColor = rgb(0, 255, 0)\nw = window(\"Inner\")\n"
                                       + QString(statements).replace(';', '\n')
                                       + "\nend\n--= open Inner\n--= sprite 1 1 1 box 10 10\n"
                                         "on prepareMovie\nthe stageColor = rgb(0, 0, 255)\nend");
        runtime::Simulation run(script.movie(), m_media,
                                {.openMovie = [&](const std::string& name) { return script.movieNamed(name); }});
        [&] { QVERIFY(run.play(2)); }();
        return m_media.render(run.playback().picture());
    }

private slots:
    void drawsItsMovie_data()
    {
        constexpr uint green = 0xff00ff00;
        constexpr uint blue = 0xff0000ff;
        constexpr uint box = 0xff000000;
        const QString small = "w.rect = rect(100, 100, 140, 200);open w;";
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QPoint>("place");
        QTest::addColumn<uint>("color");
        QTest::newRow("its color") << small << QPoint(105, 105) << blue;
        QTest::newRow("its sprite") << small << QPoint(115, 115) << box;
        QTest::newRow("cut at its edge") << small << QPoint(145, 115) << green;
        QTest::newRow("a title bar") << small << QPoint(102, 80) << 0xff2b2f3aU;
        QTest::newRow("a plain box") << small + "w.windowType = 2" << QPoint(102, 80) << green;
        QTest::newRow("closed") << small + "close w" << QPoint(105, 105) << green;
        QTest::newRow("only told") << "tell w to go 1" << QPoint(105, 105) << green;
        QTest::newRow("stretched") << small + "w.drawRect = w.sourceRect * 2" << QPoint(115, 115) << blue;
        QTest::newRow("moved in") << "w.rect = rect(900, 900, 940, 940);open w" << QPoint(615, 455) << box;
        QTest::newRow("hidden far off") << "w.rect = rect(-900, 0, -800, 90);open w" << QPoint(15, 40) << green;
    }
    void drawsItsMovie()
    {
        QFETCH(QString, statements);
        QFETCH(QPoint, place);
        QFETCH(uint, color);
        QCOMPARE(stageAfter(statements).at(place.x(), place.y()), color);
    }
};

FOOTLIGHT_TEST(WindowsTest)
#include "WindowsTest.moc"

#include "model/media/Renderer.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// Cursors made of cast members.
class PictureCursorTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

    /// A red stage, with a picture that is black, white and white, and a mask that covers the first two of those.
    static Score withPictures(const std::string& script)
    {
        Score score(1, "on startMovie\n  the stageColor = 35\n  " + script + "\nend\non exitFrame\n  go 1\nend");
        score.add(movie::Bitmap{.file = movie::File::of("a.pbm", "P1 3 1 1 0 0\n"), .regPoint = Point()}, "point");
        score.add(movie::Bitmap{.file = movie::File::of("b.pbm", "P1 3 1 1 1 0\n"), .regPoint = Point()}, "mask");
        return score;
    }

    static void moveTo(runtime::Simulation& run, Point point)
    {
        run.send({.kind = runtime::InputEvent::Kind::Move, .point = point});
        QVERIFY(run.play(2));
    }

    QString colorsAt(runtime::Simulation& run, Point point)
    {
        const QImage stage = media::renderStage(run.playback().picture(), m_media);
        QStringList names;
        for (int step = 0; step < 3; ++step)
            names << stage.pixelColor(point.x + step, point.y).name();
        return names.join(' ');
    }

private slots:
    void isDrawnInPlaceOfTheSystemsPointer_data()
    {
        QTest::addColumn<QString>("cursor");
        QTest::addColumn<QString>("colors");
        QTest::newRow("masked") << R"([member("point").number, member "mask"])" << "#000000 #ffffff #ff0000";
        QTest::newRow("no mask") << R"([member "point"])" << "#000000 #ff0000 #ff0000";
        QTest::newRow("as it is") << R"(member "point")" << "#000000 #ffffff #ffffff";
    }

    void isDrawnInPlaceOfTheSystemsPointer()
    {
        QFETCH(const QString, cursor);
        QFETCH(const QString, colors);
        runtime::Simulation run(withPictures("cursor(" + cursor.toStdString() + ")").movie, m_media);
        QVERIFY(run.play(1));
        QVERIFY(run.playback().picture().items.empty());
        moveTo(run, {20, 30});
        QCOMPARE(colorsAt(run, {20, 30}), colors);
        QCOMPARE(run.playback().cursor(), Cursor::Blank);

        run.playback().takeChanges();
        moveTo(run, {50, 60});
        QCOMPARE(colorsAt(run, {20, 30}), "#ff0000 #ff0000 #ff0000");
        QCOMPARE(colorsAt(run, {50, 60}), colors);
        const QRegion changed = media::regionOf(run.playback().takeChanges());
        QVERIFY(changed.contains(QPoint(20, 30)) && changed.contains(QPoint(50, 60)));
    }

    void aSpritesShowsOnlyOverIt()
    {
        Score score = withPictures("sprite(1).cursor = [2, 3]");
        score.place({.channel = 1, .keyframes = {{0, {}}}}, score.add(movie::Shape{.size = {40, 40}}));
        runtime::Simulation run(score.movie, m_media);
        moveTo(run, {10, 10});
        QCOMPARE(colorsAt(run, {10, 10}), "#000000 #ffffff #000000");
        moveTo(run, {100, 100});
        QCOMPARE(run.playback().picture().items.size(), 1U);
        QCOMPARE(run.playback().cursor(), Cursor::Default);
    }
};

FOOTLIGHT_TEST(PictureCursorTest)

} // namespace footlight::tests

#include "PictureCursorTest.moc"

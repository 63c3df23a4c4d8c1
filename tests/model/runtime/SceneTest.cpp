#include "model/media/Renderer.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QPainter>
#include <QTest>

namespace footlight::tests {

/// The picture of the stage: its spaces, and what is known to have changed in it.
class SceneTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

    static Score smallStage(const std::string& script = {})
    {
        Score score(1, script);
        movie::Settings settings = score.movie.settings();
        settings.stageSize = {200, 150};
        score.movie = *score.movie.withSettings(settings);
        return score;
    }

private slots:
    void repaintingWhatChangedGivesTheWholePicture_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U})
            QTest::addRow("seed %u", seed) << seed;
    }

    void repaintingWhatChangedGivesTheWholePicture()
    {
        QFETCH(const unsigned, seed);
        Score score = smallStage(R"(
on exitFrame
  repeat with n = 1 to random(3)
    s = sprite(random(8))
    case random(9) of
      1: s.loc = point(random(240) - 20, random(190) - 20)
      2: s.rotation = random(360)
      3: s.visible = random(3) > 1
      4: s.locZ = random(8)
      5: s.member = member(1 + random(3))
      6: s.blend = random(100)
      7: s.width = random(60)
      8: s.flipH = not s.flipH
      9: member(1 + random(2)).filled = random(2) - 1
    end case
  end repeat
  go the frame
end)");
        const MemberId members[] = {score.add(movie::Shape{.size = {30, 20}}),
                                    score.add(movie::Shape{.kind = movie::ShapeKind::Oval, .size = {25, 40}}),
                                    score.add(movie::Shape{.kind = movie::ShapeKind::Line, .lineSize = 7})};
        for (Channel channel = 1; channel <= 8; ++channel) {
            const Color color{static_cast<std::uint8_t>(channel * 30), 90, 0};
            score.place({.channel = channel, .keyframes = {{0, {.loc = Point{channel * 20, 50}, .color = color}}}},
                        members[channel % 3]);
        }
        runtime::Simulation run(score.movie, m_media, {.playback = {.seed = seed}});
        QVERIFY(run.play(1));
        QImage kept = media::renderStage(run.playback().picture(), m_media);
        run.playback().takeChanges();
        int partialRepaints = 0;
        for (int frame = 0; frame < 150; ++frame) {
            QVERIFY(run.play(1));
            const runtime::DisplayList expected = run.picture();
            QVERIFY(run.playback().picture() == expected);
            const QImage whole = media::renderStage(expected, m_media);
            const QRegion changed = media::regionOf(run.playback().takeChanges());
            QPainter painter(&kept);
            painter.setClipRegion(changed);
            painter.drawImage(0, 0, whole);
            painter.end();
            QCOMPARE(kept, whole);
            partialRepaints += changed != QRegion(kept.rect()) ? 1 : 0;
        }
        QVERIFY(partialRepaints > 140);
    }

    void aTweenKeepsItsFractionsUntilItIsDrawn()
    {
        Score score = smallStage();
        score.place({.end = 5, .keyframes = {{0, {.loc = {10, 0}}}, {4, {.loc = {13, 0}}}}}, score.add(movie::Shape{}));
        const runtime::DisplayItem item = runtime::authoredPicture(score.movie, m_media, 2).items.at(0);
        QCOMPARE(item.transform.dx, 10.75);
        QCOMPARE(item.bounds().left, 11);
    }
};

FOOTLIGHT_TEST(SceneTest)

} // namespace footlight::tests

#include "SceneTest.moc"

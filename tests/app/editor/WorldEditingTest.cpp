#include "model/media/Conversions.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/inspector/Inspector.h"
#include "views/stage/SceneryMarks.h"

#include <QComboBox>
#include <QScrollBar>
#include <QSlider>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

/// Cameras and particles in the editor.
class WorldEditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;

    views::Document& document() { return m_editor->document(); }
    views::StageView& stage() { return *m_editor->panels().stage; }
    const movie::Span& sprite(Channel channel)
    {
        return *m_editor->movie().score().spanAt(channel, document().frame());
    }
    const movie::Emitter& emitter() { return *m_editor->movie().member(sprite(1).memberAt(1))->as<movie::Emitter>(); }
    QWidget* row(const char* key) { return m_editor->panels().inspector->findChild<QWidget*>(key); }
    bool isInView(Point point) { return stage().viewport()->rect().contains(m_editor->onStage(point).position); }

    void move(Channel channel, Point by)
    {
        document().apply("Move", movie::offsetSprites(m_editor->movie(), std::array{sprite(channel).id}, by));
    }

    /// A box from 2100,100 to 2200,200, and a camera in channel 2.
    void makeWorld()
    {
        m_editor->draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        m_editor->choose("camera");
        move(1, {2000, 0});
        document().select({});
    }

private slots:
    void init() { m_editor = std::make_unique<TestEditor>(); }
    void cleanup() { m_editor.reset(); }

    void aCameraCoversTheStageForItsWholeScene()
    {
        document().reset(*movie::addMarker(*movie::addMarker({}, 11, "one"), 61, "two"));
        document().setFrame(20);
        m_editor->choose("camera");
        QCOMPARE(m_editor->undoSteps(), 1);
        QVERIFY(m_editor->spriteRect(1) == (Rect{0, 0, 640, 480}));
        QCOMPARE(sprite(1).start, 11);
        QCOMPARE(sprite(1).end, 60);
        QVERIFY(row("cameraSize"));
        m_editor->choose("camera");
        QCOMPARE(m_editor->undoSteps(), 1);
    }

    void aCameraIsPickedByItsOutlineOrItsName()
    {
        makeWorld();
        TestEditor::click(m_editor->onStage({300, 300}));
        QVERIFY(document().selection().isEmpty());
        TestEditor::drag(m_editor->onStage({300, 300}), m_editor->onStage({400, 400}));
        QVERIFY(document().selection().isEmpty());
        TestEditor::click(m_editor->onStage({30, 12}));
        QVERIFY(document().selection().isEmpty());
        const views::StageScene& scene = m_editor->panels().stage->scene();
        TestEditor::click(
            {m_editor->onStage({}).viewport, views::cameraLabel(scene, *scene.item(sprite(2).id)).center().toPoint()});
        QVERIFY(views::isSelected(document(), sprite(2).id));
        document().select({});
        TestEditor::drag(m_editor->onStage({639, 100}), m_editor->onStage({589, 100}));
        QCOMPARE(m_editor->spriteRect(2).left, -50);
    }

    void theWorldIsShownWholeAndComesBackAfterPlaying()
    {
        makeWorld();
        stage().horizontalScrollBar()->setValue(1800);
        QVERIFY(isInView({2150, 150}) && !isInView({320, 240}));
        QCOMPARE(m_editor->stagePixel({2150, 150}), media::toQt(views::DrawingStyle().color));
        QCOMPARE(m_editor->stagePixel({2050, 150}), QColor(Qt::white));

        const QTransform before = stage().scene().toView();
        m_editor->choose("play");
        QVERIFY(isInView({0, 0}) && isInView({639, 479}));
        m_editor->choose("stop");
        QCOMPARE(stage().scene().toView(), before);

        document().setFrame(100);
        QVERIFY(isInView({0, 0}));
        document().setFrame(1);
        QCOMPARE(stage().scene().toView(), before);

        m_editor->choose("particles-smoke");
        QVERIFY(isInView(m_editor->spriteRect(3).topLeft()));
        stage().zoomToFit();
        QVERIFY(isInView({0, 0}) && isInView({2199, 479}));
    }

    void picksUnderAPlayingCameraLandInTheWorld()
    {
        makeWorld();
        move(2, {2000, 0});
        const MemberId script
            = m_editor->addScript("Goal", "property pGoal\non getPropertyDescriptionList\n"
                                          "return [#pGoal: [#format: #point, #default: point(0, 0)]]\nend");
        document().apply("Attach", movie::attachToSpans(m_editor->movie(), std::array{sprite(1).id}, script)->movie);
        m_editor->choose("play");
        QTRY_VERIFY(m_editor->player().frame() > 1);
        m_editor->player().pause();
        TestEditor::click(m_editor->onStage({150, 150}), Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(views::isSelected(document(), sprite(1).id));
        row("pGoal")->findChild<QToolButton*>("pick")->click();
        TestEditor::click(m_editor->onStage({300, 200}));
        const Literal* goal = sprite(1).behaviors.front().parameter("pGoal");
        QVERIFY(goal && goal->as<PointF>());
        QVERIFY((*goal->as<PointF>() - PointF{2300, 200}).length() < 3);
    }

    void particlesRunWhileTheyAreSelected()
    {
        m_editor->choose("particles-confetti");
        QCOMPARE(m_editor->undoSteps(), 1);
        QVERIFY(emitter() == movie::Emitter::of(movie::Emitter::Preset::Confetti));
        const auto particles = [this] { return stage().scene().paintedPicture().items.front().parts; };
        const auto first = particles();
        QVERIFY(first.size() > 50);
        QTRY_VERIFY(particles() != first);
        document().select({});
        QVERIFY(particles().size() < 5);
    }

    void aPresetSetsEveryValueUntilOneIsTuned()
    {
        m_editor->choose("particles-sparks");
        const auto menu = [this] { return row("particlePreset")->findChild<QComboBox*>(); };
        QCOMPARE(menu()->currentText(), "Sparks");
        emit menu() -> activated(static_cast<int>(movie::Emitter::Preset::Rain));
        QVERIFY(emitter() == movie::Emitter::of(movie::Emitter::Preset::Rain));
        row("particleSpread")->findChild<QSlider*>()->setValue(90);
        QCOMPARE(emitter().spread, 90);
        QCOMPARE(menu()->currentText(), "Custom");
        QCOMPARE(m_editor->undoSteps(), 3);
    }
};

FOOTLIGHT_TEST(WorldEditingTest)

} // namespace footlight::tests

#include "WorldEditingTest.moc"

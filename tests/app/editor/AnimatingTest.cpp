#include "tests/support/Suite.h"
#include "tests/views/stage/VectorEditor.h"

#include <QScopeGuard>
#include <QSettings>

namespace footlight::tests {

class AnimatingTest : public QObject {
    Q_OBJECT

    using Tool = views::Tool;

    static void chooseAt(VectorEditor& editor, Frame frame, const char* command)
    {
        editor.document().setFrame(frame);
        editor.choose(command);
    }

private slots:
    void aNewSpriteLastsAsLongAsTheBackdrop()
    {
        VectorEditor editor;
        editor.draw(Tool::Rectangle, {0, 0}, {640, 480});
        chooseAt(editor, 300, "extend-span");
        editor.document().setFrame(60);
        editor.draw(Tool::Oval, {100, 100}, {200, 200});
        editor.draw(Tool::Star, {300, 100}, {400, 200});
        QCOMPARE(editor.sprite(2).end, 300);
        QCOMPARE(editor.sprite(3).end, 300);
    }

    void drawingSnapsToTheEdgesOfTheStage()
    {
        VectorEditor editor;
        editor.draw(Tool::Rectangle, {2, 1}, {638, 478});
        QCOMPARE(editor.spriteRect(1), (Rect{0, 0, 640, 480}));
    }

    void aThinBarIsWidenedByItsSide()
    {
        VectorEditor editor;
        editor.draw(Tool::Rectangle, {100, 100}, {120, 200});
        editor.dragOnStage({120, 150}, {400, 150});
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 400, 200}));
    }

    void aSelectedSpriteIsDraggedWhereItsMaskHidesIt()
    {
        VectorEditor editor;
        editor.draw(Tool::Rectangle, {0, 0}, {640, 480});
        editor.draw(Tool::Rectangle, {300, 100}, {500, 200});
        editor.draw(Tool::Oval, {50, 300}, {100, 350});
        editor.selectChannels({2, 3});
        editor.choose("make-mask");
        editor.selectChannels({2});
        editor.dragOnStage({400, 150}, {430, 150});
        QCOMPARE(editor.spriteRect(1), (Rect{0, 0, 640, 480}));
        QCOMPARE(editor.spriteRect(2), (Rect{330, 100, 530, 200}));
    }

    void thePlayheadGoesFromKeyframeToKeyframe()
    {
        VectorEditor editor;
        editor.draw(Tool::Oval, {100, 100}, {200, 200});
        chooseAt(editor, 15, "insert-keyframe");
        editor.document().setFrame(1);
        editor.draw(Tool::Oval, {300, 100}, {400, 200});
        chooseAt(editor, 10, "insert-keyframe");
        chooseAt(editor, 20, "insert-keyframe");
        editor.choose("previous-keyframe");
        QCOMPARE(editor.document().frame(), 10);
        editor.document().select({});
        editor.choose("next-keyframe");
        QCOMPARE(editor.document().frame(), 15);
    }

    void theMenuEasesTheTweenAtThePlayhead()
    {
        VectorEditor editor;
        editor.draw(Tool::Oval, {100, 100}, {200, 200});
        chooseAt(editor, 10, "insert-keyframe");
        chooseAt(editor, 20, "insert-keyframe");
        chooseAt(editor, 12, "easing-2");
        QCOMPARE(editor.sprite().keyframes[0].easing.kind, movie::Easing::Kind::Even);
        QCOMPARE(editor.sprite().keyframes[1].easing.kind, movie::Easing::Kind::Out);
    }

    void aCameraKeepsItsProportionsAndHasNoLooks()
    {
        VectorEditor editor;
        editor.choose("camera");
        editor.dragOnStage({640, 480}, {320, 200});
        QCOMPARE(editor.spriteRect(1), (Rect{0, 0, 320, 240}));
        const auto* inspector = editor.findChild<QWidget*>("inspector");
        QVERIFY(inspector->findChild<QWidget*>("effectsSection")->isHidden());
        const std::vector<views::Field> fields
            = views::spanSubject(editor.movie(), {editor.sprite().id}, 1, editor.panels().stage->scene().media())
                  .read(editor.movie());
        const auto has = [&](const char* key) {
            return std::ranges::any_of(fields, [key](const views::Field& field) { return field.spec.key == key; });
        };
        QVERIFY(has("rotation") && !has("ink") && !has("blend"));
    }

    void theZoomOfTheScoreComesBack()
    {
        const QScopeGuard forget([] { QSettings().remove("scoreFrameWidth"); });
        {
            TestEditor editor;
            editor.panels().score->setFrameWidth(3);
            QMetaObject::invokeMethod(qApp, "aboutToQuit");
        }
        QCOMPARE(TestEditor().panels().score->grid().frameWidth, 3);
    }
};

FOOTLIGHT_TEST(AnimatingTest)

} // namespace footlight::tests

#include "AnimatingTest.moc"

#include "app/editor/files/FileCommands.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

/// The tutorial's game, made from an empty movie by drops and dialogs alone.
class MonsterGameTest : public QObject {
    Q_OBJECT

    static constexpr Channel tongue = 4;
    std::unique_ptr<TestEditor> m_editor;

    void dropBehavior(const char* name, Point point)
    {
        QVERIFY(m_editor->drop(libraryItems({QString(name) + ".ls"}), m_editor->onStage(point)));
        QVERIFY(m_editor->dialog("parametersDialog"));
    }

    void chooseInDialog(const char* key, const QString& label)
    {
        auto* menu = m_editor->dialog("parametersDialog")->findChild<QWidget*>(key)->findChild<QComboBox*>();
        const int index = menu->findText(label);
        QVERIFY2(index >= 0, qPrintable(label));
        menu->setCurrentIndex(index);
        emit menu->activated(index);
    }

    void closeDialog(QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok)
    {
        m_editor->dialog("parametersDialog")->findChild<QDialogButtonBox*>()->button(button)->click();
    }

    void stepFrame()
    {
        m_editor->choose("step-forward");
        QTRY_COMPARE(m_editor->player().state(), player::Player::State::Paused);
    }

    runtime::DisplayItem playingSprite(Channel channel)
    {
        const auto& items = m_editor->player().picture().items;
        const auto found = std::ranges::find(items, channel, &runtime::DisplayItem::channel);
        return found == items.end() ? runtime::DisplayItem() : *found;
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<TestEditor>(); }
    void cleanupTestCase() { m_editor.reset(); }

    void theMonsterGetsEyes()
    {
        TestEditor& editor = *m_editor;
        editor.drops().use(libraryItems({"Sounds/slurp.wav"}));
        editor.drop(libraryItems({"Pictures/Monster.svg"}), editor.onStage({320, 240}));
        editor.drop(libraryItems({"Pictures/Eye Up.svg"}), editor.onStage({282, 212}));
        editor.drag(editor.onStage({282, 212}), editor.onStage({358, 212}), Qt::AltModifier);
        editor.click(editor.onStage({282, 212}), Qt::ShiftModifier);
        dropBehavior("Interaction/Watch Mouse", {282, 212});
        closeDialog();
        QVERIFY(editor.drop(libraryItems({"Navigation/Hold on Current Frame.ls"}), editor.inScore(scriptChannel, 1)));
        QCOMPARE(editor.movie().score().spanAt(2, 1)->behaviors.size(), 1U);
        QCOMPARE(editor.movie().score().spanAt(3, 1)->behaviors.size(), 1U);
        QCOMPARE(editor.undoSteps(), 6);
    }

    void aLineBecomesTheTongue()
    {
        TestEditor& editor = *m_editor;
        editor.panels().tools->setTool(views::Tool::Line);
        editor.panels().tools->setDrawingStyle({.color = {255, 0, 0}, .lineSize = 8});
        editor.draw(views::Tool::Line, {20, 20}, {100, 100});
        editor.draw(views::Tool::Line, {120, 100}, {200, 20});
        editor.choose("delete");

        const movie::Movie before = editor.movie();
        dropBehavior("Game/Tongue Lash", {60, 60});
        closeDialog(QDialogButtonBox::Cancel);
        QVERIFY(editor.movie() == before);

        dropBehavior("Game/Tongue Lash", {60, 60});
        chooseInDialog("pRightSloping", "Line 2");
        chooseInDialog("pLeftSloping", "Line");
        closeDialog();
        dropBehavior("Interaction/Send Message on Stage Click", {60, 60});
        closeDialog();
        QCOMPARE(editor.movie().score().spanAt(tongue, 1)->behaviors.size(), 2U);
    }

    void theGameSurvivesASave()
    {
        const QTemporaryDir folder;
        QVERIFY(m_editor->files().saveTo(folder.filePath("game.footlight")));
        m_editor->choose("new");
        QVERIFY(m_editor->files().open(folder.filePath("game.footlight")));
        QCOMPARE(m_editor->movie().score().spans().size(), 5U);
        m_editor->panels().stage->setZoom(1);
    }

    void aClickLashes_data()
    {
        QTest::addColumn<QPoint>("step");
        QTest::addColumn<QString>("member");
        QTest::newRow("down right") << QPoint(6, 8) << "Line";
        QTest::newRow("up right") << QPoint(50, -40) << "Line 2";
        QTest::newRow("up left") << QPoint(-50, -20) << "Line";
        QTest::newRow("down left") << QPoint(-40, 30) << "Line 2";
    }

    void aClickLashes()
    {
        QFETCH(QPoint, step);
        QFETCH(QString, member);
        TestEditor& editor = *m_editor;
        const auto along = [&](int steps) { return Point{320 + step.x() * steps, 300 + step.y() * steps}; };
        editor.choose("play");
        stepFrame();
        editor.choose("play");
        editor.click(editor.onStage(along(5)));
        for (const int steps : {1, 2, 3, 4, 5, 4, 3, 2, 1, 0}) {
            stepFrame();
            QCOMPARE(playingSprite(tongue).bounds(), (Rect{320, 300, along(steps).x, along(steps).y}.normalized()));
            QCOMPARE(playingSprite(tongue).member->name, member.toStdString());
            QCOMPARE(editor.stagePixel(along(3)) == Qt::red, steps >= 3);
            QCOMPARE(editor.document().frame(), 1);
        }
        editor.choose("stop");
        QCOMPARE(editor.stagePixel({60, 60}), QColor(Qt::red));
    }
};

FOOTLIGHT_TEST(MonsterGameTest)

} // namespace footlight::tests

#include "MonsterGameTest.moc"

#include "app/editor/files/FileCommands.h"
#include "model/runtime/checks/Problems.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

/// The tutorial's game, made from an empty movie by drops and dialogs alone.
class MonsterGameTest : public QObject {
    Q_OBJECT

    static constexpr Point mouth{320, 300};
    static constexpr Channel tongue = 4;
    static constexpr Channel firstFly = 5;
    static constexpr Channel scoreText = 8;
    std::unique_ptr<TestEditor> m_editor;
    int m_inputs = 0; ///< Clicks, drags and typed values.

    /// A click in the Library's search box, the name, and the drag: more than one who scrolls needs.
    void dropFromLibrary(const QString& item, Point point)
    {
        m_inputs += 3;
        QVERIFY2(m_editor->drop(libraryItems({item}), m_editor->onStage(point)), qPrintable(item));
    }

    /// The key for the list, and Enter on what it has first.
    void addLikeliestBehavior(const QString& expected, const QString& typed = {})
    {
        m_inputs += typed.isEmpty() ? 2 : 3;
        m_editor->choose("add-behavior");
        auto* query = m_editor->findChildren<QLineEdit*>("behaviorQuery").last();
        QTest::keyClicks(query, typed);
        QCOMPARE(query->parentWidget()->findChild<QTreeWidget*>()->currentItem()->text(0), expected);
        QTest::keyClick(query, Qt::Key_Return);
    }

    void closeDialog(QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok)
    {
        ++m_inputs;
        QVERIFY(m_editor->dialog("parametersDialog"));
        m_editor->dialog("parametersDialog")->findChild<QDialogButtonBox*>()->button(button)->click();
    }

    void copy(Point from, Point to)
    {
        ++m_inputs;
        TestEditor::drag(m_editor->onStage(from), m_editor->onStage(to), Qt::AltModifier);
    }

    void selectToo(Point point)
    {
        ++m_inputs;
        TestEditor::click(m_editor->onStage(point), Qt::ShiftModifier);
    }

    void stepFrame()
    {
        m_editor->choose("step-forward");
        QTRY_COMPARE(m_editor->player().state(), player::Player::State::Paused);
    }

    void playAndClick(Point point)
    {
        m_editor->choose("play");
        m_editor->click(m_editor->onStage(point));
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
        dropFromLibrary("Pictures/Monster.svg", {323, 238});
        dropFromLibrary("Pictures/Eye Up.svg", {272, 212});
        copy({272, 212}, {368, 214});
        selectToo({272, 212});
        addLikeliestBehavior("Watch Mouse", "watch");
        closeDialog();

        QCOMPARE(m_editor->spriteRect(2).top, m_editor->spriteRect(3).top);
        QCOMPARE(m_editor->movie().score().spanAt(2, 1)->behaviors.size(), 1U);
        QCOMPARE(m_editor->movie().score().spanAt(3, 1)->behaviors.size(), 1U);
        QVERIFY(m_editor->movie().memberNamed("Eye Down"));
        QVERIFY(m_editor->movie().score().spanAt(scriptChannel, 30));
        QCOMPARE(m_editor->undoSteps(), 4);
    }

    void tongueLashBringsItsLineAndItsClick()
    {
        const movie::Movie before = m_editor->movie();
        const int inputs = m_inputs;
        dropFromLibrary("Game/Tongue Lash.ls", {320, 330});
        closeDialog(QDialogButtonBox::Cancel);
        QVERIFY(m_editor->movie() == before);
        m_inputs = inputs;

        dropFromLibrary("Game/Tongue Lash.ls", {320, 330});
        QVERIFY(
            std::ranges::any_of(m_editor->dialog("parametersDialog")->findChildren<QLabel*>(), [](const QLabel* label) {
                return label->text().contains("the behavior “Send Message on Stage Click”");
            }));
        closeDialog();
        QCOMPARE(m_editor->movie().score().spanAt(tongue, 1)->behaviors.size(), 2U);
        QCOMPARE(m_editor->undoSteps(), 5);
    }

    void fliesAndAScore()
    {
        dropFromLibrary("Pictures/Fly.svg", {90, 90});
        copy({90, 90}, {540, 70});
        copy({540, 70}, {560, 380});
        selectToo({90, 90});
        selectToo({540, 70});
        addLikeliestBehavior("Random Movement and Rotation", "random");
        closeDialog();
        addLikeliestBehavior("Catchable");
        closeDialog();
        dropFromLibrary("Game/Score Display.ls", {30, 440});
        closeDialog();

        QVERIFY(runtime::ProblemFinder(&m_media).find(m_editor->movie()).empty());
        const int playAndCatch = 2;
        qInfo("The game took %d inputs.", m_inputs + playAndCatch);
        QVERIFY(m_inputs + playAndCatch <= 50);
    }

    void theGameSurvivesASave()
    {
        const QTemporaryDir folder;
        QVERIFY(m_editor->files().saveTo(folder.filePath("game.footlight")));
        m_editor->choose("new");
        QVERIFY(m_editor->files().open(folder.filePath("game.footlight")));
        QCOMPARE(m_editor->movie().score().spans().size(), 9U);
        m_editor->panels().stage->setZoom(1);
    }

    void aClickLashes_data()
    {
        QTest::addColumn<QPoint>("step");
        QTest::newRow("down right") << QPoint(12, 16);
        QTest::newRow("up right") << QPoint(30, -20);
        QTest::newRow("up left") << QPoint(-30, -10);
        QTest::newRow("down left") << QPoint(-30, 20);
    }

    void aClickLashes()
    {
        QFETCH(QPoint, step);
        const auto along = [&](int steps) { return mouth + Point{step.x() * steps, step.y() * steps}; };
        m_editor->choose("play");
        stepFrame();
        playAndClick(along(5));
        for (const int steps : {1, 2, 3, 4, 5, 4, 3, 2, 1, 0}) {
            stepFrame();
            QCOMPARE(playingSprite(tongue).bounds(),
                     (Rect{mouth.x, mouth.y, along(steps).x, along(steps).y}.normalized()));
            QCOMPARE(m_editor->stagePixel(along(3)) == QColor(240, 64, 96), steps >= 3);
        }
        m_editor->choose("stop");
    }

    void theTongueCatchesAFly()
    {
        m_editor->choose("play");
        stepFrame();
        const Rect fly = playingSprite(firstFly).bounds();
        playAndClick({(fly.left + fly.right) / 2, (fly.top + fly.bottom) / 2});
        for (int frame = 0; frame < 11; ++frame)
            stepFrame();
        QCOMPARE(playingSprite(scoreText).member->as<movie::Text>()->text, "Score: 1");
        QVERIFY(!playingSprite(firstFly).member);
        m_editor->choose("stop");
    }

private:
    media::MediaCache m_media;
};

FOOTLIGHT_TEST(MonsterGameTest)

} // namespace footlight::tests

#include "MonsterGameTest.moc"

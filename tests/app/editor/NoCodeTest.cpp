#include "app/editor/files/FileCommands.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/TextEdits.h"
#include "model/runtime/checks/Problems.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/support/RulesHand.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/inspector/Inspector.h"
#include "views/stage/StageView.h"
#include "views/variables/VariablesView.h"

#include <QApplication>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

/// What a designer makes with drops and menus alone.
class NoCodeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;
    media::MediaCache m_media;

    void drop(const QString& item, Point point)
    {
        QVERIFY2(m_editor->drop(libraryItems({item}), m_editor->onStage(point)), qPrintable(item));
        if (QDialog* dialog = m_editor->dialog("parametersDialog"))
            dialog->accept();
    }

    RulesHand newRules()
    {
        partOf<QAbstractButton>(m_editor->panels().inspector, "newRules")->click();
        return {m_editor->dialog("rulesDialog")};
    }

    void newVariable(const QWidget* row, const char* name, const char* owner, const char* initial)
    {
        RulesHand::item(row, "variable0", "newVariable")->trigger();
        QDialog* dialog = m_editor->dialog("variableDialog");
        RulesHand::type(dialog, "name", name);
        RulesHand::choose(partOf(dialog, "owner"), owner);
        RulesHand::type(dialog, "initial", initial);
        dialog->accept();
        QVERIFY(!dialog->isVisible());
    }

    QString valueOn(Channel channel, const char* key)
    {
        const Literal& value = *m_editor->movie().score().spanAt(channel, 1)->behaviors.at(0).parameter(key);
        if (const auto* span = value.as<SpanId>())
            return QString::number(m_editor->movie().span(*span)->channel);
        if (const auto* member = value.as<MemberId>())
            return QString::fromStdString(m_editor->movie().member(*member)->name);
        return QString::fromStdString(value.as<Literal::Symbol>() ? value.as<Literal::Symbol>()->name : "");
    }

    /// Applies its fix, which must leave no problem.
    void mendSoleProblem(const char* words)
    {
        const std::vector<runtime::Problem> problems = runtime::ProblemFinder(&m_media).find(m_editor->movie());
        QCOMPARE(problems.size(), 1U);
        const runtime::Problem& problem = problems.front();
        QVERIFY2(problem.diagnostic.message.find(words) != std::string::npos, problem.diagnostic.message.c_str());
        m_editor->document().apply("Fix", runtime::applyFix(m_editor->movie(), problem.fix.value_or(runtime::Fix())));
        QVERIFY(runtime::ProblemFinder(&m_media).find(m_editor->movie()).empty());
    }

    QString playingText(Channel channel)
    {
        for (const runtime::DisplayItem& item : m_editor->player().picture().items) {
            if (item.channel == channel)
                return QString::fromStdString(item.member->as<movie::Text>()->text);
        }
        return {};
    }

    void addText(const char* words)
    {
        m_editor->draw(views::Tool::Text, {20, 400}, {200, 430});
        QTest::keyClicks(QApplication::focusWidget(), words);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    }

private slots:
    void init() { m_editor = std::make_unique<TestEditor>(); }
    void cleanup() { m_editor.reset(); }

    void aHighScoreLasts()
    {
        drop("Pictures/Apple.svg", {200, 200});
        const RulesHand hand = newRules();
        hand.add("addAction", "addScore");
        const views::StepRow* row = hand.add("addAction", "setVariable");
        newVariable(row, "best", "remembered", "0");
        RulesHand::item(row, "formula1", "variable")->trigger();
        RulesHand::item(row, "formula1", "larger")->trigger();
        RulesHand::item(row, "formula1_1", "score")->trigger();
        hand.dialog->accept();
        addText("{score}, best {best}");
        const QTemporaryDir folder;
        QVERIFY(m_editor->files().saveTo(folder.filePath("game.footlight")));

        const auto playAndClick = [&](int clicks, const char* first, const char* last) {
            m_editor->choose("play");
            QTRY_COMPARE(playingText(2), first);
            for (int click = 0; click < clicks; ++click)
                TestEditor::click(m_editor->onStage({200, 200}));
            QTRY_COMPARE(playingText(2), last);
            m_editor->choose("stop");
        };
        playAndClick(3, "0, best 0", "3, best 3");
        m_editor = std::make_unique<TestEditor>();
        QVERIFY(m_editor->files().open(folder.filePath("game.footlight")));
        m_editor->panels().stage->setZoom(1);
        playAndClick(1, "0, best 3", "1, best 3");
    }

    void anEnemyTakesThreeHits()
    {
        drop("Pictures/Bomb.svg", {200, 200});
        const RulesHand hand = newRules();
        newVariable(hand.add("addAction", "takeVariable"), "hit points", "Each sprite", "3");
        RulesHand::type(hand.add("addCondition", "atMost"), "blank1", "0");
        hand.add("addAction", "remove");
        hand.dialog->accept();
        QCOMPARE(m_editor->undoSteps(), 2);
        TestEditor::drag(m_editor->onStage({200, 200}), m_editor->onStage({400, 200}), Qt::AltModifier);

        runtime::Simulation simulation(m_editor->movie(), m_media);
        for (const auto& [x, left] : {std::pair{200, 2U}, {400, 2U}, {200, 2U}, {200, 1U}, {400, 1U}, {400, 0U}}) {
            simulation.click({x, 200});
            QVERIFY(simulation.play(2));
            QCOMPARE(simulation.picture().items.size(), left);
        }
    }

    void thePanelShowsLiveValues()
    {
        drop("Pictures/Apple.svg", {200, 200});
        const RulesHand hand = newRules();
        newVariable(hand.add("addAction", "addVariable"), "bites", "The movie", "40");
        hand.dialog->accept();
        m_editor->workspace().reveal(m_editor->panels().variables);
        m_editor->choose("play");
        TestEditor::click(m_editor->onStage({200, 200}));
        const auto* list = m_editor->panels().variables->findChild<QTreeWidget*>();
        QTRY_COMPARE(list->findItems("bites", Qt::MatchExactly).at(0)->text(1), "41");
    }

    void theHeroCatchesACoin()
    {
        drop("Pictures/Penguin.svg", {150, 300});
        drop("Game/Move with Keys.ls", {150, 300});
        drop("Pictures/Apple.svg", {450, 100});
        drop("Game/Catchable.ls", {450, 100});
        QCOMPARE(valueOn(2, "pCaughtBy"), "sprite");
        QCOMPARE(valueOn(2, "pCatcher"), "1");
    }

    void eachSlopeGetsItsLine()
    {
        m_editor->draw(views::Tool::Line, {20, 20}, {100, 100});
        m_editor->draw(views::Tool::Line, {120, 100}, {200, 20});
        drop("Game/Tongue Lash.ls", {60, 60});
        QCOMPARE(valueOn(1, "pLeftSloping"), "Line");
        QCOMPARE(valueOn(1, "pRightSloping"), "Line 2");
    }

    void twoEyesGetOneOgleEyeEachWhichShowsAtOnce()
    {
        m_editor->draw(views::Tool::Rectangle, {100, 100}, {160, 160});
        m_editor->draw(views::Tool::Rectangle, {200, 100}, {260, 160});
        m_editor->choose("select-all");
        const QColor plain = m_editor->stagePixel({158, 158});
        drop("Interaction/Ogle Eyes.ls", {130, 130});
        QCOMPARE(valueOn(1, "pEyes"), "one");
        QCOMPARE(valueOn(2, "pEyes"), "one");
        m_editor->document().select({});
        QVERIFY(m_editor->stagePixel({158, 158}) != plain);
    }

    void aDraggedBehaviorIsTriedOut()
    {
        m_editor->draw(views::Tool::Rectangle, {100, 100}, {160, 160});
        const movie::Movie before = m_editor->movie();
        const QColor ink = m_editor->stagePixel({130, 130});
        const Spot spot = m_editor->onStage({130, 130});
        const std::unique_ptr<QMimeData> mime(libraryItems({"Game/Vector Motion.ls"}).toMimeData());
        QDragEnterEvent enter(spot.position, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
        QDragMoveEvent move(spot.position, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
        QDragLeaveEvent leave;
        QCoreApplication::sendEvent(spot.viewport, &enter);
        QCoreApplication::sendEvent(spot.viewport, &move);
        QTRY_COMPARE(m_editor->stagePixel({130, 200}), ink);
        QCoreApplication::sendEvent(spot.viewport, &leave);
        QVERIFY(m_editor->stagePixel({130, 200}) != ink);
        QVERIFY(m_editor->movie() == before);
    }

    void aTouchWithNoTargetIsAProblem()
    {
        drop("Pictures/Apple.svg", {100, 100});
        drop("Pictures/Bomb.svg", {300, 100});
        drop("Game/When Touching.ls", {300, 100});
        mendSoleProblem("nothing is chosen for");
        QCOMPARE(valueOn(2, "pOther"), "1");
    }

    void aFlyWithNoTongueIsAProblem()
    {
        drop("Game/Tongue Lash.ls", {300, 300});
        drop("Pictures/Fly.svg", {100, 100});
        drop("Game/Catchable.ls", {100, 100});
        m_editor->document().select({.spans = {m_editor->movie().score().spanAt(1, 1)->id}});
        m_editor->choose("delete");
        mendSoleProblem("no tongue");
        QCOMPARE(valueOn(2, "pCaughtBy"), "mouseClick");
    }

    void aSpriteBeyondAHoldIsAProblem()
    {
        QVERIFY(
            m_editor->drop(libraryItems({"Navigation/Hold on Current Frame.ls"}), m_editor->inScore(scriptChannel, 2)));
        QVERIFY(m_editor->drop(libraryItems({"Pictures/Fly.svg"}), m_editor->inScore(1, 5)));
        mendSoleProblem("never shows");
        QVERIFY(m_editor->movie().score().spanAt(1, 2));
    }

    void aSharedTextCanBecomeOneScenesOwn()
    {
        addText("Level one");
        const movie::Span first = *m_editor->movie().score().spanAt(1, 1);
        QCOMPARE(m_editor->movie().member(first.memberAt(1))->name, "Level one");
        movie::Span second = first;
        second.id = m_editor->movie().nextSpanId();
        second.start = 31;
        second.end = 60;
        m_editor->document().apply("Scene", movie::addMarker(*m_editor->movie().withSpan(second), 31, "Two"));
        m_editor->document().select({.spans = {second.id}});
        m_editor->document().apply("Type", movie::retypeText(m_editor->movie(), first.memberAt(1), "Level two"));

        auto* offer = m_editor->findChild<QPushButton*>("ownText");
        QVERIFY(offer->isVisible());
        offer->click();
        for (const auto& [frame, words] : {std::pair{1, "Level one"}, {31, "Level two"}}) {
            const MemberId shown = m_editor->movie().score().spanAt(1, frame)->memberAt(frame);
            QCOMPARE(m_editor->movie().member(shown)->as<movie::Text>()->text, words);
        }
    }
};

FOOTLIGHT_TEST(NoCodeTest)

} // namespace footlight::tests

#include "NoCodeTest.moc"

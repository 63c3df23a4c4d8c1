#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "tests/support/TracedMovie.h"
#include "views/problems/ProblemsView.h"
#include "views/script/ScriptView.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

/// The tongue is in channel 5, and the movie script sends to channel 6.
class WhyNothingTest : public QObject {
    Q_OBJECT

    TracedMovie m_set;
    SpanId m_tongue = m_set.addSprite("Tongue", 5, {100, 100}, {m_set.addScript("Lash", "on tongueLash\nend")});
    MemberId m_click
        = m_set.addScript("Click", "on mouseDown\n  sendSprite(6, #tongueLash)\nend\n", movie::ScriptType::Movie);

    static void clickRow(QTreeWidget& tree, QTreeWidgetItem* item)
    {
        tree.scrollToItem(item);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
    }

private slots:
    void theOfferedFixIsOneUndoStep()
    {
        TestEditor editor;
        editor.document().reset(m_set.movie);
        editor.choose("problems");
        QTRY_VERIFY(editor.findChild<QPushButton*>("fixProblem"));
        auto* fix = editor.findChild<QPushButton*>("fixProblem");
        QCOMPARE(fix->text(), "Send to Channel 5");
        QTest::mouseClick(fix, Qt::LeftButton);
        QVERIFY(editor.movie().member(m_click)->script->contents().find("(5, #") != std::string_view::npos);
        QVERIFY(editor.panels().problems->problems().empty());
        QCOMPARE(editor.undoSteps(), 1);
        editor.choose("undo");
        QVERIFY(editor.movie() == m_set.movie);
    }

    void theTraceTellsOfAClickFromBeforeItWasOpened()
    {
        TestEditor editor;
        editor.document().reset(m_set.movie);
        editor.choose("profile");
        editor.choose("play");
        TestEditor::click(editor.onStage({120, 120}));
        auto* profile = editor.findChild<QTreeWidget*>("profileTable");
        QTRY_COMPARE(profile->topLevelItemCount(), 1);
        QCOMPARE(profile->topLevelItem(0)->text(0), "Click");
        QCOMPARE(profile->topLevelItem(0)->text(1), "1");
        editor.choose("stop");

        editor.choose("trace");
        auto* tree = editor.findChild<QTreeWidget*>("traceTree");
        auto* filter = editor.findChild<QLineEdit*>("traceFilter");
        filter->setText("keyDown");
        QCOMPARE(tree->topLevelItemCount(), 0);
        filter->setText("TONGUELASH");
        QCOMPARE(tree->topLevelItemCount(), 1);
        QTreeWidgetItem* click = tree->topLevelItem(0);
        QVERIFY(click->text(0).endsWith("tongueLash was sent to channel 6, which is empty"));
        QCoreApplication::processEvents();
        clickRow(*tree, click->child(0));
        QVERIFY(editor.document().selection().spans == std::vector{m_tongue});
        clickRow(*tree, click->child(1)->child(0)->child(0));
        QVERIFY(editor.panels().script->isVisible());
    }
};

FOOTLIGHT_TEST(WhyNothingTest)

} // namespace footlight::tests

#include "WhyNothingTest.moc"

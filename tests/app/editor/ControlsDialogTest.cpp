#include "dialogs/ControlRow.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/checks/Problems.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>

namespace footlight::tests {

class ControlsDialogTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestEditor> m_editor;

    QDialog& dialog() { return *m_editor->dialog("controlsDialog"); }
    QList<dialogs::ControlRow*> rows() { return dialog().findChildren<dialogs::ControlRow*>(); }
    QPushButton& okButton() { return *dialog().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok); }
    const std::vector<movie::Control>& controls() { return m_editor->movie().settings().controls; }
    static void press(QWidget& within, const char* name) { within.findChild<QAbstractButton*>(name)->click(); }

    static void record(QWidget& row, Qt::Key key)
    {
        press(row, "addKey");
        QTest::keyClick(row.findChild<QWidget*>("addKey"), key);
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        m_editor->choose("controls");
    }

    void cleanup() { m_editor.reset(); }

    void behaviorsFollowARenameAndALostControlIsAProblem()
    {
        dialog().reject();
        const MemberId script = m_editor->addScript(
            "Go", "property pWay\non getPropertyDescriptionList\n"
                  "return [#pWay: [#comment: \"Way\", #format: #control, #default: \"Left\"]]\nend");
        m_editor->document().apply("Attach", movie::attachToFrame(m_editor->movie(), 1, script)->movie);
        m_editor->choose("controls");
        rows().at(0)->findChild<QLineEdit*>()->setText("West");
        okButton().click();
        QVERIFY(*m_editor->movie().score().spanAt(scriptChannel, 1)->behaviors.at(0).parameter("pWay")
                == Literal{std::string("West")});

        m_editor->choose("controls");
        press(*rows().at(0), "removeControl");
        okButton().click();
        media::MediaCache media;
        QCOMPARE(runtime::ProblemFinder(&media).find(m_editor->movie()).at(0).diagnostic.message,
                 "“Go” on frame 1: “Way” needs the control “West”, which the movie does not have.");
    }

    void allChangesAreOneStep()
    {
        press(*rows().at(0), "key:a");
        press(*rows().at(1), "removeControl");
        press(dialog(), "addControl");
        QWidget& added = *rows().back();
        QTest::keyClicks(added.findChild<QLineEdit*>(), "Dash");
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_Escape, Qt::Key_Q})
            record(added, key);
        added.findChild<QMenu*>()->actions().at(1)->trigger();
        QVERIFY(controls() == movie::usualControls());
        okButton().click();

        QCOMPARE(m_editor->undoSteps(), 1);
        QVERIFY(controls().front() == (movie::Control{"Left", {"left", "pad-left"}}));
        QVERIFY(!movie::findControl(controls(), "Right"));
        QVERIFY(controls().back() == (movie::Control{"Dash", {"q", "escape", "pad-b"}}));

        m_editor->choose("controls");
        press(dialog(), "restoreControls");
        okButton().click();
        QVERIFY(controls() == movie::usualControls());
    }

    void twoOfOneNameAreRefused()
    {
        rows().at(1)->findChild<QLineEdit*>()->setText("left");
        QVERIFY(dialog().findChild<QLabel*>("controlsProblem")->text().contains("Two controls"));
        QVERIFY(!okButton().isEnabled());
        dialog().reject();
        QCOMPARE(m_editor->undoSteps(), 0);
    }
};

FOOTLIGHT_TEST(ControlsDialogTest)

} // namespace footlight::tests

#include "ControlsDialogTest.moc"

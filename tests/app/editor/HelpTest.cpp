#include "app/editor/files/FileCommands.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

namespace footlight::tests {

/// The manual, and what a screen reader or a keyboard needs.
class HelpTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QObject* widget)
    {
        const QString own = widget->objectName().isEmpty() ? widget->metaObject()->className() : widget->objectName();
        return widget->objectName().isEmpty() && widget->parent() ? pathOf(widget->parent()) + '/' + own : own;
    }

    static void findFaults(const QWidget& window, QStringList& faults)
    {
        for (QWidget* control : window.findChildren<QWidget*>()) {
            const bool isControl = control->focusPolicy() != Qt::NoFocus || qobject_cast<QAbstractButton*>(control);
            // A row of tabs is known by the names of its tabs.
            const bool isPart = control->focusProxy() || control->objectName().startsWith("qt_")
                                || control->inherits("QLineEditIconButton") || control->inherits("QTabBar");
            if (!control->isVisible() || !control->isEnabled() || !isControl || isPart
                || qobject_cast<QScrollArea*>(control))
                continue;
            const QAccessibleInterface* access = QAccessible::queryAccessibleInterface(control);
            if (control->accessibleName().isEmpty() && access->text(QAccessible::Name).isEmpty()
                && access->relations(QAccessible::Label).isEmpty())
                faults.append(pathOf(control) + " has no name");
            // Tab passes over the buttons that reset a value, which can be typed instead.
            if (qobject_cast<const QDialog*>(&window) && !control->objectName().endsWith("Reset")
                && !(control->focusPolicy() & Qt::TabFocus))
                faults.append(pathOf(control) + " cannot be reached with Tab");
        }
    }

private slots:
    void everyPageIsListedAndEveryLinkLeadsSomewhere()
    {
        const QDir docs(FOOTLIGHT_SOURCE_DIR "/docs");
        const QRegularExpression link("\\]\\(([^)#:]*)(?:#([^)]*))?\\)");
        const QRegularExpression marks("[^\\w\\n -]");
        QStringList faults;
        for (const QString& page : docs.entryList({"*.md"})) {
            if (page != "README.md" && !contentsOf(":/manual/README.md").contains('(' + page.toUtf8() + ')'))
                faults.append(page + " is not in the contents");
            for (const QRegularExpressionMatch& found : link.globalMatch(QString(contentsOf(":/manual/" + page)))) {
                const QString target = found.captured(1).isEmpty() ? page : found.captured(1);
                const QString headings
                    = QString(contentsOf(docs.filePath(target))).toLower().remove(marks).replace(' ', '-');
                if (!docs.exists(target)
                    || (found.hasCaptured(2) && !headings.contains("\n-" + found.captured(2) + '\n')))
                    faults.append(page + ": " + found.captured());
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void helpOpensTheManualAndSearchesIt()
    {
        TestEditor editor;
        editor.choose("help");
        QDialog* manual = editor.dialog("manual");
        auto* page = manual->findChild<QTextBrowser*>();
        emit page->anchorClicked(QUrl("rewind.md#saving-a-recording"));
        QVERIFY(page->toPlainText().startsWith("Rewinding"));
        QVERIFY(page->verticalScrollBar()->value() > 0);
        manual->findChild<QLineEdit*>()->setText("macbinary");
        const auto* pages = manual->findChild<QListWidget*>();
        for (int row = 0; row < pages->count(); ++row)
            QCOMPARE(pages->item(row)->isHidden(), pages->item(row)->data(Qt::UserRole) != "director.md");
    }

    void everyControlHasANameAndDialogsCanBeTabbedThrough()
    {
        TestEditor editor;
        QVERIFY(editor.files().openExample("monster"));
        QStringList faults;
        for (QDockWidget* dock : editor.findChildren<QDockWidget*>()) {
            app::Workspace::reveal(dock->widget());
            QCoreApplication::processEvents();
            findFaults(editor, faults);
        }
        for (const movie::Span* span : editor.movie().score().spans()) {
            editor.document().select({.spans = {span->id}});
            QCoreApplication::processEvents();
            findFaults(editor, faults);
        }
        for (const movie::Member* member : editor.movie().members()) {
            editor.document().select({.members = {member->id}});
            editor.choose(member->script ? "script" : "paint");
            QCoreApplication::processEvents();
            findFaults(editor, faults);
        }
        editor.choose("stage");
        const auto checkDialogs = [&] {
            for (QDialog* dialog : editor.findChildren<QDialog*>()) {
                findFaults(*dialog, faults);
                dialog->reject();
            }
        };
        for (const char* command : {"movie", "publish", "help"}) {
            editor.choose(command);
            checkDialogs();
        }
        editor.choose("effects-channels");
        for (const Channel channel : {tempoChannel, transitionChannel, sound1Channel}) {
            const Spot cell = editor.inScore(channel, 3);
            QTest::mouseDClick(cell.viewport, Qt::LeftButton, {}, cell.position);
            checkDialogs();
        }
        for (const char* behavior : {"Game/When-Then.ls", "Interaction/Ogle Eyes.ls"}) {
            QVERIFY(editor.drop(libraryItems({behavior}), editor.onStage({282, 212})));
            checkDialogs();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

FOOTLIGHT_TEST(HelpTest)

} // namespace footlight::tests

#include "HelpTest.moc"

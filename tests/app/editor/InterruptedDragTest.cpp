#include "model/movie/score/ScoreEdits.h"
#include "tests/support/MenuCommands.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QApplication>
#include <QDesktopServices>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QTimer>

namespace footlight::tests {

class InterruptedDragTest : public QObject {
    Q_OBJECT

    static void closeDialogs(const TestEditor& editor)
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        for (QDialog* dialog : editor.findChildren<QDialog*>()) {
            if (dialog->isVisible())
                return dialog->reject();
        }
    }

public slots:
    /// Takes the place of the desktop's file manager.
    void showNothing(const QUrl&) {}

private slots:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "showNothing"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void everyCommandMayInterruptACopyingDrag()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        const movie::Movie original = editor.movie();
        QList<QAction*> commands = enabledCommandsIn(*editor.menuBar());
        // These replace the movie.
        for (QAction* command : enabledCommandsIn(*editor.findChild<QMenu*>("fileMenu")))
            commands.removeOne(command);
        // A command that is waiting for a question or a menu does not return by itself.
        QTimer unsticker;
        unsticker.callOnTimeout([&] {
            if (auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                modal->reject();
            closeDialogs(editor);
        });
        unsticker.start(5);
        for (const QPointer<QAction>& command : QList<QPointer<QAction>>(commands.begin(), commands.end())) {
            views::Document& document = editor.document();
            document.reset(original);
            // What Alt-dragging does: the selected copy is in the preview alone.
            const movie::Span& sprite = *original.score().spanAt(1, 1);
            document.select({.spans = {sprite.id}});
            document.beginGesture();
            const Result<movie::Placed> copy = movie::duplicateSpans(original, std::array{sprite.id});
            QVERIFY(copy && document.preview(copy->movie, views::Selection{.spans = copy->spans}));
            if (command && command->isEnabled())
                command->trigger();
            closeDialogs(editor);
            editor.player().stop();
            document.cancelGesture();
            while (editor.undoSteps() > 0)
                document.undo();
            QVERIFY2(document.wholeMovie() == original, command ? qPrintable(command->text()) : "");
        }
    }
};

FOOTLIGHT_TEST(InterruptedDragTest)

} // namespace footlight::tests

#include "InterruptedDragTest.moc"

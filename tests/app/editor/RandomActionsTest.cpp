#include "app/editor/files/FileCommands.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QDesktopServices>
#include <QDirIterator>
#include <QFileDialog>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include <QToolBar>

#include <random>

namespace footlight::tests {

/// Works the editor at random. FOOTLIGHT_SEED chooses another run, and FOOTLIGHT_STEPS its length for each example.
class RandomActionsTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random;
    TestEditor* m_editor = nullptr;
    QStringList m_library;

    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }
    template <typename List>
    auto oneOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    /// All but those that replace the movie.
    static void gatherCommands(const QWidget& menu, QList<QAction*>& commands)
    {
        for (QAction* action : menu.actions()) {
            const QString name = action->menu() ? action->menu()->objectName() : action->objectName();
            if (name == "fileMenu" || !action->isEnabled())
                continue;
            if (action->menu())
                gatherCommands(*action->menu(), commands);
            else if (!action->isSeparator())
                commands.append(action);
        }
    }

    Spot anySpot(bool isOnStage)
    {
        if (!isOnStage)
            return m_editor->inScore(topChannel + below(16), 1 + below(40));
        const auto& items = m_editor->panels().stage->scene().picture().items;
        if (items.empty() || below(4) == 0)
            return m_editor->onStage({below(640), below(480)});
        const Rect rect = items[below(std::ssize(items))].bounds();
        return m_editor->onStage(below(3) == 0 ? rect.topLeft()
                                               : rect.topLeft() + Point{rect.width() / 2, rect.height() / 2});
    }

    template <typename Widget>
    Widget* anyControl(const QWidget& within)
    {
        QList<Widget*> controls = within.findChildren<Widget*>();
        controls.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return controls.isEmpty() ? nullptr : oneOf(controls);
    }

    void workAControl(const QWidget& within)
    {
        if (auto* slider = below(3) == 0 ? anyControl<QAbstractSlider>(within) : nullptr) {
            slider->setValue(slider->minimum() + below(qsizetype{1} + slider->maximum() - slider->minimum()));
        } else if (auto* menu = below(3) == 0 ? anyControl<QComboBox>(within) : nullptr; menu && menu->count() > 0) {
            menu->setCurrentIndex(below(menu->count()));
            emit menu->activated(menu->currentIndex());
        } else if (auto* button = anyControl<QAbstractButton>(within);
                   button && !qobject_cast<QToolBar*>(button->parent())) {
            button->click();
        }
    }

    void trigger(const char* name)
    {
        if (auto* action = m_editor->findChild<QAction*>(name); action->isEnabled())
            action->trigger();
    }

    void act()
    {
        constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier,
                                       Qt::ControlModifier};
        constexpr std::array keys{Qt::Key_Delete, Qt::Key_Escape, Qt::Key_Left, Qt::Key_Down,
                                  Qt::Key_Return, Qt::Key_7,      Qt::Key_Tab};
        const bool isOnStage = below(2) == 0;
        const Spot from = anySpot(isOnStage);
        const Spot to = anySpot(isOnStage);
        const int choice = below(20);
        if (choice < 4) {
            trigger(oneOf(std::array{"play", "stop", "stop", "undo", "undo", "redo", "delete", "stage", "make-clip",
                                     "edit-clip"}));
        } else if (choice < 8) {
            QList<QAction*> commands;
            gatherCommands(*m_editor->menuBar(), commands);
            oneOf(commands)->trigger();
        } else if (choice < 10) {
            TestEditor::click(from, oneOf(modifiers));
        } else if (choice < 13) {
            TestEditor::drag(from, to, oneOf(modifiers));
        } else if (choice < 14) {
            TestEditor::beginDrag(from, to, oneOf(modifiers));
        } else if (choice < 16) {
            const std::vector<const movie::Member*> members = m_editor->movie().members();
            const bool isOwn = !members.empty() && below(2) == 0;
            TestEditor::drop(isOwn ? views::DragData{.members = {oneOf(members)->id}}
                                   : views::DragData{.libraryItems = {oneOf(m_library)}},
                             to);
        } else if (QWidget* focus = QApplication::focusWidget(); focus && choice < 17) {
            QTest::keyClick(focus, oneOf(keys));
        } else {
            const QWidget* dialog = anyControl<QDialog>(*m_editor);
            workAControl(dialog && !qobject_cast<const QFileDialog*>(dialog) ? *dialog : *m_editor);
        }
    }

    void closeDialogs(bool mayAccept)
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* modal = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (QDialog* dialog = modal ? modal : anyControl<QDialog>(*m_editor))
            dialog->done(mayAccept && below(2) == 0 && !qobject_cast<QFileDialog*>(dialog) ? QDialog::Accepted
                                                                                           : QDialog::Rejected);
    }

public slots:
    /// Takes the place of the desktop's file manager.
    void showNothing(const QUrl&) {}

private slots:
    void initTestCase()
    {
        QDesktopServices::setUrlHandler("file", this, "showNothing");
        for (QDirIterator items(":/library", QDir::Files, QDirIterator::Subdirectories); items.hasNext();)
            m_library.append(items.next());
        m_library.sort();
    }

    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void everyCommandMayInterruptACopyingDrag()
    {
        TestEditor editor;
        m_editor = &editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        const movie::Movie original = editor.movie();
        QList<QAction*> commands;
        gatherCommands(*editor.menuBar(), commands);
        QTimer unsticker;
        unsticker.callOnTimeout([this] { closeDialogs(false); });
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
            closeDialogs(false);
            trigger("stop");
            document.cancelGesture();
            while (editor.undoSteps() > 0)
                document.undo();
            QVERIFY2(document.wholeMovie() == original, command ? qPrintable(command->text()) : "");
        }
    }

    void nothingBreaksAndAllCanBeUndone_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* name : {"monster", "cartoon", "quiz", "platformer"})
            QTest::newRow(name) << name;
    }

    void nothingBreaksAndAllCanBeUndone()
    {
        QFETCH(QString, example);
        const int steps
            = qEnvironmentVariableIsSet("FOOTLIGHT_STEPS") ? qEnvironmentVariableIntValue("FOOTLIGHT_STEPS") : 700;
        m_random.seed(qEnvironmentVariableIntValue("FOOTLIGHT_SEED") * qsizetype{100} + example.size());
        TestEditor editor;
        m_editor = &editor;
        QVERIFY(editor.files().openExample(example));
        const movie::Movie original = editor.movie();

        // An action that is waiting for a question or a menu does not return by itself.
        int lastSeen = -1;
        int step = 0;
        QTimer unsticker;
        unsticker.callOnTimeout([&] {
            if (std::exchange(lastSeen, step) == step)
                closeDialogs(false);
        });
        unsticker.start(5);
        for (; step < steps; ++step) {
            act();
            if (below(5) == 0)
                closeDialogs(true);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        while (anyControl<QDialog>(editor))
            closeDialogs(false);
        trigger("stop");
        editor.document().finishTyping();
        editor.document().cancelGesture();

        editor.document().closeClips();
        const Scratch folder;
        QCOMPARE(storage::saveMovie(editor.movie(), folder.filePath("m.footlight")).error().message, "");
        const Result<movie::Movie> loaded = storage::loadMovie(folder.filePath("m.footlight"));
        QCOMPARE(loaded.error().message, "");
        // Ids differ after a load, so the two are compared as they would be saved.
        const auto savedForm = [](const movie::Movie& movie) {
            const storage::FilePaths paths = storage::assignPaths(movie);
            std::map<QString, std::string> files{{"movie.json", *storage::movieJsonFor(movie, paths)}};
            for (const auto& [file, path] : paths)
                files[path] = file->contents();
            return files;
        };
        const auto lines = [&](const movie::Movie& movie) {
            return QString::fromStdString(savedForm(movie)["movie.json"]).split(u'{');
        };
        QCOMPARE(lines(*loaded), lines(editor.movie()));
        QVERIFY(savedForm(*loaded) == savedForm(editor.movie()));
        QVERIFY(editor.undoSteps() > 0);
        while (editor.undoSteps() > 0)
            editor.document().undo();
        QVERIFY(editor.movie().whole() == original);
    }
};

FOOTLIGHT_TEST(RandomActionsTest)

} // namespace footlight::tests

#include "RandomActionsTest.moc"

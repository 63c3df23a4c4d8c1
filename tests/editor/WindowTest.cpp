#include "app/editor/FileCommands.h"
#include "app/editor/RecentFiles.h"
#include "app/editor/Theme.h"
#include "tests/editor/TestEditor.h"
#include "tests/support/Suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void init() { QSettings().clear(); }

    void bothFormsAreSavedAndReopened_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("one file") << "R&D [*].footlight";
        QTest::newRow("folder") << "Animação 1";
    }

    void bothFormsAreSavedAndReopened()
    {
        QFETCH(QString, name);
        const QString path = m_folder.filePath(name);
        TestEditor editor;
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        QVERIFY(editor.isWindowModified());
        QVERIFY(editor.files().saveTo(path));
        QVERIFY(!editor.isWindowModified());
        editor.choose("new");
        QVERIFY(editor.movie().spans().empty());
        QCOMPARE(app::RecentFiles::paths(), QStringList{path});
        QVERIFY(editor.files().open(path));
        QCOMPARE(editor.spriteRect(1), (Rect{10, 20, 110, 70}));
    }

    void unsavedWorkIsAskedAbout()
    {
        TestEditor editor;
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        editor.answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!editor.close());
        QVERIFY(editor.lastQuestion().contains("Untitled"));
        editor.answerNextQuestion(QMessageBox::Discard);
        editor.choose("new");
        QVERIFY(editor.movie().members().empty());
    }

    void aBadFileLeavesTheMovieAlone()
    {
        QFile empty(m_folder.filePath("empty.footlight"));
        QVERIFY(empty.open(QIODevice::WriteOnly));
        TestEditor editor;
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        QVERIFY(!editor.files().open(empty.fileName()));
        QVERIFY(qobject_cast<QMessageBox*>(editor.dialog("message"))->text().contains("empty.footlight"));
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.movie().spans().size(), 1U);
    }

    void aFailedSaveOffersSaveAsAndStaysUnsaved()
    {
        QFile inTheWay(m_folder.filePath("plain"));
        QVERIFY(inTheWay.open(QIODevice::WriteOnly));
        TestEditor editor;
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        QString offer;
        QTimer::singleShot(0, this, [&] {
            auto* box = qobject_cast<QMessageBox*>(editor.dialog("message"));
            offer = box->button(QMessageBox::Save)->text();
            box->reject();
        });
        QVERIFY(!editor.files().saveTo(m_folder.filePath("plain/movie.footlight")));
        QCOMPARE(offer, "Save &As…");
        QVERIFY(editor.isWindowModified());
        QVERIFY(editor.files().path().isEmpty());
    }

    void anExampleOpensAsAnUntitledCopy()
    {
        TestEditor editor;
        QVERIFY(editor.files().openExample("monster"));
        QVERIFY(!editor.movie().spans().empty());
        QVERIFY(editor.files().path().isEmpty());
        QVERIFY(app::RecentFiles::paths().isEmpty());
    }

    void theLayoutIsRememberedAndReset()
    {
        {
            TestEditor editor;
            editor.addDockWidget(Qt::RightDockWidgetArea, editor.findChild<QDockWidget*>("castDock"));
            QVERIFY(editor.close());
        }
        app::MainWindow next;
        auto* cast = next.findChild<QDockWidget*>("castDock");
        QCOMPARE(next.dockWidgetArea(cast), Qt::RightDockWidgetArea);
        next.workspace().resetLayout();
        QCOMPARE(next.dockWidgetArea(cast), Qt::LeftDockWidgetArea);
    }

    void theWindowFitsASmallLaptop()
    {
        TestEditor editor;
        QVERIFY(editor.files().openExample("monster"));
        QVERIFY(editor.minimumSizeHint().width() <= 1366);
        QVERIFY(editor.minimumSizeHint().height() <= 680);
    }

    void noTwoCommandsShareAShortcut()
    {
        const TestEditor editor;
        QSet<QKeySequence> taken;
        for (const QAction* action : editor.findChildren<QAction*>()) {
            if (action->shortcutContext() != Qt::WindowShortcut)
                continue;
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(!taken.contains(shortcut), qPrintable(shortcut.toString()));
                taken << shortcut;
            }
        }
        QVERIFY(taken.contains(QKeySequence::Save));
    }

    void theThemeIsSwitchedAndRemembered()
    {
        TestEditor editor;
        editor.choose("dark-theme");
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() < 80);
        editor.choose("light-theme");
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() > 200);
        QCOMPARE(app::savedTheme(), app::Theme::Light);
    }
};

FOOTLIGHT_TEST(WindowTest)

} // namespace footlight::tests

#include "WindowTest.moc"

#include "app/editor/files/FileCommands.h"
#include "app/editor/files/RecentFiles.h"
#include "app/editor/theme/Theme.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The items that show in a menu bar or a menu, and in all the menus under it.
    static QList<QList<QAction*>> itemsByMenu(const QWidget& menu)
    {
        QList<QList<QAction*>> menus(1);
        for (QAction* action : menu.actions()) {
            if (action->isVisible() && !action->text().isEmpty())
                menus.front() << action;
            if (action->menu())
                menus << itemsByMenu(*action->menu());
        }
        return menus;
    }

    static QLineEdit* openPalette(TestEditor& editor)
    {
        editor.choose("command-palette");
        return QApplication::activePopupWidget()->findChild<QLineEdit*>("commandQuery");
    }

private slots:
    void aDrawnSpriteEndsWithItsScene()
    {
        TestEditor editor;
        editor.document().apply("Marker", editor.movie().withScoreSettings({.markers = {{11, "Next"}}}));
        editor.draw(views::Tool::Oval, {100, 100}, {200, 200});
        QCOMPARE(editor.movie().score().spanAt(1, 1)->end, 10);
    }

    void aCommandInACopyingDragActsOnTheOriginal()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        const auto beginCopying
            = [&] { TestEditor::beginDrag(editor.onStage({130, 130}), editor.onStage({330, 330}), Qt::AltModifier); };

        beginCopying();
        QCOMPARE(editor.movie().score().spans().size(), 2U);
        editor.choose("tweening");
        QVERIFY(editor.dialog("tweeningDialog")->findChild<QWidget*>("curvature"));
        editor.dialog("tweeningDialog")->reject();
        editor.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor));

        beginCopying();
        editor.choose("cut");
        QCOMPARE(editor.movie().score().spans().size(), 0U);
        editor.choose("paste");
        QCOMPARE(editor.movie().score().spans().size(), 1U);
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 200, 200}));
    }

    void aCommandInARubberBandActsOnWhatItEncloses()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        editor.draw(views::Tool::Rectangle, {400, 100}, {500, 200});
        TestEditor::beginDrag(editor.onStage({50, 50}), editor.onStage({250, 250}));
        editor.choose("lock-sprite");
        QVERIFY(editor.movie().score().spanAt(1, 1)->locked);
        QVERIFY(!editor.movie().score().spanAt(2, 1)->locked);
    }

    void aCommandThatOnlyTheDragEnabledDoesNothing()
    {
        TestEditor editor;
        editor.panels().tools->setTool(views::Tool::Rectangle);
        TestEditor::beginDrag(editor.onStage({100, 100}), editor.onStage({200, 200}));
        editor.choose("tweening");
        QVERIFY(!editor.dialog("tweeningDialog"));
        QVERIFY(!editor.document().isInGesture());
        QCOMPARE(editor.undoSteps(), 0);
    }

    void aSpanDeletedUnderThePressIsNotDragged()
    {
        TestEditor editor;
        const auto placed = movie::addSpans(editor.movie(), {movie::stillSprite({}, {sound1Channel, 1}, 10)});
        QVERIFY(placed && editor.document().apply("Sound", placed->movie));
        const Spot press = editor.inScore(sound1Channel, 5);
        TestEditor::beginDrag(press, press);
        editor.choose("delete");

        const QPoint away = editor.inScore(sound1Channel, 15).position;
        QMouseEvent move(QEvent::MouseMove, away, press.viewport->mapToGlobal(away), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(press.viewport, &move);
        QVERIFY(!editor.document().isInGesture());
        QCOMPARE(editor.movie().score().spans().size(), 0U);
    }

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
        QVERIFY(editor.movie().score().spans().empty());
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
        const Scratch folder;
        TestEditor editor;
        QVERIFY(editor.files().saveTo(folder.filePath("mine.footlight")));
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        const QByteArray picture = contentsOf(FOOTLIGHT_SOURCE_DIR "/docs/images/editor.png");
        for (const QByteArray& bytes : {QByteArray(), folder.get("mine.footlight").chopped(40), picture}) {
            QVERIFY(!editor.files().open(folder.put("bad.footlight", bytes)));
            QVERIFY(qobject_cast<QMessageBox*>(editor.dialog("message"))->text().contains("bad.footlight"));
            editor.dialog("message")->accept();
            QCOMPARE(editor.undoSteps(), 1);
            QCOMPARE(editor.movie().score().spans().size(), 1U);
        }
        QVERIFY(editor.files().save());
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

    void aMisspeltKeyIsNamedOnOpening()
    {
        const Scratch folder;
        folder.put("movie.json",
                   R"({"format": "footlight", "version": 1, "score": {"sprites": [{"behaviours": []}]}})");
        TestEditor editor;
        QVERIFY(editor.files().open(folder.path()));
        QVERIFY(qobject_cast<QMessageBox*>(editor.dialog("message"))->text().contains("behaviours"));
    }

    void anExampleOpensAsAnUntitledCopy()
    {
        TestEditor editor;
        QVERIFY(editor.files().openExample("monster"));
        QVERIFY(!editor.movie().score().spans().empty());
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
        QVERIFY(editor.minimumSizeHint().width() <= 1024);
        QVERIFY(editor.minimumSizeHint().height() <= 570);
        editor.resize(1366, 710);
        QCoreApplication::processEvents();
        editor.workspace().resetLayout();
        QCoreApplication::processEvents();
        QCOMPARE_GE(editor.panels().score->height(), 240);
        QCOMPARE_GE(editor.panels().stage->height(), 300);
    }

    void noTwoCommandsShareAShortcut()
    {
        const TestEditor editor;
        QHash<QString, QString> taken;
        QStringList clashes;
        for (const QAction* action : editor.findChildren<QAction*>()) {
            // The keys of a view come before the window's while it has the keyboard.
            const QString scope = action->shortcutContext() == Qt::WindowShortcut ? "" : action->parent()->objectName();
            for (const QKeySequence& shortcut : action->shortcuts()) {
                const QString key = (scope + ' ' + shortcut.toString()).trimmed();
                if (taken.contains(key))
                    clashes << key + ": " + taken[key] + " / " + action->text();
                taken[key] = action->text();
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
        QVERIFY(taken.contains("Ctrl+S") && taken.contains("paintView B"));
    }

    void noTwoItemsOfAMenuShareAMnemonic()
    {
        const TestEditor editor;
        QStringList clashes;
        for (const QList<QAction*>& items : itemsByMenu(*editor.menuBar())) {
            QHash<QKeySequence, QString> taken;
            for (const QAction* item : items) {
                const QKeySequence key = QKeySequence::mnemonic(item->text());
                if (!key.isEmpty() && taken.contains(key))
                    clashes << taken[key] + " / " + item->text();
                taken[key] = item->text();
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }

    void thePaletteFindsEveryCommand()
    {
        TestEditor editor;
        QLineEdit* query = openPalette(editor);
        const auto* list = query->parent()->findChild<QTreeWidget*>();
        QVERIFY(list->topLevelItemCount() > 50);
        for (const QList<QAction*>& items : itemsByMenu(*editor.menuBar())) {
            for (const QAction* item : items) {
                const QString name = item->text().replace(QRegularExpression("&(.)"), "\\1");
                query->setText(name);
                QVERIFY2(item->menu() || !list->findItems(name, Qt::MatchExactly).isEmpty(), qPrintable(name));
            }
        }
        for (const char* typed : {"MOVIE prop", "properties movie", "file propertys", "mvprop"}) {
            query->setText(typed);
            QVERIFY2(list->currentItem(), typed);
            QCOMPARE(list->currentItem()->text(0), "Movie Properties…");
            QCOMPARE(list->currentItem()->text(1), "File");
        }
    }

    void thePaletteRunsWhatAppliesOnTheViewThatHadTheKeyboard()
    {
        TestEditor editor;
        editor.draw(views::Tool::Oval, {10, 20}, {110, 70});
        QLineEdit* query = openPalette(editor);
        QTest::keyClicks(query, "redo\r");
        QVERIFY(query->parent()->findChild<QLabel*>("commandNote")->text().contains("does not apply"));
        query->setText("edit delete");
        QTest::keyClick(query, Qt::Key_Return);
        QTRY_VERIFY(editor.movie().score().spans().empty());
        QVERIFY(!QApplication::activePopupWidget());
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
#include "model/movie/score/ScoreEdits.h"

#include "app/editor/shell/MainWindow.h"
#include "app/editor/workspace/LayoutMemory.h"
#include "app/editor/workspace/Workspace.h"
#include "views/common/SavedState.h"

#include <QApplication>
#include <QDockWidget>
#include <QProcess>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>

namespace footlight::tests {

/// Starts from saved layouts under a real window manager, which alone can maximize a window.
class RealWindow : public QObject {
    Q_OBJECT

    using Editor = std::unique_ptr<app::MainWindow>;

    static Editor start()
    {
        auto editor = std::make_unique<app::MainWindow>();
        editor->show();
        if (!QTest::qWaitForWindowExposed(editor.get())
            || !QTest::qWaitFor([] { return !QFile::exists(app::LayoutMemory::trialPath()); }))
            QTest::qFail("The window did not settle.", __FILE__, __LINE__);
        return editor;
    }

    static QDockWidget* dock(const Editor& editor, const QString& name)
    {
        return editor->findChild<QDockWidget*>(name + "Dock");
    }

    static void saveWithCastOnTheRight()
    {
        const Editor editor = start();
        editor->addDockWidget(Qt::RightDockWidgetArea, dock(editor, "cast"));
        QVERIFY(editor->close());
    }

    QProcess m_manager;

private slots:
    void initTestCase()
    {
        m_manager.start("openbox", QStringList());
        QWindow probe;
        const auto isManaged = [&] {
            probe.hide();
            probe.resize(100, 100);
            probe.showMaximized();
            return QTest::qWaitFor([&] { return probe.width() == probe.screen()->size().width(); }, 1000);
        };
        QVERIFY(QTest::qWaitFor(isManaged, 30'000));
    }

    void cleanupTestCase()
    {
        m_manager.kill();
        m_manager.waitForFinished();
    }

    void init() { QSettings().clear(); }

    void theWindowComesBackAsItWasLeft_data()
    {
        QTest::addColumn<Qt::WindowState>("state");
        QTest::newRow("maximized") << Qt::WindowMaximized;
        QTest::newRow("full screen") << Qt::WindowFullScreen;
    }

    void theWindowComesBackAsItWasLeft()
    {
        QFETCH(const Qt::WindowState, state);
        Editor editor = start();
        editor->resize(1100, 700);
        QTest::qWait(300);
        editor->setWindowState(state);
        QTRY_COMPARE(editor->width(), editor->screen()->size().width());
        editor->tabifyDockWidget(dock(editor, "library"), dock(editor, "cast"));
        dock(editor, "message")->setFloating(true);
        dock(editor, "message")->show();
        editor->resizeDocks({dock(editor, "inspector")}, {700}, Qt::Horizontal);
        QTRY_COMPARE(dock(editor, "inspector")->width(), 700);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(editor->close());
            editor.reset();
            editor = start();
            QCOMPARE(editor->windowState(), state);
            QTRY_COMPARE(dock(editor, "inspector")->width(), 700);
            QCOMPARE(editor->tabifiedDockWidgets(dock(editor, "library")), {dock(editor, "cast")});
            QVERIFY(dock(editor, "message")->isFloating() && dock(editor, "message")->isVisible());
        }
    }

    void whatWasOnAScreenThatHasGoneComesIntoView()
    {
        {
            // A window that is never shown is not moved by the window manager.
            app::MainWindow away;
            away.setGeometry(5000, 3000, 3800, 2100);
            auto* cast = away.findChild<QDockWidget*>("castDock");
            cast->setFloating(true);
            cast->setGeometry(7000, -2000, 400, 2000);
            away.findChild<app::LayoutMemory*>()->save();
        }
        const Editor editor = start();
        const QRect screen = editor->screen()->geometry();
        QVERIFY(screen.contains(editor->geometry().center()));
        QVERIFY(editor->width() <= screen.width() && editor->height() <= screen.height());
        QVERIFY(dock(editor, "cast")->isFloating());
        QVERIFY(screen.contains(dock(editor, "cast")->geometry().center()));
        QVERIFY(dock(editor, "cast")->height() <= screen.height());
    }

    void aDamagedLayoutIsPassedOver()
    {
        saveWithCastOnTheRight();
        const QString whole = QSettings().value("window/docks").toString();
        QVERIFY(!views::storedState("window/docks").isEmpty());
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            QString damaged = whole;
            const qsizetype place = random.bounded(whole.size() - 4);
            if (round % 2 == 0)
                damaged.truncate(place);
            else
                damaged[place] = damaged[place] == u'A' ? u'z' : u'A';
            QSettings().setValue("window/docks", damaged);
            QCOMPARE(views::storedState("window/docks"), QByteArray());
        }
        QSettings().setValue("window/geometry", QByteArray(66, '\xff'));
        const Editor editor = start();
        QCOMPARE(editor->dockWidgetArea(dock(editor, "cast")), Qt::LeftDockWidgetArea);
    }

    void aStartThatDiedIsNotRepeated()
    {
        saveWithCastOnTheRight();
        {
            // Another editor that is still starting is no sign of trouble.
            const app::MainWindow first;
            const app::MainWindow second;
            QCOMPARE(second.dockWidgetArea(second.findChild<QDockWidget*>("castDock")), Qt::RightDockWidgetArea);
        }
        // The lock is left as by a process that has ended.
        QProcess gone;
        gone.start("true", QStringList());
        QVERIFY(gone.waitForStarted());
        QFile lock(app::LayoutMemory::trialPath());
        QVERIFY(lock.open(QIODevice::WriteOnly));
        lock.write(QByteArray::number(gone.processId()) + "\nfootlight\n" + QSysInfo::machineHostName().toUtf8()
                   + '\n');
        lock.close();
        QVERIFY(gone.waitForFinished());
        const Editor editor = start();
        QCOMPARE(editor->dockWidgetArea(dock(editor, "cast")), Qt::LeftDockWidgetArea);
    }
};

} // namespace footlight::tests

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("FootlightTests"));
    QApplication::setQuitOnLastWindowClosed(false);
    footlight::tests::RealWindow test;
    return QTest::qExec(&test, argc, argv);
}

#include "RealWindow.moc"

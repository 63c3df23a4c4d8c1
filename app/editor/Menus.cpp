#include "app/editor/Menus.h"

#include "app/editor/Actions.h"
#include "app/editor/CastCommands.h"
#include "app/editor/CommandPalette.h"
#include "app/editor/DebugCommands.h"
#include "app/editor/EditCommands.h"
#include "app/editor/EffectCommands.h"
#include "app/editor/FileCommands.h"
#include "app/editor/LibraryCommands.h"
#include "app/editor/MainWindow.h"
#include "app/editor/PaintCommands.h"
#include "app/editor/PanelDrops.h"
#include "app/editor/PlayStatus.h"
#include "app/editor/Preview.h"
#include "app/editor/PublishCommands.h"
#include "app/editor/RewindCommands.h"
#include "app/editor/ScoreViewCommands.h"
#include "app/editor/ScriptCommands.h"
#include "app/editor/StageCommands.h"
#include "app/editor/StageViewCommands.h"
#include "app/editor/Theme.h"
#include "app/editor/TimelineCommands.h"
#include "app/editor/WelcomeCommands.h"
#include "app/editor/Workspace.h"
#include "dialogs/ManualWindow.h"
#include "dialogs/MovieDialog.h"
#include "views/Icons.h"
#include "views/builder/RulesDialog.h"
#include "views/cast/CastView.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintView.h"
#include "views/score/ScoreView.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace footlight::app {

namespace {

class Menus {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::Menus)

public:
    static void addFileMenu(MainWindow& window);
    static void addEditMenu(MainWindow& window);
    static void addViewMenu(MainWindow& window);
    static void addInsertMenu(MainWindow& window);
    static void addWindowMenu(MainWindow& window);
    static void addHelpMenu(MainWindow& window);
    static void addToolBar(MainWindow& window);
};

QMenu* addMenu(MainWindow& window, const QString& name, const QString& title)
{
    QMenu* menu = window.menuBar()->addMenu(title);
    menu->setObjectName(name + "Menu");
    return menu;
}

void Menus::addFileMenu(MainWindow& window)
{
    QMenu* menu = addMenu(window, "file", tr("&File"));
    window.files().addTo(*menu);
    menu->addSeparator();
    addCommand(menu, "movie", tr("Movie &Properties…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
               [&window] { (new dialogs::MovieDialog(window.document(), window.media(), &window))->open(); });
    menu->addSeparator();
    addCommand(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window] {
        window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu(MainWindow& window)
{
    QMenu* menu = addMenu(window, "edit", tr("&Edit"));
    menu->addActions(window.edits().historyActions());
    menu->addSeparator();
    menu->addActions(window.edits().selectionActions());

    auto* context = new QMenu(&window);
    context->setObjectName("spanMenu");
    context->addActions(window.edits().selectionActions());
    const auto popUp = [context](QPoint position) { context->popup(position); };
    QObject::connect(window.workspace().panels().stage, &views::Canvas::menuRequested, context, popUp);
    QObject::connect(window.workspace().panels().score, &views::Canvas::menuRequested, context, popUp);
}

void Menus::addViewMenu(MainWindow& window)
{
    QMenu* menu = addMenu(window, "view", tr("&View"));
    // These act on the picture while Paint is showing, and otherwise on the stage.
    const auto zooming = [&panels = window.workspace().panels()](auto zoom) {
        return [&panels, zoom] { panels.paint->isVisible() ? zoom(panels.paint->canvas()) : zoom(*panels.stage); };
    };
    addCommand(menu, "zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               zooming([](auto& view) { view.zoomIn(); }));
    addCommand(menu, "zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut}, zooming([](auto& view) { view.zoomOut(); }));
    addCommand(menu, "zoom-fit", tr("Zoom to &Fit"), {Qt::CTRL | Qt::ALT | Qt::Key_0},
               zooming([](auto& view) { view.zoomToFit(); }));
    addCommand(menu, "actual-size", tr("&Actual Size"), {Qt::CTRL | Qt::ALT | Qt::Key_1},
               zooming([](auto& view) { view.setZoom(1); }));
    menu->addSeparator();
    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* choice = new QActionGroup(themes);
    const auto addTheme = [&](Theme theme, const QString& name, const QString& text) {
        QAction* action = choice->addAction(addCommand(themes, name, text, {}, [theme] { applyTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(savedTheme() == theme);
    };
    addTheme(Theme::Light, "light-theme", tr("&Light"));
    addTheme(Theme::Dark, "dark-theme", tr("&Dark"));
}

void Menus::addInsertMenu(MainWindow& window)
{
    QMenu* menu = addMenu(window, "insert", tr("&Insert"));
    views::CastView* cast = window.workspace().panels().cast;
    addCommand(menu, "behavior", tr("New &Behavior"), {}, [cast] { cast->addScript(movie::ScriptType::Behavior); });
    addCommand(menu, "behavior-from-menus", tr("New Behavior from Men&us…"), {},
               [&window] { views::RulesDialog::openNew(window.document(), window.media(), &window); });
    addCommand(menu, "movie-script", tr("New &Movie Script"), {},
               [cast] { cast->addScript(movie::ScriptType::Movie); });
    addCommand(menu, "parent-script", tr("New &Parent Script"), {},
               [cast] { cast->addScript(movie::ScriptType::Parent); });
}

void Menus::addWindowMenu(MainWindow& window)
{
    QMenu* menu = addMenu(window, "window", tr("&Window"));
    menu->addActions(window.workspace().pageActions());
    menu->addSeparator();
    menu->addActions(window.workspace().dockActions());
    menu->addSeparator();
    addCommand(menu, "reset-layout", tr("&Reset Layout"), {}, [&window] { window.workspace().resetLayout(); });
}

void Menus::addHelpMenu(MainWindow& window)
{
    QMenu* menu = addMenu(window, "help", tr("&Help"));
    addCommand(menu, "command-palette", tr("&Command Palette…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [&window] {
        new CommandPalette(*window.menuBar());
    })->setIcon(views::icon("search"));
    const auto showing = [&window](const char* page) {
        return [&window, page] {
            auto* manual = window.findChild<dialogs::ManualWindow*>();
            manual = manual ? manual : new dialogs::ManualWindow(&window);
            manual->show();
            manual->showPage(page);
            manual->raise();
            manual->activateWindow();
        };
    };
    addCommand(menu, "help", tr("&Manual"), {QKeySequence::HelpContents}, showing("README.md"));
    addCommand(menu, "tutorial", tr("&Tutorial"), {}, showing("tutorial.md"));
    addCommand(menu, "about", tr("&About Footlight"), {}, [&window] {
        QMessageBox* box
            = makeMessage(&window, QMessageBox::NoIcon, tr("Footlight %1").arg(QApplication::applicationVersion()),
                          tr("Interactive movies and games with a stage, a score and a cast."));
        box->setIconPixmap(window.windowIcon().pixmap(64));
        box->open();
    })->setMenuRole(QAction::AboutRole);
    addCommand(menu, "about-qt", tr("About &Qt"), {}, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

void Menus::addToolBar(MainWindow& window)
{
    QToolBar* bar = window.addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    const auto addStretch = [bar] {
        auto* stretch = new QWidget(bar);
        stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(stretch);
    };
    for (const char* name : {"new", "open", "save", "import"})
        bar->addAction(window.findChild<QAction*>(name));
    bar->addSeparator();
    bar->addActions(window.edits().historyActions());
    addStretch();
    bar->addActions(window.preview().actions());
    bar->addWidget(new PlayStatus(window.document(), window.player(), bar));
    addStretch();
    bar->addActions(window.workspace().pageActions());
    for (QAction* action : window.workspace().pageActions())
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

void addMenusAndToolBar(MainWindow& window)
{
    Menus::addFileMenu(window);
    Menus::addEditMenu(window);
    Menus::addViewMenu(window);
    Menus::addInsertMenu(window);
    addMenu(window, "modify", Menus::tr("&Modify"));
    addMenu(window, "score", Menus::tr("&Score"));
    addMenu(window, "cast", Menus::tr("C&ast"));
    QMenu* tools = addMenu(window, "tools", Menus::tr("&Tools"));
    tools->addActions(window.workspace().panels().tools->toolActions());
    QObject::connect(window.workspace().panels().tools, &views::ToolPalette::toolChanged, &window.workspace(),
                     &Workspace::showStage);
    addMenu(window, "control", Menus::tr("&Control"))->addActions(window.preview().actions());
    Menus::addWindowMenu(window);
    Menus::addHelpMenu(window);
    addDebugCommands(window);
    addPublishCommands(window);
    addRewindCommands(window);
    addStageViewCommands(window);
    addStageCommands(window);
    addTimelineCommands(window);
    addScoreViewCommands(window);
    addEffectCommands(window);
    addCastCommands(window);
    addLibraryCommands(window);
    addPanelDrops(window);
    addWelcomeCommands(window);
    addPaintCommands(window);
    addScriptCommands(window);
    Menus::addToolBar(window);
}

} // namespace footlight::app

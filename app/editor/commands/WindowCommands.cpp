#include "app/editor/commands/WindowCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/CommandPalette.h"
#include "app/editor/theme/Theme.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/ManualWindow.h"
#include "dialogs/MovieDialog.h"
#include "views/builder/RulesDialog.h"
#include "views/cast/CastView.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/form/StageLink.h"
#include "views/inspector/Inspector.h"
#include "views/paint/PaintCanvas.h"
#include "views/paint/PaintView.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"
#include "views/variables/VariablesView.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace footlight::app {

namespace {

class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::WindowCommands)

public:
    static void addZooming(ActionRegistry& actions, const Panels& panels, QMainWindow& window);
    static void addThemes(ActionRegistry& actions, QMainWindow& window);
    static void addNewScripts(ActionRegistry& actions, views::CastView* cast);
    static void addHelp(ActionRegistry& actions, QMainWindow& window);
};

void WindowCommands::addZooming(ActionRegistry& actions, const Panels& panels, QMainWindow& window)
{
    // These act on the picture while Paint is showing, and otherwise on the stage.
    const auto zooming = [&panels](auto zoom) {
        return [&panels, zoom] { panels.paint->isVisible() ? zoom(panels.paint->canvas()) : zoom(*panels.stage); };
    };
    actions.add(&window, "zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                zooming([](auto& view) { view.zoomIn(); }));
    actions.add(&window, "zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut},
                zooming([](auto& view) { view.zoomOut(); }));
    actions.add(&window, "zoom-fit", tr("Zoom to &Fit"), {Qt::CTRL | Qt::ALT | Qt::Key_0},
                zooming([](auto& view) { view.zoomToFit(); }));
    actions.add(&window, "actual-size", tr("&Actual Size"), {Qt::CTRL | Qt::ALT | Qt::Key_1},
                zooming([](auto& view) { view.setZoom(1); }));
}

void WindowCommands::addThemes(ActionRegistry& actions, QMainWindow& window)
{
    auto* choice = new QActionGroup(&window);
    const auto addTheme = [&](Theme theme, const QString& id, const QString& text) {
        QAction* action = choice->addAction(actions.add(choice, id, text, {}, [theme] { applyTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(savedTheme() == theme);
    };
    addTheme(Theme::Light, "light-theme", tr("&Light"));
    addTheme(Theme::Dark, "dark-theme", tr("&Dark"));
}

void WindowCommands::addNewScripts(ActionRegistry& actions, views::CastView* cast)
{
    const auto add = [&](const QString& id, const QString& text, movie::ScriptType type) {
        actions.add(cast, id, text, {}, [cast, type] { cast->editor().addScript(type); });
    };
    add("behavior", tr("New &Behavior"), movie::ScriptType::Behavior);
    add("movie-script", tr("New &Movie Script"), movie::ScriptType::Movie);
    add("parent-script", tr("New &Parent Script"), movie::ScriptType::Parent);
}

void WindowCommands::addHelp(ActionRegistry& actions, QMainWindow& window)
{
    actions
        .add(&window, "command-palette", tr("&Command Palette…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
             [&window] { new CommandPalette(*window.menuBar()); })
        ->setIcon(views::icon("search"));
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
    actions.add(&window, "help", tr("&Manual"), {QKeySequence::HelpContents}, showing("README.md"));
    actions.add(&window, "tutorial", tr("&Tutorial"), {}, showing("tutorial.md"));
    actions
        .add(&window, "about", tr("&About Footlight"), {},
             [&window] {
                 QMessageBox* box = makeMessage(&window, QMessageBox::NoIcon,
                                                tr("Footlight %1").arg(QApplication::applicationVersion()),
                                                tr("Interactive movies and games with a stage, a score and a cast."));
                 box->setIconPixmap(window.windowIcon().pixmap(64));
                 box->open();
             })
        ->setMenuRole(QAction::AboutRole);
    actions.add(&window, "about-qt", tr("About &Qt"), {}, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

} // namespace

void addWindowCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                       Workspace& workspace, QMainWindow& window)
{
    const Panels& panels = workspace.panels();
    WindowCommands::addZooming(actions, panels, window);
    WindowCommands::addThemes(actions, window);
    WindowCommands::addNewScripts(actions, panels.cast);
    WindowCommands::addHelp(actions, window);
    actions
        .add(&window, "add-behavior", WindowCommands::tr("Add Be&havior…"),
             {Qt::CTRL | Qt::Key_K, Qt::SHIFT | Qt::Key_A},
             [&] {
                 // Beside the sprites, so that they can be seen while one chooses.
                 const QRect sprites = views::StageLink::of(document)->areaOf(document.selection().spans);
                 const bool isBeside = !sprites.isEmpty() && !document.selection().spans.empty();
                 panels.inspector->pickBehavior(isBeside ? sprites.bottomLeft() + QPoint(0, 12)
                                                         : window.geometry().center());
             })
        ->setIcon(views::icon("behavior"));
    actions.add(&window, "behavior-from-menus", WindowCommands::tr("New Behavior from Men&us…"), {},
                [&] { views::RulesDialog::openNew(document, media, &window); });
    actions.add(&window, "variable", WindowCommands::tr("&Variable…"), {}, [&panels] {
        Workspace::reveal(panels.variables);
        panels.variables->addVariable();
    });
    actions.add(&window, "movie", WindowCommands::tr("Movie &Properties…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                [&] { (new dialogs::MovieDialog(document, media, &window))->open(); });
    actions.add(&window, "reset-layout", WindowCommands::tr("&Reset Layout"), {},
                [&workspace] { workspace.resetLayout(); });
    actions.add(&window, "quit", WindowCommands::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [&window] { window.close(); })
        ->setMenuRole(QAction::QuitRole);
    actions.adopt("tools", panels.tools->toolActions());
    actions.adopt("fill-shapes", {panels.tools->fillAction()});
    QObject::connect(panels.tools, &views::ToolPalette::toolChanged, &workspace, &Workspace::showStage);
}

} // namespace footlight::app

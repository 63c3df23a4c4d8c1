#include "app/editor/shell/Menus.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "views/common/Icons.h"
#include "views/score/ScoreView.h"
#include "views/stage/StageView.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace footlight::app {

namespace {

struct MenuRow {
    const char* id;
    const char* title;
    const char* items; ///< The ids of commands and of menus further up the table, with "-" for a separator.
    const char* icon = nullptr;
};

constexpr MenuRow menuTable[] = {
    {"themeMenu", QT_TRANSLATE_NOOP("Menus", "&Theme"), "light-theme dark-theme"},
    {"gridMenu", QT_TRANSLATE_NOOP("Menus", "&Grid and Guides"),
     "show-grid grid-size - show-guides add-horizontal-guide add-vertical-guide remove-guides"},
    {"snapMenu", QT_TRANSLATE_NOOP("Menus", "S&nap"), "snap-to-grid snap-to-guides snap-to-stage snap-to-sprites"},
    {"overlaysMenu", QT_TRANSLATE_NOOP("Menus", "Stage O&verlays"),
     "show-paths show-parameter-handles stage-onion-skin show-sprite-info"},
    {"scoreViewMenu", QT_TRANSLATE_NOOP("Menus", "S&core"),
     "score-zoom-in score-zoom-out score-zoom-fit - score-effects score-labels", "score"},
    {"transformMenu", QT_TRANSLATE_NOOP("Menus", "Trans&form"),
     "flip-across flip-down turn-left turn-right - straighten restore-size"},
    {"alignMenu", QT_TRANSLATE_NOOP("Menus", "Ali&gn"),
     "line-up-left line-up-center line-up-right - line-up-top line-up-middle line-up-bottom - distribute-across "
     "distribute-down"},
    {"arrangeMenu", QT_TRANSLATE_NOOP("Menus", "&Arrange"), "bring-to-front move-forward move-backward send-to-back"},
    {"sceneMenu", QT_TRANSLATE_NOOP("Menus", "&Marker and Scene"),
     "add-marker rename-marker remove-marker animation-ending - select-scene duplicate-scene - previous-marker "
     "next-marker",
     "marker"},
    {"clipMenu", QT_TRANSLATE_NOOP("Menus", "Cl&ip"),
     "make-clip slice-sheet - edit-clip leave-clip - clip-parameters offer-to-uses - make-unique break-apart", "clip"},
    {"shapeMenu", QT_TRANSLATE_NOOP("Menus", "S&hape"), "make-vector-shape - union-shapes subtract-shapes - draw-on",
     "pen"},
    {"maskMenu", QT_TRANSLATE_NOOP("Menus", "Mas&k"), "make-mask release-mask", "make-mask"},
    {"particlesMenu", QT_TRANSLATE_NOOP("Menus", "P&articles"),
     "particles-sparks particles-smoke particles-rain particles-confetti", "particles"},
    {"myLibraryMenu", QT_TRANSLATE_NOOP("Menus", "My Library"),
     "rename-library-item remove-library-item reveal-library"},
    {"spanMenu", "",
     "add-behavior clipMenu shapeMenu maskMenu - cut copy paste paste-relative duplicate delete select-all "
     "select-alike - frame-only "
     "easingMenu tweening lock-sprite "
     "transformMenu "
     "alignMenu - insert-keyframe remove-keyframe split-span join-spans extend-span arrangeMenu exchange-members"},
    {"fileMenu", QT_TRANSLATE_NOOP("Menus", "&File"),
     "new open recent-movies examples recover import-report - save save-as save-as-folder - publish preview-in-browser "
     "- import import-link "
     "movie - quit"},
    {"editMenu", QT_TRANSLATE_NOOP("Menus", "&Edit"),
     "undo redo - paint-cut cut paint-copy copy paint-paste paste paste-relative duplicate paint-delete delete "
     "paint-select-all select-all select-alike"},
    {"viewMenu", QT_TRANSLATE_NOOP("Menus", "&View"),
     "zoom-in zoom-out zoom-fit zoom-sprites actual-size - themeMenu gridMenu snapMenu overlaysMenu - scoreViewMenu"},
    {"insertMenu", QT_TRANSLATE_NOOP("Menus", "&Insert"),
     "add-behavior - new-picture behavior behavior-from-menus movie-script parent-script - tile-map particlesMenu "
     "camera - insert-keyframe remove-keyframe - marker variable"},
    {"modifyMenu", QT_TRANSLATE_NOOP("Menus", "&Modify"),
     "frame-only record-keyframes easingMenu tweening lock-sprite transformMenu alignMenu - arrangeMenu "
     "exchange-members "
     "cast-to-time "
     "space-to-time - clipMenu shapeMenu maskMenu - controls languages update-from-library"},
    {"scoreMenu", QT_TRANSLATE_NOOP("Menus", "&Score"),
     "insert-frame insert-frames remove-frame remove-frames - split-span join-spans extend-span reverse-sequence - "
     "sceneMenu go-to-marker channel - tempo transition sound"},
    {"castMenu", QT_TRANSLATE_NOOP("Menus", "C&ast"),
     "cast-list cast-kinds find-unused find-in-score - sort-cast move-to-cast - new-cast rename-cast next-cast "
     "delete-cast - relink unlink allow-links - keep-in-library myLibraryMenu"},
    {"scriptMenu", QT_TRANSLATE_NOOP("Menus", "Sc&ript"),
     "find-in-script find-next find-previous replace-in-script find-in-scripts - go-to-definition go-to-handler "
     "go-to-line go-to-match go-back - complete-name toggle-comment reindent-script - show-script-dialog"},
    {"toolsMenu", QT_TRANSLATE_NOOP("Menus", "&Tools"), "tools - fill-shapes"},
    {"controlMenu", QT_TRANSLATE_NOOP("Menus", "&Control"),
     "rewind step-back play stop step-forward loop - previous-keyframe next-keyframe - resume-here replay "
     "save-recording - keep-tuning revert-tuning"},
    {"debugMenu", QT_TRANSLATE_NOOP("Menus", "&Debug"),
     "debug-pause debug-continue debug-over debug-into debug-out - breakpoint breakpoint-condition clear-breakpoints - "
     "add-watch"},
    {"windowMenu", QT_TRANSLATE_NOOP("Menus", "&Window"), "pages - docks - reset-layout"},
    {"helpMenu", QT_TRANSLATE_NOOP("Menus", "&Help"), "welcome command-palette help tutorial about about-qt"},
};

constexpr const char* menuBarItems = "fileMenu editMenu viewMenu insertMenu modifyMenu scoreMenu castMenu "
                                     "paint-commands scriptMenu toolsMenu controlMenu debugMenu windowMenu helpMenu";

void addItems(QWidget& holder, const ActionRegistry& actions, const QString& items)
{
    for (const QString& id : items.split(u' ')) {
        if (id == u'-')
            holder.addAction(QString())->setSeparator(true);
        else
            holder.addActions(actions.actions(id));
    }
}

} // namespace

void addMenus(QMainWindow& window, ActionRegistry& actions, const Panels& panels)
{
    for (const MenuRow& row : menuTable) {
        auto* menu = new QMenu(QCoreApplication::translate("Menus", row.title), &window);
        menu->setObjectName(row.id);
        if (row.icon)
            menu->setIcon(views::icon(row.icon));
        addItems(*actions.adopt(row.id, menu), actions, row.items);
    }
    addItems(*window.menuBar(), actions, menuBarItems);

    const auto popUpOn = [&actions](auto* view, auto request, const char* id) {
        QMenu* menu = QMenu::menuInAction(actions.action(id));
        QObject::connect(view, request, menu, [menu](QPoint position) { menu->popup(position); });
    };
    popUpOn(panels.stage, &views::Canvas::menuRequested, "spanMenu");
    popUpOn(panels.score, &views::Canvas::menuRequested, "spanMenu");
    popUpOn(panels.score, &views::ScoreView::rulerMenuRequested, "scoreMenu");
    popUpOn(panels.score, &views::ScoreView::markerMenuRequested, "sceneMenu");
    popUpOn(panels.score, &views::ScoreView::channelMenuRequested, "channel");
}

void addToolBar(QMainWindow& window, const ActionRegistry& actions, QWidget* playStatus)
{
    QToolBar* bar = window.addToolBar(QCoreApplication::translate("Menus", "Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    const auto addStretch = [bar] {
        auto* stretch = new QWidget(bar);
        stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(stretch);
    };
    addItems(*bar, actions, "new open save import");
    bar->addSeparator();
    addItems(*bar, actions, "undo redo");
    addStretch();
    addItems(*bar, actions, "rewind step-back play stop step-forward loop");
    addItems(*bar, actions, "record-keyframes");
    bar->addWidget(playStatus);
    addStretch();
    addItems(*bar, actions, "pages");
    for (QAction* action : actions.actions("pages"))
        qobject_cast<QToolButton*>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace footlight::app

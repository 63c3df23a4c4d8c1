#include "app/editor/commands/LanguageCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/LanguageWindow.h"
#include "views/document/Document.h"
#include "views/inspector/Inspector.h"
#include "views/problems/ProblemsView.h"

#include <QAction>

namespace footlight::app {

namespace {

dialogs::LanguageWindow& showLanguageWindow(views::Document& document, media::MediaCache& media, Workspace& workspace,
                                            QWidget& window)
{
    document.settle();
    auto* languages = window.findChild<dialogs::LanguageWindow*>();
    if (!languages || !languages->isVisible()) {
        delete languages;
        languages = new dialogs::LanguageWindow(document, media, &window);
        QObject::connect(languages, &dialogs::LanguageWindow::scriptRequested, &workspace, &Workspace::showScript);
        QObject::connect(languages, &dialogs::LanguageWindow::placeReached, &workspace, [&workspace] {
            workspace.showStage();
            Workspace::reveal(workspace.panels().inspector);
        });
    }
    languages->show();
    languages->raise();
    languages->activateWindow();
    return *languages;
}

} // namespace

void addLanguageCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                         Workspace& workspace, QWidget& window)
{
    actions
        .add(&window, "languages", QCoreApplication::translate("LanguageCommands", "Lang&uages…"), {},
             [&] { showLanguageWindow(document, media, workspace, window); })
        ->setStatusTip(QCoreApplication::translate(
            "LanguageCommands", "Translate the movie’s texts, and choose pictures and sounds for each language."));
    QObject::connect(
        workspace.panels().problems, &views::ProblemsView::translationRequested, &window,
        [&](const runtime::LanguageCell& cell) { showLanguageWindow(document, media, workspace, window).goTo(cell); });
}

} // namespace footlight::app

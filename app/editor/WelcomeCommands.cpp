#include "app/editor/WelcomeCommands.h"

#include "app/editor/Actions.h"
#include "app/editor/Examples.h"
#include "app/editor/FileCommands.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Preview.h"
#include "app/editor/RecentFiles.h"
#include "app/editor/Workspace.h"
#include "model/storage/MovieFile.h"
#include "views/welcome/WelcomePage.h"

#include <QStackedWidget>

namespace footlight::app {

void addWelcomeCommands(MainWindow& window)
{
    auto* page = new views::WelcomePage(window.media());
    window.findChild<QStackedWidget*>("pages")->addWidget(page);
    const auto leave = [&window, page] {
        if (page->isVisible())
            window.workspace().showStage();
    };
    QObject::connect(page, &views::WelcomePage::dismissed, page, leave);
    QObject::connect(&window.document(), &views::Document::changed, page, leave);
    QObject::connect(page, &views::WelcomePage::newRequested, &window.files(), &FileCommands::newMovie);
    QObject::connect(page, &views::WelcomePage::openRequested, &window.files(), &FileCommands::chooseAndOpen);
    QObject::connect(page, &views::WelcomePage::movieChosen, page, [&window](const QString& path) {
        // Trying to open a movie that has gone takes it off the list.
        if (!window.files().open(path) && !QFileInfo::exists(path))
            showWelcome(window);
    });
    QMenu* help = menuNamed(window, "help");
    help->insertAction(help->actions().value(0),
                       makeAction(help, "welcome", MainWindow::tr("&Welcome"), {}, [&window] { showWelcome(window); }));
}

void showWelcome(MainWindow& window)
{
    std::vector<views::ListedMovie> recent;
    for (const QString& path : RecentFiles::paths())
        recent.push_back({path, storage::movieName(path), QDir::toNativeSeparators(QFileInfo(path).path())});
    std::vector<views::ListedMovie> samples;
    for (const Example& example : examples())
        samples.push_back({examplesFolder().filePath(example.name), example.title, example.note});
    auto* page = window.findChild<views::WelcomePage*>();
    page->setMovies(recent, samples);
    window.preview().stop();
    for (QAction* choice : window.workspace().pageActions())
        choice->setChecked(false);
    window.findChild<QStackedWidget*>("pages")->setCurrentWidget(page);
    page->setFocus();
}

} // namespace footlight::app

#include "app/editor/commands/WelcomeCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/Examples.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/files/RecentFiles.h"
#include "app/editor/preview/Preview.h"
#include "app/editor/workspace/Workspace.h"
#include "model/media/MediaCache.h"
#include "model/storage/MovieFile.h"
#include "views/document/Document.h"
#include "views/welcome/WelcomePage.h"

namespace footlight::app {

namespace {

void listMovies(views::WelcomePage& page)
{
    std::vector<views::ListedMovie> recent;
    for (const QString& path : RecentFiles::paths())
        recent.push_back({path, storage::movieName(path), QDir::toNativeSeparators(QFileInfo(path).path())});
    std::vector<views::ListedMovie> samples;
    for (const Example& example : examples())
        samples.push_back({examplesFolder().filePath(example.name), example.title, example.note});
    page.setMovies(recent, samples);
}

} // namespace

void addWelcomeCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                        FileCommands& files, Preview& preview, Workspace& workspace)
{
    auto* page = new views::WelcomePage(media);
    workspace.addOtherPage(page);
    QAction* show = actions.add(page, "welcome", views::WelcomePage::tr("&Welcome"), {}, [page, &preview, &workspace] {
        listMovies(*page);
        preview.stop();
        workspace.showOtherPage(page);
    });
    const auto leave = [&workspace, page] {
        if (page->isVisible())
            workspace.showStage();
    };
    QObject::connect(page, &views::WelcomePage::dismissed, page, leave);
    QObject::connect(&document, &views::Document::changed, page, leave);
    QObject::connect(page, &views::WelcomePage::newRequested, &files, &FileCommands::newMovie);
    QObject::connect(page, &views::WelcomePage::openRequested, &files, &FileCommands::chooseAndOpen);
    QObject::connect(page, &views::WelcomePage::movieChosen, page, [&files, show](const QString& path) {
        // Trying to open a movie that has gone takes it off the list.
        if (!files.open(path) && !QFileInfo::exists(path))
            show->trigger();
    });
}

} // namespace footlight::app

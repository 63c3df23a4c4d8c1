#include "model/publish/StandAlone.h"

#include "model/base/Translation.h"
#include "model/media/MediaCache.h"
#include "model/publish/CarriedFonts.h"
#include "model/publish/Companions.h"
#include "model/publish/Delivery.h"
#include "model/publish/Icon.h"
#include "model/publish/PlayerPictures.h"
#include "model/publish/RuntimeFiles.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/GameNames.h"
#include "model/storage/Installation.h"
#include "model/storage/MovieFile.h"
#include "model/storage/PublishedFolder.h"

#include <QDir>

namespace footlight::publish {

using namespace storage::published;

namespace {

/// The loader expands $ORIGIN itself, so the folder's path may hold any character, even a colon.
constexpr std::string_view launcherText = R"(#!/bin/sh
# Plays the movie, from wherever this folder is.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE
[ "$QT_QPA_PLATFORM" = offscreen ] || export QT_QPA_PLATFORM=xcb
self=$(readlink -f -- "$0")
LD_LIBRARY_PATH='$ORIGIN' exec "${self%/*}/runtime/footlight-player" "$@"
)";

QStringList ownFolders()
{
    return {licensesFolder, moviesFolder, runtimeFolder};
}

QString launcherName(const QString& movieName)
{
    const QString name = storage::portableName(movieName);
    return ownFolders().contains(name, Qt::CaseInsensitive) ? name + " movie" : name;
}

Result<storage::PlayerSettings> publishedSettings(const QDir& folder)
{
    return storage::readPlayerSettings(folder.filePath(runtimeFolder));
}

/// Puts a publication together in a scratch. After a step has failed, the others do nothing.
class Assembly {
public:
    explicit Assembly(const QString& folder)
        : m_scratch(folder)
        , m_outcome(m_scratch.check())
    {
    }

    void step(const QString& place, const std::function<Result<void>(const QString& path)>& make)
    {
        if (!m_outcome)
            return;
        const QString path = folder().filePath(place);
        m_outcome = storage::makeFolder(QFileInfo(path).path());
        m_outcome = m_outcome ? make(path) : m_outcome;
    }

    void write(const QString& place, std::string_view bytes)
    {
        step(place, [&](const QString& path) { return storage::writeFile(path, bytes); });
    }

    void copy(const FileList& files, const std::function<bool()>& goesOn)
    {
        for (const auto& each : files) {
            step(each.first, [&](const QString& path) -> Result<void> {
                if (!goesOn())
                    return Error::cancellation();
                const Result<void> copied = storage::copyFile(each.second, path);
                return copied ? copied : Error{each.second.toStdString() + ": " + copied.error().message};
            });
        }
    }

    QDir folder() const { return m_scratch.path("program"); }
    const Result<void>& outcome() const { return m_outcome; }

private:
    ScratchFolder m_scratch;
    Result<void> m_outcome;
};

Result<void> checkDestination(const Job& job, const QDir& folder, bool wasPublished)
{
    if (QFileInfo(folder.path()).isFile())
        return Error{translated("it is a file, and a stand-alone program needs a folder")};
    if (!wasPublished && !folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        return Error{translated("the folder has other things in it. Name a new or an empty one")};
    const QString movies = QFileInfo(folder.filePath(moviesFolder)).canonicalFilePath();
    if (!movies.isEmpty() && QFileInfo(job.home).canonicalFilePath().startsWith(movies + u'/'))
        return Error{translated("the movie itself lies in that folder, and would be replaced")};
    return {};
}

/// Saved games go by the movie that is published, and stay with a program that is published over its namesake.
storage::PlayerSettings settingsFor(const Job& job, const QDir& folder, const Result<storage::PlayerSettings>& earlier)
{
    storage::PlayerSettings settings = job.settings;
    settings.movie = storage::portableName(job.name);
    const QString published
        = QDir(folder.exists() ? folder.canonicalPath() : folder.path()).filePath(placeOfMovie(settings.movie));
    settings.savedGames
        = (job.home.isEmpty() ? storage::GameNames::forPlace(published) : storage::GameNames::follow(job.home))
              .published;
    if (!earlier || earlier->movie != settings.movie)
        return settings;
    const bool wentByPlace = earlier->savedGames.isEmpty();
    settings.savedGames = wentByPlace ? settings.savedGames : earlier->savedGames;
    settings.formerSavedGames = wentByPlace ? storage::GameNames::forPlace(published).own : earlier->formerSavedGames;
    return settings;
}

/// Those of the user's own copies, which are never changed.
QSet<QString> pluginFormatsOfAdded(const Job& job, const QStringList& paths)
{
    QSet<QString> formats;
    for (const QString& path : paths) {
        const Result<movie::Movie> added = storage::loadMovie(path);
        if (!added)
            continue;
        formats += pluginFormatsOf(*added);
        for (const MemberId id : withPlayablePictures(*added).diff(*added).members) {
            job.warn({Severity::Warning,
                      translated("The program cannot show “%1” in your copy of “%2”. Import it there as a PNG.",
                                 added->member(id)->displayName(), storage::movieName(path).toStdString())});
        }
    }
    return formats;
}

} // namespace

Result<Outcome> writeStandAlone(const Job& job, const Advance& advance)
{
    const Result<QImage> icon = iconAt(job.icon, 256);
    if (!icon)
        return icon.error();
    const QDir destination(QFileInfo(job.destination).absoluteFilePath());
    const Result<storage::PlayerSettings> earlier = publishedSettings(destination);
    if (const Result<void> usable = checkDestination(job, destination, static_cast<bool>(earlier)); !usable)
        return usable.error();
    const Delivery delivery(
        destination, earlier ? QStringList{placeOfMovie(earlier->movie), launcherName(earlier->movie)} : QStringList());
    const storage::PlayerSettings settings = settingsFor(job, destination, earlier);
    const QString launcher = launcherName(job.name);
    Outcome outcome{.file = destination.filePath(launcher)};

    auto [movies, warnings, mayBeIncomplete] = companionsOf(
        job.film.movie, job.name, job.home,
        translated("A script goes to a movie whose name cannot be told without playing. If the published "
                   "program lacks it, copy it into the folder “movies” and publish again."));
    std::ranges::for_each(warnings, std::bind_front(&Job::warn, &job));
    for (const auto& [name, movie] : movies)
        outcome.companions.append(name);
    movies[settings.movie] = job.film.movie;
    QStringList added = delivery.addedMovies();
    for (const auto& each : movies) {
        added.removeIf([&](const QString& path) {
            return storage::foldedPath(storage::movieName(path)) == storage::foldedPath(each.first);
        });
    }
    std::ranges::transform(added, std::back_inserter(outcome.addedMovies), storage::movieName);
    // A movie that is still to be copied in may hold any picture.
    QSet<QString> formats = pluginFormatsOfAdded(job, added) + (mayBeIncomplete ? allPluginFormats() : QSet<QString>());
    media::MediaCache media;
    for (auto& [name, movie] : movies) {
        movie = withCarriedFonts(withPlayablePictures(movie), media, std::bind_front(&Job::warn, &job));
        formats += pluginFormatsOf(movie);
    }
    const Result<FileList> runtime = runtimeFiles(storage::playerPath(), formats);
    if (!runtime)
        return runtime.error();
    const Notices notices = noticesFor(*runtime, storage::sharedPath("notices"));
    if (!notices.isComplete)
        job.warn({Severity::Warning,
                  translated("Some libraries’ licenses were not found; licenses/README.txt lists them.")});

    Assembly assembly(destination.path());
    double copied = 0;
    const auto goesOn = [&] { return advance(++copied / static_cast<double>(runtime->size() + notices.files.size())); };
    for (const auto& each : movies)
        assembly.step(placeOfMovie(each.first), std::bind_front(storage::saveMovie, each.second));
    assembly.copy(*runtime, goesOn);
    assembly.copy(notices.files, goesOn);
    assembly.write(inLicenses("README.txt"), notices.index.toStdString());
    assembly.write(inRuntime("qt.conf"), "[Paths]\nPrefix = .\nPlugins = plugins\n");
    assembly.step(runtimeFolder, std::bind_front(storage::writePlayerSettings, settings));
    assembly.write(inRuntime(iconName), encoded(*icon));
    assembly.write(launcher, launcherText);
    assembly.step(launcher, [](const QString& path) {
        const bool isSet = QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup
                                                           | QFile::ExeOther);
        return isSet ? Result<void>() : Error{translated("programs cannot be kept on that disk")};
    });
    const auto renamed
        = assembly.outcome() ? delivery.deliver(assembly.folder(), job.inputs()) : assembly.outcome().error();
    if (!renamed)
        return renamed.error();
    for (auto each = renamed->begin(); each != renamed->end(); ++each) {
        job.warn({Severity::Warning, translated("Your own “%1” was in the way of a published file, and is now “%2”.",
                                                each.key().toStdString(), each->toStdString())});
    }
    return outcome;
}

bool isStandAlone(const QString& folder)
{
    return static_cast<bool>(publishedSettings(QDir(folder)));
}

} // namespace footlight::publish

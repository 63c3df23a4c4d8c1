#include "model/publish/StandAlone.h"

#include "model/media/Conversions.h"
#include "model/media/Picture.h"
#include "model/publish/Companions.h"
#include "model/publish/RuntimeFiles.h"
#include "model/runtime/Check.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/Installation.h"
#include "model/storage/Limits.h"
#include "model/storage/MovieFile.h"
#include "model/storage/PublishedFolder.h"

#include <QDir>

namespace footlight::publish {

using namespace storage::published;

namespace {

/// The loader expands $ORIGIN itself, so the folder's path may hold any character, even a colon.
constexpr std::string_view launcherText = R"(#!/bin/sh
# Plays the movie, from wherever this folder is.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH QT_QPA_PLATFORMTHEME QT_STYLE_OVERRIDE QT_IM_MODULE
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

Result<QImage> iconAt(const QString& path)
{
    constexpr QSize size(256, 256);
    Result<std::string> bytes = storage::readFile(path, storage::maxFileBytes);
    const Result<media::Picture> picture
        = bytes ? media::Picture::open(std::make_shared<const std::string>(*std::move(bytes))) : bytes.error();
    if (!picture)
        return picture.error();
    const QSize fitted = media::toQt(picture->size()).scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1});
    const Result<QImage> image = picture->decode(media::fromQt(fitted));
    return image ? Result(image->scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)) : image;
}

/// Puts a publication together in a workshop. After a step has failed, the others do nothing.
class Assembly {
public:
    explicit Assembly(const QString& folder)
        : m_workshop(folder)
        , m_outcome(m_workshop.check())
    {
    }

    void step(const QString& place, const std::function<Result<void>(const QString& path)>& make)
    {
        if (!m_outcome)
            return;
        QDir().mkpath(QFileInfo(m_workshop.path(place)).path());
        m_outcome = make(m_workshop.path(place));
    }

    void write(const QString& place, std::string_view bytes)
    {
        step(place, [&](const QString& path) { return storage::writeFile(path, bytes); });
    }

    void copy(const FileList& files, const std::function<bool()>& goesOn)
    {
        for (const auto& each : files) {
            step(each.first, [&](const QString& path) -> Result<void> {
                QFile source(each.second);
                if (!goesOn())
                    return cancellation();
                if (!source.copy(path))
                    return Error{each.second.toStdString()
                                 + " cannot be copied: " + source.errorString().toStdString()};
                return {};
            });
        }
    }

    Result<void> deliver(const QStringList& names, const QDir& folder)
    {
        if (m_outcome && !folder.mkpath("."))
            return Error{"the folder cannot be made"};
        for (const QString& name : names)
            m_outcome = m_outcome ? m_workshop.deliver(name, folder.filePath(name)) : m_outcome;
        return m_outcome;
    }

private:
    Workshop m_workshop;
    Result<void> m_outcome;
};

} // namespace

Result<Outcome> writeStandAlone(const Job& job, const Advance& advance)
{
    const QString& folder = job.destination;
    const Result<QImage> icon = iconAt(job.icon.isEmpty() ? ":/icons/footlight.svg" : job.icon);
    if (!icon)
        return Error{"the icon cannot be used: " + icon.error().message};
    const QDir destination(QFileInfo(folder).absoluteFilePath());
    const Result<storage::PlayerSettings> earlier = publishedSettings(destination);
    if (QFileInfo(folder).isFile())
        return Error{"it is a file, and a stand-alone program needs a folder"};
    if (!earlier && !destination.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        return Error{"the folder has other things in it. Name a new or an empty one"};
    if (!job.home.isEmpty() && storage::movieLocation(job.home).startsWith(destination.filePath(moviesFolder) + u'/'))
        return Error{"the movie itself lies in that folder, and would be replaced"};
    for (const Diagnostic& problem : runtime::checkMovie(job.film.movie)) {
        if (problem.severity == Severity::Error)
            return scriptFailure(problem);
    }
    const Result<FileList> runtime = runtimeFiles(storage::playerPath());
    if (!runtime)
        return runtime.error();
    const Notices notices = noticesFor(*runtime, storage::sharedPath("notices"));
    std::map<QString, movie::Movie> movies = companionsOf(job.film.movie, job.name, job.home);
    const QString launcher = launcherName(job.name);
    Outcome outcome{.file = destination.filePath(launcher), .hasAllNotices = notices.isComplete};
    for (const auto& [name, movie] : movies)
        outcome.companions.append(name);
    storage::PlayerSettings settings = job.settings;
    settings.movie = storage::portableName(job.name);
    movies[settings.movie] = job.film.movie;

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
    assembly.step(inRuntime(iconName), [&](const QString& path) {
        return icon->save(path) ? Result<void>() : Error{"the icon cannot be written"};
    });
    assembly.write(launcher, launcherText);
    assembly.step(launcher, [](const QString& path) {
        const bool isSet = QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup
                                                           | QFile::ExeOther);
        return isSet ? Result<void>() : Error{"programs cannot be kept on that disk"};
    });
    if (const Result<void> delivered = assembly.deliver(ownFolders() << launcher, destination); !delivered)
        return delivered.error();
    if (earlier && launcherName(earlier->movie) != launcher)
        QFile::remove(destination.filePath(launcherName(earlier->movie)));
    return outcome;
}

bool isStandAlone(const QString& folder)
{
    return static_cast<bool>(publishedSettings(QDir(folder)));
}

} // namespace footlight::publish

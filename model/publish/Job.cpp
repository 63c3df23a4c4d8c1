#include "model/publish/Job.h"

#include "model/base/Translation.h"
#include "model/media/MediaCache.h"
#include "model/publish/Absences.h"
#include "model/publish/Pictures.h"
#include "model/publish/StandAlone.h"
#include "model/publish/Video.h"
#include "model/publish/WebPage.h"
#include "model/runtime/checks/Check.h"

#include <QFileInfo>

namespace footlight::publish {

namespace {

void warnOfWhatIsMissing(const Job& job)
{
    media::MediaCache media;
    const movie::Movie& movie = job.film.movie;
    for (const auto& warnings :
         {absencesIn(movie), unreadableIn(movie, MemberType::Bitmap, media),
          unreadableIn(movie, MemberType::Sound, media), unreadableIn(movie, MemberType::Video, media),
          unreadableIn(movie, MemberType::Font, media), missingFontsIn(movie, media)}) {
        for (const Diagnostic& warning : warnings)
            job.warn(warning);
    }
}

Result<Outcome> writePictures(const Job& job, const Film& film, const Advance& advance)
{
    const Result<QString> stranger = writeNumberedPictures(film, job.destination, job.inputs(), advance);
    if (!stranger)
        return stranger.error();
    if (!stranger->isEmpty()) {
        job.warn({Severity::Warning,
                  translated("“%1” is numbered like the film’s next picture, but is no part of it. It was left alone.",
                             stranger->toStdString())});
    }
    return Outcome{numberedPath(job.destination, 1, film.pictureCount()), film.pictureCount()};
}

} // namespace

storage::InputFiles Job::inputs() const
{
    storage::InputFiles files;
    files.addMovie(home);
    files.add(icon);
    files.add(inputFile);
    return files;
}

void Job::warn(const Diagnostic& warning) const
{
    if (film.options.onWarning)
        film.options.onWarning(warning);
}

QString extensionOf(Format format)
{
    constexpr const char* extensions[] = {".html", ".zip", "", "", ".mp4", ".webm", ".gif", ".png"};
    return extensions[static_cast<int>(format)];
}

Result<Format> formatOf(const QString& destination)
{
    for (const Format format :
         {Format::Page, Format::PageZip, Format::Mp4, Format::WebM, Format::Gif, Format::Pictures}) {
        if (destination.endsWith(extensionOf(format), Qt::CaseInsensitive))
            return format;
    }
    const QString suffix = QFileInfo(destination).suffix().toLower();
    const QStringList others{"apng", "avi", "bmp", "exe", "footlight", "htm",  "jpeg", "jpg", "m4v",
                             "mkv",  "mov", "mp3", "ogv", "svg",       "tiff", "wav",  "webp"};
    if (others.contains(suffix))
        return Error{translated("not supported: .%1. Name a folder, or an .html, .zip, .mp4, .webm, .gif or .png file",
                                suffix.toStdString())};
    return Format::Program;
}

Result<Outcome> carryOut(const Job& job, const Advance& advance)
{
    if (job.destination.isEmpty())
        return Error{translated("it needs a name")};
    const bool isOneFile = !extensionOf(job.format).isEmpty() && job.format != Format::Pictures;
    if (const Result<void> free = isOneFile ? job.inputs().checkOutput(job.destination) : Result<void>(); !free)
        return free.error();
    warnOfWhatIsMissing(job);
    if (!isFilm(job.format)) {
        for (const Diagnostic& problem : runtime::checkMovie(job.film.movie)) {
            if (problem.severity == Severity::Error)
                return scriptFailure(problem);
        }
        return isWeb(job.format) ? writeWebPage(job, advance) : writeStandAlone(job, advance);
    }
    const Result<Film> film = rehearse(job.film, advance);
    if (!film)
        return film.error();
    if (job.format == Format::Pictures)
        return writePictures(job, *film, advance);
    const Result<void> written = job.format == Format::Gif ? writeGif(*film, job.destination, advance)
                                                           : writeVideo(*film, job.destination, advance);
    return written ? Result<Outcome>({job.destination}) : written.error();
}

} // namespace footlight::publish

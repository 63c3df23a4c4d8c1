#include "model/publish/Job.h"

#include "model/publish/Pictures.h"
#include "model/publish/StandAlone.h"
#include "model/publish/Video.h"

#include <QFileInfo>

namespace footlight::publish {

QString extensionOf(Format format)
{
    constexpr const char* extensions[] = {"", ".mp4", ".webm", ".gif", ".png"};
    return extensions[static_cast<int>(format)];
}

Result<Format> formatOf(const QString& destination)
{
    for (const Format format : {Format::Mp4, Format::WebM, Format::Gif, Format::Pictures}) {
        if (destination.endsWith(extensionOf(format), Qt::CaseInsensitive))
            return format;
    }
    const QString suffix = QFileInfo(destination).suffix().toLower();
    const QStringList others{"apng", "avi", "bmp", "exe", "footlight", "html", "jpeg", "jpg",  "m4v",
                             "mkv",  "mov", "mp3", "ogv", "svg",       "tiff", "wav",  "webp", "zip"};
    if (others.contains(suffix))
        return Error{"not supported: ." + suffix.toStdString()
                     + ". Name a folder, or an .mp4, .webm, .gif or .png file"};
    return Format::Program;
}

Result<Outcome> carryOut(const Job& job, const Advance& advance)
{
    if (job.destination.isEmpty())
        return Error{"it needs a name"};
    if (job.format == Format::Program)
        return writeStandAlone(job, advance);
    if (job.format == Format::Pictures) {
        const Result<int> count = writeNumberedPictures(job.film, job.destination, advance);
        return count ? Result<Outcome>({numberedPath(job.destination, 1, *count), *count}) : count.error();
    }
    const Result<void> written = job.format == Format::Gif ? writeGif(job.film, job.destination, advance)
                                                           : writeVideo(job.film, job.destination, advance);
    return written ? Result<Outcome>({job.destination}) : written.error();
}

} // namespace footlight::publish

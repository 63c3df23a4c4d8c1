#include "model/director/LinkedVideo.h"

#include "model/base/Translation.h"
#include "model/director/AddedMembers.h"
#include "model/director/MediaMembers.h"
#include "model/media/VideoImport.h"
#include "model/storage/LongVideos.h"
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

namespace footlight::director {

Result<movie::Video> importLinkedVideo(const QString& path, const movie::Member& member, Draft& draft)
{
    const Result<QString> target = storage::newVideoPath();
    if (!target)
        return target.error();
    auto removal = qScopeGuard([&] { QFile::remove(*target); });
    bool isCancelled = false;
    Result<media::ConvertedVideo> converted = media::convertVideo(path, *target, [&](double) {
        try {
            draft.advance();
        } catch (const Cancellation&) {
            isCancelled = true;
        }
        return !isCancelled;
    });
    if (isCancelled)
        throw Cancellation();
    if (!converted)
        return converted.error();
    if (!converted->video)
        return Error{translated("it has no pictures")};
    movie::Video video = *converted->video;
    const Result<movie::File> file = storage::takeNewVideo(*target, QFileInfo(path).completeBaseName());
    if (!file)
        return file.error();
    removal.dismiss();
    video.file = *file;
    if (!converted->warning.empty())
        draft.notesOn(member).add(Note::Kind::Damaged, converted->warning);
    if (converted->sound.empty())
        return video;

    // The video's member goes in first, so that the other does not take its id.
    if (const Result<void> placed = draft.movie.put(member); !placed)
        return placed.error();
    movie::Member track{.name = member.displayName() + " sound"};
    track.content = movie::Sound{.file = fileFor(track, "ogg", std::move(converted->sound))};
    const Result<MemberId> added = addMember(draft, "Sound Tracks", std::move(track));
    if (!added)
        return added.error();
    video.sound = *added;
    return video;
}

} // namespace footlight::director

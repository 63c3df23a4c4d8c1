#include "views/drops/VideoDrops.h"

#include "model/media/Captions.h"
#include "model/media/SoundFile.h"
#include "model/media/VideoImport.h"
#include "model/movie/cast/MemberCues.h"
#include "model/storage/LongVideos.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace footlight::views {

namespace {

struct VideoWords {
    Q_DECLARE_TR_FUNCTIONS(VideoWords)
};

Result<movie::Member> soundTrackMember(const QString& name, std::string ogg)
{
    const movie::File file = movie::File::of("media/" + name.toStdString() + ".ogg", std::move(ogg));
    if (const Result<runtime::Samples> opened = media::openSound(file.bytes); !opened)
        return opened.error();
    return movie::Member{.name = name.toStdString(), .content = movie::Sound{.file = file}};
}

} // namespace

Result<ReadVideo> readVideo(const QString& path, const Advance& advance)
{
    const Result<QString> target = storage::newVideoPath();
    if (!target)
        return target.error();
    Result<media::ConvertedVideo> converted = media::convertVideo(path, *target, advance);
    if (!converted) {
        QFile::remove(*target);
        return converted.error();
    }
    const QString name = QFileInfo(path).completeBaseName();
    if (!converted->video) {
        const Result<movie::Member> sound = soundTrackMember(name, std::move(converted->sound));
        return sound ? Result(ReadVideo{*sound}) : sound.error();
    }
    const Result<movie::File> file = storage::takeNewVideo(*target, name);
    if (!file)
        return file.error();
    converted->video->file = *file;
    ReadVideo video{.member = {.name = name.toStdString(), .content = *converted->video},
                    .warning = converted->warning};
    if (converted->sound.empty())
        return video;
    if (const auto sound = soundTrackMember(VideoWords::tr("%1 sound").arg(name), std::move(converted->sound)))
        video.soundTrack = *sound;
    else if (video.warning.empty())
        video.warning = VideoWords::tr("its sound cannot be read, and was left out").toStdString();
    return video;
}

Result<movie::AddedMember> addVideo(const movie::Movie& movie, ReadVideo video, Slot from)
{
    if (const movie::Member* namesake = movie.memberNamed(video.member.name);
        namesake && namesake->as<movie::Video>()) {
        const movie::Member* track = movie.member(namesake->as<movie::Video>()->sound);
        const bool soundsAlike = video.soundTrack ? track && movie::isCopyOf(*track, *video.soundTrack) : !track;
        if (soundsAlike && movie::isCopyOf(*namesake, video.member))
            return movie::AddedMember{movie, namesake->id};
    }
    Result<movie::AddedMember> added = movie::addMember(movie, std::move(video.member), from);
    if (!added || !video.soundTrack)
        return added;
    const Result<movie::AddedMember> track = movie::addMember(added->movie, *std::move(video.soundTrack), from);
    if (!track)
        return track.error();
    movie::Member member = *track->movie.member(added->id);
    member.as<movie::Video>()->sound = track->id;
    return movie::AddedMember{*track->movie.withMember(std::move(member)), added->id};
}

bool takesCaptions(const movie::Member* member)
{
    return movie::cuesOf(member) != nullptr;
}

Result<MemberId> ownerOfCaptions(const movie::Movie& movie, const QString& path,
                                 const std::vector<MemberId>& companions)
{
    std::vector<const movie::Member*> candidates;
    for (const MemberId id : companions) {
        if (takesCaptions(movie.member(id)))
            candidates.push_back(movie.member(id));
    }
    const MemberId lone = candidates.size() == 1 ? candidates.front()->id : MemberId();
    std::ranges::copy_if(movie.members(), std::back_inserter(candidates), takesCaptions);
    const QString stem = QFileInfo(path).completeBaseName();
    for (const QString& name : {stem, QFileInfo(stem).completeBaseName()}) {
        for (const movie::Member* member : candidates) {
            if (name.compare(QString::fromStdString(member->name), Qt::CaseInsensitive) == 0)
                return member->id;
        }
    }
    if (lone)
        return lone;
    return Error{VideoWords::tr("no video or sound is named “%1”. Drop the captions on the one that they are for")
                     .arg(stem)
                     .toStdString()};
}

Result<movie::Movie> withCaptionFile(const movie::Movie& movie, MemberId owner, const QString& path)
{
    Result<std::vector<movie::Caption>> captions = media::readCaptions(path);
    if (!captions)
        return captions.error();
    movie::Member member = *movie.member(owner);
    movie::cuesOf(&member)->captions = *std::move(captions);
    return movie.withMember(std::move(member));
}

} // namespace footlight::views

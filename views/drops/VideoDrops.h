#pragma once

#include "model/movie/cast/CastEdits.h"
#include "views/common/Progress.h"

/// How videos and captions come into a movie.
namespace footlight::views {

/// A video file that has been converted, but is in no movie yet.
struct ReadVideo {
    movie::Member member; ///< A sound, if the file had nothing else.
    std::optional<movie::Member> soundTrack;
    std::string warning;
};

Result<ReadVideo> readVideo(const QString& path, const Advance& advance);
/// Adds it with its sound track after it, unless the movie has the same video under that name.
Result<movie::AddedMember> addVideo(const movie::Movie& movie, ReadVideo video, Slot from);

/// Whether it is a video or a sound.
bool takesCaptions(const movie::Member* member);
/// The video or sound that a caption file is for: its namesake, with or without a language as in "Tour.en.srt", or
/// else the only one among those that it came with.
Result<MemberId> ownerOfCaptions(const movie::Movie& movie, const QString& path,
                                 const std::vector<MemberId>& companions);
Result<movie::Movie> withCaptionFile(const movie::Movie& movie, MemberId owner, const QString& path);

} // namespace footlight::views

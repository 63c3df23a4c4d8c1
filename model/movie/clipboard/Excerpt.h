#pragma once

#include "model/movie/cast/CastEdits.h"
#include "model/movie/clipboard/MemberTransfer.h"
#include "model/movie/score/FrameEdits.h"
#include "model/movie/score/ScoreEdits.h"

namespace footlight::movie {

/// What Copy takes: spans, whole frames or members, with the movie that gives their ids a meaning.
struct Excerpt {
    Movie source;
    std::vector<SpanId> spans;
    std::vector<MemberId> members;
    /// For whole frames, which bring their markers. The spans lie within them.
    std::optional<Period> frames;
};

/// Every channel's part of these frames.
Excerpt excerptOfFrames(const Movie& movie, Period frames, const MemberSizer& sizer);

/// The excerpt's source with no spans, markers or members but those that the excerpt needs.
Movie trimmedSource(const Excerpt& excerpt);

/// What to do where pasted spans meet others.
enum class Crowding {
    NextFreeChannels, ///< Fails for an effects channel, but a sound tries the other sound channels.
    Overwrite,
    Truncate, ///< The pasted spans keep the first frames that are free.
    InsertFrames,
};

struct PasteOptions {
    Crowding crowding = Crowding::NextFreeChannels;
    /// Each sprite sets out from where the one in the frame before it, in its channel, left off.
    bool isRelative = false;
    MemberSizer sizer = [](const Member&) { return Size{}; };
    TimeKeys movieKeys;
    TimeKeys sourceKeys;
    int cast = 1; ///< For the members that come with the spans.
};

/// The frames that the excerpt's spans or frames take up when pasted at `frame`.
Period pastedPeriod(const Excerpt& excerpt, Frame frame);

/// Whether any pasted span would meet another in its own channel.
bool isCrowded(const Movie& movie, const Excerpt& excerpt, Frame frame);

/// Adds the excerpt's spans or frames from `frame` on. Members that they need and the movie lacks come with them. A
/// marker whose name is taken gets a number, and parameters that led into the copied frames lead into the pasted ones.
/// A link to a sprite that was not copied stays, or from another movie is lost. Links to a cut sprite pass to its copy.
Result<Placed> pasteSpans(const Movie& movie, const Excerpt& excerpt, Origin origin, Frame frame,
                          const PasteOptions& options = {});

/// Adds a new copy of each of the excerpt's members to a cast, and what they need.
Result<PastedMembers> pasteMembers(const Movie& movie, const Excerpt& excerpt, Origin origin = Origin::SameMovie,
                                   int cast = 1);

} // namespace footlight::movie

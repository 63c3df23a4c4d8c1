#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/play/Placement.h"

#include <QStringList>

namespace footlight::runtime {
class BehaviorDescriber;
class MediaSource;
} // namespace footlight::runtime

/// Puts a behavior in its place together with all that it says it needs.
namespace footlight::views {

struct AttachRequest {
    MemberId script;
    std::vector<SpanId> spans; ///< With none, it is for the frame.
    Frame frame = 1;
    Point spot; ///< On the stage.
    bool makesSprite = false; ///< It refuses those, and goes on a sprite of its own.
    bool isFromLibrary = false; ///< The pictures and sounds that it names come too.
};

struct Attaching {
    movie::AttachedBehavior attached;
    QStringList brought; ///< In words: the sprites, behaviors and hold that came with it.
    QStringList missing; ///< Names that neither the movie nor the Library has.
};

Result<Attaching> attachWithNeeds(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                                  runtime::MediaSource& media, const AttachRequest& request);

/// Stores the default of each parameter that has no value, so that what the designer saw is what plays.
movie::Movie withInitialValues(runtime::BehaviorDescriber& behaviors, runtime::MediaSource& media,
                               const movie::AttachedBehavior& attached, Frame playhead);

/// The span's channel, at its frame nearest to the playhead.
runtime::Placement placementOf(const movie::Span& span, Frame playhead);

} // namespace footlight::views

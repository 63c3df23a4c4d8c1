#pragma once

#include "model/movie/Member.h"

namespace footlight::movie {

/// The captions and cue points of a sound or a video, const if that is. Null for any other member, or for none.
template <typename AnyMember>
auto* cuesOf(AnyMember* member)
{
    auto* video = member ? member->template as<Video>() : nullptr;
    auto* sound = member ? member->template as<Sound>() : nullptr;
    return video ? &video->cues : sound ? &sound->cues : nullptr;
}

} // namespace footlight::movie

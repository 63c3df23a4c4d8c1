#pragma once

#include "model/runtime/playback/Playback.h"

/// The stage for screen readers and the keyboard.
namespace footlight::web {

/// Its texts and their links, its fields, what can be clicked and what has a description, as JSON: `StagePart` in
/// page/types.d.ts.
std::string descriptionOf(runtime::Playback& playback);

/// A point at which a click reaches that sprite, or the link that it has there. None if it is hidden behind others.
std::optional<Point> placeToClick(runtime::Playback& playback, Channel channel, std::optional<Rect> link);

} // namespace footlight::web

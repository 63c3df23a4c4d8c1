#pragma once

#include "views/canvas/Gesture.h"
#include "views/score/SoundBar.h"

#include <memory>

namespace footlight::views {

class Document;

/// Drags a fade's knob or the volume line. A click goes to `barGesture`, as does a drag along the line, so that the
/// line never keeps a bar from being moved.
std::unique_ptr<Gesture> soundGesture(Document& document, SpanId span, const SoundBar& bar, SoundHandle handle,
                                      QPointF press, std::unique_ptr<Gesture> barGesture);

} // namespace footlight::views

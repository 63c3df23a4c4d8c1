#pragma once

#include "model/movie/score/SpanParts.h"

/// Edits to whole columns of the score. They refuse to move or resize what is locked.
namespace footlight::movie {

/// For each behavior, the keys of its parameters that name a frame by its number or a marker by its name.
using TimeKeys = std::map<MemberId, std::vector<std::string>>;

/// Calls `visit` on the span's values for those keys.
void visitTimeParameters(Span& span, const TimeKeys& keys, const std::function<void(Literal&)>& visit);

/// Makes a frame last `count` frames longer. What is in it stretches, what happens on leaving it waits for the last new
/// frame, and all that is later moves along.
Result<Movie> insertFrames(const Movie& movie, Frame frame, int count, const TimeKeys& keys);

/// Moves along all that begins at `frame` or later. Only spans that began earlier reach into the new frames.
Result<Movie> insertFramesBefore(const Movie& movie, Frame frame, int count, const TimeKeys& keys);

/// Takes out the frames with all that is in them, and closes the gap. A scene that goes on after them keeps its marker,
/// and later frames keep their tempo.
Result<Movie> removeFrames(const Movie& movie, Period period, const TimeKeys& keys, const MemberSizer& sizer);

} // namespace footlight::movie

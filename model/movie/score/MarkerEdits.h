#pragma once

#include "model/movie/score/SpanSets.h"

#include <functional>

/// Edits to markers. A frame takes one marker, and no two have the same name.
namespace footlight::movie {

/// These give null when there is no such marker.
const Marker* markerOn(const Movie& movie, Frame frame);
const Marker* markerAfter(const Movie& movie, Frame frame);
const Marker* markerBefore(const Movie& movie, Frame frame);

/// The scene that has the frame: from the marker at or before it, or the movie's start, up to the next or the end.
Period sceneAt(const Movie& movie, Frame frame);
/// For a new sprite: `length`, or more while the rearmost sprite of that frame lasts, but never into the next scene.
int lengthWithinScene(const Movie& movie, Frame first, int length);

Result<Movie> addMarker(const Movie& movie, Frame frame, std::string name);
Result<Movie> moveMarker(const Movie& movie, Frame from, Frame to);
/// What the animation that begins at this frame does when it is over.
Result<Movie> setEnding(const Movie& movie, Frame frame, Marker::Ending ending, const std::string& leadsTo);
Result<Movie> removeMarker(const Movie& movie, Frame frame);

/// Gives those parameters of a behavior that name markers, with their defaults; none when the script cannot tell.
using MarkerParameters = std::function<std::optional<std::vector<Parameter>>(MemberId script, const Span& on)>;

/// Parameters that name the marker follow it. Where a script cannot tell which those are, any text that is the old name
/// does. `describe` is called once for each script.
Result<Movie> renameMarker(const Movie& movie, Frame frame, const std::string& name, const MarkerParameters& describe);

} // namespace footlight::movie

#pragma once

#include "model/movie/Movie.h"

/// The colors that pickers offer.
namespace footlight::views {

class Document;

inline constexpr int maxSwatches = 64;

/// The same for every movie.
std::vector<Color> standardColors();
/// Those of the stage, the sprites, the members and the behaviors' values. The most used come first.
std::vector<Color> usedColors(const movie::Movie& movie);

/// Each is an undo step, or else a part of the gesture that a dialog has open.
void addSwatch(Document& document, Color color);
void removeSwatch(Document& document, Color color);

} // namespace footlight::views

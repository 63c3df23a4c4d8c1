#pragma once

#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// A frame, perhaps of another movie.
struct Destination {
    std::optional<movie::Movie> movie;
    std::string movieName;
    Frame frame = 1;
};

/// Each of these suspends the running handler until it has arrived, or for `play` until `play done`.
void startGo(World& world, Destination destination);
void startPlay(World& world, Destination destination);
/// Gives false if no `play` is waiting.
bool finishPlay(World& world);

} // namespace footlight::runtime

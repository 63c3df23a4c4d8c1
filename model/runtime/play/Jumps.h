#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// A frame, perhaps of another movie.
struct Destination {
    std::optional<movie::Movie> movie;
    std::string movieName;
    Frame frame = 1;
};

/// Each of these suspends the running handler until it has arrived, or for `play` until `play done`.
void startGo(lingo::Vm& vm, Destination destination);
void startPlay(lingo::Vm& vm, Destination destination);
/// Gives false if no `play` is waiting.
bool finishPlay(lingo::Vm& vm);

} // namespace footlight::runtime

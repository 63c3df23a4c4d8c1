#pragma once

#include "model/publish/Workshop.h"
#include "model/runtime/Simulation.h"

#include <QImage>

namespace footlight::publish {

/// A run of a movie, to be made into pictures.
struct Film {
    movie::Movie movie;
    runtime::SimulationOptions options;
    std::vector<runtime::ScriptedEvent> input;
    int frames = 0; ///< How many to play. Zero for a recording's length, or else the score's.
    int rate = 0; ///< Pictures a second. Zero for the tempo of the first frame.

    int frameCount() const;
    int picturesPerSecond() const;
};

/// The movie with its score and nothing else to move it.
movie::Movie withoutScripts(const movie::Movie& movie);

/// Plays the film and gives `take` the stage as it stands in the middle of each picture's time, always at the size that
/// it began with. Without `take` nothing is painted. A script error fails it.
Result<void> shoot(const Film& film, const std::function<Result<void>(const QImage&)>& take, const Advance& advance);

} // namespace footlight::publish

#pragma once

#include "model/publish/Failures.h"
#include "model/publish/ScratchFolder.h"
#include "model/runtime/replay/Simulation.h"

#include <QImage>

namespace footlight::publish {

inline constexpr int maxPictureRate = 240;

/// A run of a movie, to be made into pictures.
struct Film {
    movie::Movie movie;
    runtime::SimulationOptions options{.timeLimit = runtime::usualTimeLimit};
    std::vector<runtime::ScriptedEvent> input;
    int frames = 0; ///< How many to play. Zero for a recording's length, or else enough for the score and the input.
    int rate = 0; ///< Pictures a second. Zero for the fastest tempo or video that is played.
    int height = 0; ///< In pixels. Zero for the stage's.
    runtime::Time length{}; ///< Known after a rehearsal.

    /// Of the stage's shape.
    Size size() const;
    int frameCount() const;
    /// After a rehearsal. Even the shortest film has one.
    int pictureCount() const;
};

/// The movie with its score and nothing else to move it.
movie::Movie withoutScripts(const movie::Movie& movie);

/// Plays the film unseen, and gives it back with its rate and length. A script error fails it, and so does a frame that
/// never ends, before anything has been written. The movie says what it has to say here, and is silent afterwards.
Result<Film> rehearse(Film film, const Advance& advance);

/// Plays a rehearsed film and gives `take` the stage as it stands in the middle of each picture's time, always at the
/// film's size. Without `take` nothing is painted.
Result<void> shoot(const Film& film, const std::function<Result<void>(const QImage&)>& take, const Advance& advance);

} // namespace footlight::publish

#pragma once

#include "app/cli/Commands.h"
#include "app/cli/Subject.h"
#include "model/runtime/replay/Simulation.h"

namespace footlight::app {

/// What --frames, --seed, --input and --time-limit ask of a run with no window.
struct RunPlan {
    /// Prints the reason when it fails. What the movie says will go to the console, by way of the subject.
    static std::optional<RunPlan> of(const Call& call, const Subject& subject);

    runtime::SimulationOptions options;
    std::vector<runtime::ScriptedEvent> input;
    int frames = 0; ///< Zero if neither the call nor a recording says.
};

/// The option's value, or `usual` without it. Prints the reason when it is not a whole number in the range.
std::optional<qint64> numberOption(const Call& call, const QString& name, qint64 usual, qint64 least, qint64 most);

} // namespace footlight::app

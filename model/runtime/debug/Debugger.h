#pragma once

#include "model/runtime/debug/Breakpoints.h"
#include "model/runtime/debug/LineMap.h"
#include "model/runtime/play/Stepper.h"
#include "model/runtime/playback/Playback.h"

namespace footlight::runtime {

/// Stops a playback on lines of its scripts, and tells where it is. It outlives any one playback and holds nothing of
/// theirs. It stops by putting traps in the code, so with no breakpoint or step there is nothing to pay. Lines are
/// those of the scripts as `breakpoints()` last saw them, even while the movie still runs an earlier version.
class Debugger final : public Stepper {
public:
    enum class Step { None, Into, Over, Out };
    /// Why a paused movie is where it is.
    enum class Reason {
        Paused, ///< By chance, or between handlers.
        Busy, ///< In a handler that has long kept the frame from ending.
        Breakpoint,
        Step,
        Error,
    };

    /// A handler that is running, or waiting for one that it called.
    struct Call {
        std::size_t frame = 0; ///< For Variables.
        std::string handler; ///< "do" for the text of a `do` or a `value`, which has its caller's place.
        std::string script;
        MemberId member; ///< None for a script that is not in the movie being edited.
        int line = 0; ///< Zero if the line has since been deleted.
        Channel channel = 0; ///< Of a sprite's behavior.
        bool isOutdated = false; ///< The script has been edited since this version was compiled.
    };

    Breakpoints& breakpoints() { return m_breakpoints; }
    const Breakpoints& breakpoints() const { return m_breakpoints; }

    /// Says where later runs are to stop, apart from breakpoints. A step out of the outermost handler stops nowhere.
    void step(Playback& playback, Step step);
    /// Makes later runs stop at the first line that they come to, or takes that or any other step back.
    void setStopsAtNextLine(bool stops);
    /// Call it when the movie is stopped or put in another state.
    void forgetPlace();

    Reason reason(const Playback& playback) const;
    /// Why the condition of the breakpoint that it stopped at could not be worked out. Empty if it could.
    const std::string& conditionProblem() const { return m_conditionProblem; }
    /// At most so many of the innermost calls, the running one first.
    std::vector<Call> callStack(Playback& playback, std::size_t most = 100);

    lingo::Vm::Status run(lingo::Vm& vm, int budget) override;

private:
    lingo::Vm::Status runWithTraps(lingo::Vm& vm, int budget);
    void placeTraps(lingo::Vm& vm);
    std::optional<Reason> reasonToStop(lingo::Vm& vm);
    void setStep(Step step);
    bool isInEditor(const lingo::Vm& vm, const lingo::Script& script) const;
    int presentLine(const lingo::Vm& vm, const lingo::Script& script, int line);

    Breakpoints m_breakpoints;
    Step m_step = Step::None;
    std::ptrdiff_t m_deepestStop = 0; ///< How many handlers may be running where a step over or out ends.
    std::uint64_t m_stepChanges = 0;
    bool m_hasPlacedTraps = false;
    bool m_passesTrap = false; ///< The trap that the movie stands at has had its turn.
    int m_busyRuns = 0;
    Reason m_reason = Reason::Paused;
    std::string m_conditionProblem;
    /// From each compiled text to the present one.
    std::map<std::pair<MemberId, std::shared_ptr<const std::string>>, LineMap> m_lineMaps;
    std::uint64_t m_lineMapsVersion = 0;
};

} // namespace footlight::runtime

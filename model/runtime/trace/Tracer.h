#pragma once

#include "model/runtime/play/Observer.h"
#include "model/runtime/trace/Profile.h"
#include "model/runtime/trace/TraceLog.h"
#include "model/runtime/trace/TraceStep.h"

#include <optional>

namespace footlight::runtime {

/// Watches a playback's clicks, keys, events and messages, for the trace and the profile. It changes nothing in the
/// playback and keeps no pointer into it.
class Tracer final : public Observer {
public:
    explicit Tracer(Profile profile = Profile());

    TraceLog& log() { return m_log; }
    Profile& profile() { return m_profile; }

    void restart() override;
    void noteRunning(bool isRunning) override;
    void noteInput(const lingo::Vm& vm, const InputEvent& event, Channel target) override;
    void noteSent(const lingo::Vm& vm, const std::string& name, const Route& route, bool isEvent) override;
    void noteCall(const lingo::Vm& vm, const lingo::Handler* handler, Channel channel) override;
    void noteReturn(const lingo::Vm& vm, Ending ending) override;
    void noteDelivered(const lingo::Vm& vm, bool wasKept) override;
    void noteError(const lingo::Vm& vm, const Diagnostic& error) override;
    void noteHalt(const lingo::Vm& vm) override { abandonFrom(vm, 0); }

private:
    /// An event or message that is on its way. Indexes are into `m_steps`, and absent once there are too many.
    struct Delivery {
        std::size_t stackDepth = 0;
        std::size_t root = 0; ///< The step that heads its entry.
        std::optional<std::size_t> step;
        std::optional<std::size_t> handler; ///< The latest.
        Channel channel = 0; ///< Of that handler.
        bool isRoot = false;
        bool holdsMessages = false; ///< What its handlers send goes beneath it, rather than in entries of their own.
        bool isAnswered = false;
        bool isHearing = false; ///< It is `messageHeard`.
        std::uint64_t number = 0; ///< For a root: of its entry, or of the click or key that it belongs to.
        bool isOfInput = false;
    };
    /// A button or key that is down.
    struct Press {
        std::uint64_t number = 0;
        Channel target = 0;
    };

    std::optional<std::size_t> addStep(std::size_t root, TraceStep step);
    void abandonFrom(const lingo::Vm& vm, std::size_t stackDepth);
    void close(const lingo::Vm& vm);
    void record(const lingo::Vm& vm, const Delivery& root);
    void addToInput(const lingo::Vm& vm, const Delivery& root);
    std::vector<TraceRow> rowsFrom(const lingo::Vm& vm, std::size_t root) const;

    TraceLog m_log;
    Profile m_profile;
    std::vector<Delivery> m_deliveries;
    std::vector<TraceStep> m_steps;
    std::map<char32_t, Press> m_presses;
    std::uint64_t m_input = 0; ///< The number of the entry for the input that is being delivered, if it has one.
    bool m_wasHeard = false;
};

} // namespace footlight::runtime

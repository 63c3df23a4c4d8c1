#pragma once

#include "model/base/PropertySpec.h"
#include "model/runtime/play/Placement.h"
#include "model/runtime/play/World.h"

namespace footlight::runtime {

/// A stopped copy of a movie in which handlers can be run to their end, within a budget.
class Prober : private Host {
public:
    Prober(const movie::Movie& movie, MediaSource& media, lingo::AddWords addWords);

    World& world() { return m_world; }
    /// Makes a fresh instance of a behavior, as if it were in that place. Gives false if the script does not compile.
    bool select(MemberId script, Placement placement);
    bool has(std::string_view handler);
    /// Runs a handler of the selected instance. None if it has no such handler, or if that fails.
    std::optional<lingo::Value> ask(std::string_view handler, std::span<const lingo::Value> arguments = {});
    /// Runs whatever has been started on the VM, which is `what`.
    std::optional<lingo::Value> finish(std::string_view what);
    /// The selected behavior's parameters.
    std::vector<PropertySpec> parameters();

    std::vector<Diagnostic> errors;
    std::vector<std::string> alerts;

private:
    Time now() override { return m_now; }
    void notePoll() override { m_now += std::chrono::milliseconds(1); }
    void print(std::string_view) override {}
    void warn(const Diagnostic&) override {}

    lingo::Value& selected() { return m_world.settings.slot(lingo::Value::system(), lingo::names::none); }

    Time m_now{};
    World m_world;
};

} // namespace footlight::runtime

#pragma once

#include "model/base/PropertySpec.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Placement.h"

#include <set>

namespace footlight::runtime {

class World;

/// A stopped copy of a movie in which handlers can be run to their end, within a budget.
class Prober : private Host {
public:
    Prober(const movie::Movie& movie, MediaSource& media, lingo::AddWords addWords);

    ~Prober() override;

    lingo::Vm& vm() { return m_vm; }
    /// Makes a fresh instance of a behavior, as if it were in that place. Gives false if the script does not compile.
    bool select(MemberId script, Placement placement);
    lingo::Instance& instance() { return *selected().asInstance(); }
    bool has(std::string_view handler);
    /// Runs a handler of the selected instance. None if it has no such handler, or if that fails.
    std::optional<lingo::Value> ask(std::string_view handler, std::span<const lingo::Value> arguments = {});
    /// Runs whatever has been started on the VM, which is `what`.
    std::optional<lingo::Value> finish(std::string_view what);
    /// The selected behavior's parameters.
    std::vector<PropertySpec> parameters();
    /// The folded names of the properties that its script declares.
    std::set<std::string> declaredProperties();

    std::vector<Diagnostic> errors;
    std::vector<std::string> alerts;

private:
    Time now() override { return m_now; }
    void notePoll() override { m_now += std::chrono::milliseconds(1); }
    void print(std::string_view) override {}
    void warn(const Diagnostic&) override {}

    lingo::Value& selected();

    Time m_now{};
    std::unique_ptr<World> m_world;
    lingo::Vm& m_vm;
    Channel m_channel = 0;
};

} // namespace footlight::runtime

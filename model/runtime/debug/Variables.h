#pragma once

#include "model/base/Result.h"

#include <functional>
#include <vector>

namespace footlight::runtime {

class Playback;

/// A variable, a watch or a part of one, as text. It holds nothing of the movie's.
struct Variable {
    std::string name;
    /// As Lingo would have it typed. A long one is cut short, in such a way that it does not compile.
    std::string value;
    /// The Lingo that reaches it from the handler, such as `pTargets[2]`. Empty if none does.
    std::string place;
    bool isEditable = false;
    bool isProblem = false; ///< `value` says why there is none.
    bool hasParts = false;
    std::vector<Variable> parts; ///< Only if they were asked for.
};

struct Scope {
    std::string owner; ///< Tells one handler's or instance's variables from another's.
    std::vector<Variable> variables;
};

/// What one handler on the stack of a paused movie can see.
class Variables {
public:
    /// Whether to list the parts of the value at this place.
    using IsOpen = std::function<bool(const std::string& place)>;

    /// `frame` is that of a Debugger's Call. With none, there are only globals. Do not keep this while the movie runs.
    Variables(Playback& playback, std::optional<std::size_t> frame, IsOpen isOpen = {});

    Scope locals() const;
    Scope properties() const;
    Scope globals() const;
    Variable watch(const std::string& expression) const;
    Result<void> assign(const std::string& place, const std::string& expression) const;

private:
    Playback& m_playback;
    std::optional<std::size_t> m_frame;
    IsOpen m_isOpen;
};

} // namespace footlight::runtime

#pragma once

#include "model/base/Ids.h"
#include "model/lingo/syntax/Lexer.h"
#include "model/lingo/vm/Bytecode.h"

#include <algorithm>
#include <array>
#include <deque>
#include <memory>

namespace footlight::lingo {

struct Builtin;
struct Script;

/// An instruction that begins a line. A debugger stops there by replacing its opcode with Trap.
struct LineStart {
    std::uint32_t instruction = 0;
    int line = 0;
    Opcode op = Opcode::Move; ///< As compiled.
};

/// Its registers are the parameters, the other locals, then temporaries.
struct Handler {
    Symbol name{};
    const Script* script = nullptr;
    int parameterCount = 0;
    int localCount = 0; ///< Parameters included.
    int registerCount = 0;
    /// The local that holds a list of the arguments, in a handler that may ask for `param(n)`; otherwise negative.
    int argumentsLocal = -1;
    mutable std::vector<Instruction> code; ///< Instructions hold their own caches.
    std::vector<Position> positions; ///< One for each instruction.
    std::vector<LineStart> lineStarts; ///< In the order of the code.
    std::vector<Symbol> locals;
    std::vector<Symbol> globals; ///< Those that it or its script declares.
};

/// A call in a script, with what it led to the last time.
struct CallSite {
    struct Lookup {
        const Script* script = nullptr;
        const Handler* handler = nullptr; ///< Null if that script has none of the name.
    };

    Symbol name{};
    const Handler* own = nullptr; ///< The calling script's handler of that name.
    const Builtin* builtin = nullptr;
    /// The first argument decides between a handler and the built-in: the name is `new`, or takes a list.
    bool mayMeanBuiltin = false;
    std::array<Lookup, 3> seen{}; ///< For an instance as the first argument, then for its ancestors.
};

/// A compiled script, or the compiled text of a `do` or `value`.
struct Script {
    std::string name;
    std::string file;
    MemberId member;
    std::int32_t id = 0; ///< Distinct within a Vm, and never zero.
    std::vector<Symbol> properties;
    std::size_t declaredCount = 0; ///< The first so many properties are in the source; the host added the rest.
    int ancestorSlot = -1;
    std::vector<Symbol> handlerNames; ///< Apart from the handlers, so that a search reads little memory.
    std::vector<Handler> handlers;
    std::vector<Value> constants; ///< The objects that instructions hold.
    std::deque<CallSite> sites;
    Instance* self = nullptr; ///< The script as a value, with properties of its own.
    bool isSnippet = false;
    /// For a debugger: the text that was compiled, the movie that it is in, and which set of traps its code has.
    std::shared_ptr<const std::string> source;
    std::string movie;
    mutable std::uint64_t trapsVersion = 0;

    const Handler* handler(Symbol wanted) const
    {
        const auto found = std::ranges::find(handlerNames, wanted);
        return found == handlerNames.end() ? nullptr : &handlers[found - handlerNames.begin()];
    }
    /// Negative when there is no such property.
    int slot(Symbol wanted) const
    {
        const auto found = std::ranges::find(properties, wanted);
        return found == properties.end() ? -1 : static_cast<int>(found - properties.begin());
    }
};

} // namespace footlight::lingo

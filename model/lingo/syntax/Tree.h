#pragma once

#include "model/base/Diagnostic.h"
#include "model/lingo/syntax/Lexer.h"

#include <deque>
#include <optional>

/// The syntax tree. Verbose and dot syntax share its nodes: `the locH of sprite 1` and `sprite(1).locH` differ only in
/// that the first cannot mean a script's own handler named `sprite`.
namespace footlight::lingo {

enum class Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Contains,
    Starts,
    And,
    Or,
};

enum class ChunkUnit { Char, Word, Item, Line };

/// The unit that a word in lower case names, as in `char`, or with `plural` as in `chars`.
std::optional<ChunkUnit> chunkUnitNamed(std::string_view word, bool plural);

struct Expression {
    /// Each kind is listed with its `parts`.
    enum class Kind {
        Void,
        Integer,
        Float,
        String,
        Symbol,
        Name,
        Negate, ///< operand
        Not, ///< operand
        Binary, ///< left, right
        Join, ///< two or more pieces of text
        List, ///< items
        PropList, ///< keys and values in turn
        Call, ///< arguments
        Builtin, ///< arguments; a call that no script's handler can take
        Method, ///< object, arguments
        Property, ///< object
        Index, ///< object, index, and in `s.char[1..3]` a last index
        The, ///< none: a property of the system
        Field, ///< member, and perhaps cast
        Chunk, ///< text, first index, and perhaps a last index
        LastChunk, ///< text
        ChunkCount, ///< text
    };

    Kind kind = Kind::Void;
    Position at;
    std::string text; ///< A string's contents, or the name of a symbol, variable, handler or property.
    double number = 0;
    Operator op = Operator::Add;
    ChunkUnit unit = ChunkUnit::Char;
    std::vector<const Expression*> parts;
    int depth = 1;
};

struct Statement;
using Block = std::vector<Statement>;

/// One branch of an `if` or a `case`. An `else` or `otherwise` has no tests.
struct Arm {
    std::vector<const Expression*> tests;
    Block body;
};

struct Statement {
    enum class Kind {
        Evaluate, ///< `value`, a call
        Assign, ///< `value` to `target`
        PutAfter,
        PutBefore,
        Delete, ///< `target`, a chunk
        If, ///< `arms`
        Case, ///< `value` against `arms`
        While, ///< `value`, `body`
        CountUp, ///< `target` from `value` to `limit`, `body`
        CountDown,
        ForEach, ///< `target` in `value`, `body`
        Tell, ///< `value`, `body`
        Return, ///< with a `value` or none
        ExitRepeat,
        NextRepeat,
    };

    Kind kind = Kind::Evaluate;
    Position at;
    const Expression* target = nullptr;
    const Expression* value = nullptr;
    const Expression* limit = nullptr;
    std::vector<Arm> arms;
    Block body;
};

/// The name under which statements outside any handler are gathered. No script can spell it.
inline constexpr std::string_view looseHandlerName = "(outside any handler)";

struct HandlerTree {
    std::string name;
    Position at;
    std::vector<std::string> parameters;
    std::vector<std::string> globals;
    Block body;
    Position end{0, 0}; ///< Of its `end`. The line is zero if it has none.
};

/// A parsed script. It is as complete as the source allows, even when there are errors.
struct ScriptTree {
    std::vector<std::string> properties;
    std::vector<std::string> globals;
    std::vector<HandlerTree> handlers;
    std::vector<Diagnostic> diagnostics; ///< With lines and columns, but no file.
    bool hasLeftovers = false; ///< It was to be one expression, which was whole, but more followed.
    std::deque<Expression> expressions; ///< Owns what the statements point to.

    ScriptTree() = default;
    ScriptTree(ScriptTree&&) noexcept = default;
    ScriptTree& operator=(ScriptTree&&) = default;
};

} // namespace footlight::lingo

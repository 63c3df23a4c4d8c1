#pragma once

#include "model/lingo/syntax/CommandParser.h"

namespace footlight::lingo {

/// Which `if` takes an `else` or `end if` on the line after a one-line `if` that stands inside another.
enum class ElseBinding {
    Nearest, ///< Director's rule.
    ByIndentation,
    Outer,
};

/// Reads the statements of one handler. It throws nothing: an error is recorded, and reading goes on with the next
/// line.
class BlockParser {
public:
    BlockParser(TokenCursor& tokens, ScriptTree& tree, HandlerTree& handler, ElseBinding binding);

    /// Reads up to the handler's `end`, the next `on` or the end of the script, and takes none of them.
    void readBody();
    /// Reads one statement with all that it holds.
    void readStatement(Block& block);

private:
    /// What is being read, so that a line which closes something further out can be left for it.
    struct OpenBlocks {
        int ifs = 0;
        int repeats = 0;
        int cases = 0;
        int tells = 0;
    };

    Block block(bool stopsAtLabel = false);
    bool atCloser() const;
    bool closesOpenBlock() const;
    void statement(Block& block);
    bool atKeyword(std::string_view key) const;
    Statement branch();
    bool armOfBranch(Arm& arm);
    bool continuesOneLineIf(std::string_view key, int column);
    Statement choice();
    Statement loop();
    void loopHeader(Statement& loop);
    Statement tell();
    void close(std::string_view key, Position opening);
    void expectLineEnd() const;
    void report(const SyntaxError& error);
    template <typename Read>
    void recovering(Read read);

    TokenCursor& m_tokens;
    ScriptTree& m_tree;
    HandlerTree& m_handler;
    ElseBinding m_binding;
    ExpressionParser m_expressions;
    CommandParser m_commands;
    OpenBlocks m_open;
};

/// Whether the line starts a handler.
bool atHandlerStart(const TokenCursor& tokens);
/// Whether the line is `end`, perhaps with a name, rather than `end if` or the like.
bool atHandlerEnd(const TokenCursor& tokens);
/// Reads a `global` or `property` line into the matching list, if that is what comes next. May throw SyntaxError.
bool readDeclaration(TokenCursor& tokens, std::vector<std::string>& globals, std::vector<std::string>& properties);
/// Adds an error, unless its line has one already or there are too many.
void addSyntaxError(ScriptTree& tree, const SyntaxError& error);

} // namespace footlight::lingo

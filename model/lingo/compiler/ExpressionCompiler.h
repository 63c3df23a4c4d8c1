#pragma once

#include "model/lingo/compiler/Emitter.h"
#include "model/lingo/vm/Chunks.h"

namespace footlight::lingo {

/// One level of a chunk, in either syntax.
struct ChunkStep {
    ChunkUnit unit = ChunkUnit::Char;
    const Expression* text = nullptr;
    const Expression* first = nullptr; ///< Null for the last chunk.
    const Expression* last = nullptr;
};

/// Computes values. Only the last instruction of an expression writes its result register, so that register may be a
/// variable that the expression reads.
class ExpressionCompiler {
public:
    explicit ExpressionCompiler(Emitter& code)
        : m_code(code)
    {
    }

    using Parts = std::span<const Expression* const>;

    std::optional<Value> constantOf(const Expression& expression) const;
    void into(Register result, const Expression& expression);
    Register operand(const Expression& expression);
    Register consecutive(Parts parts);
    Register objectOf(const Expression& property);
    void chunk(Register result, Position at, Register text, const ChunkStep& step);
    void chunkOrProperty(Register object, const std::function<void()>& asChunk,
                         const std::function<void()>& asProperty);

private:
    void name(Register result, const Expression& expression);
    void binary(Register result, const Expression& expression);
    bool arithmeticWithConstant(Register result, Position at, Operator op, const Expression& left, Value right);
    void joined(Register result, const Expression& expression);
    void list(Register result, const Expression& expression);
    void property(Register result, const Expression& expression);
    void index(Register result, const Expression& expression);
    void chunkCount(Register result, Position at, Register text, ChunkUnit unit);

    Emitter& m_code;
};

} // namespace footlight::lingo

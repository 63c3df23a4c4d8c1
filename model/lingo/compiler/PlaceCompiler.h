#pragma once

#include "model/lingo/compiler/ExpressionCompiler.h"

namespace footlight::lingo {

/// Something that can be stored into, with the parts that locate it already computed.
struct Place {
    const Expression* node = nullptr;
    Register object = 0;
    Register key = 0;
    const Expression* owner = nullptr; ///< The property that `object` was read from, if it may be a copy,
    Register ownerObject = 0; ///< and whose it is.
};

/// Reads and writes what can be assigned to: variables, properties, items and chunks of text.
class PlaceCompiler {
public:
    explicit PlaceCompiler(Emitter& code)
        : m_code(code)
    {
    }

    void assign(const Expression& target, const Expression& value);
    void storeVariable(const Expression& name, Register value);
    Place locate(const Expression& target);
    void load(const Place& place, Register result);
    void editText(const Statement& statement, ChunkEdit edit);
    static bool isStyleOfChunk(const Expression& expression);
    /// Reads the style, or sets it if there is a `value`. `otherwise` is for an object that turns out to have no text.
    void chunkStyle(Register result, const Expression& style, const Expression* value,
                    const std::function<void()>& otherwise);
    static std::optional<ChunkStep> chunkStep(const Expression& expression);
    static const Expression& chunkRoot(const Expression& target, std::vector<ChunkStep>& path);

private:
    void store(const Place& place, Register value);
    void editChunks(const Place& place, Register text, std::span<const ChunkStep> path, ChunkEdit edit,
                    Register insertion);
    void pushPath(Position at, std::span<const ChunkStep> path);

    Emitter& m_code;
    ExpressionCompiler m_values{m_code};
};

} // namespace footlight::lingo

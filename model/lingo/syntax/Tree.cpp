#include "model/lingo/syntax/Tree.h"

namespace footlight::lingo {

std::optional<ChunkUnit> chunkUnitNamed(std::string_view word, bool plural)
{
    if (plural) {
        if (!word.ends_with('s'))
            return std::nullopt;
        word.remove_suffix(1);
    }
    // Lines end only at a RETURN, so they are paragraphs too.
    if (word == "paragraph")
        return ChunkUnit::Line;
    constexpr std::string_view names[] = {"char", "word", "item", "line"};
    for (int unit = 0; unit < std::ssize(names); ++unit) {
        if (names[unit] == word)
            return static_cast<ChunkUnit>(unit);
    }
    return std::nullopt;
}

} // namespace footlight::lingo

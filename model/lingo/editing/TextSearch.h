#pragma once

#include "model/lingo/editing/Pieces.h"

namespace footlight::lingo {

struct TextQuery {
    std::string text;
    bool matchesCase = false;
    bool isWholeWord = false;
};

/// In order, and never overlapping. An empty query finds nothing.
std::vector<TextRange> findText(std::string_view source, const TextQuery& query);

/// The ranges must be in order.
std::string withReplacements(std::string_view source, const std::vector<TextRange>& ranges,
                             std::string_view replacement);

} // namespace footlight::lingo

#pragma once

#include "model/lingo/editing/Pieces.h"

namespace footlight::lingo {

/// In steps of indentation.
struct LineDepth {
    int depth = 0;
    int openerDepth = 0; ///< That of the line that opened the innermost block around this one.
    bool isContinued = false; ///< It carries on the line above, and is one step deeper than its statement.
};

/// How the lines of a script nest, as far as can be told of one that is half written.
struct Structure {
    std::vector<LineDepth> lines;
    /// What belongs together, in order: a pair of brackets, or an `if` with each `else` and its `end if`.
    std::vector<std::vector<TextRange>> matches;

    /// Those with a part that touches the offset, or none.
    std::vector<TextRange> matchAt(std::size_t offset) const;
};

/// Handlers do not affect each other, so the source may be just one of them.
Structure structureOf(std::string_view source);

} // namespace footlight::lingo

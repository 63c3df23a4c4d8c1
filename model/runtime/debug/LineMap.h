#pragma once

#include <string_view>
#include <vector>

namespace footlight::runtime {

/// Where the lines of a text are in an edited version of it. A line that was only retyped is still that line.
class LineMap {
public:
    LineMap(std::string_view before, std::string_view after);

    /// Lines count from 1. Zero for one that is gone.
    int lineAfter(int lineBefore) const;

private:
    std::vector<int> m_lines;
};

} // namespace footlight::runtime

#include "model/runtime/debug/LineMap.h"

#include <algorithm>
#include <span>

namespace footlight::runtime {

namespace {

using SourceLines = std::span<const std::string_view>;

std::vector<std::string_view> unindentedLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start);
        lines.push_back(line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
        start = end + 1;
    }
    return lines;
}

/// How good a pair two lines make. Any pair is better than none, and blank lines say little.
int lineLikeness(std::string_view one, std::string_view other)
{
    if (one.empty() || other.empty())
        return one == other ? 2 : 1;
    if (one == other)
        return 300;
    const auto head = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto tail
        = std::mismatch(one.rbegin(), one.rend() - head, other.rbegin(), other.rend() - head).first - one.rbegin();
    return 1 + static_cast<int>(100 * (head + tail) / std::max(std::ssize(one), std::ssize(other)));
}

/// For each line before, its index after, or -1: the pairs, in order, that are most alike in all.
std::vector<int> bestLinePairs(SourceLines before, SourceLines after)
{
    const std::size_t width = after.size() + 1;
    std::vector<int> best((before.size() + 1) * width);
    for (std::size_t row = before.size(); row-- > 0;) {
        for (std::size_t column = after.size(); column-- > 0;) {
            const std::size_t at = row * width + column;
            best[at] = std::max(
                {best[at + 1], best[at + width], best[at + width + 1] + lineLikeness(before[row], after[column])});
        }
    }
    std::vector<int> pairs(before.size(), -1);
    for (std::size_t row = 0, column = 0; row < before.size() && column < after.size();) {
        const std::size_t at = row * width + column;
        if (best[at] == best[at + width + 1] + lineLikeness(before[row], after[column]))
            pairs[row++] = static_cast<int>(column++);
        else if (best[at] == best[at + width])
            ++row;
        else
            ++column;
    }
    return pairs;
}

/// The same for texts too long to weigh every pair: each line goes to its next copy nearby.
std::vector<int> nearbyLinePairs(SourceLines before, SourceLines after)
{
    constexpr std::size_t reach = 100;
    std::vector<int> pairs;
    std::size_t next = 0;
    for (const std::string_view line : before) {
        const SourceLines nearby = after.subspan(next, std::min(reach, after.size() - next));
        const auto found = line.empty() ? nearby.end() : std::ranges::find(nearby, line);
        if (found != nearby.end())
            next += found - nearby.begin() + 1;
        pairs.push_back(found == nearby.end() ? -1 : static_cast<int>(next) - 1);
    }
    return pairs;
}

} // namespace

LineMap::LineMap(std::string_view before, std::string_view after)
{
    constexpr std::size_t mostPairs = 4'000'000;
    const std::vector<std::string_view> old = unindentedLines(before);
    const std::vector<std::string_view> now = unindentedLines(after);
    const auto head = static_cast<int>(std::ranges::mismatch(old, now).in1 - old.begin());
    const auto tail = static_cast<int>(
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin());
    const SourceLines from(old.begin() + head, old.end() - tail);
    const SourceLines to(now.begin() + head, now.end() - tail);
    for (int line = 1; line <= head; ++line)
        m_lines.push_back(line);
    for (const int index : from.size() * to.size() <= mostPairs ? bestLinePairs(from, to) : nearbyLinePairs(from, to))
        m_lines.push_back(index < 0 ? 0 : head + index + 1);
    for (int left = tail; left > 0; --left)
        m_lines.push_back(static_cast<int>(now.size()) - left + 1);
}

int LineMap::lineAfter(int lineBefore) const
{
    return lineBefore >= 1 && lineBefore <= std::ssize(m_lines) ? m_lines[lineBefore - 1] : 0;
}

} // namespace footlight::runtime

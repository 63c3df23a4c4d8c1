#include "model/lingo/Suggestion.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace footlight::lingo {

namespace {

constexpr std::size_t longestName = 60;

/// Insertions, deletions, changes and swaps of neighbors.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

Suggestion::Suggestion(std::string_view misspelt)
    : m_misspelt(foldCase(misspelt))
    , m_distanceToBeat(misspelt.size() > longestName ? 0 : std::min<std::size_t>((misspelt.size() + 1) / 4, 3) + 1)
{
}

void Suggestion::consider(std::string_view candidate)
{
    const auto [shorter, longer] = std::minmax({candidate.size(), m_misspelt.size()});
    if (longer - shorter >= m_distanceToBeat)
        return;
    const std::size_t distance = editDistance(m_misspelt, foldCase(candidate));
    if (distance > 0 && distance < m_distanceToBeat) {
        m_distanceToBeat = distance;
        m_best = candidate;
    }
}

std::string Suggestion::sentence() const
{
    return m_best.empty() ? "" : translated(" Did you mean %1?", inQuotes(m_best));
}

std::string inQuotes(std::string_view text)
{
    const std::size_t kept = byteOffset(text, longestName);
    std::string shown(text.substr(0, kept));
    std::ranges::replace_if(shown, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return "“" + shown + (kept < text.size() ? "…”" : "”");
}

} // namespace footlight::lingo

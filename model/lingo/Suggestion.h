#pragma once

#include <string>
#include <string_view>

namespace footlight::lingo {

/// Finds the name that a misspelt one most likely meant.
class Suggestion {
public:
    explicit Suggestion(std::string_view misspelt);

    void consider(std::string_view candidate);
    /// Empty when no candidate came close.
    const std::string& best() const { return m_best; }
    /// ` Did you mean “name”?`, or nothing when no candidate came close.
    std::string sentence() const;

private:
    std::string m_misspelt;
    std::string m_best;
    std::size_t m_distanceToBeat;
};

/// The text between curly quotes, cut short if it is long.
std::string inQuotes(std::string_view text);

} // namespace footlight::lingo

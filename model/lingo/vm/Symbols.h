#pragma once

#include "model/lingo/vm/Value.h"

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace footlight::lingo {

/// Symbols that every table starts with, so that the interpreter can name them as constants.
namespace names {
inline constexpr std::string_view spellings[] = {"", "ancestor", "count", "length", "locH", "locV", "new", "version"};
inline constexpr Symbol none{0};
inline constexpr Symbol ancestor{1};
inline constexpr Symbol count{2};
inline constexpr Symbol length{3};
inline constexpr Symbol locH{4};
inline constexpr Symbol locV{5};
inline constexpr Symbol create{6};
inline constexpr Symbol version{7};
} // namespace names

constexpr std::size_t indexOf(Symbol symbol)
{
    return static_cast<std::size_t>(symbol);
}

/// A hash that ignores case. Never zero.
std::uint32_t foldedHash(std::string_view text);

class SymbolTable {
public:
    /// The table at one moment.
    struct Copy {
        std::string letters;
        std::vector<std::uint32_t> ends; ///< Of each spelling, in `letters`.
        std::vector<bool> isSpelled;
    };

    SymbolTable();

    /// Throws ScriptError past the limits on symbols.
    Symbol intern(std::string_view name);
    /// The same for a symbol that a script uses as a value: the first such spelling is the one that prints, whatever
    /// the spelling of a variable or built-in of that name.
    Symbol internLiteral(std::string_view name);
    std::optional<Symbol> find(std::string_view name) const;

    const std::string& name(Symbol symbol) const { return m_spellings[indexOf(symbol)]; }
    std::uint32_t hash(Symbol symbol) const { return m_hashes[indexOf(symbol)]; }

    /// The same one each time, until the table changes.
    std::shared_ptr<const Copy> copy();
    void restore(const std::shared_ptr<const Copy>& copy);

private:
    struct Hash {
        std::size_t operator()(std::string_view name) const { return foldedHash(name); }
    };
    struct Equal {
        bool operator()(std::string_view first, std::string_view second) const;
    };

    std::deque<std::string> m_spellings; ///< A deque, so that the map's keys can point into it.
    std::vector<std::uint32_t> m_hashes;
    std::vector<bool> m_isSpelled;
    std::unordered_map<std::string_view, Symbol, Hash, Equal> m_symbols;
    std::shared_ptr<const Copy> m_copy; ///< Null once the table has changed.
};

} // namespace footlight::lingo

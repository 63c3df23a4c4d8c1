#include "model/lingo/vm/Symbols.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/vm/ScriptError.h"

#include <algorithm>

namespace footlight::lingo {

std::uint32_t foldedHash(std::string_view text)
{
    std::uint32_t hash = 2166136261U;
    for (std::size_t position = 0; position < text.size();) {
        const bool isAscii = static_cast<unsigned char>(text[position]) < 0x80;
        const char32_t folded = isAscii ? asciiLower(text[position++]) : foldCase(nextCharacter(text, position));
        hash = (hash ^ folded) * 16777619U;
    }
    return std::max(hash, 1U);
}

bool SymbolTable::Equal::operator()(std::string_view first, std::string_view second) const
{
    return equalFolded(first, second);
}

SymbolTable::SymbolTable()
{
    for (const std::string_view spelling : names::spellings)
        intern(spelling);
}

std::optional<Symbol> SymbolTable::find(std::string_view name) const
{
    const auto found = m_symbols.find(name);
    return found == m_symbols.end() ? std::nullopt : std::optional(found->second);
}

Symbol SymbolTable::intern(std::string_view name)
{
    if (const std::optional<Symbol> known = find(name))
        return *known;
    if (name.size() > maxSymbolBytes)
        throw ScriptError(translated("A symbol cannot be longer than %1 letters.", maxSymbolBytes));
    if (m_hashes.size() >= maxSymbols)
        throw ScriptError(translated("The movie has made more than %1 different symbols.", maxSymbols));
    const auto symbol = static_cast<Symbol>(m_hashes.size());
    m_symbols.emplace(m_spellings.emplace_back(name), symbol);
    m_hashes.push_back(foldedHash(name));
    m_isSpelled.push_back(false);
    m_copy.reset();
    return symbol;
}

Symbol SymbolTable::internLiteral(std::string_view name)
{
    const Symbol symbol = intern(name);
    if (!m_isSpelled[indexOf(symbol)]) {
        m_isSpelled[indexOf(symbol)] = true;
        m_copy.reset();
        // Equal names have equal lengths, so the map's view of this string stays good.
        std::ranges::copy(name, m_spellings[indexOf(symbol)].begin());
    }
    return symbol;
}

std::shared_ptr<const SymbolTable::Copy> SymbolTable::copy()
{
    if (!m_copy) {
        auto made = std::make_shared<Copy>();
        made->isSpelled = m_isSpelled;
        made->ends.reserve(m_spellings.size());
        for (const std::string& spelling : m_spellings)
            made->ends.push_back(static_cast<std::uint32_t>(made->letters.append(spelling).size()));
        made->letters.shrink_to_fit();
        m_copy = std::move(made);
    }
    return m_copy;
}

void SymbolTable::restore(const std::shared_ptr<const Copy>& copy)
{
    if (copy == m_copy)
        return;
    m_symbols.clear();
    m_spellings.clear();
    m_hashes.clear();
    std::uint32_t start = 0;
    for (const std::uint32_t end : copy->ends) {
        intern(std::string_view(copy->letters).substr(start, end - start));
        start = end;
    }
    m_isSpelled = copy->isSpelled;
    m_copy = copy;
}

} // namespace footlight::lingo

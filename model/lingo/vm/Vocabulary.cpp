#include "model/lingo/vm/Vocabulary.h"

#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"

#include <algorithm>
#include <ranges>

namespace footlight::lingo {

namespace {

template <typename T>
T& entryFor(std::vector<T>& entries, Symbol name)
{
    entries.resize(std::max(entries.size(), indexOf(name) + 1));
    return entries[indexOf(name)];
}

template <typename Row>
void considerAll(const std::vector<const Row*>& rows, Suggestion& suggestion)
{
    for (const Row* row : rows) {
        if (row && !row->name.starts_with('('))
            suggestion.consider(row->name);
    }
}

} // namespace

Vocabulary::Vocabulary(SymbolTable& symbols)
    : m_symbols(symbols)
{
}

void Vocabulary::add(const Topic& topic)
{
    m_topics.push_back(topic);
    for (const Builtin& builtin : topic.builtins) {
        const Symbol name = m_symbols.intern(builtin.name);
        entryFor(m_builtins[static_cast<std::size_t>(topic.owner)], name) = &builtin;
        if (topic.owner != Type::Void)
            entryFor(m_isMethod, name) = 1;
    }
    const Type propertyOwner = topic.owner == Type::Void ? Type::System : topic.owner;
    for (const Property& property : topic.properties)
        entryFor(m_properties[static_cast<std::size_t>(propertyOwner)], m_symbols.intern(property.name)) = &property;
}

void Vocabulary::add(const UnsupportedFeature& feature)
{
    for (const auto word : std::views::split(feature.names, ' ')) {
        const std::string_view name(word.begin(), word.end());
        m_unsupportedByHash.emplace(foldedHash(name), m_unsupported.size());
        m_unsupported.push_back({name, &feature});
    }
}

const UnsupportedFeature* Vocabulary::unsupported(Type owner, Symbol name) const
{
    for (auto [place, end] = m_unsupportedByHash.equal_range(m_symbols.hash(name)); place != end; ++place) {
        const UnsupportedName& each = m_unsupported[place->second];
        if (each.feature->owner == owner && equalFolded(each.name, m_symbols.name(name)))
            return each.feature;
    }
    return nullptr;
}

void Vocabulary::suggestBuiltins(Type owner, Suggestion& suggestion) const
{
    considerAll(m_builtins[static_cast<std::size_t>(owner)], suggestion);
}

void Vocabulary::suggestProperties(Type owner, Suggestion& suggestion) const
{
    considerAll(m_properties[static_cast<std::size_t>(owner)], suggestion);
}

} // namespace footlight::lingo

#include "model/lingo/vm/Vocabulary.h"

#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"

#include <algorithm>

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
    m_unsupported.push_back(feature);
}

bool Vocabulary::isUnsupported(Symbol name) const
{
    // Only failures ask, so these names are not worth interning in every playback.
    const std::string wanted = ' ' + foldCase(m_symbols.name(name)) + ' ';
    return std::ranges::any_of(m_unsupported, [&](const UnsupportedFeature& feature) {
        return (' ' + foldCase(feature.names) + ' ').find(wanted) != std::string::npos;
    });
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

#pragma once

#include "model/builder/Phrases.h"

/// What the table of phrases is made with.
namespace footlight::builder {

inline Blank valueBlank(std::string label, PropertyKind kind, std::string format, Literal initial)
{
    return {
        .spec
        = {.label = std::move(label), .kind = kind, .format = std::move(format), .defaultValue = std::move(initial)}};
}

inline Blank wholeBlank(std::string label, int initial, std::optional<PropertySpec::Range> range = {})
{
    Blank blank = valueBlank(std::move(label), PropertyKind::Integer, "integer", {initial});
    blank.spec.range = range;
    return blank;
}

inline Blank textBlank(std::string label, std::string initial)
{
    return valueBlank(std::move(label), PropertyKind::String, "string", {std::move(initial)});
}

inline Blank usedAs(Blank::Use use, Blank blank)
{
    blank.use = use;
    return blank;
}

inline Blank spriteBlank(std::string label)
{
    return usedAs(Blank::Use::Reference, valueBlank(std::move(label), PropertyKind::Sprite, "sprite", {0}));
}

inline Blank memberBlank(std::string label, std::string format, std::vector<MemberType> types)
{
    Blank blank = valueBlank(std::move(label), PropertyKind::Member, std::move(format), {Literal::Symbol{"none"}});
    blank.spec.memberTypes = std::move(types);
    return usedAs(Blank::Use::Reference, std::move(blank));
}

inline Blank anyBlank(std::string label, int initial, std::string_view formula = {})
{
    Blank blank = valueBlank(std::move(label), PropertyKind::Expression, "integer", {initial});
    blank.formula = formula;
    return blank;
}

inline void addPhrases(std::vector<Phrase>& all, Role role, std::string_view group, std::initializer_list<Phrase> rows)
{
    for (const Phrase& row : rows) {
        Phrase& phrase = all.emplace_back(row);
        phrase.role = role;
        phrase.group = group;
        phrase.sentence = row.sentence.empty() ? row.title : row.sentence;
    }
}

void addFormulas(std::vector<Phrase>& all);

} // namespace footlight::builder

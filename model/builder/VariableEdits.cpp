#include "model/builder/VariableEdits.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/builder/Names.h"
#include "model/builder/Reader.h"
#include "model/builder/Writer.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/MemberUses.h"

namespace footlight::builder {

namespace {

Result<movie::Movie> withVariableAt(const movie::Movie& movie, std::size_t index, const movie::Variable& variable)
{
    movie::Settings settings = movie.settings();
    settings.variables.resize(std::max(settings.variables.size(), index + 1));
    settings.variables[index] = variable;
    Result<movie::Movie> changed = movie.withSettings(std::move(settings));
    if (changed && !equalFolded(prefixedName('g', variable.name), variable.globalName()))
        return Error{translated("A variable's name has only letters, digits and spaces.")};
    return changed;
}

Result<movie::Movie> withRulesFollowing(const movie::Movie& movie, const movie::Member& script,
                                        const movie::Variable& before, const movie::Variable& after)
{
    const std::string_view source = script.script ? script.script->contents() : "";
    if (!isMadeFromMenus(source))
        return movie;
    Result<Behavior> rules = readScript(source);
    if (!rules)
        return Error{translated("The rules of “%1” cannot follow. %2", script.displayName(), rules.error().message)};
    bool losesItsSprite = false;
    forEachFilling(*rules, [&](const Blank& blank, Filling& filling) {
        if (!blank.isVariable() || !before.isNamed(variableKeyIn(filling.value)))
            return;
        filling.value = variableFilling(after);
        losesItsSprite
            = losesItsSprite || (blank.use == Blank::Use::SpriteVariable && !filling.value.as<Literal::Symbol>());
    });
    if (losesItsSprite)
        return Error{translated("“%1” asks a sprite for its own “%2”.", script.displayName(), before.name)};
    return movie::setScriptText(movie, script.id, writeScript(*rules, movie));
}

} // namespace

Result<movie::Movie> addVariable(const movie::Movie& movie, const movie::Variable& variable)
{
    return withVariableAt(movie, movie.settings().variables.size(), variable);
}

Result<movie::Movie> changeVariable(const movie::Movie& movie, std::size_t index, const movie::Variable& variable)
{
    const movie::Variable& before = movie.settings().variables.at(index);
    Result<movie::Movie> result = withVariableAt(movie, index, variable);
    if (variableFilling(before) == variableFilling(variable))
        return result;
    for (const movie::Member* member : movie.members()) {
        if (!result || !movie::usesVariable(*member, before))
            continue;
        movie::Member renamed = *member;
        if (auto* text = renamed.as<movie::Text>()) {
            text->text = movie::withBracesFilled(text->text, [&](std::string_view name) {
                return before.isNamed(name) ? std::optional('{' + variable.name + '}') : std::nullopt;
            });
        }
        result = withRulesFollowing(*result->withMember(renamed), renamed, before, variable);
    }
    return result;
}

Result<movie::Movie> removeVariable(const movie::Movie& movie, std::size_t index)
{
    movie::Settings settings = movie.settings();
    const movie::Variable& variable = settings.variables.at(index);
    for (const movie::Member* member : movie.members()) {
        if (movie::usesVariable(*member, variable))
            return Error{translated("“%1” is still used by “%2”.", variable.name, member->displayName())};
    }
    settings.variables.erase(settings.variables.begin() + static_cast<std::ptrdiff_t>(index));
    return movie.withSettings(std::move(settings));
}

movie::Movie withVariablesOf(const movie::Movie& movie, const Behavior& behavior)
{
    using Owner = movie::Variable::Owner;
    movie::Movie result = movie;
    forEachFilling(behavior, [&](const Blank& blank, const Filling& filling) {
        const movie::Variable variable{.name = variableKeyIn(filling.value),
                                       .owner = filling.value.as<Literal::Symbol>() ? Owner::EachSprite : Owner::Movie};
        // One that is there already is refused.
        if (const Result<movie::Movie> added = blank.isVariable() ? addVariable(result, variable) : result)
            result = *added;
    });
    return result;
}

} // namespace footlight::builder

#include "model/runtime/probe/Answers.h"

#include "model/base/Encoding.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/Prober.h"

namespace footlight::runtime {

std::optional<Literal> literalFrom(Prober& prober, const std::function<std::optional<lingo::Value>()>& ask)
{
    try {
        const std::optional<lingo::Value> value = ask();
        return value ? std::optional(toLiteral(prober.vm(), *value)) : std::nullopt;
    } catch (const lingo::ScriptError& error) {
        prober.errors.push_back({.message = error.what()});
        return std::nullopt;
    }
}

const Literal& optionOf(const Literal& list, std::string_view key)
{
    static const Literal none;
    const auto* props = list.as<Literal::Props>();
    for (std::size_t index = 0; props && index < props->keys.size(); ++index) {
        if (props->keys[index] == Literal{Literal::Symbol{std::string(key)}})
            return props->values[index];
    }
    return none;
}

std::string wordsOf(const Literal& value)
{
    if (const auto* symbol = value.as<Literal::Symbol>())
        return symbol->name;
    return value.as<std::string>() ? withLineEnds(*value.as<std::string>(), '\n') : "";
}

std::vector<movie::Parameter> parametersIn(const Literal& list)
{
    std::vector<movie::Parameter> parameters;
    const auto* props = list.as<Literal::Props>();
    for (std::size_t index = 0; props && index < props->keys.size(); ++index) {
        if (const auto* key = props->keys[index].as<Literal::Symbol>())
            parameters.push_back({key->name, props->values[index]});
    }
    return parameters;
}

} // namespace footlight::runtime

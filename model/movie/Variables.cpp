#include "model/movie/Variables.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

#include <algorithm>
#include <set>

namespace footlight::movie {

namespace {

bool isNameLetter(char byte)
{
    return (asciiLower(byte) >= 'a' && asciiLower(byte) <= 'z') || (byte & 0x80) != 0;
}

std::string joinedWords(std::string_view words, bool beginsWithCapital)
{
    std::string joined;
    bool isCapital = beginsWithCapital;
    for (const char byte : words) {
        if (byte != ' ')
            joined += isCapital && byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
        isCapital = byte == ' ' && (isCapital || !joined.empty());
    }
    return joined;
}

bool holdsItsKind(const Variable& variable)
{
    if (variable.kind == Variable::Kind::YesOrNo)
        return variable.initial == Literal{0} || variable.initial == Literal{1};
    return variable.kind == Variable::Kind::Text ? variable.initial.as<std::string>() != nullptr
                                                 : variable.initial.number().has_value();
}

} // namespace

std::string Variable::key() const
{
    return joinedWords(name, false);
}

std::string Variable::globalName() const
{
    return 'g' + joinedWords(name, true);
}

bool Variable::isNamed(std::string_view other) const
{
    return equalFolded(key(), joinedWords(other, false));
}

std::span<const Variable> kitVariables()
{
    static const Variable kit[] = {{.name = "score"}, {.name = "lives", .initial = {3}}};
    return kit;
}

const Variable* findVariable(std::span<const Variable> variables, std::string_view name)
{
    for (const std::span<const Variable> some : {variables, kitVariables()}) {
        for (const Variable& variable : some) {
            if (variable.isNamed(name))
                return &variable;
        }
    }
    return nullptr;
}

Result<void> checkVariables(std::span<const Variable> variables)
{
    if (std::ssize(variables) > maxVariables)
        return Error{translated("A movie cannot have more than %1 variables.", maxVariables)};
    const auto isNameByte
        = [](char byte) { return isNameLetter(byte) || byte == ' ' || byte == '_' || (byte >= '0' && byte <= '9'); };
    std::set<std::string> keys;
    for (const Variable& variable : kitVariables())
        keys.insert(variable.key());
    for (const Variable& variable : variables) {
        const std::string& name = variable.name;
        if (name.empty() || !isNameLetter(name.front()) || !std::ranges::all_of(name, isNameByte))
            return Error{
                translated("A variable's name begins with a letter, and has only letters, digits and spaces.")};
        if (characterCount(name) > longestVariableName)
            return Error{translated("A variable's name can have at most %1 characters.", longestVariableName)};
        if (!keys.insert(foldCase(variable.key())).second)
            return Error{translated("There is already a variable named “%1”.", name)};
        if (!holdsItsKind(variable))
            return Error{translated("“%1” starts as a value of another kind than it holds.", name)};
    }
    return {};
}

std::string withBracesFilled(std::string_view text,
                             const std::function<std::optional<std::string>(std::string_view name)>& valueOf)
{
    std::string filled;
    for (std::size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const std::size_t open = text.rfind('{', close);
        const std::optional<std::string> value
            = open == std::string_view::npos ? std::nullopt : valueOf(text.substr(open + 1, close - open - 1));
        filled.append(text.substr(0, value ? open : close + 1)).append(value.value_or(""));
        text.remove_prefix(close + 1);
    }
    return filled.append(text);
}

} // namespace footlight::movie

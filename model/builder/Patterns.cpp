#include "model/builder/Patterns.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::builder {

namespace {

using TokenKind = lingo::Token::Kind;

const lingo::Token* takeToken(Tokens& tokens, TokenKind kind)
{
    if (tokens.empty() || tokens.front().kind != kind)
        return nullptr;
    const lingo::Token* token = &tokens.front();
    tokens = tokens.subspan(1);
    return token;
}

std::optional<double> takeNumber(Tokens& tokens, bool mayBeFloat)
{
    const double sign = takeLingo(tokens, "-") ? -1 : 1;
    const lingo::Token* token = takeToken(tokens, TokenKind::Integer);
    if (!token && mayBeFloat)
        token = takeToken(tokens, TokenKind::Float);
    return token ? std::optional(sign * token->number) : std::nullopt;
}

std::optional<Literal> takePoint(Tokens& tokens)
{
    const std::optional<double> x = takeLingo(tokens, "point(") ? takeNumber(tokens, true) : std::nullopt;
    const std::optional<double> y = x && takeLingo(tokens, ",") ? takeNumber(tokens, true) : std::nullopt;
    return x && y && takeLingo(tokens, ")") ? std::optional(Literal{PointF{*x, *y}}) : std::nullopt;
}

bool takeStringPiece(Tokens& tokens, std::string& text)
{
    for (const auto& [word, character] : {std::pair{"QUOTE", '"'}, {"RETURN", '\r'}, {"TAB", '\t'}}) {
        if (takeLingo(tokens, word)) {
            text += character;
            return true;
        }
    }
    if (takeLingo(tokens, "numToChar(")) {
        // A line feed would be written back as RETURN.
        const lingo::Token* code = takeToken(tokens, TokenKind::Integer);
        if (!code || code->number >= ' ' || code->number == '\n')
            return false;
        text += static_cast<char>(code->number);
        return takeLingo(tokens, ")");
    }
    const lingo::Token* piece = takeToken(tokens, TokenKind::String);
    text += piece ? piece->text : "";
    return piece != nullptr;
}

std::optional<Literal> takeAnyConstant(Tokens& tokens, bool wantsFloat)
{
    if (const lingo::Token* symbol = takeToken(tokens, TokenKind::Symbol))
        return Literal{Literal::Symbol{symbol->text}};
    if (takeLingo(tokens, "VOID"))
        return Literal{};
    if (tokens.empty())
        return std::nullopt;
    if (tokens.front().key == "point")
        return takePoint(tokens);
    if (tokens.front().kind == TokenKind::String || tokens.front().kind == TokenKind::Word) {
        const bool isSymbol = takeLingo(tokens, "symbol(");
        const std::optional<std::string> text = takeString(tokens);
        if (!text || (isSymbol && !takeLingo(tokens, ")")))
            return std::nullopt;
        return isSymbol ? Literal{Literal::Symbol{*text}} : Literal{*text};
    }
    const std::optional<double> number = takeNumber(tokens, wantsFloat);
    if (!number)
        return std::nullopt;
    return wantsFloat ? Literal{*number} : Literal{static_cast<int>(*number)};
}

bool suits(const Literal& value, const PropertySpec& spec)
{
    if (!spec.choices.empty())
        return std::ranges::count(spec.choices, value, &PropertySpec::Choice::value) > 0;
    switch (spec.kind) {
    case PropertyKind::Sprite:
    case PropertyKind::Member:
    case PropertyKind::Marker:
        return value.as<int>() || value.as<std::string>() || value.as<Literal::Symbol>();
    case PropertyKind::Message:
        return value.isVoid() || value.as<Literal::Symbol>();
    default:
        return value.value.index() == spec.defaultValue.value.index();
    }
}

} // namespace

bool takeLingo(Tokens& tokens, std::string_view text)
{
    if (text.empty())
        return true;
    const std::vector<lingo::Token> wanted = lingo::tokenize(text);
    const std::size_t count = wanted.size() - 2;
    const auto isSame = [](const lingo::Token& first, const lingo::Token& second) {
        return first.kind == second.kind && equalFolded(first.text, second.text);
    };
    if (tokens.size() < count || !std::ranges::equal(tokens.first(count), Tokens(wanted).first(count), isSame))
        return false;
    tokens = tokens.subspan(count);
    return true;
}

std::string fillPattern(std::string_view pattern, const std::function<std::string(char)>& fill)
{
    std::string text;
    for (std::size_t gap = pattern.find('{'); gap != std::string_view::npos; gap = pattern.find('{')) {
        text.append(pattern.substr(0, gap)).append(fill(pattern[gap + 1]));
        pattern.remove_prefix(gap + 3);
    }
    return text.append(pattern);
}

bool matchPattern(std::string_view pattern, Tokens tokens, const std::function<bool(char, Tokens&)>& take)
{
    return takePattern(pattern, tokens, take) && tokens.empty();
}

bool takePattern(std::string_view pattern, Tokens& tokens, const std::function<bool(char, Tokens&)>& take)
{
    for (std::size_t gap = pattern.find('{'); gap != std::string_view::npos; gap = pattern.find('{')) {
        if (!takeLingo(tokens, pattern.substr(0, gap)) || tokens.empty() || !take(pattern[gap + 1], tokens))
            return false;
        pattern.remove_prefix(gap + 3);
    }
    return takeLingo(tokens, pattern);
}

bool matchPattern(std::string_view pattern, Tokens tokens)
{
    return takeLingo(tokens, pattern) && tokens.empty();
}

std::optional<Literal> takeConstant(Tokens& tokens, const PropertySpec& spec)
{
    const std::optional<Literal> value = takeAnyConstant(tokens, spec.kind == PropertyKind::Float);
    return value && suits(*value, spec) ? value : std::nullopt;
}

std::optional<std::string> takeString(Tokens& tokens)
{
    std::string text;
    do {
        if (!takeStringPiece(tokens, text))
            return std::nullopt;
    } while (takeLingo(tokens, "&"));
    return withLineEnds(text, '\n');
}

std::string settingPattern(const PropertySpec& spec)
{
    std::string range;
    for (const PropertySpec::Choice& choice : spec.choices)
        range.append(range.empty() ? "#" : ", #").append(choice.label);
    if (spec.range) {
        range = "#min: " + std::to_string(static_cast<int>(spec.range->min))
                + ", #max: " + std::to_string(static_cast<int>(spec.range->max));
    }
    return "settings[{p}] = [#comment: {l}, #format: #" + spec.format + ", #default: {d}"
           + (range.empty() ? "" : ", \\\n  #range: [" + range + ']') + "{q}{x}]";
}

} // namespace footlight::builder

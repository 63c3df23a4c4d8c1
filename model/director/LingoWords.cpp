#include "model/director/LingoWords.h"

#include "model/base/Decimals.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace footlight::director {

namespace {

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isPartOfName(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80 || isDigit(byte) || byte == '_'
           || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

/// Empty for a character that can stand between quotes.
std::string constantFor(char byte)
{
    switch (byte) {
    case '"':
        return "QUOTE";
    case '\r':
        return "RETURN";
    case '\t':
        return "TAB";
    case '\b':
        return "BACKSPACE";
    case 3:
        return "ENTER";
    default:
        return static_cast<unsigned char>(byte) < ' ' ? "numToChar(" + std::to_string(byte) + ')' : std::string();
    }
}

} // namespace

std::string legalName(std::string name)
{
    std::ranges::replace_if(name, [](char byte) { return !isPartOfName(byte); }, '_');
    return name.empty() || isDigit(name.front()) ? '_' + name : name;
}

Term integerTerm(int value)
{
    return {std::to_string(value), value < 0 ? Binding::Sign : Binding::Number, value};
}

Term floatTerm(double value)
{
    std::string text = shortestDecimal(std::isfinite(value) ? value : 0);
    if (text.find('.') == std::string::npos)
        text.insert(std::min(text.find('e'), text.size()), ".0");
    return {text, std::signbit(value) ? Binding::Sign : Binding::Number};
}

Term stringTerm(std::string_view value)
{
    Term term{value.empty() ? "EMPTY" : ""};
    for (std::size_t at = 0; at < value.size();) {
        if (at > 0) {
            term.text += " & ";
            term.binding = Binding::Joining;
        }
        std::size_t end = at;
        while (end < value.size() && constantFor(value[end]).empty())
            ++end;
        term.text += end > at ? '"' + std::string(value.substr(at, end - at)) + '"' : constantFor(value[at]);
        at = std::max(end, at + 1);
    }
    return term;
}

Term symbolTerm(const std::string& name)
{
    if (legalName(name) == name)
        return {.text = '#' + name, .binding = Binding::Number, .symbol = name};
    return {.text = "symbol(" + stringTerm(name).text + ')', .symbol = legalName(name)};
}

Term binaryTerm(Term left, std::string_view sign, Binding binding, const Term& right)
{
    // To Lingo `and` and `or` bind alike, which few readers expect.
    const Binding tighter = std::max(static_cast<Binding>(static_cast<int>(binding) + 1), Binding::Comparison);
    const bool carriesOn = left.binding == binding && binding != Binding::Comparison;
    std::string text = std::move(left).as(carriesOn ? binding : tighter);
    text.append(" ").append(sign).append(" ").append(right.as(tighter));
    return {std::move(text), binding};
}

Term phrase(std::string text)
{
    return {std::move(text), Binding::Phrase};
}

std::string listed(std::span<const Term> terms)
{
    std::string text;
    for (const Term& term : terms)
        text.append(&term == terms.data() ? "" : ", ").append(term.text);
    return text;
}

Term reference(std::string_view noun, const Term& which, const Term* cast)
{
    std::string text = std::string(noun) + ' ' + which.as(Binding::Number);
    if (cast && cast->integer != 0)
        text += " of castLib " + cast->as(Binding::Number);
    return phrase(std::move(text));
}

Term chunkOf(Term text, std::span<const Term, 8> range)
{
    constexpr std::array units{"char", "word", "item", "line"};
    constexpr int lastChar = -30'000;
    for (std::size_t unit = units.size(); unit-- > 0;) {
        const Term& first = range[2 * unit];
        const Term& last = range[2 * unit + 1];
        if (first.integer == 0)
            continue;
        std::string which = std::string(units[unit]) + ' ' + first.as(Binding::Number)
                            + (last.integer == 0 ? "" : " to " + last.as(Binding::Number));
        // The last word, item and line are written in the place of the first char.
        if (const int code = first.integer.value_or(0); code <= lastChar && code > lastChar - 4)
            which = std::string("the last ") + units[unit == 0 ? lastChar - code : unit];
        text = phrase(which + " of " + text.as(Binding::Phrase));
        text.isChunk = true;
    }
    return text;
}

} // namespace footlight::director

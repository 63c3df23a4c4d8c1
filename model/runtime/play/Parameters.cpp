#include "model/runtime/play/Parameters.h"

#include "model/base/Decimals.h"
#include "model/base/Unicode.h"
#include "model/lingo/vm/Coercion.h"
#include "model/movie/score/BehaviorEdits.h"

#include <cctype>
#include <cmath>

namespace footlight::runtime {

namespace {

std::string shortestDigits(double number)
{
    return shortestDecimal(std::isfinite(number) ? number : 0);
}

/// Strings have no escapes, so quotes and line ends are spelled with their constants.
std::string stringLiteral(std::string_view text)
{
    std::string spelled;
    do {
        const bool isPlain = text.empty() || (text[0] != '"' && static_cast<unsigned char>(text[0]) >= ' ');
        const auto isSpecial = [](char byte) { return byte == '"' || static_cast<unsigned char>(byte) < ' '; };
        const std::size_t length = isPlain ? std::ranges::find_if(text, isSpecial) - text.begin() : 1;
        spelled += spelled.empty() ? "" : " & ";
        if (isPlain)
            spelled.append("\"").append(text.substr(0, length)).append("\"");
        else
            spelled += text[0] == '"'    ? "QUOTE"
                       : text[0] == '\r' ? "RETURN"
                       : text[0] == '\t' ? "TAB"
                                         : "numToChar(" + std::to_string(text[0]) + ')';
        text.remove_prefix(length);
    } while (!text.empty());
    return spelled;
}

struct LiteralSpeller {
    const movie::Movie& movie;

    std::string operator()(std::monostate) const { return "VOID"; }
    std::string operator()(int number) const { return std::to_string(number); }
    std::string operator()(double number) const
    {
        const std::string digits = shortestDigits(number);
        return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
    }
    std::string operator()(const std::string& text) const { return stringLiteral(text); }
    std::string operator()(const Literal::Symbol& symbol) const
    {
        const auto isNameByte = [](char byte) {
            return byte == '_' || (byte & 0x80) != 0 || std::isalnum(static_cast<unsigned char>(byte)) != 0;
        };
        return !symbol.name.empty() && std::ranges::all_of(symbol.name, isNameByte)
                   ? '#' + symbol.name
                   : "symbol(" + stringLiteral(symbol.name) + ')';
    }
    std::string operator()(MemberId id) const
    {
        const movie::Member* member = movie.member(id);
        if (member && movie.memberNamed(member->name) == member)
            return "member(" + stringLiteral(member->name) + ')';
        return (*this)(movie.slotOf(id).value_or(Slot{}));
    }
    std::string operator()(SpanId id) const { return std::to_string(movie.span(id) ? movie.span(id)->channel : 0); }
    std::string operator()(Slot slot) const
    {
        return "member(" + std::to_string(slot.number) + (slot.cast > 1 ? ", " + std::to_string(slot.cast) : "") + ')';
    }
    std::string operator()(PointF point) const { return call("point", {point.x, point.y}); }
    std::string operator()(const RectF& rect) const
    {
        return call("rect", {rect.left, rect.top, rect.right, rect.bottom});
    }
    std::string operator()(Color color) const { return "rgb(\"" + color.hex() + "\")"; }
    std::string operator()(const Literal::List& list) const
    {
        std::string text;
        for (const Literal& item : list)
            text += (text.empty() ? "" : ", ") + literalText(movie, item);
        return '[' + text + ']';
    }
    std::string operator()(const Literal::Props& props) const
    {
        std::string text;
        for (std::size_t index = 0; index < props.keys.size(); ++index) {
            const std::string key = literalText(movie, props.keys[index]);
            const bool isBareWord = std::isalpha(static_cast<unsigned char>(key[0])) != 0;
            text += (index > 0 ? ", " : "") + (isBareWord ? '(' + key + ')' : key) + ": "
                    + literalText(movie, props.values[index]);
        }
        return '[' + (text.empty() ? ":" : text) + ']';
    }

    static std::string call(const std::string& name, std::initializer_list<double> numbers)
    {
        std::string text;
        for (const double number : numbers)
            text += (text.empty() ? "" : ", ") + shortestDigits(number);
        return name + '(' + text + ')';
    }
};

/// A string's or symbol's own text, and otherwise the value as Lingo.
std::string bareText(const movie::Movie& movie, const Literal& value)
{
    if (const auto* symbol = value.as<Literal::Symbol>())
        return symbol->name;
    return value.as<std::string>() ? *value.as<std::string>() : value.isVoid() ? "" : literalText(movie, value);
}

double numberIn(const Literal& value)
{
    const auto* text = value.as<std::string>();
    const std::optional<lingo::Value> parsed = text ? lingo::parseNumber(*text) : std::nullopt;
    return parsed ? parsed->asNumber() : value.number().value_or(0);
}

Literal initialMember(const movie::Movie& movie, const PropertySpec& spec)
{
    const Literal& given = spec.defaultValue;
    const auto isSuitable = [&](const movie::Member* member) {
        return member && std::ranges::find(spec.memberTypes, member->type()) != spec.memberTypes.end();
    };
    const std::vector<const movie::Member*> members = movie.members();
    const auto isNamed = [&](const movie::Member* member) {
        return given == Literal{member->id} || given == Literal{member->slot}
               || (member->slot.cast == 1 && given == Literal{member->slot.number})
               || (given.as<std::string>() && !member->name.empty()
                   && equalFolded(*given.as<std::string>(), member->name));
    };
    auto found = std::ranges::find_if(
        members, [&](const movie::Member* member) { return isSuitable(member) && isNamed(member); });
    // Unlike a placeholder such as 0, the symbol #none asks for no member at all.
    if (given == Literal{Literal::Symbol{"none"}})
        return {0};
    if (found == members.end())
        found = std::ranges::find_if(members, isSuitable);
    return found == members.end() ? given : Literal{(*found)->id};
}

Literal ofKind(const movie::Movie& movie, const PropertySpec& spec)
{
    const Literal& given = spec.defaultValue;
    const double number = spec.range ? std::clamp(numberIn(given), spec.range->min, spec.range->max) : numberIn(given);
    const std::string text = bareText(movie, given);
    switch (spec.kind) {
    case PropertyKind::Integer:
    case PropertyKind::Frame:
    case PropertyKind::Cursor:
        return {lingo::roundToInteger(number)};
    case PropertyKind::Ink:
        return {static_cast<int>(
            inkFromKey(text).value_or(inkFromNumber(lingo::roundToInteger(number)).value_or(Ink::Copy)))};
    case PropertyKind::Float:
        return {number};
    case PropertyKind::Boolean:
        return {number != 0 || equalFolded(text, "true") ? 1 : 0};
    case PropertyKind::Sprite:
        return given.as<SpanId>() || movie::memberMeantBy(given) ? given
                                                                 : Literal{std::max(lingo::roundToInteger(number), 0)};
    case PropertyKind::String:
    case PropertyKind::Key:
        return {text};
    case PropertyKind::Message:
        return text.empty() ? Literal{} : Literal{Literal::Symbol{text.starts_with('#') ? text.substr(1) : text}};
    case PropertyKind::Symbol:
        return text.empty() ? given : Literal{Literal::Symbol{text.starts_with('#') ? text.substr(1) : text}};
    case PropertyKind::Member:
        return initialMember(movie, spec);
    case PropertyKind::Color:
        if (given.as<Color>())
            return given;
        return {given.number() ? Color::fromPaletteIndex(lingo::roundToInteger(number), movie.settings().palette)
                               : Color::fromHex(text).value_or(black)};
    default:
        return given;
    }
}

const PropertySpec* specNamed(std::span<const PropertySpec> specs, std::string_view key)
{
    const auto found
        = std::ranges::find_if(specs, [&](const PropertySpec& each) { return equalFolded(each.key, key); });
    return found == specs.end() ? nullptr : &*found;
}

/// The parameter whose present value fails this one's `shownWhen`, or null.
const PropertySpec* decidesAgainst(const movie::Movie& movie, const movie::Attachment& attachment,
                                   const PropertySpec& spec, std::span<const PropertySpec> specs)
{
    const PropertySpec* decider = spec.shownWhen ? specNamed(specs, spec.shownWhen->key) : nullptr;
    if (!decider || !spec.shownWhen)
        return nullptr;
    const std::string decision = bareText(movie, presentValue(movie, attachment, *decider));
    const auto isMet = [&](const Literal& wanted) { return equalFolded(bareText(movie, wanted), decision); };
    return std::ranges::any_of(spec.shownWhen->values, isMet) ? nullptr : decider;
}

} // namespace

Literal initialValue(const movie::Movie& movie, const PropertySpec& spec)
{
    if (spec.choices.empty())
        return ofKind(movie, spec);
    for (const Literal& wanted : {spec.defaultValue, ofKind(movie, spec)}) {
        for (const PropertySpec::Choice& choice : spec.choices) {
            if (choice.value == wanted || equalFolded(bareText(movie, choice.value), bareText(movie, wanted)))
                return choice.value;
        }
    }
    return spec.choices.front().value;
}

Literal presentValue(const movie::Movie& movie, const movie::Attachment& attachment, const PropertySpec& spec)
{
    const Literal* stored = attachment.parameter(spec.key);
    return stored ? *stored : initialValue(movie, spec);
}

bool isShown(const movie::Movie& movie, const movie::Attachment& attachment, const PropertySpec& spec,
             std::span<const PropertySpec> specs)
{
    if (!decidesAgainst(movie, attachment, spec, specs))
        return true;
    const Literal value = presentValue(movie, attachment, spec);
    return spec.kind == PropertyKind::Sprite ? value != Literal{0} : value != initialValue(movie, spec);
}

bool isNothingChosen(const Literal& value, const PropertySpec& spec)
{
    if (spec.kind == PropertyKind::Member)
        return !value.as<MemberId>() && !value.as<std::string>();
    return value.isVoid() || value == Literal{0} || value == Literal{std::string()};
}

std::string overriderOf(const movie::Movie& movie, const movie::Span& span, const movie::Attachment& attachment,
                        const PropertySpec& spec, std::span<const PropertySpec> specs)
{
    if (const auto* behavior = spec.overriddenBy.as<std::string>();
        behavior && movie::hasBehaviorNamed(movie, span, *behavior))
        return *behavior;
    const auto* key = spec.overriddenBy.as<Literal::Symbol>();
    if (const PropertySpec* other = key ? specNamed(specs, key->name) : nullptr;
        other && !isNothingChosen(presentValue(movie, attachment, *other), *other))
        return other->label;
    // A sprite that has been chosen may count whatever else is.
    const PropertySpec* decider = decidesAgainst(movie, attachment, spec, specs);
    return decider && spec.kind != PropertyKind::Sprite ? decider->label : "";
}

Literal asProps(const std::vector<movie::Parameter>& parameters)
{
    Literal::Props props;
    for (const movie::Parameter& parameter : parameters) {
        props.keys.push_back({Literal::Symbol{parameter.key}});
        props.values.push_back(parameter.value);
    }
    return {std::move(props)};
}

std::string literalText(const movie::Movie& movie, const Literal& literal)
{
    return std::visit(LiteralSpeller{movie}, literal.value);
}

} // namespace footlight::runtime

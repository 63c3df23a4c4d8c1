#include "model/lingo/vm/Printing.h"

#include "model/base/Decimals.h"
#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Calendar.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/StandIn.h"
#include "model/lingo/vm/StringEdits.h"
#include "model/lingo/vm/Walk.h"

#include <charconv>
#include <cmath>

namespace footlight::lingo {

namespace {

void appendInteger(std::string& text, std::int64_t number, int base = 10)
{
    char digits[24];
    text.append(digits, std::to_chars(digits, std::end(digits), number, base).ptr);
}

void appendFloat(std::string& text, double number, int precision)
{
    if (!std::isfinite(number)) {
        text += std::isnan(number) ? "NAN" : number > 0 ? "INF" : "-INF";
        return;
    }
    const bool isHuge = std::abs(number) >= 1e16;
    const double shown = precision == 0 ? std::round(number) + 0.0 : number + 0.0;
    text += spellDecimal(shown, isHuge ? 14 : std::abs(precision), isHuge);
    if (precision < 0 && !isHuge) {
        text.resize(text.find_last_not_of('0') + 1);
        text.resize(text.size() - (text.ends_with('.') ? 1 : 0));
    }
}

void appendCall(std::string& text, std::string_view name, std::initializer_list<int> numbers)
{
    text += name;
    for (const int& number : numbers) {
        text += &number == numbers.begin() ? "( " : ", ";
        appendInteger(text, number);
    }
    text += " )";
}

void appendLiteral(Walk& walk, std::string& text, Value value);

void appendItems(Walk& walk, std::string& text, Value list)
{
    const Walk::Level level(walk, sizeOfList(list));
    const Type type = list.type();
    text += type == Type::Point ? "point(" : type == Type::Rect ? "rect(" : "[";
    for (std::size_t index = 0; index < sizeOfList(list); ++index) {
        text += index > 0 ? ", " : "";
        if (type == Type::PropList) {
            appendLiteral(walk, text, list.asPropList()->items[index].key);
            text += ": ";
        }
        appendLiteral(walk, text, itemOfList(list, index));
        if (text.size() > maxStringBytes)
            throw ScriptError(translated("As text, this list is larger than %1 MB.", maxStringBytes >> 20));
    }
    text += list.isTuple() ? ")" : type == Type::PropList && sizeOfList(list) == 0 ? ":]" : "]";
}

void appendLiteral(Walk& walk, std::string& text, Value value)
{
    Vm& vm = walk.vm();
    switch (value.type()) {
    case Type::Void:
        text += "<Void>";
        break;
    case Type::Integer:
        appendInteger(text, value.asInteger());
        break;
    case Type::Float:
        appendFloat(text, value.asFloat(), vm.state().floatPrecision);
        break;
    case Type::Symbol:
        text.append("#").append(vm.symbols().name(value.asSymbol()));
        break;
    case Type::String:
        text.append("\"").append(value.asString()->view()).append("\"");
        break;
    case Type::System:
        text += value == globalsObject ? "<_global>" : "<_movie>";
        break;
    case Type::List:
    case Type::PropList:
    case Type::Point:
    case Type::Rect:
        appendItems(walk, text, value);
        break;
    case Type::Instance:
        text.append("<offspring \"").append(value.asInstance()->script->name).append("\" 2 ");
        appendInteger(text, value.asObject()->hash, 16);
        text += '>';
        break;
    case Type::Script:
        text.append("(script \"").append(value.asInstance()->script->name).append("\")");
        break;
    case Type::Color:
        if (const auto& color = *value.as<ColorObject>(); color.paletteIndex >= 0)
            text.append("paletteIndex(").append(std::to_string(color.paletteIndex)).append(")");
        else
            appendCall(text, "rgb", {color.color.red, color.color.green, color.color.blue});
        break;
    case Type::Date: {
        const auto [year, month, day] = datePartsOf(value.as<DateObject>()->days);
        appendCall(text, "date", {year, month, day});
        break;
    }
    default:
        text += vm.vocabulary().hostType(value.type())->print(vm, value);
    }
}

} // namespace

void appendText(Vm& vm, std::string& text, Value value)
{
    if (value.isString()) {
        text += value.asString()->view();
    } else if (value.isSymbol()) {
        text += vm.symbols().name(value.asSymbol());
    } else if (!value.isVoid() && value != standIn) {
        Walk walk(vm);
        appendLiteral(walk, text, value);
    }
}

std::string literalText(Vm& vm, Value value)
{
    std::string text;
    Walk walk(vm);
    appendLiteral(walk, text, value);
    return text;
}

Value join(Vm& vm, std::span<const Value> pieces)
{
    // Short pieces are gathered here first, so that a typical join makes one string.
    char gathered[256];
    std::size_t size = 0;
    std::size_t length = 0;
    const bool startsWithString = pieces[0].isString();
    const String* head = (startsWithString ? pieces[0] : vm.heap().string({}, 0)).asString();
    for (const Value piece : pieces.subspan(startsWithString ? 1 : 0)) {
        constexpr std::size_t longestInteger = 11;
        if (piece.isInteger() && size + longestInteger <= sizeof(gathered)) {
            const std::size_t digits
                = std::to_chars(gathered + size, std::end(gathered), piece.asInteger()).ptr - gathered - size;
            size += digits;
            length += digits;
            continue;
        }
        const String& text = piece.isString() ? *piece.asString() : toString(vm, piece);
        if (size + text.size <= sizeof(gathered)) {
            std::memcpy(gathered + size, text.view().data(), text.size);
            size += text.size;
            length += text.length;
            continue;
        }
        head = vm.heap().appended(*head, {gathered, size}, length).asString();
        head = (text.size >= longString && text.size / 2 > head->size
                    ? prepended(vm.heap(), head->view(), head->length, text)
                    : vm.heap().appended(*head, text.view(), text.length))
                   .asString();
        size = length = 0;
    }
    return vm.heap().appended(*head, {gathered, size}, length);
}

std::string describe(Vm& vm, Value value)
{
    switch (value.type()) {
    case Type::Void:
        return translated("VOID (a value that was never set)");
    case Type::Integer:
    case Type::Float:
        return translated("the number %1", literalText(vm, value));
    case Type::String:
        return translated("the string %1", inQuotes(value.asString()->view()));
    case Type::Symbol:
        return translated("the symbol %1", literalText(vm, value));
    case Type::List:
        return translated("a list");
    case Type::PropList:
        return translated("a property list");
    case Type::Point:
        return translated("a point");
    case Type::Rect:
        return translated("a rect");
    case Type::Instance:
        return translated("an instance of %1", inQuotes(value.asInstance()->script->name));
    default:
        return literalText(vm, value);
    }
}

std::string capitalized(std::string phrase)
{
    if (phrase.starts_with("a ") || phrase.starts_with("an ") || phrase.starts_with("the "))
        phrase[0] = phrase[0] == 'a' ? 'A' : 'T';
    return phrase;
}

std::string_view ilkName(Vm& vm, Type type)
{
    constexpr std::string_view ilks[] = {"void",     "integer", "symbol", "object",   "float",  "string", "list",
                                         "propList", "point",   "rect",   "instance", "script", "color",  "date"};
    static_assert(std::size(ilks) == static_cast<std::size_t>(Type::FirstHost));
    return type < Type::FirstHost ? ilks[static_cast<int>(type)] : vm.vocabulary().hostType(type)->ilk;
}

} // namespace footlight::lingo

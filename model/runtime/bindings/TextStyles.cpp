#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

namespace {

enum class StylePart { Font, Size, Face, Color, ColorIndex };

/// Characters from 0, up to one that is left out.
struct Letters {
    int first = 0;
    int end = std::numeric_limits<int>::max();
};

constexpr std::pair<std::string_view, bool movie::TextRun::*> faces[]
    = {{"bold", &movie::TextRun::bold}, {"italic", &movie::TextRun::italic}, {"underline", &movie::TextRun::underline}};

/// Fields describe themselves with strings, and text members with symbols.
Value faceOf(Vm& vm, const movie::TextRun& style, bool asList)
{
    std::vector<Value> symbols;
    std::string words;
    for (const auto& [name, flag] : faces) {
        if (style.*flag) {
            symbols.push_back(vm.symbol(name));
            words += (words.empty() ? "" : ",") + std::string(name);
        }
    }
    if (symbols.empty())
        symbols.push_back(vm.symbol(words = "plain"));
    return asList ? listOf(vm, symbols) : vm.string(words);
}

Value readStyle(Vm& vm, Value member, StylePart part, Letters letters)
{
    const auto& text = toContent<movie::Text>(vm, member, "text");
    const movie::TextRun style = movie::styleAt(text, letters.first);
    if (part == StylePart::Font)
        return vm.string(style.font.empty() ? "Open Sans" : style.font);
    if (part == StylePart::Size)
        return Value::integer(style.fontSize);
    if (part == StylePart::Face)
        return faceOf(vm, style, text.kind == movie::TextKind::Text);
    return part == StylePart::Color ? vm.heap().color(style.color)
                                    : Value::integer(style.color.nearestPaletteIndex(vm.environment().palette()));
}

void restyle(Vm& vm, movie::TextRun& style, StylePart part, Value to)
{
    if (part == StylePart::Font) {
        style.font = toText(vm, to);
    } else if (part == StylePart::Size) {
        style.fontSize = toIntegerWithin(vm, to, 1, 1000);
    } else if (part == StylePart::Face) {
        const std::string words = foldCase(toText(vm, to));
        for (const auto& [name, flag] : faces)
            style.*flag = words.find(name) != std::string::npos;
    } else {
        style.color = lingo::toColor(vm, to);
    }
}

void writeStyle(Vm& vm, Value member, StylePart part, Letters letters, Value to)
{
    movie::Text text = toContent<movie::Text>(vm, member, "text");
    vm.spend(text.text.size());
    std::vector<movie::TextRun> styles = movie::stylesSplitAt(text, letters.first, letters.end);
    for (movie::TextRun& style : styles) {
        if (style.start >= letters.first && style.start < letters.end)
            restyle(vm, style, part, to);
    }
    movie::setStyles(text, std::move(styles));
    // The old runs go first, or new ones that equal them would be made to follow a change of the first letters' style.
    if (!text.runs.empty())
        changeContent<movie::Text>(vm, member, "text", [](movie::Text& old) { old.runs.clear(); });
    changeContent<movie::Text>(vm, member, "text", [&](movie::Text& old) { old = std::move(text); });
}

template <StylePart Part>
constexpr Property styleProperty(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return readStyle(vm, self, Part, {}); },
            [](Vm& vm, Value self, Value to) { writeStyle(vm, self, Part, {}, to); }};
}

constexpr Property styleProperties[] = {
    styleProperty<StylePart::Font>("font", "The font's name."),
    styleProperty<StylePart::Font>("textFont", "The same as `font`."),
    styleProperty<StylePart::Size>("fontSize", "In pixels."),
    styleProperty<StylePart::Size>("textSize", "The same as `fontSize`."),
    styleProperty<StylePart::Face>(
        "fontStyle", "Plain, or any of bold, italic and underline: a list of symbols, or for a field a string."),
    styleProperty<StylePart::Face>("textStyle", "The same as `fontStyle`."),
    styleProperty<StylePart::Color>("color", "The color of the letters."),
    styleProperty<StylePart::ColorIndex>("foreColor", "Its `color` as a palette index."),
};

StylePart partNamed(Vm& vm, Value symbol)
{
    const std::string name = foldCase(toText(vm, symbol));
    if (name.ends_with("color"))
        return name == "color" ? StylePart::Color : StylePart::ColorIndex;
    return name.ends_with("size") ? StylePart::Size : name.ends_with("style") ? StylePart::Face : StylePart::Font;
}

/// Where something would go if it were put before the chunk, and after it.
Letters lettersOf(Vm& vm, Value member, std::span<const Value> steps)
{
    if (member.isString())
        throw lingo::ScriptError(translated("Only a member's text has styles, as in member(\"title\").word[1].color."));
    toContent<movie::Text>(vm, member, "text");
    const lingo::String& text = lingo::textOf(vm, member);
    const std::vector<lingo::ChunkRange> path = lingo::chunkPath(vm, steps);
    const auto placeOf = [&](lingo::ChunkEdit side) {
        // A member's text has no line feed in it by now.
        const std::string_view marked = lingo::editChunk(vm, text, path, side, "\n").asString()->view();
        return static_cast<int>(characterCount(marked.substr(0, marked.find('\n'))));
    };
    return {placeOf(lingo::ChunkEdit::Before), placeOf(lingo::ChunkEdit::After)};
}

constexpr Builtin chunkStyleCommands[] = {
    {"(chunkStyle)", "member, style", "",
     [](Vm& vm, Arguments in) { return readStyle(vm, in[0], partNamed(vm, in[1]), lettersOf(vm, in[0], in.from(2))); }},
    {"(setChunkStyle)", "member, style, value", "",
     [](Vm& vm, Arguments in) {
         writeStyle(vm, in[0], partNamed(vm, in[1]), lettersOf(vm, in[0], in.from(3)), in[2]);
         return Value();
     }},
};

} // namespace

void addTextStyleBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Text", lingo::Type::Void, chunkStyleCommands});
    vocabulary.add(
        lingo::Topic{"The style of a member's text, or of a chunk of it", types::member, {}, styleProperties});
}

} // namespace footlight::runtime

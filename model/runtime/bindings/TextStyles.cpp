#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/vm/PropLists.h"
#include "model/movie/TextRuns.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Links.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

using movie::Letters;

/// Those from Alignment on belong to whole paragraphs.
enum class StylePart {
    Font,
    Size,
    Face,
    Color,
    ColorIndex,
    Link,
    LinkRange,
    Links,
    Tabs,
    TabCount,
    Range,
    Stored,
    Alignment,
    LineSpacing,
    List
};

constexpr std::string_view alignmentNames[] = {"left", "center", "right", "full"};
constexpr std::string_view tabTypeNames[] = {"left", "center", "right", "decimal"};
constexpr std::string_view listStyleNames[] = {"none", "bullets", "numbers"};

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

Value tabsOf(Vm& vm, const movie::Text& text)
{
    std::vector<Value> stops;
    stops.reserve(text.tabs.size());
    for (const movie::TabStop& stop : text.tabs) {
        lingo::PropList* entry = vm.heap().propList();
        lingo::addEntry(vm, *entry, vm.symbol("type"), vm.symbol(tabTypeNames[static_cast<int>(stop.alignment)]));
        lingo::addEntry(vm, *entry, vm.symbol("position"), Value::integer(stop.position));
        stops.push_back(Value::object(entry));
    }
    return listOf(vm, stops);
}

std::vector<movie::TabStop> toTabStops(Vm& vm, Value to)
{
    if (!to.isList() || to.asList()->values().size() > movie::mostTabStops)
        throw lingo::ScriptError(translated(
            "Tabs are a list of up to %1 stops, such as [[#type: #left, #position: 72]].", movie::mostTabStops));
    std::vector<movie::TabStop> stops;
    stops.reserve(to.asList()->values().size());
    for (const Value entry : to.asList()->values()) {
        const Value type = optionIn(vm, entry, "type");
        const std::size_t choice = type.isVoid() ? 0 : toChoice(vm, type, tabTypeNames);
        if (tabTypeNames[choice] == "decimal")
            warn(vm, translated("Decimal tabs are not supported, so the stop is a right one."));
        stops.push_back({toIntegerWithin(vm, optionIn(vm, entry, "position"), 0, maxPictureSide),
                         std::min(static_cast<movie::Alignment>(choice), movie::Alignment::Right)});
    }
    std::ranges::stable_sort(stops, {}, &movie::TabStop::position);
    return stops;
}

Value linksAmong(Vm& vm, const movie::Text& text, Letters letters)
{
    vm.spend(text.text.size());
    std::vector<Value> ranges;
    for (const Letters link : movie::linksIn(text)) {
        if (link.first < letters.end && link.end > letters.first)
            ranges.push_back(rangeOf(vm, link));
    }
    return listOf(vm, ranges);
}

Value readParagraphStyle(Vm& vm, const movie::Text& text, StylePart part, Letters letters)
{
    const int first = letters.first == 0 ? 0 : movie::paragraphsAround(text, letters).first;
    const movie::ParagraphStyle style = movie::paragraphStyleAt(text, first);
    if (part == StylePart::LineSpacing)
        return Value::integer(style.lineSpacing);
    if (part == StylePart::List)
        return vm.symbol(listStyleNames[static_cast<int>(style.list)]);
    const std::string_view name = alignmentNames[static_cast<int>(style.alignment)];
    return text.kind == movie::TextKind::Text ? vm.symbol(name) : vm.string(name);
}

Value readStyle(Vm& vm, Value member, StylePart part, Letters letters)
{
    const auto& text = toContent<movie::Text>(vm, member, "text");
    if (part >= StylePart::Alignment)
        return readParagraphStyle(vm, text, part, letters);
    if (part == StylePart::LinkRange)
        return rangeOf(vm, movie::linkAround(text, letters.first).value_or(Letters{-1, 0}));
    if (part == StylePart::Range)
        return rangeOf(vm, letters);
    if (part == StylePart::Links)
        return linksAmong(vm, text, letters);
    if (part == StylePart::Tabs)
        return tabsOf(vm, text);
    if (part == StylePart::TabCount)
        return Value::integer(static_cast<int>(text.tabs.size()));
    const movie::TextRun style = movie::styleAt(text, letters.first);
    if (part == StylePart::Link)
        return vm.string(style.link);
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
    } else if (part == StylePart::Link) {
        style.link = toText(vm, to);
    } else if (part == StylePart::Alignment) {
        style.alignment = static_cast<movie::Alignment>(toChoice(vm, to, alignmentNames));
    } else if (part == StylePart::LineSpacing) {
        style.lineSpacing = toIntegerWithin(vm, to, 0, 2000);
    } else if (part == StylePart::List) {
        style.list = static_cast<movie::ListStyle>(toChoice(vm, to, listStyleNames));
    } else {
        style.color = lingo::toColor(vm, to);
    }
}

void writeStyle(Vm& vm, Value member, StylePart part, Letters letters, Value to)
{
    if (part == StylePart::Tabs)
        return changeContent<movie::Text>(vm, member, "text",
                                          [&](movie::Text& text) { text.tabs = toTabStops(vm, to); });
    if (part == StylePart::LinkRange || part == StylePart::Links || part == StylePart::TabCount
        || part == StylePart::Range)
        throw lingo::ScriptError(
            translated("That can be read, but not set. Set the “hyperlink” or the “tabs” instead."));
    movie::Text text = toContent<movie::Text>(vm, member, "text");
    vm.spend(text.text.size());
    movie::restyleLetters(text, part >= StylePart::Alignment ? movie::paragraphsAround(text, letters) : letters,
                          [&](movie::TextRun& style) { restyle(vm, style, part, to); });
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
    styleProperty<StylePart::Link>("hyperlink", "The web address or the marker that it is a link to, or EMPTY."),
    {"hyperlinkRange", "The first and last character of the link that it begins in, or [0, 0].",
     [](Vm& vm, Value self) { return readStyle(vm, self, StylePart::LinkRange, {}); }},
    styleProperty<StylePart::Alignment>(
        "alignment", "Of its paragraphs: left, center, right or full. A symbol, or for a field a string."),
    styleProperty<StylePart::Alignment>("textAlign", "The same as `alignment`."),
    {"hyperlinks", "The first and last character of each link, as in [[3, 8], [20, 24]].",
     [](Vm& vm, Value self) { return readStyle(vm, self, StylePart::Links, {}); }},
    styleProperty<StylePart::Tabs>(
        "tabs",
        "The whole member's tab stops, as in [[#type: #right, #position: 200]]. A type is #left, #center or #right."),
    {"tabCount", "The number of those.",
     [](Vm& vm, Value self) { return readStyle(vm, self, StylePart::TabCount, {}); }},
    styleProperty<StylePart::List>("listStyle", "Of its paragraphs: #none, #bullets or #numbers."),
};

StylePart partNamed(Vm& vm, Value symbol)
{
    constexpr std::pair<std::string_view, StylePart> parts[] = {{"hyperlink", StylePart::Link},
                                                                {"hyperlinkrange", StylePart::LinkRange},
                                                                {"alignment", StylePart::Alignment},
                                                                {"fixedlinespace", StylePart::LineSpacing},
                                                                {"liststyle", StylePart::List},
                                                                {"hyperlinks", StylePart::Links},
                                                                {"tabs", StylePart::Tabs},
                                                                {"tabcount", StylePart::TabCount},
                                                                {"range", StylePart::Range},
                                                                {"lineheight", StylePart::LineSpacing},
                                                                {"textheight", StylePart::LineSpacing}};
    const std::string name = foldCase(toText(vm, symbol));
    for (const auto& [known, part] : parts) {
        if (name == known)
            return part;
    }
    if (name.ends_with("spacing") || name.ends_with("indent") || name == "hyperlinkstate")
        return StylePart::Stored;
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

/// Only a sprite that can be typed in shows a selection.
Value selectLetters(Vm& vm, Value member, std::span<const Value> steps)
{
    const Letters letters = lettersOf(vm, member, steps);
    const movie::Member* wanted = &toMember(vm, member);
    for (Channel channel = 1; channel <= spritesOf(vm).last(); ++channel) {
        const Sprite::State& state = spritesOf(vm).at(channel).state;
        if (state.member == wanted && (state.editable || wanted->as<movie::Text>()->editable)) {
            inputOf(vm).focus = channel;
            inputOf(vm).selection = {letters.first, letters.end};
            return {};
        }
    }
    warn(vm, translated("not supported: hilite in text that is not editable and on the stage"));
    return {};
}

constexpr Builtin chunkStyleCommands[] = {
    {"hilite", "chunk", "Selects a part of an editable member's text, as in `hilite word 2 of field \"name\"`.",
     [](Vm& vm, Arguments in) { return selectLetters(vm, in[0], {}); }},
    {"(hilite)", "member, style", "", [](Vm& vm, Arguments in) { return selectLetters(vm, in[0], in.from(2)); }},
    {"(chunkStyle)", "member, style", "",
     [](Vm& vm, Arguments in) {
         const StylePart part = partNamed(vm, in[1]);
         const Letters letters = lettersOf(vm, in[0], in.from(2));
         if (part != StylePart::Stored)
             return readStyle(vm, in[0], part, letters);
         const std::string name = foldCase(toText(vm, in[1]));
         return readStored(vm, in[0], name, name == "hyperlinkstate" ? "#normal" : "0");
     }},
    {"(setChunkStyle)", "member, style, value", "",
     [](Vm& vm, Arguments in) {
         const StylePart part = partNamed(vm, in[1]);
         const Letters letters = lettersOf(vm, in[0], in.from(3));
         if (part == StylePart::Stored)
             writeStored(vm, in[0], toText(vm, in[1]), in[2]);
         else
             writeStyle(vm, in[0], part, letters, in[2]);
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

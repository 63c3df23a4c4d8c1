#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/bindings/TextMarkup.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/TextPointer.h"
#include "model/runtime/scene/MediaSource.h"

#include <limits>

namespace footlight::runtime {

namespace {

constexpr std::size_t longestText = std::size_t{4} << 20;
constexpr std::string_view boxTypeNames[] = {"fixed", "scroll", "shrink", "adjust", "limit"};
constexpr std::string_view buttonNames[] = {"pushButton", "checkBox", "radioButton"};

const movie::Text& textContent(Vm& vm, Value self)
{
    return toContent<movie::Text>(vm, self, "text");
}

template <typename Change>
void changeText(Vm& vm, Value self, Change change)
{
    changeContent<movie::Text>(vm, self, "text", change);
}

Value textOfMember(Vm& vm, Value self)
{
    const std::string& text = textContent(vm, self).text;
    Value& known = liveMovieOf(vm).knownText(toMember(vm, self).id);
    if (known.isVoid()) {
        vm.spend(text.size());
        known = vm.string(withLineEnds(text, '\r'));
    }
    return known;
}

std::string_view textToHold(Vm& vm, Value value)
{
    const std::string_view text = lingo::toString(vm, value).view();
    if (text.size() > longestText)
        throw lingo::ScriptError(translated("A member cannot hold more than %1 MB of text.", longestText >> 20));
    vm.spend(text.size());
    return text;
}

void setTextOfMember(Vm& vm, Value self, Value to)
{
    // Director goes on, and released movies write to members that have since been deleted.
    if (self.isImmediate(types::member) && slotOf(self).number < 0) {
        try {
            failNoMember(vm, self);
        } catch (const lingo::ScriptError& error) {
            return warn(vm, error.what());
        }
    }
    const std::string_view text = textToHold(vm, to);
    changeText(vm, self, [&](movie::Text& content) { content.text = withLineEnds(text, '\n'); });
}

void setHtmlOfMember(Vm& vm, Value self, Value to)
{
    movie::Text text = textContent(vm, self);
    setHtml(text, textToHold(vm, to));
    // The old runs go first, or new ones that equal them would be made to follow the change of words.
    changeText(vm, self, [](movie::Text& old) { old.runs.clear(); });
    changeText(vm, self, [&](movie::Text& old) { old = std::move(text); });
}

Value selectedTextOfMember(Vm& vm, Value self)
{
    const Value ends = readStored(vm, self, "selection", "[0, 0]");
    const std::string& text = textContent(vm, self).text;
    if (!ends.isList() || ends.asList()->values().size() != 2)
        return vm.string({});
    vm.spend(text.size());
    const auto byteAt = [&](int which) {
        return byteOffset(text, toIntegerWithin(vm, ends.asList()->values()[which], 0, static_cast<int>(longestText)));
    };
    return vm.string(withLineEnds(text.substr(byteAt(0), std::max(byteAt(0), byteAt(1)) - byteAt(0)), '\r'));
}

Rect caretRectOf(Vm& vm, Value self, int index)
{
    vm.spend(textContent(vm, self).text.size());
    return mediaOf(vm).caretRect(textContent(vm, self), std::max(index, 0));
}

Value heightOfLine(Vm& vm, Value self)
{
    const int spacing = textContent(vm, self).lineSpacing;
    return Value::integer(spacing > 0 ? spacing : caretRectOf(vm, self, 0).height());
}

/// The number of the chunk that holds the character at a point of the member, or -1 if the point is outside it.
int chunkAtPoint(Vm& vm, Value member, Point point, lingo::ChunkUnit unit)
{
    const movie::Text& text = textContent(vm, member);
    if (text.text.empty() || !Rect::at({}, mediaOf(vm).naturalSize(toMember(vm, member))).contains(point))
        return -1;
    int caret = mediaOf(vm).caretAt(text, point);
    if (caret > 0
        && (caretRectOf(vm, member, caret).left > point.x || caret == static_cast<int>(characterCount(text.text))))
        --caret;
    std::string before = withLineEnds(text.text.substr(0, byteOffset(text.text, caret + 1)), '\r');
    if (unit == lingo::ChunkUnit::Line && before.ends_with('\r'))
        before.pop_back();
    return lingo::countChunks(vm, *vm.string(before).asString(), unit);
}

template <lingo::ChunkUnit Unit>
Value chunkAtStagePoint(Vm& vm, Arguments in)
{
    const Sprites& sprites = spritesOf(vm);
    const Channel channel = toChannel(vm, in[0]);
    return Value::integer(chunkAtPoint(vm, memberValue(sprites.at(channel).state.slot),
                                       lingo::toPoint(vm, in[1]) - sprites.plainRect(channel).topLeft(), Unit));
}

template <lingo::ChunkUnit Unit>
constexpr Property chunkUnderPointer(std::string_view name)
{
    return {name, "The number of the chunk under the pointer, or -1.", [](Vm& vm, Value) {
                const Channel under = spritesOf(vm).frontmostAt(inputOf(vm).pointer, [&](Channel channel) {
                    return spritesOf(vm).member(channel) && spritesOf(vm).member(channel)->as<movie::Text>();
                });
                const std::array arguments{Value::integer(under), lingo::fromPoint(vm, inputOf(vm).pointer)};
                return under > 0 ? chunkAtStagePoint<Unit>(vm, std::span<const Value>(arguments)) : Value::integer(-1);
            }};
}

Value topOfLine(Vm& vm, Arguments in)
{
    const std::string& text = textContent(vm, in[0]).text;
    std::size_t start = 0;
    for (int line = lingo::toInteger(vm, in[1]); line > 1 && text.find('\n', start) != std::string::npos; --line)
        start = text.find('\n', start) + 1;
    return Value::integer(
        caretRectOf(vm, in[0], static_cast<int>(characterCount(std::string_view(text).substr(0, start)))).top);
}

template <bool ByPage>
Value scrollText(Vm& vm, Arguments in)
{
    const int most = movie::scrolls(textContent(vm, in[0])) ? mediaOf(vm).fitOf(textContent(vm, in[0])).hiddenHeight
                                                            : std::numeric_limits<int>::max();
    const double step
        = ByPage ? mediaOf(vm).naturalSize(toMember(vm, in[0])).height : heightOfLine(vm, in[0]).asInteger();
    changeText(vm, in[0], [&](movie::Text& text) {
        text.scrollTop = std::clamp(toCoordinate(text.scrollTop + step * lingo::toFloat(vm, in[1])), 0, most);
    });
    return {};
}

template <int movie::Text::* Field, int Least, int Most>
constexpr Property textNumber(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::integer(textContent(vm, self).*Field); },
            [](Vm& vm, Value self, Value to) {
                changeText(vm, self, [&](movie::Text& text) { text.*Field = toIntegerWithin(vm, to, Least, Most); });
            }};
}

template <bool movie::Text::* Field>
constexpr Property textFlag(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::boolean(textContent(vm, self).*Field); },
            [](Vm& vm, Value self, Value to) {
                changeText(vm, self, [&](movie::Text& text) { text.*Field = lingo::isTrue(to); });
            }};
}

template <bool AsIndex>
constexpr Property boxColor(std::string_view name, std::string_view help)
{
    return {name, help,
            [](Vm& vm, Value self) {
                const Color color = textContent(vm, self).background.value_or(white);
                return AsIndex ? Value::integer(color.nearestPaletteIndex(vm.environment().palette()))
                               : vm.heap().color(color);
            },
            [](Vm& vm, Value self, Value to) {
                changeText(vm, self, [color = lingo::toColor(vm, to)](movie::Text& text) { text.background = color; });
            }};
}

void setBoxType(Vm& vm, Value self, Value to)
{
    const std::size_t choice = toChoice(vm, to, boxTypeNames);
    const Size shown = mediaOf(vm).naturalSize(toMember(vm, self));
    changeText(vm, self, [&](movie::Text& text) {
        if (movie::fitsWidth(text) && boxTypeNames[choice] != "adjust")
            text.size = shown;
        const bool isOverflow = choice <= static_cast<std::size_t>(movie::Overflow::Shrink);
        text.adjustsHeight = boxTypeNames[choice] == "adjust";
        text.overflow = isOverflow ? static_cast<movie::Overflow>(choice) : movie::Overflow::Cut;
    });
}

constexpr Property textProperties[] = {
    {"text", "Its text, with RETURN between lines.", textOfMember, setTextOfMember},
    boxColor<false>("bgColor", "The color of the box."),
    boxColor<true>("backColor", "Its `bgColor` as a palette index."),
    textNumber<&movie::Text::lineSpacing, 0, 2000>("fixedLineSpace",
                                                   "From line to line, or 0 for the font's own spacing."),
    {"lineHeight", "From line to line.", heightOfLine,
     [](Vm& vm, Value self, Value to) {
         changeText(vm, self, [&](movie::Text& text) { text.lineSpacing = toIntegerWithin(vm, to, 0, 2000); });
     }},
    textNumber<&movie::Text::lineSpacing, 0, 2000>("textHeight", "The same as `fixedLineSpace`."),
    textNumber<&movie::Text::charSpacing, -100, 1000>("charSpacing", "Extra pixels between letters."),
    textNumber<&movie::Text::border, 0, 100>("border", "The thickness of the line around the box."),
    textNumber<&movie::Text::margin, 0, 1000>("margin", "The space inside the box."),
    {"scrollTop", "How many pixels of text are above the box.",
     [](Vm& vm, Value self) { return Value::integer(std::max(textContent(vm, self).scrollTop, 0)); },
     [](Vm& vm, Value self, Value to) {
         // Going back to the top keeps any room above the first line.
         changeText(vm, self, [top = toIntegerWithin(vm, to, 0, maxCoordinate)](movie::Text& text) {
             text.scrollTop = top == 0 ? std::min(text.scrollTop, 0) : top;
         });
     }},
    textNumber<&movie::Text::visibleChars, -1, std::numeric_limits<int>::max()>(
        "visibleChars", "How many characters are drawn, or -1 for all. The rest keep their places and their styles."),
    {"pageHeight", "The height of the box.",
     [](Vm& vm, Value self) { return Value::integer(mediaOf(vm).naturalSize(toMember(vm, self)).height); }},
    {"lineCount", "The number of lines, counting those made by wrapping.",
     [](Vm& vm, Value self) {
         const int extent = caretRectOf(vm, self, static_cast<int>(characterCount(textContent(vm, self).text))).top
                            - caretRectOf(vm, self, 0).top;
         return Value::integer(
             1 + lingo::roundToInteger(static_cast<double>(extent) / std::max(heightOfLine(vm, self).asInteger(), 1)));
     }},
    {"boxType",
     "#adjust if the box grows with the text. Otherwise what it does with too much: #fixed cuts it, #scroll has a bar, "
     "and #shrink makes it smaller. #limit is taken as #fixed.",
     [](Vm& vm, Value self) {
         const movie::Text& text = textContent(vm, self);
         return vm.symbol(text.adjustsHeight ? "adjust" : boxTypeNames[static_cast<int>(text.overflow)]);
     },
     setBoxType},
    textFlag<&movie::Text::wordWrap>("wordWrap", "Whether long lines wrap."),
    textFlag<&movie::Text::editable>("editable", "Whether it can be typed in."),
    {"hilite", "Whether a check box or radio button is on. For a member without text it is only stored.",
     [](Vm& vm, Value self) {
         const auto* text = toMember(vm, self).as<movie::Text>();
         return text ? Value::boolean(text->hilite) : readStored(vm, self, "hilite", "FALSE");
     },
     [](Vm& vm, Value self, Value to) {
         if (toMember(vm, self).as<movie::Text>())
             changeText(vm, self, [to](movie::Text& text) { text.hilite = lingo::isTrue(to); });
         else
             writeStored(vm, self, "hilite", to);
     }},
    {"buttonType", "#pushButton, #checkBox or #radioButton.",
     [](Vm& vm, Value self) {
         const int kind = static_cast<int>(textContent(vm, self).kind) - static_cast<int>(movie::TextKind::PushButton);
         return kind < 0 ? Value() : vm.symbol(buttonNames[kind]);
     },
     [](Vm& vm, Value self, Value to) {
         const std::size_t kind = toChoice(vm, to, buttonNames) + static_cast<int>(movie::TextKind::PushButton);
         changeText(vm, self, [kind](movie::Text& text) { text.kind = static_cast<movie::TextKind>(kind); });
     }},
    {"autoTab", "TRUE: Tab always moves on to the next editable sprite, if there is one.",
     [](Vm&, Value) { return Value::boolean(true); }, [](Vm&, Value, Value) {}},
    {"antiAlias", "TRUE: text is always smooth.", [](Vm&, Value) { return Value::boolean(true); },
     [](Vm&, Value, Value) {}},
};

constexpr Property directorTextProperties[] = {
    {"html", "Its words and styles as simple HTML: paragraphs, alignment, links, and the tags b, i, u and font.",
     [](Vm& vm, Value self) {
         vm.spend(textContent(vm, self).text.size());
         return vm.string(htmlOf(textContent(vm, self)));
     },
     setHtmlOfMember},
    {"rtf", "Its words as RTF, without their styles.",
     [](Vm& vm, Value self) {
         vm.spend(textContent(vm, self).text.size());
         return vm.string(rtfOf(textContent(vm, self).text));
     },
     [](Vm& vm, Value self, Value to) { setTextOfMember(vm, self, vm.string(wordsOfRtf(textToHold(vm, to)))); }},
    storedProperty<"selection", "[0, 0]">(
        "The characters before its `selectedText`, and up to the end of that. It is not shown."),
    {"selectedText", "The words in its `selection`.", selectedTextOfMember},
    storedProperty<"topSpacing", "0">(),
    storedProperty<"bottomSpacing", "0">(),
    storedProperty<"firstIndent", "0">(),
    storedProperty<"leftIndent", "0">(),
    storedProperty<"rightIndent", "0">(),
    storedProperty<"dropShadow", "0">(),
    storedProperty<"boxDropShadow", "0">(),
    storedProperty<"hyperlinkState", "#normal">(),
};

constexpr Builtin textCommands[] = {
    {"charPosToLoc", "member, position", "The point at the bottom left of a character, within the member.",
     [](Vm& vm, Arguments in) {
         const Rect caret = caretRectOf(vm, in[0], toIntegerWithin(vm, in[1], 1, maxCoordinate) - 1);
         return lingo::fromPoint(vm, {caret.left, caret.bottom});
     }},
    {"locToCharPos", "member, point", "The number of the character at a point of the member.",
     [](Vm& vm, Arguments in) {
         return Value::integer(chunkAtPoint(vm, in[0], lingo::toPoint(vm, in[1]), lingo::ChunkUnit::Char));
     }},
    {"locVToLinePos", "member, v", "The number of the line at a height in the member.",
     [](Vm& vm, Arguments in) {
         return Value::integer(chunkAtPoint(vm, in[0], {0, lingo::toInteger(vm, in[1])}, lingo::ChunkUnit::Line));
     }},
    {"linePosToLocV", "member, line", "The top of a line within the member.", topOfLine},
    {"pointToChar", "sprite, point", "The number of the character at a point of the stage, or -1.",
     chunkAtStagePoint<lingo::ChunkUnit::Char>},
    {"pointToWord", "sprite, point", "The same for words.", chunkAtStagePoint<lingo::ChunkUnit::Word>},
    {"pointToItem", "sprite, point", "The same for items.", chunkAtStagePoint<lingo::ChunkUnit::Item>},
    {"pointToLine", "sprite, point", "The same for lines.", chunkAtStagePoint<lingo::ChunkUnit::Line>},
    {"pointInHyperlink", "sprite, point", "Whether a point of the stage is on a link in the sprite's text.",
     [](Vm& vm, Arguments in) {
         return Value::boolean(linkAt(vm, toChannel(vm, in[0]), lingo::toPoint(vm, in[1])).has_value());
     }},
    {"scrollByLine", "member, lines", "Scrolls down, or up for a negative number.", scrollText<false>},
    {"scrollByPage", "member, pages", "The same, by the height of the box.", scrollText<true>},
};

template <lingo::ChunkEdit Edit>
Value setContents(Vm& vm, Arguments in)
{
    const lingo::String& text = *textOfMember(vm, in[0]).asString();
    setTextOfMember(vm, in[0], lingo::editChunk(vm, text, {}, Edit, toText(vm, in[1])));
    return {};
}

constexpr auto rareTextCommands = yielding<Builtin>({
    {"pointToParagraph", "sprite, point", "The same as `pointToLine`.", chunkAtStagePoint<lingo::ChunkUnit::Line>},
    {"lineHeight", "member, line", "The same as the member's `lineHeight`.",
     [](Vm& vm, Arguments in) { return heightOfLine(vm, in[0]); }},
});

constexpr auto textMethods = yielding<Builtin>({
    {"setContents", "member, text", "Replaces its text.", setContents<lingo::ChunkEdit::Into>},
    {"setContentsAfter", "member, text", "Adds to the end of its text.", setContents<lingo::ChunkEdit::After>},
    {"setContentsBefore", "member, text", "Adds to the start of its text.", setContents<lingo::ChunkEdit::Before>},
});

constexpr Property pointerChunks[] = {
    chunkUnderPointer<lingo::ChunkUnit::Char>("mouseChar"),
    chunkUnderPointer<lingo::ChunkUnit::Word>("mouseWord"),
    chunkUnderPointer<lingo::ChunkUnit::Item>("mouseItem"),
    chunkUnderPointer<lingo::ChunkUnit::Line>("mouseLine"),
};

} // namespace

void addTextBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Text", lingo::Type::Void, textCommands, pointerChunks});
    vocabulary.add(lingo::Topic{"Text", lingo::Type::Void, rareTextCommands});
    vocabulary.add(lingo::Topic{"A text, field or button member", types::member, textMethods, textProperties});
    vocabulary.add(lingo::Topic{"A text, field or button member", types::member, {}, directorTextProperties});
}

} // namespace footlight::runtime

#pragma once

#include "model/movie/Member.h"
#include <functional>
#include <limits>

/// Styles within one text. Characters count from 0.
namespace footlight::movie {

/// Characters from the first, up to one that is left out.
struct Letters {
    int first = 0;
    int end = std::numeric_limits<int>::max();

    bool operator==(const Letters&) const = default;
};

inline constexpr std::size_t mostTabStops = 64;

struct ParagraphStyle {
    Alignment alignment = Alignment::Left;
    int lineSpacing = 0;
    ListStyle list = ListStyle::None;

    void giveTo(TextRun& style) const;
    bool operator==(const ParagraphStyle&) const = default;
};

/// A text with no width of its own is as wide as its longest line.
inline bool fitsWidth(const Text& text)
{
    return text.size.width == 0 && text.adjustsHeight && text.kind == TextKind::Text;
}

inline bool scrolls(const Text& text)
{
    return text.overflow == Overflow::Scroll && !text.adjustsHeight && text.kind <= TextKind::Field;
}

/// Null where the text has its own style.
const TextRun* runAt(const Text& text, int index);
/// The style of a character.
TextRun styleAt(const Text& text, int index);

/// Of the paragraph that begins with that character.
ParagraphStyle paragraphStyleAt(const Text& text, int index);
/// The whole paragraphs that those letters are in, with their line ends.
Letters paragraphsAround(const Text& text, Letters letters);

/// Whether it is an address, and not the name of a marker.
bool isWebLink(std::string_view link);
bool hasLinks(const Text& text);
/// The letters of each link, in order.
std::vector<Letters> linksIn(const Text& text);
std::optional<Letters> linkAround(const Text& text, int index);

/// Gives the text these styles, the first of which becomes its own, and drops those that change nothing.
void setStyles(Text& text, std::vector<TextRun> styles);

/// Every style, starting with the text's own, with a run that starts at `first` and one at `end`.
std::vector<TextRun> stylesSplitAt(const Text& text, int first, int end);

void restyleLetters(Text& text, Letters letters, const std::function<void(TextRun&)>& change);
/// If the runs are as they were, makes them follow the rest: a change of style reaches them all, and letters that
/// were kept keep theirs. New words with as many lines as the old, as a translation has, are followed line by line.
void carryRuns(const Text& before, Text& after);

} // namespace footlight::movie

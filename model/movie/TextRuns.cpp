#include "model/movie/TextRuns.h"

#include "model/base/Unicode.h"

#include <algorithm>
#include <tuple>

namespace footlight::movie {

namespace {

TextRun ownStyle(const Text& text)
{
    return {0,  text.font, text.fontSize, text.bold, text.italic, text.underline, text.color, text.link,
            {}, {},        text.list};
}

ParagraphStyle paragraphStyleOf(const TextRun& style, const Text& text)
{
    return {style.alignment.value_or(text.alignment), style.lineSpacing.value_or(text.lineSpacing), style.list};
}

bool looksAlike(TextRun first, const TextRun& second)
{
    first.start = second.start;
    return first == second;
}

int lengthOf(std::string_view text)
{
    return static_cast<int>(characterCount(text));
}

/// Letters of an old text, and where their replacement ends. Both count from the same start.
struct Replacement {
    int first = 0;
    int oldEnd = 0;
    int newEnd = 0;

    /// New letters take the style of the first that they replace, or else of the one before them.
    int moved(int start) const
    {
        const bool moves = start > first || (start == first && oldEnd == first && first > 0);
        return moves ? std::max(start, oldEnd) - oldEnd + newEnd : start;
    }
};

/// An edit is taken to lie between what the two texts share at their starts and ends.
Replacement replacementIn(std::string_view before, std::string_view after)
{
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (head > 0 && head < before.size() && isContinuationByte(before[head]))
        --head;
    const std::string_view oldRest = before.substr(head);
    const std::string_view newRest = after.substr(head);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(oldRest.rbegin(), oldRest.rend(), newRest.rbegin(), newRest.rend()).first - oldRest.rbegin());
    return {lengthOf(before.substr(0, head)), lengthOf(before.substr(0, before.size() - tail)),
            lengthOf(after.substr(0, after.size() - tail))};
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

/// For two texts with as many lines as each other.
void followLines(std::string_view before, std::string_view after, std::vector<TextRun>& styles)
{
    int oldStart = 0;
    int newStart = 0;
    for (auto style = styles.begin(); style != styles.end();) {
        const std::string_view oldLine = takeLine(before);
        const std::string_view newLine = takeLine(after);
        const Replacement edit = replacementIn(oldLine, newLine);
        const int oldEnd = oldStart + lengthOf(oldLine);
        for (; style != styles.end() && (style->start < oldEnd || !oldLine.ends_with('\n')); ++style)
            style->start = newStart + edit.moved(style->start - oldStart);
        oldStart = oldEnd;
        newStart += lengthOf(newLine);
    }
}

bool beginsParagraph(std::string_view text, int index)
{
    return index == 0 || text[byteOffset(text, index) - 1] == '\n';
}

} // namespace

void ParagraphStyle::giveTo(TextRun& style) const
{
    style.alignment = alignment;
    style.lineSpacing = lineSpacing;
    style.list = list;
}

const TextRun* runAt(const Text& text, int index)
{
    const auto next = std::ranges::upper_bound(text.runs, index, {}, &TextRun::start);
    return next == text.runs.begin() ? nullptr : &*(next - 1);
}

TextRun styleAt(const Text& text, int index)
{
    const TextRun* run = runAt(text, index);
    return run ? *run : ownStyle(text);
}

ParagraphStyle paragraphStyleAt(const Text& text, int index)
{
    const TextRun* run = runAt(text, index);
    return run ? paragraphStyleOf(*run, text) : ParagraphStyle{text.alignment, text.lineSpacing, text.list};
}

Letters paragraphsAround(const Text& text, Letters letters)
{
    const std::string_view all = text.text;
    const std::size_t start = all.substr(0, byteOffset(all, letters.first)).rfind('\n') + 1;
    const std::size_t last = all.find('\n', byteOffset(all, std::max(letters.end - 1, letters.first)));
    return {lengthOf(all.substr(0, start)),
            last == std::string_view::npos ? Letters().end : lengthOf(all.substr(0, last + 1))};
}

bool isWebLink(std::string_view link)
{
    return link.find("://") != std::string_view::npos || equalFolded(link.substr(0, 7), "mailto:");
}

bool hasLinks(const Text& text)
{
    return !text.link.empty() || std::ranges::any_of(text.runs, [](const TextRun& run) { return !run.link.empty(); });
}

std::vector<Letters> linksIn(const Text& text)
{
    std::vector<Letters> links;
    const std::string* link = &text.link;
    int first = 0;
    const auto endAt = [&](int end) {
        if (!link->empty() && first < end)
            links.push_back({first, end});
        first = end;
    };
    for (const TextRun& run : text.runs) {
        if (run.link != *link)
            endAt(run.start);
        link = &run.link;
    }
    endAt(lengthOf(text.text));
    return links;
}

std::optional<Letters> linkAround(const Text& text, int index)
{
    const std::vector<Letters> links = linksIn(text);
    const auto found = std::ranges::upper_bound(links, index, {}, &Letters::end);
    return found != links.end() && found->first <= index ? std::optional(*found) : std::nullopt;
}

void setStyles(Text& text, std::vector<TextRun> styles)
{
    const int length = lengthOf(text.text);
    std::ranges::stable_sort(styles, {}, &TextRun::start);
    std::vector<TextRun> kept;
    for (TextRun& style : styles) {
        paragraphStyleOf(style, text).giveTo(style);
        // An empty last paragraph has no letter to hold its style.
        const bool isOfLastParagraph = !kept.empty() && style.start == length && text.text.ends_with('\n')
                                       && paragraphStyleOf(style, text) != paragraphStyleOf(kept.back(), text);
        if (!kept.empty() && style.start >= length && !isOfLastParagraph)
            break;
        if (!kept.empty() && kept.back().start == style.start)
            kept.pop_back();
        if (kept.empty() || !looksAlike(kept.back(), style))
            kept.push_back(std::move(style));
    }
    if (kept.empty())
        kept.push_back(ownStyle(text));
    const TextRun& own = kept.front();
    std::tie(text.font, text.fontSize, text.bold, text.italic, text.underline, text.color, text.link, text.list)
        = std::tie(own.font, own.fontSize, own.bold, own.italic, own.underline, own.color, own.link, own.list);
    text.alignment = own.alignment.value_or(text.alignment);
    text.lineSpacing = own.lineSpacing.value_or(text.lineSpacing);
    text.runs.assign(kept.begin() + 1, kept.end());
    for (TextRun& run : text.runs) {
        if (run.alignment == text.alignment)
            run.alignment.reset();
        if (run.lineSpacing == text.lineSpacing)
            run.lineSpacing.reset();
    }
}

std::vector<TextRun> stylesSplitAt(const Text& text, int first, int end)
{
    std::vector<TextRun> styles{ownStyle(text)};
    styles.insert(styles.end(), text.runs.begin(), text.runs.end());
    for (const int index : {first, end}) {
        const auto next = std::ranges::lower_bound(styles, index, {}, &TextRun::start);
        if (next == styles.end() || next->start != index)
            styles.insert(next, styleAt(text, index))->start = index;
    }
    return styles;
}

void restyleLetters(Text& text, Letters letters, const std::function<void(TextRun&)>& change)
{
    std::vector<TextRun> styles = stylesSplitAt(text, letters.first, letters.end);
    for (TextRun& style : styles) {
        if (style.start >= letters.first && style.start < letters.end)
            change(style);
    }
    setStyles(text, std::move(styles));
}

void carryRuns(const Text& before, Text& after)
{
    if (after.runs.empty() || after.runs != before.runs)
        return;
    std::vector<TextRun> styles = stylesSplitAt(after, 0, 0);
    const auto spread = [&](auto Text::* own, auto TextRun::* part) {
        if (before.*own == after.*own)
            return;
        for (TextRun& style : styles)
            style.*part = after.*own;
    };
    spread(&Text::font, &TextRun::font);
    spread(&Text::fontSize, &TextRun::fontSize);
    spread(&Text::bold, &TextRun::bold);
    spread(&Text::italic, &TextRun::italic);
    spread(&Text::underline, &TextRun::underline);
    spread(&Text::color, &TextRun::color);
    spread(&Text::link, &TextRun::link);
    spread(&Text::alignment, &TextRun::alignment);
    spread(&Text::lineSpacing, &TextRun::lineSpacing);
    spread(&Text::list, &TextRun::list);

    if (std::ranges::count(before.text, '\n') == std::ranges::count(after.text, '\n')) {
        followLines(before.text, after.text, styles);
        return setStyles(after, std::move(styles));
    }

    const Replacement edit = replacementIn(before.text, after.text);
    const auto edited = std::ranges::upper_bound(styles, edit.first, {}, &TextRun::start) - 1;
    const ParagraphStyle paragraph = paragraphStyleOf(*edited, after);
    for (TextRun& style : styles)
        style.start = edit.moved(style.start);
    setStyles(after, std::move(styles));
    // Paragraphs that the edit has made or joined are like the one in which it began.
    Letters joined = paragraphsAround(after, {edit.first, edit.newEnd + 1});
    if (beginsParagraph(before.text, edit.oldEnd) && beginsParagraph(after.text, edit.newEnd))
        joined.end = edit.newEnd;
    restyleLetters(after, joined, [&](TextRun& style) { paragraph.giveTo(style); });
}

} // namespace footlight::movie

#include "model/movie/TextRuns.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::movie {

namespace {

TextRun ownStyle(const Text& text)
{
    return {0, text.font, text.fontSize, text.bold, text.italic, text.underline, text.color};
}

bool looksAlike(TextRun first, const TextRun& second)
{
    first.start = second.start;
    return first == second;
}

/// Moves the runs past an edit, which is taken to lie between what the two texts share at their starts and ends.
void followWords(std::string_view before, std::string_view after, std::vector<TextRun>& runs)
{
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (head > 0 && head < before.size() && isContinuationByte(before[head]))
        --head;
    const std::string_view oldRest = before.substr(head);
    const std::string_view newRest = after.substr(head);
    const auto tail = static_cast<std::size_t>(
        std::mismatch(oldRest.rbegin(), oldRest.rend(), newRest.rbegin(), newRest.rend()).first - oldRest.rbegin());
    const auto count = [](std::string_view text, std::size_t bytes) {
        return static_cast<int>(characterCount(text.substr(0, bytes)));
    };
    const int first = count(before, head);
    const int oldEnd = count(before, before.size() - tail);
    const int newEnd = count(after, after.size() - tail);
    for (TextRun& run : runs) {
        // New letters take the style of the first that they replace, or else of the one before them.
        if (run.start > first || (run.start == first && oldEnd == first && first > 0))
            run.start = std::max(run.start, oldEnd) - oldEnd + newEnd;
    }
}

} // namespace

TextRun styleAt(const Text& text, int index)
{
    const auto next = std::ranges::upper_bound(text.runs, index, {}, &TextRun::start);
    return next == text.runs.begin() ? ownStyle(text) : *(next - 1);
}

void setStyles(Text& text, std::vector<TextRun> styles)
{
    const auto length = static_cast<int>(characterCount(text.text));
    std::ranges::stable_sort(styles, {}, &TextRun::start);
    std::vector<TextRun> kept;
    for (TextRun& style : styles) {
        if (!kept.empty() && style.start >= length)
            break;
        if (!kept.empty() && kept.back().start == style.start)
            kept.pop_back();
        if (kept.empty() || !looksAlike(kept.back(), style))
            kept.push_back(std::move(style));
    }
    if (kept.empty())
        kept.push_back(ownStyle(text));
    const TextRun& own = kept.front();
    std::tie(text.font, text.fontSize, text.bold, text.italic, text.underline, text.color)
        = std::tie(own.font, own.fontSize, own.bold, own.italic, own.underline, own.color);
    text.runs.assign(kept.begin() + 1, kept.end());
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

void carryRuns(const Text& before, Text& after)
{
    if (after.runs.empty() || after.runs != before.runs)
        return;
    std::vector<TextRun> styles = stylesSplitAt(after, 0, 0);
    const TextRun was = ownStyle(before);
    const TextRun now = ownStyle(after);
    const auto spread = [&](auto TextRun::* part) {
        for (TextRun& style : styles)
            style.*part = was.*part == now.*part ? style.*part : now.*part;
    };
    spread(&TextRun::font);
    spread(&TextRun::fontSize);
    spread(&TextRun::bold);
    spread(&TextRun::italic);
    spread(&TextRun::underline);
    spread(&TextRun::color);
    followWords(before.text, after.text, styles);
    setStyles(after, std::move(styles));
}

} // namespace footlight::movie

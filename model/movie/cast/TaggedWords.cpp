#include "model/movie/cast/TaggedWords.h"

#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"

#include <algorithm>
#include <map>

namespace footlight::movie {

namespace {

constexpr std::size_t mostTagNumbers = 999;

TextRun inParagraphLike(TextRun letters, const TextRun& paragraph)
{
    letters.alignment = paragraph.alignment;
    letters.lineSpacing = paragraph.lineSpacing;
    letters.list = paragraph.list;
    return letters;
}

/// A text's words, in pieces of one style each.
struct StyledPieces {
    struct Piece {
        std::string_view words;
        std::size_t style = 0;
    };

    explicit StyledPieces(const Text& text)
    {
        const std::vector<TextRun> runs = stylesSplitAt(text, 0, 0);
        std::vector<std::size_t> lengths;
        std::string_view rest = text.text;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const std::size_t bytes
                = index + 1 < runs.size() ? byteOffset(rest, runs[index + 1].start - runs[index].start) : rest.size();
            TextRun letters = inParagraphLike(runs[index], {});
            letters.start = 0;
            const std::size_t style
                = std::min<std::size_t>(std::ranges::find(styles, letters) - styles.begin(), mostTagNumbers);
            if (style == styles.size()) {
                styles.push_back(std::move(letters));
                lengths.push_back(0);
            }
            lengths[style] += bytes;
            pieces.push_back({rest.substr(0, bytes), style});
            rest.remove_prefix(bytes);
        }
        const auto usual = static_cast<std::size_t>(std::ranges::max_element(lengths) - lengths.begin());
        for (std::size_t style = usual; style > 0; --style)
            std::swap(styles[style], styles[style - 1]);
        for (Piece& piece : pieces)
            piece.style = piece.style == usual ? 0 : piece.style + (piece.style < usual ? 1 : 0);
    }

    std::vector<TextRun> styles; ///< By their tags' numbers. The first needs no tag.
    std::vector<Piece> pieces;
};

std::vector<TextRun> paragraphStylesOf(const Text& text)
{
    std::vector<TextRun> paragraphs{styleAt(text, 0)};
    int characters = 0;
    for (const char byte : text.text) {
        characters += isContinuationByte(byte) ? 0 : 1;
        if (byte == '\n')
            paragraphs.push_back(styleAt(text, characters));
    }
    return paragraphs;
}

/// By their tags' numbers.
std::map<int, std::string> wordsWithinTags(std::string_view words)
{
    std::map<int, std::string> within;
    std::size_t from = 0;
    for (const Tag& tag : tagsIn(words)) {
        if (tag.closes)
            within[tag.number] += words.substr(from, tag.offset - from);
        from = tag.offset + tag.length;
    }
    return within;
}

} // namespace

std::vector<Tag> tagsIn(std::string_view words)
{
    std::vector<Tag> tags;
    for (std::size_t at = words.find('<'); at != std::string_view::npos; at = words.find('<', at + 1)) {
        Tag tag{.offset = at, .closes = words.substr(at + 1).starts_with('/')};
        std::size_t end = at + (tag.closes ? 2 : 1);
        for (int digits = 0; digits < 3 && end < words.size() && words[end] >= '0' && words[end] <= '9'; ++digits)
            tag.number = tag.number * 10 + (words[end++] - '0');
        tag.length = end + 1 - at;
        if (tag.number > 0 && words.substr(end).starts_with('>'))
            tags.push_back(tag);
    }
    return tags;
}

std::string taggedWordsOf(const Text& text)
{
    if (text.runs.empty())
        return text.text;
    std::string words;
    std::size_t open = 0;
    const auto turnTo = [&](std::size_t style) {
        if (style != open && open > 0)
            words += "</" + std::to_string(open) + '>';
        if (style != open && style > 0)
            words += '<' + std::to_string(style) + '>';
        open = style;
    };
    const StyledPieces styled(text);
    for (const StyledPieces::Piece& piece : styled.pieces) {
        turnTo(piece.words.empty() ? open : piece.style);
        words += piece.words;
    }
    turnTo(0);
    return words;
}

std::string withoutTags(std::string_view words)
{
    return retagged(words, {}, {});
}

std::string retagged(std::string_view translation, std::string_view before, std::string_view after)
{
    const std::map<int, std::string> former = wordsWithinTags(before);
    std::map<std::string, int> numbers;
    for (const auto& [number, words] : wordsWithinTags(after))
        numbers.emplace(words, number);
    std::string result;
    std::size_t from = 0;
    for (const Tag& tag : tagsIn(translation)) {
        result += translation.substr(from, tag.offset - from);
        from = tag.offset + tag.length;
        const auto number = former.contains(tag.number) ? numbers.find(former.at(tag.number)) : numbers.end();
        if (number != numbers.end())
            result += (tag.closes ? "</" : "<") + std::to_string(number->second) + '>';
    }
    return result.append(translation.substr(from));
}

Text withTaggedWords(Text text, std::string_view words)
{
    if (text.runs.empty()) {
        text.text = words;
        return text;
    }
    const std::vector<TextRun> styles = StyledPieces(text).styles;
    const std::vector<TextRun> paragraphs = paragraphStylesOf(text);
    const std::vector<Tag> tags = tagsIn(words);

    std::vector<TextRun> runs;
    std::vector<int> open{0};
    std::size_t paragraph = 0;
    int characters = 0;
    const auto beginRun = [&] {
        if (!runs.empty() && runs.back().start == characters)
            runs.pop_back();
        runs.push_back(inParagraphLike(styles[open.back()], paragraphs[std::min(paragraph, paragraphs.size() - 1)]));
        runs.back().start = characters;
    };
    beginRun();
    text.text.clear();
    auto next = tags.begin();
    for (std::size_t at = 0; at < words.size();) {
        const Tag* tag = next != tags.end() && next->offset == at ? &*next++ : nullptr;
        if (tag && tag->number < std::ssize(styles)) {
            if (!tag->closes)
                open.push_back(tag->number);
            else if (open.size() > 1)
                open.pop_back();
            at += tag->length;
            beginRun();
            continue;
        }
        text.text += words[at];
        characters += isContinuationByte(words[at]) ? 0 : 1;
        if (words[at++] == '\n') {
            ++paragraph;
            beginRun();
        }
    }
    setStyles(text, std::move(runs));
    return text;
}

} // namespace footlight::movie

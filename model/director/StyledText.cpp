#include "model/director/StyledText.h"

#include "model/base/Translation.h"
#include "model/director/Texts.h"

#include <algorithm>

namespace footlight::director {

namespace {

/// The values of one section, in which a string takes the place of a number.
struct Section {
    std::vector<int> numbers;
    std::map<std::size_t, std::string_view> strings;

    /// Zero past the end.
    int operator[](std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
};

enum SectionKey { Words = 2, StyleRuns = 4, ParagraphRuns, Styles, Paragraphs, Fonts };

/// Reads upper-case hex digits, and moves past them.
std::uint32_t readHex(const Reader& body, std::size_t& at)
{
    std::uint32_t value = 0;
    for (; body.has(at); ++at) {
        const std::size_t digit = std::string_view("0123456789ABCDEF").find(static_cast<char>(body.u8(at)));
        if (digit == std::string_view::npos)
            break;
        value = value << 4 | static_cast<std::uint32_t>(digit);
    }
    return value;
}

void readSection(const Reader& body, Section& section)
{
    constexpr int end = 3;
    int last = 0;
    for (std::size_t at = 0; body.has(at) && body.u8(at) != end;) {
        const int code = body.u8(at++);
        std::size_t count = 1;
        if (code == 0) {
            const std::size_t size = readHex(body, at);
            section.strings[section.numbers.size()] = body.part(at + 1, size).bytes();
            at += 1 + size;
        } else if (code == 1 || code == 2) {
            const bool isNegative = body.has(at) && body.u8(at) == '-';
            at += isNegative ? 1 : 0;
            const std::uint32_t magnitude = readHex(body, at);
            last = static_cast<int>(isNegative ? 0 - magnitude : magnitude);
        } else if (code == 0xc1 || code == 0xc2) {
            count = body.u8(at++);
        } else if (code != 0x81 && code != 0x82) {
            body.fail(translated("a value has the unknown code %1", code));
        }
        section.numbers.insert(section.numbers.end(), count, last);
    }
}

std::map<int, Section> readSections(const Reader& chunk)
{
    constexpr std::size_t headerSize = 20;
    const auto field = [&](std::size_t start, std::size_t size) {
        std::size_t at = 0;
        return readHex(chunk.part(start, size), at);
    };
    std::map<int, Section> sections;
    for (std::size_t at = 0; chunk.has(at, headerSize) && !sections.contains(Fonts);) {
        const auto key = static_cast<int>(field(at, 4));
        const std::size_t size = field(at + 4, 8);
        if (key == Words || (key >= StyleRuns && key <= Fonts))
            readSection(chunk.part(at + headerSize, size), sections[key]);
        at += headerSize + size;
    }
    return sections;
}

StoredRun runOfStyle(const Section& styles, const Section& fonts, std::size_t index, const Charset& charset)
{
    constexpr std::size_t styleSize = 77;
    constexpr std::size_t fontSize = 19;
    const auto value = [&](std::size_t which) { return styles[1 + index * styleSize + which]; };
    const auto level = [&](std::size_t which) { return static_cast<std::uint8_t>(value(which) >> 8); };
    const std::size_t font = static_cast<std::uint16_t>(value(0)) * fontSize;
    StoredRun run{.style = {.fontSize = value(18) >= 0x10000 ? value(18) >> 16 : 12,
                            .bold = value(39) != 0,
                            .italic = value(40) != 0,
                            .underline = value(41) != 0,
                            .color = {level(9), level(10), level(11)}},
                  .codePage = fonts[font + 6]};
    if (const auto name = fonts.strings.find(font); name != fonts.strings.end())
        run.style.font = charset.decode(Reader(name->second, "font's name").shortString(), run.codePage);
    return run;
}

/// Those of the paragraphs that hold any of the text, in order.
std::vector<int> alignmentsOf(const Section& runs, const Section& paragraphs, std::size_t textSize)
{
    std::vector<int> formats;
    for (std::size_t at = 0; at < paragraphs.numbers.size(); at += 54 + 4 * (paragraphs[at + 29] & 0xffff))
        formats.push_back(paragraphs[at]);
    std::vector<int> used;
    for (std::size_t at = 0; at + 2 < runs.numbers.size(); at += 2) {
        const auto format = static_cast<std::size_t>(runs[at + 1]);
        if (format < formats.size() && (at == 0 || std::cmp_less(runs[at], textSize)))
            used.push_back(formats[format]);
    }
    return used;
}

} // namespace

movie::Text readStyledText(const MemberRecord& record, const Notebook& notes)
{
    const Reader& data = record.data;
    const auto side = [&](std::size_t at) { return std::clamp(data.s32(at), 0, maxCoordinate); };
    movie::Text text{.size = {side(40), side(36)},
                     .adjustsHeight = data.s32(4) == 0,
                     .background = white,
                     .editable = data.s32(0) != 0};
    if (data.s32(4) == 1)
        notes.approximated(translated("it has no scroll bar, though scripts can scroll it"));

    std::map<int, Section> sections = readSections(record.media("XMED", "text"));
    std::string words;
    for (const auto& [place, piece] : sections[Words].strings)
        words += piece;

    // The last pair only marks the end.
    const Section& pairs = sections[StyleRuns];
    std::vector<StoredRun> runs;
    for (std::size_t at = 0; at == 0 || (at + 2 < pairs.numbers.size() && runs.size() <= words.size()); at += 2) {
        runs.push_back(runOfStyle(sections[Styles], sections[Fonts], pairs[at + 1] & 0xffff, record.file.charset));
        runs.back().start = std::max(pairs[at], 0);
    }
    setStoredText(text, words, std::move(runs), record.file.charset);

    const std::vector<int> alignments = alignmentsOf(sections[ParagraphRuns], sections[Paragraphs], words.size());
    const int first = alignments.empty() ? 0 : alignments.front();
    if (first == 1 || first == 2)
        text.alignment = first == 1 ? movie::Alignment::Center : movie::Alignment::Right;
    if (first == 3)
        notes.approximated(translated("justified text is aligned on the left"));
    if (std::ranges::count(alignments, first) != std::ssize(alignments))
        notes.approximated(translated("every paragraph is aligned as the first is"));
    return text;
}

} // namespace footlight::director

#include "model/director/StyledText.h"

#include "model/base/Translation.h"
#include "model/director/Texts.h"
#include "model/movie/TextRuns.h"

#include <algorithm>

namespace footlight::director {

namespace {

/// The values of one section, in which a string takes the place of a number.
struct Section {
    std::vector<int> numbers;
    std::map<std::size_t, std::string_view> strings;
    std::size_t recordCount = 0;

    /// Zero past the end.
    int operator[](std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
};

enum SectionKey { Page = 0, Words = 2, StyleRuns = 4, ParagraphRuns, Styles, Paragraphs, Fonts, Links = 0x128 };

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
    bool isPastFonts = false;
    for (std::size_t at = 0; chunk.has(at, headerSize) && !sections.contains(Links);) {
        const auto key = static_cast<int>(field(at, 4));
        const std::size_t size = field(at + 4, 8);
        try {
            if (isPastFonts ? key == Links : key == Page || key == Words || (key >= StyleRuns && key <= Fonts)) {
                readSection(chunk.part(at + headerSize, size), sections[key]);
                sections[key].recordCount = field(at + 12, 8);
            }
        } catch (const Damage&) {
            // Director itself has written late sections that are malformed.
            if (!isPastFonts && key != Page)
                throw;
            sections[key] = {};
        }
        at += headerSize + size;
        isPastFonts = isPastFonts || key == Fonts;
    }
    return sections;
}

/// Puts together a text from its sections, in which styles, paragraphs and links each have runs of their own.
class StyledTextReader {
public:
    /// Older records lack some values at their ends.
    struct RecordSizes {
        std::size_t style;
        std::size_t paragraph;
    };

    StyledTextReader(const Reader& chunk, RecordSizes sizes, const Charset& charset, const Notebook& notes)
        : m_sections(readSections(chunk))
        , m_styleSize(sizes.style)
        , m_charset(charset)
        , m_notes(notes)
    {
        for (const auto& [place, piece] : m_sections[Words].strings)
            m_words += piece;
        if (const Section& styles = m_sections[Styles];
            styles.recordCount > 0 && !styles.numbers.empty() && (styles.numbers.size() - 1) % styles.recordCount == 0)
            m_styleSize = (styles.numbers.size() - 1) / styles.recordCount;
        const Section& paragraphs = m_sections[Paragraphs];
        for (std::size_t at = 0; at < paragraphs.numbers.size();
             at += sizes.paragraph + 4 * static_cast<std::size_t>(paragraphs[at + TabCount] & 0xffff))
            m_formats.push_back(at);
    }

    /// None if the file does not say.
    std::optional<Color> background()
    {
        const Section& page = m_sections[Page];
        return page.numbers.size() > 32 ? std::optional(colorAt(page, 30)) : std::nullopt;
    }

    void fill(movie::Text& text)
    {
        const std::map<int, int> styles = pairsOf(m_sections[StyleRuns]);
        const std::map<int, int> paragraphs = pairsOf(m_sections[ParagraphRuns]);
        const std::map<int, std::string> links = linksByStart();
        std::set<int> starts;
        for (const auto& pair : styles)
            starts.insert(pair.first);
        for (const auto& pair : paragraphs)
            starts.insert(pair.first);
        for (const auto& pair : links)
            starts.insert(pair.first);
        std::vector<StoredRun> runs;
        runs.reserve(starts.size());
        for (const int start : starts) {
            const auto valueOf
                = [&](const auto& map) -> const auto& { return std::prev(map.upper_bound(start))->second; };
            StoredRun& run = runs.emplace_back(runOfStyle(valueOf(styles)));
            run.start = start;
            run.style.link = valueOf(links);
            addParagraphFormat(valueOf(paragraphs), run, text);
        }
        text.charSpacing = std::clamp(m_sections[Styles][styleStart(styles.at(0)) + 24] / 0x10000, -100, 1000);
        if (!movie::scrolls(text) && !text.editable)
            text.scrollTop = -roomAbove(paragraphs.at(0), runs.front().lineHeight);
        setStoredText(text, m_words, std::move(runs), m_charset);
    }

private:
    enum ParagraphValue { Alignment, LeftIndent = 3, FirstIndent = 5, Spacing = 8, Above = 10, Below, TabCount = 29 };

    static Color colorAt(const Section& section, std::size_t at)
    {
        const auto level = [&](std::size_t which) { return static_cast<std::uint8_t>(section[at + which] >> 8); };
        return {level(0), level(1), level(2)};
    }

    bool isInText(int byte) const { return byte >= 0 && std::cmp_less(byte, m_words.size()); }
    std::size_t styleStart(int index) const { return 1 + index * m_styleSize; }

    /// From the first byte of each run to its record. The last pair only marks the end.
    std::map<int, int> pairsOf(const Section& pairs) const
    {
        std::map<int, int> records{{0, pairs[1] & 0xffff}};
        for (std::size_t at = 2; at + 2 < pairs.numbers.size(); at += 2) {
            if (isInText(pairs[at]))
                records[pairs[at]] = pairs[at + 1] & 0xffff;
        }
        return records;
    }

    /// With an empty one where each ends.
    std::map<int, std::string> linksByStart()
    {
        constexpr std::size_t valuesBeforeAddress = 11;
        constexpr std::size_t longestAddress = 2000;
        const Section& section = m_sections[Links];
        std::map<int, std::string> links{{0, {}}};
        for (const auto& [place, address] : section.strings) {
            const std::size_t at = place - std::min(place, valuesBeforeAddress);
            if (!isInText(section[at]) || section[at + 1] <= section[at])
                continue;
            links[section[at]] = m_charset.decode(Reader(address.substr(0, longestAddress), "link").terminatedString());
            if (isInText(section[at + 1]))
                links.try_emplace(section[at + 1]);
        }
        return links;
    }

    StoredRun runOfStyle(int index)
    {
        constexpr std::size_t fontSize = 19;
        const Section& styles = m_sections[Styles];
        const Section& fonts = m_sections[Fonts];
        const auto value = [&](std::size_t which) { return styles[styleStart(index) + which]; };
        const std::size_t font = static_cast<std::uint16_t>(value(0)) * fontSize;
        StoredRun run{.style = {.fontSize = value(18) >= 0x10000 ? value(18) >> 16 : 12,
                                .bold = value(39) != 0,
                                .italic = value(40) != 0,
                                .underline = value(41) != 0,
                                .color = colorAt(styles, styleStart(index) + 9)},
                      .codePage = fonts[font + 6],
                      .lineHeight = (value(3) & 0xfff) + (value(4) & 0xfff) + (value(5) & 0xfff)};
        if (const auto name = fonts.strings.find(font); name != fonts.strings.end())
            run.style.font = m_charset.decode(Reader(name->second, "font's name").shortString(), run.codePage);
        return run;
    }

    /// Director puts what a line's spacing has to spare above its letters, where Footlight puts it below.
    int roomAbove(std::size_t index, int lineHeight)
    {
        if (index >= m_formats.size() || lineHeight == 0)
            return 0;
        const auto value
            = [&](std::size_t which) { return std::clamp(m_sections[Paragraphs][m_formats[index] + which], 0, 2000); };
        return std::max(value(Spacing) - lineHeight, 0) + value(Above);
    }

    void addParagraphFormat(std::size_t index, StoredRun& run, movie::Text& text)
    {
        if (index >= m_formats.size())
            return;
        const auto value = [&](std::size_t which) { return m_sections[Paragraphs][m_formats[index] + which]; };
        run.style.alignment = static_cast<movie::Alignment>(std::clamp(value(Alignment), 0, 3));
        run.style.lineSpacing = value(Spacing);
        if (value(LeftIndent) > 0 || value(FirstIndent) > 0 || value(Above) > 0 || value(Below) > 0)
            m_notes.approximated(translated("its indents and the space between its paragraphs are left out"));

        // A text has one set of stops, so it takes those of the first paragraph with any.
        const std::size_t count = text.tabs.empty() ? value(TabCount) & 0xffff : 0;
        for (std::size_t stop = 0; stop < std::min(count, movie::mostTabStops); ++stop) {
            const std::size_t at = TabCount + 1 + 4 * stop;
            if (const int position = value(at + 1); position > 0 && position <= maxPictureSide)
                text.tabs.push_back({position, static_cast<movie::Alignment>(std::clamp(value(at), 1, 3) - 1)});
        }
        if (count > 0)
            std::ranges::stable_sort(text.tabs, {}, &movie::TabStop::position);
    }

    std::map<int, Section> m_sections;
    std::size_t m_styleSize;
    const Charset& m_charset;
    const Notebook& m_notes;
    std::string m_words;
    std::vector<std::size_t> m_formats; ///< Where each begins among the paragraphs' values.
};

void setBoxType(movie::Text& text, int type)
{
    text.adjustsHeight = type == 0;
    if (type == 1)
        addScrollBar(text);
}

} // namespace

movie::Text readStyledText(const MemberRecord& record, const Notebook& notes)
{
    const Reader& data = record.data;
    const auto side = [&](std::size_t at) { return std::clamp(data.s32(at), 0, maxCoordinate); };
    StyledTextReader reader(record.media("XMED", "text"), {77, 54}, record.file.charset, notes);
    movie::Text text{
        .size = {side(40), side(36)}, .background = reader.background().value_or(white), .editable = data.s32(0) != 0};
    setBoxType(text, data.s32(4));
    reader.fill(text);
    return text;
}

movie::Text readRichText(const MemberRecord& record, const Notebook& notes)
{
    const Reader& data = record.data;
    movie::Text text{.size = data.rect(0).normalized().size(),
                     .background = data.has(28, 6) ? data.wideColor(28) : white};
    setBoxType(text, data.has(17) ? data.u8(17) : 0);
    if (const Reader styled = record.media("RTE0", "text"); !styled.isEmpty())
        StyledTextReader(styled, {75, 36}, record.file.charset, notes).fill(text);
    if (const Reader plain = record.media("RTE1", "text"); text.text.empty() && !plain.isEmpty()) {
        setStoredText(text, plain.bytes(), {{.style = {.fontSize = 12}, .codePage = record.file.systemCodePage()}},
                      record.file.charset);
        notes.approximated(translated("the file does not hold its styles, so it is plain"));
    }
    return text;
}

bool isOnlyDrawn(const MemberRecord& record)
{
    return record.media("RTE0", "text").isEmpty() && !record.media("RTE2", "text").isEmpty();
}

} // namespace footlight::director

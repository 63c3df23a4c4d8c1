#include "model/text/Typesetter.h"

#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"

#include <limits>

namespace footlight::text {

namespace {

movie::TextRun shapeOnly(movie::TextRun style, int start)
{
    return {start, std::move(style.font), style.fontSize, style.bold, style.italic};
}

/// With its largest letters, which are of one size, made of the other, and all else in proportion.
movie::Text resizedText(movie::Text text, int from, int to)
{
    const auto resize = [&](int& length) {
        length
            = length > 0 ? std::max(toCoordinate(1.0 * length * to / from), 1) : toCoordinate(1.0 * length * to / from);
    };
    for (int* length : {&text.fontSize, &text.lineSpacing, &text.charSpacing})
        resize(*length);
    for (movie::TextRun& run : text.runs) {
        resize(run.fontSize);
        if (run.lineSpacing)
            resize(*run.lineSpacing);
    }
    return text;
}

} // namespace

int largestSizeIn(const movie::Text& text)
{
    int largest = text.fontSize;
    for (const movie::TextRun& run : text.runs)
        largest = std::max(largest, run.fontSize);
    return std::clamp(largest, 1, largestFontSize);
}

Column::Column(Typesetter& typesetter, movie::Text text, std::optional<double> wrapWidth)
    : m_typesetter(typesetter)
    , m_text(std::move(text))
    , m_wrapWidth(wrapWidth)
{
}

bool Column::suits(const movie::Text& text, std::optional<double> wrapWidth) const
{
    const auto settingOf = [](const auto& style) {
        return std::tie(style.font, style.fontSize, style.bold, style.italic, style.alignment, style.lineSpacing,
                        style.list);
    };
    const auto areSetAlike = [&](const movie::TextRun& one, const movie::TextRun& other) {
        return one.start == other.start && settingOf(one) == settingOf(other);
    };
    return wrapWidth == m_wrapWidth && settingOf(text) == settingOf(m_text) && text.tabs == m_text.tabs
           && text.charSpacing == m_text.charSpacing && text.fonts == m_text.fonts
           && std::ranges::equal(text.runs, m_text.runs, areSetAlike) && text.text == m_text.text;
}

bool Column::setNext()
{
    const std::string& all = m_text.text;
    if (m_nextByte > all.size())
        return false;
    const auto begin = all.begin() + static_cast<std::ptrdiff_t>(m_nextByte);
    const auto end = std::find_if(begin, all.end(), [](char byte) { return byte == '\n' || byte == '\r'; });
    const movie::ParagraphStyle style = movie::paragraphStyleAt(m_text, m_nextCharacter);
    Entry entry{.start = m_nextCharacter, .top = m_nextTop, .alignment = style.alignment};
    addMarker(entry, style.list);
    ParagraphSpec spec{std::string(begin, end),
                       {shapeOnly(movie::styleAt(m_text, m_nextCharacter), 0)},
                       m_text.fonts,
                       std::clamp(m_text.charSpacing, -1000, 1000),
                       style.lineSpacing,
                       m_wrapWidth ? std::optional(std::max(*m_wrapWidth - entry.indent, 1.0)) : std::nullopt,
                       std::find(begin, end, '\t') == end ? std::vector<movie::TabStop>() : m_text.tabs,
                       style.alignment == movie::Alignment::Justified};
    for (movie::TabStop& stop : spec.tabs)
        stop.position -= toCoordinate(entry.indent);
    int length = 0;
    for (std::size_t byte = 0; byte < spec.text.size(); ++length)
        nextCharacter(spec.text, byte);
    for (auto run = std::ranges::upper_bound(m_text.runs, m_nextCharacter, {}, &movie::TextRun::start);
         run != m_text.runs.end() && run->start < m_nextCharacter + length; ++run)
        spec.styles.push_back(shapeOnly(*run, run->start - m_nextCharacter));

    entry.paragraph = m_typesetter.paragraph(spec);
    m_entries.push_back(std::move(entry));
    m_nextByte += spec.text.size() + 1;
    m_nextCharacter += length + 1;
    m_nextTop += m_entries.back().paragraph->advance;
    return true;
}

void Column::addMarker(Entry& entry, movie::ListStyle list)
{
    const bool isNumbered = list == movie::ListStyle::Numbers;
    // Bullets between numbered items do not end their list.
    m_lastNumber = list == movie::ListStyle::None ? 0 : m_lastNumber + isNumbered;
    if (list == movie::ListStyle::None)
        return;
    // It is plain, so that a list does not look ragged where an item begins with a bold word.
    const movie::TextRun first = movie::styleAt(m_text, entry.start);
    entry.marker = m_typesetter.paragraph(
        {isNumbered ? std::to_string(m_lastNumber) + '.' : "•", {{0, first.font, first.fontSize}}, m_text.fonts});
    const double em = entry.marker->fonts.front().size;
    entry.indent
        = std::ceil(std::max(em * (isNumbered ? 1.9 : 1.2), entry.marker->lines.front().width + em * markerGap));
}

std::span<const Column::Entry> Column::downTo(double y)
{
    while ((m_entries.empty() || m_nextTop <= y) && setNext()) {}
    return m_entries;
}

Column::Entry Column::holding(int character)
{
    character = std::max(character, 0);
    while (m_nextCharacter <= character && setNext()) {}
    return *(std::ranges::upper_bound(m_entries, character, {}, &Entry::start) - 1);
}

double Column::height()
{
    const Entry& last = downTo(std::numeric_limits<double>::infinity()).back();
    return last.top + last.paragraph->lines.back().top + last.paragraph->lines.back().height;
}

double Column::width()
{
    double widest = 0;
    for (const Entry& entry : downTo(std::numeric_limits<double>::infinity()))
        widest = std::max(widest, entry.indent + std::ranges::max(entry.paragraph->lines, {}, &Line::width).width);
    return widest;
}

bool Column::fitsIn(double boxWidth, double boxHeight)
{
    downTo(boxHeight);
    if (m_nextByte <= m_text.text.size() || height() > boxHeight || width() > boxWidth)
        return false;
    return std::ranges::all_of(m_entries, [](const Entry& entry) {
        return std::ranges::all_of(entry.paragraph->lines, [&](const Line& line) {
            return line.start == 0 || entry.paragraph->letters[line.start].mayBeginLine;
        });
    });
}

Typesetter::Typesetter(FontSource& source)
    : m_fonts(source)
{
}

std::shared_ptr<Column> Typesetter::column(const movie::Text& text, std::optional<double> wrapWidth)
{
    // A long text is found by its two ends, since comparing it is far quicker than hashing it.
    constexpr std::size_t enough = 128;
    const std::string_view all = text.text;
    const std::size_t key
        = hashOf(all.size(), all.substr(0, enough), all.substr(all.size() - std::min(all.size(), enough)), wrapWidth,
                 text.font, text.fontSize, text.bold, text.italic, text.lineSpacing, text.charSpacing, text.runs.size(),
                 text.alignment, text.list, largestSizeIn(text));
    if (const auto* known = m_columns.find(key); known && (*known)->suits(text, wrapWidth))
        return *known;
    constexpr std::size_t bytesPerCharacter = sizeof(Letter) + sizeof(Glyph) + 4;
    return m_columns.keep(key, std::make_shared<Column>(*this, text, wrapWidth),
                          sizeof(Column) + all.size() * bytesPerCharacter);
}

std::shared_ptr<Column> Typesetter::shrunkColumn(const movie::Text& text, double boxWidth, double boxHeight)
{
    constexpr int smallestSize = 4;
    const std::optional<double> wrapWidth = text.wordWrap ? std::optional(boxWidth) : std::nullopt;
    const int largest = largestSizeIn(text);
    if (std::shared_ptr<Column> own = column(text, wrapWidth);
        largest <= smallestSize || own->fitsIn(boxWidth, boxHeight))
        return own;
    int fitting = smallestSize;
    for (int tooLarge = largest; tooLarge - fitting > 1;) {
        const int size = (fitting + tooLarge) / 2;
        (column(resizedText(text, largest, size), wrapWidth)->fitsIn(boxWidth, boxHeight) ? fitting : tooLarge) = size;
    }
    return column(resizedText(text, largest, fitting), wrapWidth);
}

std::shared_ptr<const Paragraph> Typesetter::paragraph(const ParagraphSpec& spec)
{
    if (const auto* known = m_paragraphs.find(spec))
        return *known;
    const auto made = std::make_shared<const Paragraph>(Paragraph::set(spec, m_fonts));
    return m_paragraphs.keep(spec, made, made->bytes() + spec.text.size());
}

} // namespace footlight::text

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

} // namespace

Column::Column(Typesetter& typesetter, movie::Text text, std::optional<double> wrapWidth)
    : m_typesetter(typesetter)
    , m_text(std::move(text))
    , m_wrapWidth(wrapWidth)
{
}

bool Column::suits(const movie::Text& text, std::optional<double> wrapWidth) const
{
    const auto settingOf
        = [](const auto& style) { return std::tie(style.font, style.fontSize, style.bold, style.italic); };
    const auto areSetAlike = [&](const movie::TextRun& one, const movie::TextRun& other) {
        return one.start == other.start && settingOf(one) == settingOf(other);
    };
    return wrapWidth == m_wrapWidth && settingOf(text) == settingOf(m_text) && text.lineSpacing == m_text.lineSpacing
           && text.charSpacing == m_text.charSpacing && text.fonts == m_text.fonts
           && std::ranges::equal(text.runs, m_text.runs, areSetAlike) && text.text == m_text.text;
}

bool Column::setNext()
{
    const std::string& all = m_text.text;
    if (m_nextByte > all.size())
        return false;
    const auto end = std::find_if(all.begin() + static_cast<std::ptrdiff_t>(m_nextByte), all.end(),
                                  [](char byte) { return byte == '\n' || byte == '\r'; });
    ParagraphSpec spec{all.substr(m_nextByte, end - all.begin() - m_nextByte),
                       {shapeOnly(movie::styleAt(m_text, m_nextCharacter), 0)},
                       m_text.fonts,
                       std::clamp(m_text.charSpacing, -1000, 1000),
                       m_text.lineSpacing,
                       m_wrapWidth};
    int length = 0;
    for (std::size_t byte = 0; byte < spec.text.size(); ++length)
        nextCharacter(spec.text, byte);
    for (auto run = std::ranges::upper_bound(m_text.runs, m_nextCharacter, {}, &movie::TextRun::start);
         run != m_text.runs.end() && run->start < m_nextCharacter + length; ++run)
        spec.styles.push_back(shapeOnly(*run, run->start - m_nextCharacter));

    m_entries.push_back({m_typesetter.paragraph(spec), m_nextCharacter, m_nextTop});
    m_nextByte += spec.text.size() + 1;
    m_nextCharacter += length + 1;
    m_nextTop += m_entries.back().paragraph->advance;
    return true;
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

Typesetter::Typesetter(FontSource& source)
    : m_fonts(source)
{
}

std::shared_ptr<Column> Typesetter::column(const movie::Text& text, std::optional<double> wrapWidth)
{
    // A long text is found by its two ends, since comparing it is far quicker than hashing it.
    constexpr std::size_t enough = 128;
    const std::string_view all = text.text;
    const std::size_t key = hashOf(
        all.size(), all.substr(0, enough), all.substr(all.size() - std::min(all.size(), enough)), wrapWidth, text.font,
        text.fontSize, text.bold, text.italic, text.lineSpacing, text.charSpacing, text.runs.size());
    if (const auto* known = m_columns.find(key); known && (*known)->suits(text, wrapWidth))
        return *known;
    constexpr std::size_t bytesPerCharacter = sizeof(Letter) + sizeof(Glyph) + 4;
    return m_columns.keep(key, std::make_shared<Column>(*this, text, wrapWidth),
                          sizeof(Column) + all.size() * bytesPerCharacter);
}

std::shared_ptr<const Paragraph> Typesetter::paragraph(const ParagraphSpec& spec)
{
    if (const auto* known = m_paragraphs.find(spec))
        return *known;
    const auto made = std::make_shared<const Paragraph>(Paragraph::set(spec, m_fonts));
    return m_paragraphs.keep(spec, made, made->bytes() + spec.text.size());
}

} // namespace footlight::text

#include "model/media/StandInFont.h"

#include "model/text/FontTables.h"

#include <QString>

namespace footlight::media {

namespace {

using text::tableWords;

constexpr int standInEm = 2048;

int fontUnits(double length)
{
    constexpr double furthest = 16'000;
    return toCoordinate(std::clamp(length, -furthest, furthest));
}

struct StoredGlyph {
    std::string bytes;
    Rect box;
};

StoredGlyph storedGlyph(const draw::Path& outline, const Transform& map)
{
    using Role = draw::Path::Role;
    const std::vector<draw::Path::Node>& nodes = outline.nodes();
    if (nodes.empty())
        return {};
    std::vector<int> ends;
    std::vector<int> across;
    std::vector<int> up;
    std::string flags;
    Point pen;
    Rect box{standInEm * 8, standInEm * 8, -standInEm * 8, -standInEm * 8};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        PointF point = nodes[index].point;
        // TrueType has only curves with one handle, two of which come close to one with two.
        if (nodes[index].role == Role::CubicHandle && index > 0 && index + 1 < nodes.size()) {
            const PointF end = nodes[nodes[index - 1].role == Role::CubicHandle ? index + 1 : index - 1].point;
            point = {(3 * point.x + end.x) / 4, (3 * point.y + end.y) / 4};
        }
        const Point next{fontUnits(map.map(point).x), fontUnits(map.map(point).y)};
        across.push_back(next.x - pen.x);
        up.push_back(next.y - pen.y);
        flags += static_cast<char>(nodes[index].role <= Role::Corner ? 1 : 0);
        pen = next;
        box = {std::min(box.left, pen.x), std::min(box.top, pen.y), std::max(box.right, pen.x),
               std::max(box.bottom, pen.y)};
        if (index + 1 == nodes.size() || nodes[index + 1].role == Role::Start)
            ends.push_back(static_cast<int>(index));
    }
    std::string bytes = tableWords({static_cast<int>(ends.size()), box.left, box.top, box.right, box.bottom})
                        + tableWords(ends) + tableWords({0}) + flags + tableWords(across) + tableWords(up);
    bytes.append(bytes.size() % 2, '\0');
    return {std::move(bytes), box};
}

std::string nameTable(const std::string& family, bool isBold)
{
    const QString name = QString::fromStdString(family).left(100);
    const std::pair<int, QString> names[] = {{1, name}, {2, isBold ? "Bold" : "Regular"}, {4, name}};
    std::string records = tableWords({0, 3, 6 + 3 * 12});
    std::string letters;
    for (const auto& [id, text] : names) {
        records += tableWords({3, 1, 0x409, id, static_cast<int>(2 * text.size()), static_cast<int>(letters.size())});
        for (const QChar letter : text)
            letters += tableWords({letter.unicode()});
    }
    return records + letters;
}

std::u32string latinCharacters()
{
    std::u32string characters;
    for (char32_t character = ' '; character <= 0xff; ++character) {
        if (character <= '~' || character >= 0xa0)
            characters += character;
    }
    return characters + U"Œœ–—‘’‚“”„•…€™";
}

class StandInMaker {
public:
    StandInMaker(const FontMeasures& measures, const text::Face& model)
        : m_measures(measures)
        , m_model(model)
        , m_unit(1.0 * standInEm / model.metrics().unitsPerEm)
    {
        const double capHeight = model.inkBox(model.glyphFor('H')).bottom;
        if (measures.capHeight > 0 && capHeight > 0)
            m_scale.y = measures.capHeight * standInEm / capHeight;
        double wanted = 0;
        double natural = 0;
        for (const char32_t letter : std::u32string_view(U"aehnosAEHNOS")) {
            if (const auto known = measures.widths.find(letter); known != measures.widths.end()) {
                wanted += known->second * standInEm;
                natural += model.advance(glyphOf(letter));
            }
        }
        m_scale.x = wanted > 0 && natural > 0 ? wanted / natural : m_scale.y;
    }

    std::string run() &&
    {
        for (const char32_t character : latinCharacters()) {
            if (const std::uint32_t glyph = glyphOf(character); glyph != 0)
                add(character, glyph);
        }
        const bool isMeasured = m_measures.ascent > 0;
        const int ascent = fontUnits(isMeasured ? m_measures.ascent * standInEm : m_model.metrics().ascent * m_unit);
        const int descent = fontUnits(isMeasured ? m_measures.descent * standInEm : m_model.metrics().descent * m_unit);
        const int bold = m_measures.isBold ? 1 : 0;
        const int groups = m_count - 1;
        return text::fileOfTables({
            {"OS/2", tableWords({0, standInEm / 2, bold == 1 ? 700 : 400, 5}) + std::string(54, 0)
                         + tableWords({bold == 1 ? 0x20 : 0x40, ' ', 0x2122, ascent, -descent, 0, ascent, descent})},
            {"cmap", tableWords({0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * groups, 0, 0, 0, groups}) + m_groups},
            {"glyf", m_glyphs},
            {"head", tableWords({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, standInEm}) + std::string(16, 0)
                         + tableWords({0, -descent, m_widest, ascent, bold, 6, 2, 1, 0})},
            {"hhea",
             tableWords({1, 0, ascent, -descent, 0, m_widest, 0, 0, m_widest, 1, 0, 0, 0, 0, 0, 0, 0, m_count})},
            {"hmtx", m_advances},
            {"loca", m_places},
            {"maxp", tableWords({1, 0, m_count, 1024, 64, 0, 0, 2}) + std::string(16, 0)},
            {"name", nameTable(m_measures.family, m_measures.isBold)},
            {"post", tableWords({3, 0, 0, 0, -standInEm / 10, standInEm / 20}) + std::string(20, 0)},
        });
    }

private:
    std::uint32_t glyphOf(char32_t character) const
    {
        const std::uint32_t capital = m_measures.hasOnlyCapitals ? m_model.glyphFor(QChar::toUpper(character)) : 0;
        return capital != 0 ? capital : m_model.glyphFor(character);
    }

    void add(char32_t character, std::uint32_t glyph)
    {
        // A narrow letter in a wide cell is centered, as its stem would otherwise be too thick.
        constexpr double mostExtraStretch = 1.25;
        const double natural = std::max(m_model.advance(glyph), 1);
        const auto known = m_measures.widths.find(character);
        const int width = fontUnits(known != m_measures.widths.end() ? known->second * standInEm : natural * m_scale.x);
        const double stretch = std::min(width / natural, m_scale.x * mostExtraStretch);
        const StoredGlyph stored
            = storedGlyph(m_model.outline(glyph), {stretch, 0, 0, m_scale.y, (width - natural * stretch) / 2, 0});
        m_glyphs += stored.bytes;
        const auto end = static_cast<int>(m_glyphs.size());
        m_places += tableWords({end >> 16, end});
        m_advances += tableWords({width, stored.box.left});
        m_groups += tableWords({0, static_cast<int>(character), 0, static_cast<int>(character), 0, m_count++});
        m_widest = std::max(m_widest, width);
    }

    const FontMeasures& m_measures;
    const text::Face& m_model;
    double m_unit;
    PointF m_scale{m_unit, m_unit};
    /// The first glyph of a font is the one for missing characters, which is left empty.
    int m_count = 1;
    std::string m_places = tableWords({0, 0, 0, 0});
    std::string m_advances = tableWords({standInEm / 2, 0});
    std::string m_glyphs;
    std::string m_groups;
    int m_widest = 0;
};

} // namespace

std::string standInFont(const FontMeasures& measures, const text::Face& model)
{
    return StandInMaker(measures, model).run();
}

} // namespace footlight::media

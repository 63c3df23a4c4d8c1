#pragma once

#include "model/base/Color.h"
#include "model/base/Result.h"
#include "model/draw/Path.h"

#include <memory>
#include <string>

struct hb_font_t;

/// Setting text in lines, the same on every platform. A character is a code point, and they count from 0.
namespace footlight::text {

class Face;
using SharedFace = std::shared_ptr<const Face>;
using FontBytes = std::shared_ptr<const std::string>;

/// Whether the bytes begin like a TrueType or OpenType file, or a collection of them.
bool isFontFile(std::string_view bytes);

/// One style of a font, read by HarfBuzz. Lengths are in the font's own units, with y upward.
class Face {
public:
    struct Metrics {
        int unitsPerEm = 0;
        int ascent = 0;
        int descent = 0;
        int underlineDepth = 0;
        int underlineThickness = 0;
    };

    /// Part of a glyph that is drawn in several colors.
    struct Layer {
        std::uint32_t glyph = 0;
        std::optional<Color> color; ///< None for the text's own.
        int opacity = 255;
    };

    /// Every face in the file. A font whose weight varies gives a regular and a bold one. Null bytes are a missing
    /// file.
    static Result<std::vector<SharedFace>> open(const FontBytes& bytes);
    Face(FontBytes bytes, unsigned index, std::optional<int> weight);

    const FontBytes& bytes() const { return m_bytes; }
    /// As menus list it, such as "Open Sans Light".
    const std::string& family() const { return m_names.front(); }
    /// Whether that is its family, the wider one that this belongs to, or its full name. Case does not count.
    bool answersTo(std::string_view name) const;
    int weight() const { return m_weight; }
    bool isItalic() const { return m_isItalic; }
    bool hasColors() const { return m_hasColors; }
    /// False if its maker forbids putting it into documents.
    bool mayBeEmbedded() const;
    const Metrics& metrics() const { return m_metrics; }
    hb_font_t* font() const { return m_font.get(); }

    /// Zero if it has none.
    std::uint32_t glyphFor(char32_t character) const;
    int advance(std::uint32_t glyph) const;
    /// `top` is the least y.
    RectF inkBox(std::uint32_t glyph) const;
    draw::Path outline(std::uint32_t glyph) const;
    /// Empty for a glyph of one color.
    std::vector<Layer> layers(std::uint32_t glyph) const;
    /// A PNG file that fills the ink box, as some emoji are. Empty for other glyphs.
    std::string picture(std::uint32_t glyph) const;

private:
    FontBytes m_bytes;
    std::shared_ptr<hb_font_t> m_font;
    std::vector<std::string> m_names;
    Metrics m_metrics;
    int m_weight = 400;
    bool m_isItalic = false;
    bool m_hasColors = false;
};

} // namespace footlight::text

#pragma once

#include "model/base/RecentValues.h"
#include "model/movie/Member.h"
#include "model/text/Face.h"

#include <array>

namespace footlight::text {

/// The font of a text that names none, or one that cannot be found. Every player has it.
inline constexpr std::string_view builtInFamily = "Open Sans";

inline constexpr int largestFontSize = 2000;

/// False for joiners, selectors, controls and spaces, which any font can show.
bool needsGlyph(char32_t character);

/// A face at a size, with what must be imitated because the family lacks it.
struct Font {
    SharedFace face;
    int size = 0;
    bool isThickened = false;
    bool isSlanted = false;

    double pixelsPerUnit() const { return 1.0 * size / face->metrics().unitsPerEm; }
    bool operator==(const Font&) const = default;
};

/// The fonts that a platform has. Its answers are remembered.
class FontSource {
public:
    virtual ~FontSource() = default;

    /// Never null.
    virtual FontBytes builtIn(bool bold, bool italic) = 0;
    /// A file with the installed family's nearest style. Null if there is no such family.
    virtual FontBytes installed(const std::string& family, bool bold, bool italic) = 0;
    /// A file that can show the characters, in color if that is preferred and can be had. Null if none can.
    virtual FontBytes covering(std::u32string_view characters, bool prefersColor, bool bold, bool italic) = 0;
};

/// Chooses fonts: a movie's own first, then the built-in one, then the platform's.
class Fonts {
public:
    /// It must outlive this.
    explicit Fonts(FontSource& source);

    /// The font that a style names. None if it cannot be found.
    std::optional<Font> find(const movie::TextRun& style, const movie::CastFonts& cast);
    /// The same, with the built-in font in place of none.
    Font choose(const movie::TextRun& style, const movie::CastFonts& cast);
    /// For a letter with its accents, or an emoji: `chosen` if that can show it, or else another. None if no font can.
    std::optional<Font> showing(std::u32string_view letter, const Font& chosen, const movie::TextRun& style,
                                const movie::CastFonts& cast);
    Result<std::vector<SharedFace>> facesIn(const FontBytes& bytes);
    /// The name by which a text asks for each of their faces. Those that cannot be read give none.
    std::vector<std::string> familiesIn(std::span<const movie::CastFonts::Entry> members);
    bool isBuiltIn(const Face& face);

private:
    struct File {
        FontBytes bytes; ///< It keeps another file from being given that address.
        Result<std::vector<SharedFace>> faces;
    };

    std::vector<SharedFace> usableFacesIn(const FontBytes& bytes);
    FontBytes builtIn(bool bold, bool italic);
    /// Asks the source only the first time for each `question`.
    FontBytes remembered(const std::string& question, const std::function<FontBytes()>& ask);

    FontSource& m_source;
    std::array<FontBytes, 4> m_builtIn;
    RecentValues<const void*, File> m_files{1024};
    RecentValues<std::string, FontBytes> m_answers{16};
};

} // namespace footlight::text

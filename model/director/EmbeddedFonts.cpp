#include "model/director/EmbeddedFonts.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/media/InstalledFonts.h"
#include "model/media/StandInFont.h"

namespace footlight::director {

namespace {

/// Reads the measures in a Portable Font Resource, whose parts follow one another with no table.
class PortableFont {
public:
    PortableFont(const Reader& file, media::FontMeasures& measures)
        : m_font(file.part(file.u32(26) & 0xffffff, file.u32(23) & 0xffffff))
        , m_measures(measures)
    {
    }

    void read()
    {
        enum Flag { IsProportional = 0x4, HasExtras = 0x80 };
        const int flags = next(1);
        m_sharedWidth = (flags & IsProportional) == 0 ? next(2) : 0;
        for (int extras = (flags & HasExtras) != 0 ? next(1) : 0; extras > 0; --extras)
            m_at += 2 + m_font.u8(m_at);
        const std::size_t size = next(3);
        readSystemMeasures(m_font.part(m_at, size));
        m_at += size;

        // Pairs of heights at which letters end: the baseline, any for small letters, and that of the capitals.
        const std::size_t heights = next(1);
        if (heights >= 4)
            m_measures.capHeight = inEms(m_font.s16(m_at + 2 * (std::min<std::size_t>(heights, 6) - 2)), m_outlineEm);
        m_at += 2 * heights + 6;
        readWidths();
        m_measures.hasOnlyCapitals = heights == 4 && std::ranges::all_of(std::string_view("aeilrt"), [&](char letter) {
                                         const auto small = m_measures.widths.find(letter);
                                         const auto capital = m_measures.widths.find(letter - 'a' + 'A');
                                         return small != m_measures.widths.end() && capital != m_measures.widths.end()
                                                && small->second == capital->second;
                                     });
    }

private:
    static double inEms(int length, int em) { return std::clamp(1.0 * length / std::max(em, 1), 0.0, 4.0); }

    int next(int bytes)
    {
        int value = 0;
        for (; bytes > 0; --bytes)
            value = value << 8 | m_font.u8(m_at++);
        return value;
    }

    /// What the author's computer said of the font.
    void readSystemMeasures(const Reader& records)
    {
        for (std::size_t at = 0; records.has(at, 30); at += std::max(records.u16(at), 4)) {
            if (records.u16(at + 2) != 2)
                continue;
            m_measures.ascent = inEms(records.s16(at + 14), m_widthEm);
            m_measures.descent = inEms(records.s16(at + 16), m_widthEm);
            m_measures.isBold = m_measures.isBold || records.u16(at + 28) >= 600;
        }
    }

    /// Each character's first byte says how its code, its width and the place of its outline are stored.
    void readWidths()
    {
        int code = -1;
        int width = m_sharedWidth;
        for (int count = next(2); count > 0 && code < '~'; --count) {
            const int form = next(1);
            code += 1 + next((form & 3) % 3);
            const int change = form >> 2 & 3;
            width = change == 3 ? next(2) : change == 2 ? width - next(1) : width + next(change);
            m_at += ((form >> 4 & 3) == 3 ? 2 : 1) + (form >> 6);
            // Beyond ASCII, the codes depend on the author's system.
            if (code >= ' ' && code <= '~' && width > 0)
                m_measures.widths[code] = inEms(width, m_widthEm);
        }
    }

    Reader m_font;
    media::FontMeasures& m_measures;
    int m_outlineEm = m_font.u16(2);
    int m_widthEm = m_font.u16(4);
    std::size_t m_at = 14;
    int m_sharedWidth = 0;
};

bool soundsBold(const std::string& name)
{
    return std::ranges::any_of(
        std::array{"bold", "black", "heavy", "ultra"},
        [folded = foldCase(name)](const char* word) { return folded.find(word) != folded.npos; });
}

text::SharedFace embeddableFaceIn(const text::FontBytes& bytes)
{
    const Result<std::vector<text::SharedFace>> faces = text::Face::open(bytes);
    return faces && faces->front()->mayBeEmbedded() ? faces->front() : nullptr;
}

} // namespace

std::string fontFileOf(const MemberRecord& record, const Notebook& notes)
{
    // Making a font takes as long as reading this many bytes.
    record.file.container.spend(20'000);
    const Reader names = record.data.from(std::min<std::size_t>(record.data.size(), 16));
    const std::string_view embedded = names.terminatedString();
    const Charset& charset = record.file.charset;
    const std::string original
        = charset.decode(names.from(std::min(embedded.size() + 1, names.size())).terminatedString());
    media::FontMeasures measures{.family = embedded.empty() ? record.name() : charset.decode(embedded)};
    measures.isBold = soundsBold(measures.family);
    if (const Reader file = record.media("XMED", "font"); file.bytes().starts_with("PFR1")) {
        try {
            PortableFont(file, measures).read();
        } catch (const Damage& damage) {
            notes.add(Note::Kind::Damaged, damage.what());
        }
    }

    // Fonts of capitals alone are mostly blocky ones, and are used at sizes where thin strokes would fade.
    const bool isHeavy = measures.isBold || measures.hasOnlyCapitals;
    media::InstalledFonts installed;
    text::SharedFace model
        = original.empty() ? nullptr : embeddableFaceIn(installed.installed(original, isHeavy, false));
    if (!model)
        model = embeddableFaceIn(installed.builtIn(isHeavy, false));
    if (!model)
        throw Damage(translated("there is no font to stand in for it"));
    notes.approximated(measures.widths.empty()
                           ? translated("the letters of “%1” stand in for those of this embedded font", model->family())
                           : translated("the letters of “%1” stand in for those of “%2”, with the same widths",
                                        model->family(), original));
    return media::standInFont(measures, *model);
}

} // namespace footlight::director

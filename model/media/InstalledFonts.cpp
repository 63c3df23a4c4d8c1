#include "model/media/InstalledFonts.h"

#include <QFile>
#include <QFontDatabase>
#include <QRawFont>
#include <QTextLayout>

#include <hb.h>

namespace footlight::media {

namespace {

/// Qt tells no font's file, but hands out its tables. These are all that shaping and drawing can use.
constexpr const char* fontTables[]
    = {"CBDT", "CBLC", "CFF ", "CFF2", "COLR", "CPAL", "GDEF", "GPOS", "GSUB", "HVAR", "MVAR",
       "OS/2", "STAT", "ankr", "avar", "cmap", "fvar", "glyf", "gvar", "head", "hhea", "hmtx",
       "kern", "kerx", "loca", "maxp", "morx", "name", "post", "sbix", "trak"};

QFont qtFontOf(const QStringList& families, bool bold, bool italic)
{
    QFont font(families);
    font.setPixelSize(movie::Text().fontSize);
    font.setBold(bold);
    font.setItalic(italic);
    return font;
}

} // namespace

text::FontBytes InstalledFonts::builtIn(bool bold, bool italic)
{
    constexpr const char* styles[2][2] = {{"Regular", "Italic"}, {"Bold", "BoldItalic"}};
    QFile file(QStringLiteral(":/fonts/OpenSans-%1.ttf").arg(QLatin1String(styles[bold][italic])));
    file.open(QIODevice::ReadOnly);
    return std::make_shared<const std::string>(file.readAll().toStdString());
}

text::FontBytes InstalledFonts::installed(const std::string& family, bool bold, bool italic)
{
    const QString name = QString::fromStdString(family);
    return QFontDatabase::hasFamily(name) ? fileOf(QRawFont::fromFont(qtFontOf({name}, bold, italic))) : nullptr;
}

text::FontBytes InstalledFonts::covering(std::u32string_view characters, bool prefersColor, bool bold, bool italic)
{
    const QStringList families = prefersColor ? QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"}
                                              : QStringList{QLatin1String(text::builtInFamily.data())};
    QTextLayout layout(QString::fromUcs4(characters.data(), std::ssize(characters)), qtFontOf(families, bold, italic));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    const auto showing = std::ranges::find_if(
        runs, [&](const QGlyphRun& run) { return run.rawFont().supportsCharacter(uint{characters.front()}); });
    return showing == runs.end() ? nullptr : fileOf(showing->rawFont());
}

text::FontBytes InstalledFonts::fileOf(const QRawFont& font)
{
    if (font.fontTable("head").isEmpty())
        return nullptr;
    text::FontBytes& file = m_files[font.fontTable("head") + font.fontTable("name")];
    if (file)
        return file;
    const std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> builder(hb_face_builder_create(), hb_face_destroy);
    for (const char* tag : fontTables) {
        const QByteArray table = font.fontTable(tag);
        hb_blob_t* blob = hb_blob_create(table.constData(), table.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr);
        if (!table.isEmpty())
            hb_face_builder_add_table(builder.get(), hb_tag_from_string(tag, 4), blob);
        hb_blob_destroy(blob);
    }
    const std::unique_ptr<hb_blob_t, void (*)(hb_blob_t*)> whole(hb_face_reference_blob(builder.get()),
                                                                 hb_blob_destroy);
    unsigned length = 0;
    const char* bytes = hb_blob_get_data(whole.get(), &length);
    return file = std::make_shared<const std::string>(std::string_view(bytes, length));
}

} // namespace footlight::media

#include "model/text/Face.h"

#include "model/base/Unicode.h"
#include "model/text/HarfBuzz.h"

#include <hb-ot.h>

#include <array>

namespace footlight::text {

namespace {

/// A 16-bit field of the table named OS/2. Zero if there is none.
int os2Field(hb_font_t* font, std::size_t offset)
{
    const Held<hb_blob_t> table(hb_face_reference_table(hb_font_get_face(font), HB_TAG('O', 'S', '/', '2')),
                                hb_blob_destroy);
    const std::string field = takeBytes(hb_blob_create_sub_blob(table.get(), offset, 2));
    return field.size() < 2 ? 0 : static_cast<unsigned char>(field[0]) << 8 | static_cast<unsigned char>(field[1]);
}

std::string nameIn(hb_face_t* face, hb_ot_name_id_t which)
{
    std::array<char, 256> name{};
    unsigned length = name.size();
    hb_ot_name_get_utf8(face, which, HB_LANGUAGE_INVALID, &length, name.data());
    return {name.data(), length};
}

Face::Metrics metricsOf(hb_font_t* font)
{
    const auto metric = [font](hb_ot_metrics_tag_t tag) {
        hb_position_t value = 0;
        hb_ot_metrics_get_position_with_fallback(font, tag, &value);
        return value;
    };
    Face::Metrics metrics{static_cast<int>(hb_face_get_upem(hb_font_get_face(font))),
                          metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
                          -metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER), -metric(HB_OT_METRICS_TAG_UNDERLINE_OFFSET),
                          metric(HB_OT_METRICS_TAG_UNDERLINE_SIZE)};
    // Movies' lines are spaced by the extents meant for Windows, unless the font says to use its typographic ones.
    constexpr std::size_t selectionFlags = 62;
    constexpr std::size_t windowsAscent = 74;
    constexpr int usesTypographicMetrics = 1 << 7;
    if ((os2Field(font, selectionFlags) & usesTypographicMetrics) == 0 && os2Field(font, windowsAscent) > 0) {
        metrics.ascent = os2Field(font, windowsAscent);
        metrics.descent = os2Field(font, windowsAscent + 2);
    }
    return metrics;
}

} // namespace

bool isFontFile(std::string_view bytes)
{
    using namespace std::string_view_literals;
    const std::string_view mark = bytes.substr(0, 4);
    // The high byte of the count of tables, or of a collection's version, is zero, which tells "true" from prose.
    return bytes.size() > 12 && bytes[4] == 0
           && (mark == "\0\1\0\0"sv || mark == "OTTO" || mark == "true" || mark == "ttcf");
}

Result<std::vector<SharedFace>> Face::open(const FontBytes& bytes)
{
    if (!bytes)
        return Error{translated("the file is missing")};
    if (bytes->starts_with("wOF"))
        return Error{translated("WOFF fonts are not supported. Use the font’s .ttf or .otf file")};
    if (!isFontFile(*bytes))
        return Error{translated("it is not a TrueType or OpenType font")};
    constexpr unsigned mostFaces = 128;
    std::vector<SharedFace> faces;
    for (unsigned index = 0, count = std::min(hb_face_count(blobOver(*bytes).get()), mostFaces); index < count;
         ++index) {
        auto plain = std::make_shared<const Face>(bytes, index, std::nullopt);
        hb_face_t* face = hb_font_get_face(plain->font());
        const Held<hb_set_t> characters(hb_set_create(), hb_set_destroy);
        hb_face_collect_unicodes(face, characters.get());
        if (hb_face_get_glyph_count(face) == 0 || hb_set_is_empty(characters.get()))
            continue;
        if (hb_ot_var_axis_info_t axis{}; hb_ot_var_find_axis_info(face, HB_OT_TAG_VAR_AXIS_WEIGHT, &axis)) {
            for (const float weight : {400.0F, 700.0F})
                faces.push_back(std::make_shared<const Face>(
                    bytes, index, toCoordinate(std::min(std::max(weight, axis.min_value), axis.max_value))));
        } else {
            faces.push_back(std::move(plain));
        }
    }
    if (faces.empty())
        return Error{translated("the font is damaged")};
    return faces;
}

Face::Face(FontBytes bytes, unsigned index, std::optional<int> weight)
    : m_bytes(std::move(bytes))
{
    const Held<hb_face_t> face(hb_face_create(blobOver(*m_bytes).get(), index), hb_face_destroy);
    m_font = {hb_font_create(face.get()), hb_font_destroy};
    if (weight) {
        const hb_variation_t variation{HB_OT_TAG_VAR_AXIS_WEIGHT, static_cast<float>(*weight)};
        hb_font_set_variations(font(), &variation, 1);
    }
    for (const hb_ot_name_id_t which :
         {HB_OT_NAME_ID_FONT_FAMILY, HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FULL_NAME})
        m_names.push_back(nameIn(face.get(), which));
    m_metrics = metricsOf(font());
    m_weight = toCoordinate(hb_style_get_value(font(), HB_STYLE_TAG_WEIGHT));
    m_isItalic = hb_style_get_value(font(), HB_STYLE_TAG_ITALIC) > 0
                 || hb_style_get_value(font(), HB_STYLE_TAG_SLANT_ANGLE) != 0;
    m_hasColors = hb_ot_color_has_png(face.get()) || hb_ot_color_has_layers(face.get());
}

bool Face::answersTo(std::string_view name) const
{
    return !name.empty()
           && std::ranges::any_of(m_names, [name](const std::string& own) { return equalFolded(own, name); });
}

bool Face::mayBeEmbedded() const
{
    constexpr std::size_t permissions = 8;
    constexpr int restricted = 2;
    return (os2Field(font(), permissions) & 0xf) != restricted;
}

std::uint32_t Face::glyphFor(char32_t character) const
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font(), character, &glyph) ? glyph : 0;
}

int Face::advance(std::uint32_t glyph) const
{
    return hb_font_get_glyph_h_advance(font(), glyph);
}

RectF Face::inkBox(std::uint32_t glyph) const
{
    hb_glyph_extents_t box{};
    hb_font_get_glyph_extents(font(), glyph, &box);
    const double left = box.x_bearing;
    const double highest = box.y_bearing;
    return {left, highest + box.height, left + box.width, highest};
}

draw::Path Face::outline(std::uint32_t glyph) const
{
    static constexpr auto pathAt = [](void* data) { return static_cast<draw::Path*>(data); };
    const Held<hb_draw_funcs_t> pen(hb_draw_funcs_create(), hb_draw_funcs_destroy);
    hb_draw_funcs_set_move_to_func(
        pen.get(), [](auto*, void* path, auto*, float x, float y, void*) { pathAt(path)->moveTo({x, y}); }, nullptr,
        nullptr);
    hb_draw_funcs_set_line_to_func(
        pen.get(), [](auto*, void* path, auto*, float x, float y, void*) { pathAt(path)->lineTo({x, y}); }, nullptr,
        nullptr);
    hb_draw_funcs_set_quadratic_to_func(
        pen.get(),
        [](auto*, void* path, auto*, float x1, float y1, float x, float y, void*) {
            pathAt(path)->quadraticTo({x1, y1}, {x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(
        pen.get(),
        [](auto*, void* path, auto*, float x1, float y1, float x2, float y2, float x, float y, void*) {
            pathAt(path)->cubicTo({x1, y1}, {x2, y2}, {x, y});
        },
        nullptr, nullptr);
    draw::Path path;
    hb_font_get_glyph_shape(font(), glyph, pen.get(), &path);
    return path;
}

std::vector<Face::Layer> Face::layers(std::uint32_t glyph) const
{
    hb_face_t* face = hb_font_get_face(font());
    std::array<hb_ot_color_layer_t, 256> stored;
    unsigned count = stored.size();
    hb_ot_color_glyph_get_layers(face, glyph, 0, &count, stored.data());
    std::vector<Layer> layers;
    for (const hb_ot_color_layer_t& layer : std::span(stored).first(count)) {
        hb_color_t color = 0;
        unsigned found = 1;
        hb_ot_color_palette_get_colors(face, 0, layer.color_index, &found, &color);
        const auto byteAt = [&](int shift) { return static_cast<std::uint8_t>(color >> shift); };
        layers.push_back(found == 0 ? Layer{layer.glyph}
                                    : Layer{layer.glyph, Color{byteAt(8), byteAt(16), byteAt(24)}, byteAt(0)});
    }
    return layers;
}

std::string Face::picture(std::uint32_t glyph) const
{
    return takeBytes(hb_ot_color_glyph_reference_png(font(), glyph));
}

} // namespace footlight::text

#include "model/draw/Rasterizer.h"

#include <ft2build.h>

#include FT_OUTLINE_H

#include <new>

namespace footlight::draw {

namespace {

/// FreeType counts in 64ths of a pixel, and refuses an outline that reaches much further than this.
FT_Pos toSixtyFourths(double pixels)
{
    constexpr double furthest = 250'000;
    return toCoordinate(64 * std::clamp(pixels, -furthest, furthest));
}

void paintSpans(int y, int count, const FT_Span* spans, void* surface)
{
    std::uint32_t* row = static_cast<const Surface*>(surface)->row(y);
    for (const FT_Span* span = spans; span != spans + count; ++span)
        std::fill_n(row + span->x, span->len, span->coverage * 0x01010101U);
}

} // namespace

Rasterizer::Rasterizer()
{
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        throw std::bad_alloc();
    m_library = {library, FT_Done_FreeType};
}

SharedTexture Rasterizer::mask(const Path& path, const Transform& map, const Rect& area, double boldness) const
{
    FT_Outline outline{};
    // These types differ between versions of FreeType.
    std::vector<std::remove_pointer_t<decltype(outline.tags)>> tags;
    std::vector<std::remove_pointer_t<decltype(outline.contours)>> ends;
    std::vector<FT_Vector> points;
    constexpr std::size_t mostPoints = 32'000;
    for (const auto& [point, role] : path.nodes()) {
        if (points.size() == mostPoints)
            break;
        const PointF mapped = map.map(point);
        if (role == Path::Role::Start || ends.empty())
            ends.emplace_back();
        ends.back() = static_cast<short>(points.size());
        points.push_back({toSixtyFourths(mapped.x - area.left), toSixtyFourths(mapped.y - area.top)});
        tags.push_back(role == Path::Role::Handle        ? FT_CURVE_TAG_CONIC
                       : role == Path::Role::CubicHandle ? FT_CURVE_TAG_CUBIC
                                                         : FT_CURVE_TAG_ON);
    }
    outline = {static_cast<decltype(outline.n_contours)>(ends.size()),
               static_cast<decltype(outline.n_points)>(points.size()),
               points.data(),
               tags.data(),
               ends.data(),
               FT_OUTLINE_NONE};
    if (boldness > 0) {
        // FreeType thickens toward larger y, which here would sink a letter below its line.
        FT_Outline_Embolden(&outline, toSixtyFourths(boldness));
        FT_Outline_Translate(&outline, 0, -toSixtyFourths(boldness));
    }
    return makeTexture(area.size(), [&](Surface surface) {
        surface.fill(0);
        FT_Raster_Params how{.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                             .gray_spans = paintSpans,
                             .user = &surface,
                             .clip_box = {0, 0, area.width(), area.height()}};
        FT_Outline_Render(m_library.get(), &outline, &how);
    });
}

} // namespace footlight::draw

#include "app/web/Screen.h"

namespace footlight::web {

Screen::Screen(compose::VisualMedia& media)
    : m_media(media)
{
}

void Screen::reset(int largestTexture)
{
    m_largestTexture = largestTexture;
    m_gpu.forget();
    m_pixels = {};
}

void Screen::show(const runtime::DisplayList& picture, Size canvas, const Rect& changed)
{
    const Rect bounds = Rect::at({}, canvas);
    compose::Target target
        = compose::Target::whole(Transform::fitting(RectF::of(Rect::at({}, picture.size)), RectF::of(bounds)), bounds);
    if (m_largestTexture > 0) {
        std::vector<draw::Quad> quads = m_media.compositor().stage(picture, target);
        const auto isTooLarge = [this](const draw::Quad& quad) {
            return quad.texture && std::max(quad.texture->size().width, quad.texture->size().height) > m_largestTexture;
        };
        if (std::ranges::any_of(quads, isTooLarge))
            quads = {{draw::makeTexture(canvas,
                                        [&](const draw::Surface& surface) { m_media.canvas().draw(surface, quads); }),
                      bounds,
                      {},
                      bounds}};
        return m_gpu.draw(quads);
    }

    Rect& area = target.areas.front();
    if (m_pixels.size == canvas)
        area = target.fromStage.bounds(RectF::of(changed)).grown(1).enclosing().intersected(bounds);
    else
        m_pixels = Pixels(canvas, 0);
    if (area.isEmpty())
        return;
    m_media.canvas().draw(draw::Surface::over(m_pixels), m_media.compositor().stage(picture, target), target.areas);
    m_shown.resize(static_cast<std::size_t>(area.width()) * area.height());
    std::uint32_t* next = m_shown.data();
    for (int y = area.top; y < area.bottom; ++y) {
        const std::uint32_t* row = &m_pixels.at(area.left, y);
        next = std::transform(row, row + area.width(), next,
                              [](std::uint32_t pixel) { return page::withRedAndBlueSwapped(pixel); });
    }
    page::showPixels(area.left, area.top, area.width(), area.height(), m_shown.data());
}

} // namespace footlight::web

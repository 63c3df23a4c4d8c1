#include "app/web/GpuCanvas.h"

namespace footlight::web {

namespace {

// page/shaders.js has the same two.
constexpr std::size_t texturesPerBatch = 12;
constexpr std::size_t quadsPerBatch = 16384;

page::Mixing mixingOf(Ink ink)
{
    if (ink == Ink::Multiply || ink == Ink::Screen)
        return ink == Ink::Multiply ? page::Mixing::Multiply : page::Mixing::Screen;
    return readsDestination(ink) ? page::Mixing::ReadsScreen : page::Mixing::Over;
}

} // namespace

void GpuCanvas::draw(std::span<const draw::Quad> quads)
{
    ++m_drawings;
    m_batch.resize(4 * std::min(quads.size(), quadsPerBatch));
    for (const draw::Quad& quad : quads) {
        const page::Mixing mixing = mixingOf(quad.paint.ink);
        if (mixing != m_mixing || mixing == page::Mixing::ReadsScreen || m_count == quadsPerBatch)
            flush();
        m_mixing = mixing;
        const int slot = slotOf(quad.texture);
        const auto& [map, source, clip, tint] = std::tie(quad.transform, quad.source, quad.clip, quad.paint.tint);
        if (mixing == page::Mixing::ReadsScreen)
            m_area = map.bounds(RectF::of(source)).grown(1).enclosing().intersected(clip);
        const bool isSoft = quad.hasSoftEdges || std::abs(map.m12) + std::abs(map.m21) > 1e-9;
        const auto floats = [](auto... values) { return std::array{static_cast<float>(values)...}; };
        const auto shorts = [](auto... values) { return std::array{static_cast<std::int16_t>(values)...}; };
        std::fill_n(&m_batch[4 * m_count++], 4,
                    page::Corner{floats(map.m11, map.m12, map.m21, map.m22, map.dx, map.dy),
                                 shorts(slot, (isSoft ? 1 : 0) + (quad.isCrisp ? 2 : 0), source.left, source.top,
                                        source.right, source.bottom, clip.left, clip.top, clip.right, clip.bottom,
                                        tint.base[0], tint.base[1], tint.base[2], quad.paint.opacity, tint.gain[0],
                                        tint.gain[1], tint.gain[2], quad.paint.ink)});
    }
    flush();

    // What has not been seen for a while makes room, as a phone has little.
    constexpr int patience = 600;
    std::erase_if(m_uploads, [this](const auto& each) {
        const bool isStale = each.second.texture.expired() || each.second.lastUse < m_drawings - patience;
        if (isStale)
            page::releaseTexture(each.second.number);
        return isStale;
    });
}

int GpuCanvas::slotOf(const draw::SharedTexture& texture)
{
    if (!texture)
        return -1;
    if (const auto found = std::ranges::find(m_textures, texture.get()); found != m_textures.end())
        return static_cast<int>(found - m_textures.begin());
    if (m_textures.size() == texturesPerBatch)
        flush();
    const auto [upload, isNew] = m_uploads.try_emplace(texture.get(), texture, m_lastNumber + 1, 0);
    if (isNew)
        page::uploadTexture(++m_lastNumber, texture->size().width, texture->size().height, texture->row(0));
    upload->second.lastUse = m_drawings;
    m_textures.push_back(texture.get());
    m_numbers.push_back(upload->second.number);
    return static_cast<int>(m_textures.size()) - 1;
}

void GpuCanvas::flush()
{
    if (const int area[] = {m_area.left, m_area.top, m_area.right, m_area.bottom}; m_count > 0)
        page::drawBatch(m_batch.data(), m_count, m_numbers.data(), m_numbers.size(), m_mixing, area);
    m_count = 0;
    m_textures.clear();
    m_numbers.clear();
}

} // namespace footlight::web

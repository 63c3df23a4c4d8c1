#include "app/web/GpuCanvas.h"

namespace footlight::web {

namespace {

// The shader has the same two.
constexpr std::size_t texturesPerBatch = 12;
constexpr std::size_t floatsPerQuad = 24;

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
    m_batch.resize(quads.size() * floatsPerQuad);
    for (const draw::Quad& quad : quads) {
        const page::Mixing mixing = mixingOf(quad.paint.ink);
        if (mixing != m_mixing || mixing == page::Mixing::ReadsScreen)
            flush();
        m_mixing = mixing;
        const int slot = slotOf(quad.texture);
        const auto& [map, source, clip, tint] = std::tie(quad.transform, quad.source, quad.clip, quad.paint.tint);
        if (mixing == page::Mixing::ReadsScreen)
            m_area = map.bounds(RectF::of(source)).grown(1).enclosing().intersected(clip);
        const bool isSoft = quad.hasSoftEdges || std::abs(map.m12) + std::abs(map.m21) > 1e-9;
        float* next = &m_batch[m_count++ * floatsPerQuad];
        const auto add = [&next](auto... values) { ((*next++ = static_cast<float>(values)), ...); };
        add(map.m11, map.m12, map.m21, map.m22, map.dx, map.dy, slot, (isSoft ? 1 : 0) + (quad.isCrisp ? 2 : 0));
        add(source.left, source.top, source.right, source.bottom, clip.left, clip.top, clip.right, clip.bottom);
        add(tint.base[0], tint.base[1], tint.base[2], quad.paint.opacity, tint.gain[0], tint.gain[1], tint.gain[2],
            mixing == page::Mixing::ReadsScreen ? static_cast<int>(quad.paint.ink) : 0);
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

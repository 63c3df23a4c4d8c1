#include "model/runtime/imaging/Image.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/imaging/Compositing.h"

namespace footlight::runtime {

Image::Image(std::shared_ptr<const Pixels> pixels, int depth)
    : m_pixels(std::move(pixels))
    , m_depth(depth)
    , m_usesAlpha(depth == 32)
{
}

Pixels& Image::edit(lingo::Heap& heap)
{
    if (!m_own || m_pixels.use_count() > 1) {
        heap.noteAllocation(byteSize());
        auto copy = std::make_shared<Pixels>(*m_pixels);
        m_own = copy.get();
        m_pixels = std::move(copy);
    }
    m_hasChanged = true;
    m_matted.reset();
    return *m_own;
}

void Image::replace(const Image& other)
{
    *this = other;
    m_hasChanged = true;
}

std::shared_ptr<const Pixels> Image::shown() const
{
    if (m_usesAlpha || m_depth < 32)
        return m_pixels;
    auto opaque = std::make_shared<Pixels>(*m_pixels);
    for (std::uint32_t& pixel : opaque->argb)
        pixel |= opaqueAlpha;
    return opaque;
}

std::shared_ptr<const Pixels> Image::matted() const
{
    if (!m_matted)
        m_matted = std::make_shared<const Pixels>(base::matted(*shown()));
    return m_matted;
}

void Image::setUsesAlpha(bool uses)
{
    m_hasChanged = m_hasChanged || uses != m_usesAlpha;
    m_usesAlpha = uses;
    m_matted.reset();
}

void Image::addTo(lingo::StateHash& hash) const
{
    hash.add(m_pixels->size.width, m_pixels->argb, isGrayscale, m_depth, m_usesAlpha);
}

} // namespace footlight::runtime

#include "model/runtime/imaging/StageCanvas.h"

#include "model/lingo/vm/StateHash.h"

namespace footlight::runtime {

namespace {

/// Tells the drawing from sprites and their trails.
constexpr Channel canvasChannel = -1;

} // namespace

lingo::Value StageCanvas::image(lingo::Heap& heap, lingo::Type imageType, MediaSource& media,
                                const DisplayList& picture)
{
    if (!m_image.isVoid() && picture == m_rendered)
        return m_image;
    keepDrawing();
    m_rendered = picture;
    DisplayList withDrawing = picture;
    std::erase_if(withDrawing.items, [](const DisplayItem& item) { return item.channel == canvasChannel; });
    drawInto(withDrawing);
    heap.noteAllocation(sizeof(std::uint32_t) * picture.size.width * picture.size.height);
    m_untouched = std::make_shared<const Pixels>(media.render(withDrawing));
    if (m_image.isVoid())
        m_image = heap.foreign(imageType, std::make_unique<Image>(m_untouched));
    else
        lingo::foreignOf<Image>(m_image) = Image(m_untouched);
    return m_image;
}

void StageCanvas::keepDrawing()
{
    if (m_image.isVoid() || !lingo::foreignOf<Image>(m_image).takeChange())
        return;
    const std::shared_ptr<const Pixels> now = lingo::foreignOf<Image>(m_image).shown();
    auto drawing = m_drawing ? std::make_shared<Pixels>(*m_drawing->as<movie::Bitmap>()->drawn)
                             : std::make_shared<Pixels>(now->size, 0);
    for (std::size_t index = 0; index < now->argb.size(); ++index) {
        if (now->argb[index] != m_untouched->argb[index])
            drawing->argb[index] = Color::fromArgb(now->argb[index]).argb();
    }
    m_untouched = now;
    m_drawing
        = std::make_shared<const movie::Member>(movie::Member{.content = movie::Bitmap{.drawn = std::move(drawing)}});
}

void StageCanvas::drawInto(DisplayList& picture)
{
    keepDrawing();
    if (m_drawing)
        picture.items.insert(picture.items.begin(),
                             {.channel = canvasChannel, .member = m_drawing, .rect = Rect::at({}, picture.size)});
}

void StageCanvas::addTo(lingo::StateHash& hash) const
{
    // The drawing is an item of the stage's picture, and is hashed with that.
    const auto& [image, rendered, untouched, drawing] = *this;
    hash.add(image);
}

void StageCanvas::addTo(Footprint& footprint) const
{
    footprint.addPicture(m_rendered.items);
    footprint.addMember(m_drawing.get());
    footprint.addPixels(m_untouched.get());
}

} // namespace footlight::runtime

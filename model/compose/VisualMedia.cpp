#include "model/compose/VisualMedia.h"

#include "model/text/FontUse.h"

namespace footlight::compose {

VisualMedia::VisualMedia(std::shared_ptr<PictureDecoder> decoder, std::shared_ptr<text::FontSource> fonts)
    : m_decoder(std::move(decoder))
    , m_fontSource(std::move(fonts))
{
}

Size VisualMedia::naturalSize(const movie::Member& member)
{
    return member.visit(
        [this](const movie::Bitmap& bitmap) { return m_pictures.facts(bitmap).size; },
        [](const movie::OneOf<movie::Shape, movie::Emitter, movie::Camera, movie::Video> auto& sized) {
            return sized.size;
        },
        [](const movie::VectorShape& shape) { return shape.box().size(); },
        [](const movie::TileMap& map) { return map.pixelSize(); },
        [](const movie::Clip& clip) { return clip.box.size(); },
        [this](const movie::Text& text) {
            return text.adjustsHeight ? text::TextLayout(text, m_typesetter).size() : text.size;
        },
        [](const movie::OneOf<movie::Sound, movie::Transition, movie::Script, movie::Font, movie::Other> auto&) {
            return Size{};
        });
}

std::shared_ptr<const Pixels> VisualMedia::pixels(const movie::Member& member)
{
    if (const auto* bitmap = member.as<movie::Bitmap>())
        return m_pictures.pixels(*bitmap, false);
    if (!isVisual(member.type()))
        return nullptr;
    const Size size = naturalSize(member);
    if (size.isEmpty() || !Pixels::isWithinLimits(size))
        return std::make_shared<const Pixels>();
    const runtime::DisplayItem item{.member = std::make_shared<const movie::Member>(member),
                                    .rect = Rect::at({}, size)};
    const std::vector<draw::Quad> quads = m_compositor.sprites({&item, 1}, Target::whole({}, item.rect));
    return std::make_shared<const Pixels>(draw::straightPixelsOf({size, [&](const draw::Surface& surface) {
                                                                      surface.fill(0);
                                                                      m_canvas.draw(surface, quads);
                                                                  }}));
}

std::shared_ptr<const Pixels> VisualMedia::mattedPixels(const movie::Member& member)
{
    const auto* bitmap = member.as<movie::Bitmap>();
    return bitmap ? m_pictures.pixels(*bitmap, true) : pixels(member);
}

std::string VisualMedia::omissions(const movie::Member& member)
{
    const auto* text = member.as<movie::Text>();
    return text ? text::omissionsOf(*text, fonts()) : std::string();
}

Pixels VisualMedia::render(const runtime::DisplayList& picture)
{
    Pixels pixels(picture.size, 0);
    m_canvas.draw(draw::Surface::over(pixels), m_compositor.stage(picture, Target::whole({}, pixels.rect())));
    return pixels;
}

Rect VisualMedia::caretRect(const movie::Text& text, int index)
{
    return text::TextLayout(text, m_typesetter).caretRect(index);
}

int VisualMedia::caretAt(const movie::Text& text, Point point)
{
    return text::TextLayout(text, m_typesetter).caretAt(point);
}

int VisualMedia::characterAt(const movie::Text& text, Point point)
{
    return text::TextLayout(text, m_typesetter).characterAt(point);
}

runtime::TextFit VisualMedia::fitOf(const movie::Text& text)
{
    const text::TextLayout layout(text, m_typesetter);
    return {layout.hiddenHeight(), layout.barRect(), layout.handleRect()};
}

int VisualMedia::caretBeside(const movie::Text& text, int index, runtime::CaretStep step)
{
    using enum runtime::CaretStep;
    const text::TextLayout layout(text, m_typesetter);
    return layout.caretBeside(index, step == Forward || step == (layout.isRightToLeftAt(index) ? Left : Right));
}

} // namespace footlight::compose

#pragma once

#include "model/compose/Compositor.h"

namespace footlight::compose {

/// The part of a MediaSource that every platform shares: measuring, setting and drawing what can be seen. Things are
/// found by content, so one serves any number of movies and never needs telling of an edit. For one thread.
class VisualMedia : public runtime::MediaSource {
public:
    VisualMedia(std::shared_ptr<PictureDecoder> decoder, std::shared_ptr<text::FontSource> fonts);

    Size naturalSize(const movie::Member& member) override;
    std::shared_ptr<const Pixels> pixels(const movie::Member& member) override;
    std::shared_ptr<const Pixels> mattedPixels(const movie::Member& member) override;
    /// Those of texts.
    std::string omissions(const movie::Member& member) override;
    Pixels render(const runtime::DisplayList& picture) override;
    Rect caretRect(const movie::Text& text, int index) override;
    int caretAt(const movie::Text& text, Point point) override;
    int characterAt(const movie::Text& text, Point point) override;
    runtime::TextFit fitOf(const movie::Text& text) override;
    int caretBeside(const movie::Text& text, int index, runtime::CaretStep step) override;

    Pictures& pictures() { return m_pictures; }
    text::Fonts& fonts() { return m_typesetter.fonts(); }
    Compositor& compositor() { return m_compositor; }
    draw::Canvas& canvas() { return m_canvas; }

private:
    std::shared_ptr<PictureDecoder> m_decoder;
    std::shared_ptr<text::FontSource> m_fontSource;
    Pictures m_pictures{*m_decoder};
    text::Typesetter m_typesetter{*m_fontSource};
    draw::Canvas m_canvas;
    Compositor m_compositor{m_pictures, m_typesetter, m_canvas};
};

} // namespace footlight::compose

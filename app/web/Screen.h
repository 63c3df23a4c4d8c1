#pragma once

#include "app/web/GpuCanvas.h"
#include "model/compose/VisualMedia.h"

namespace footlight::web {

/// Shows the stage on the page's canvas, through either back end.
class Screen {
public:
    /// It must outlive this.
    explicit Screen(compose::VisualMedia& media);

    /// `largestTexture` is the side of the graphics card's, or zero to draw in software. Nothing is on the canvas then.
    void reset(int largestTexture);
    /// Stretches the stage over a canvas of that size. Only the `changed` part of the stage need differ from last time.
    void show(const runtime::DisplayList& picture, Size canvas, const Rect& changed);

private:
    compose::VisualMedia& m_media;
    int m_largestTexture = 0;
    GpuCanvas m_gpu;
    Pixels m_pixels;
    std::vector<std::uint32_t> m_shown;
};

} // namespace footlight::web

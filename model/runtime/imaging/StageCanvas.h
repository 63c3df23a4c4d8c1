#pragma once

#include "model/runtime/imaging/Image.h"
#include "model/runtime/state/Footprint.h"

namespace footlight::runtime {

/// `(the stage).image`. It reads as the stage was last drawn. What a script draws on it stays on the stage, behind the
/// sprites.
class StageCanvas {
public:
    /// The same image object each time, brought up to date with `picture`.
    lingo::Value image(lingo::Heap& heap, lingo::Type imageType, MediaSource& media, const DisplayList& picture);
    /// Puts what scripts have drawn at the back of a picture.
    void drawInto(DisplayList& picture);
    /// Whether a script has asked for the image.
    bool isInUse() const { return !m_image.isVoid(); }
    void trace(lingo::Heap& heap) const { heap.mark(m_image); }
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    void keepDrawing();

    lingo::Value m_image;
    DisplayList m_rendered;
    std::shared_ptr<const Pixels> m_untouched; ///< The image before the latest drawing.
    std::shared_ptr<const movie::Member> m_drawing; ///< Clear wherever no script has drawn.
};

} // namespace footlight::runtime

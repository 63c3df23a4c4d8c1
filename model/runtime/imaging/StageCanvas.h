#pragma once

#include "model/runtime/imaging/Image.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

/// `(the stage).image`. It reads as the stage was last drawn. What a script draws on it stays on the stage, behind the
/// sprites.
class StageCanvas {
public:
    /// The same image object each time, brought up to date with `picture`.
    lingo::Value image(lingo::Heap& heap, lingo::Type imageType, MediaSource& media, const DisplayList& picture);
    /// Puts what scripts have drawn at the back of a picture.
    void addTo(DisplayList& picture);
    void trace(lingo::Heap& heap) const { heap.mark(m_image); }

private:
    friend class WorldCopy;
    friend class WorldHash;

    void keepDrawing();

    lingo::Value m_image;
    DisplayList m_rendered;
    std::shared_ptr<const Pixels> m_untouched; ///< The image before the latest drawing.
    std::shared_ptr<const movie::Member> m_drawing; ///< Clear wherever no script has drawn.
};

} // namespace footlight::runtime

#pragma once

#include "model/movie/Member.h"
#include "model/runtime/scene/Samples.h"

namespace footlight::runtime {

struct DisplayList;

/// Back and Forward go by the order of the characters, and the other two by the way that the paragraph reads.
enum class CaretStep { Back, Forward, Left, Right };

/// How a text fits its box. Places are from the box's top left.
struct TextFit {
    int hiddenHeight = 0; ///< Of what the box has no room for, which is also as far as it can scroll.
    Rect bar; ///< Its scroll bar, and the handle in that. Empty while it has none.
    Rect handle;
};

/// What the runtime needs to know about members' media, which it cannot decode itself. Calls may come every frame,
/// so an implementation caches.
class MediaSource {
public:
    virtual ~MediaSource() = default;

    /// A picture's size, a shape's, or a text's box. A picture that cannot be read has its placeholder's size.
    virtual Size naturalSize(const movie::Member& member) = 0;
    /// A visual member at its natural size; null for any other.
    virtual std::shared_ptr<const Pixels> pixels(const movie::Member& member) = 0;
    /// The same, as the Matte ink shows it.
    virtual std::shared_ptr<const Pixels> mattedPixels(const movie::Member& member) = 0;
    /// What a picture or a text is drawn without, such as `the linked picture “a.png”`. Empty if it is whole.
    virtual std::string omissions(const movie::Member& member) = 0;
    /// The stage at its own size.
    virtual Pixels render(const DisplayList& picture) = 0;
    /// Null for a member that is not a sound or cannot be read.
    virtual std::shared_ptr<const Samples> samples(const movie::Member& member) = 0;

    /// The place of the caret before the character `index` (from 0), from the box's top left. Its width is zero.
    virtual Rect caretRect(const movie::Text& text, int index) = 0;
    /// The caret position nearest to a point in the box.
    virtual int caretAt(const movie::Text& text, Point point) = 0;
    /// The character that lies under a point in the box, or -1.
    virtual int characterAt(const movie::Text& text, Point point) = 0;
    virtual TextFit fitOf(const movie::Text& text) = 0;
    /// The next place for a caret, which passes over a letter with its accents, or a whole emoji.
    virtual int caretBeside(const movie::Text& text, int index, CaretStep step) = 0;
};

} // namespace footlight::runtime

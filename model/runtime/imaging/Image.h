#pragma once

#include "model/base/Pixels.h"
#include "model/lingo/vm/Heap.h"

#include <utility>

namespace footlight::runtime {

/// Lingo's image object. Its pixels are shared with members and copies until it is changed.
class Image : public lingo::Foreign {
public:
    explicit Image(std::shared_ptr<const Pixels> pixels, int depth = 32);

    const Pixels& pixels() const { return *m_pixels; }
    /// The pixels to draw on. Throws ScriptError if there is no memory for a copy.
    Pixels& edit(lingo::Heap& heap);
    void replace(const Image& other);
    /// The pixels as a sprite shows them, which is opaque unless the image uses its alpha.
    std::shared_ptr<const Pixels> shown() const;
    /// The same as the Matte ink shows them. They are kept until it changes, since sprites are copied from one sheet.
    std::shared_ptr<const Pixels> matted() const;
    /// Whether it has changed since this was last asked.
    bool takeChange() { return std::exchange(m_hasChanged, false); }

    /// In an image of eight bits or fewer, whether an integer pixel is a darkness rather than a palette index.
    bool isGrayscale = false;

    int depth() const { return m_depth; }
    bool usesAlpha() const { return m_usesAlpha; }
    void setUsesAlpha(bool uses);

    std::size_t byteSize() const override { return m_pixels->argb.size() * sizeof(std::uint32_t); }
    std::unique_ptr<Foreign> clone() const override { return std::make_unique<Image>(*this); }
    void addTo(lingo::StateHash& hash) const override;

private:
    std::shared_ptr<const Pixels> m_pixels;
    /// The same pixels, if this image made them and so may change them when it is their only owner.
    Pixels* m_own = nullptr;
    mutable std::shared_ptr<const Pixels> m_matted;
    int m_depth;
    bool m_usesAlpha;
    bool m_hasChanged = false;
};

} // namespace footlight::runtime

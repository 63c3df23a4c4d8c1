#pragma once

#include "app/web/Page.h"
#include "model/draw/Quad.h"

#include <span>
#include <unordered_map>

namespace footlight::web {

/// The WebGL2 back end's bookkeeping: which textures the page has, and which quads can be drawn in one go. The shader
/// is in page/shaders.js.
class GpuCanvas {
public:
    void draw(std::span<const draw::Quad> quads);
    /// For when the page has lost its textures.
    void forget() { m_uploads.clear(); }

private:
    struct Upload {
        std::weak_ptr<const draw::Texture> texture; ///< It keeps another from being given that address.
        int number;
        int lastUse;
    };

    /// Its place among the batch's textures. -1 for none.
    int slotOf(const draw::SharedTexture& texture);
    void flush();

    std::unordered_map<const draw::Texture*, Upload> m_uploads;
    int m_lastNumber = 0;
    int m_drawings = 0;
    std::vector<page::Corner> m_batch;
    std::size_t m_count = 0;
    std::vector<const draw::Texture*> m_textures;
    std::vector<int> m_numbers;
    page::Mixing m_mixing = page::Mixing::Over;
    Rect m_area;
};

} // namespace footlight::web

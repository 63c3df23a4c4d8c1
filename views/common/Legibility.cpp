#include "views/common/Legibility.h"

#include "model/runtime/scene/MediaSource.h"

namespace footlight::views {

Color legibleAt(runtime::DisplayList picture, runtime::MediaSource& media, Point place)
{
    constexpr int side = 16;
    picture.size = {side, side};
    for (runtime::DisplayItem& item : picture.items)
        item.transform = item.transform.then(Transform::shift(Point{side / 2, side / 2} - place));
    std::uint32_t light = 0;
    for (const std::uint32_t pixel : media.render(picture).argb)
        light += (pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff);
    return light < 3 * 110 * side * side ? white : Color{0x22, 0x1c, 0x38};
}

} // namespace footlight::views

#include "model/runtime/bindings/Quads.h"

#include "model/base/Maths.h"
#include "model/base/Translation.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Sprites.h"

#include <numbers>

namespace footlight::runtime {

void setQuad(Vm& vm, Value sprite, Value corners)
{
    if (!corners.isList() || corners.asList()->size != 4)
        lingo::failExpected(vm, translated("a list of four points"), corners);
    const auto corner = [&](int index) { return toPointF(vm, corners.asList()->items[index]); };
    const PointF a = corner(0);
    const PointF b = corner(1);
    const PointF c = corner(2);
    const PointF d = corner(3);
    // Corners in whole pixels leave a turned rectangle this far from true.
    constexpr double roundingSlack = 3;
    if (maths::hypot(a.x + c.x - b.x - d.x, a.y + c.y - b.y - d.y) > roundingSlack)
        warn(vm, translated("A quad's opposite sides must be parallel, so the sprite takes the nearest such shape."));

    const PointF across{(b.x - a.x + c.x - d.x) / 2, (b.y - a.y + c.y - d.y) / 2};
    const PointF down{(d.x - a.x + c.x - b.x) / 2, (d.y - a.y + c.y - b.y) / 2};
    const bool isMirrored = across.x * down.y < across.y * down.x;
    const double signH = isMirrored && across.x < 0 ? -1 : 1;
    const double signV = isMirrored ? -signH : 1;
    constexpr double degrees = 180 / std::numbers::pi;
    const double rotation = maths::atan2(signH * across.y, signH * across.x) * degrees;
    const double skew = maths::atan2(-signV * down.x, signV * down.y) * degrees - rotation;

    Sprites& sprites = spritesOf(vm);
    const Channel channel = sprite.asInteger();
    const auto set = [&](std::string_view name, double to) {
        // The sum turns a negative zero into a plain one.
        lingo::setProperty(vm, sprite, vm.symbols().intern(name), Value::real(to + 0.0));
    };
    const double scale = std::max<double>(sprites.at(channel).state.pose.scale, 1) / 100;
    set("width", maths::hypot(across.x, across.y) / scale);
    set("height", maths::hypot(down.x, down.y) / scale);
    set("rotation", rotation);
    set("skew", skew > 180 ? skew - 360 : skew < -180 ? skew + 360 : skew);
    set("flipH", signH < 0 ? 1 : 0);
    set("flipV", signV < 0 ? 1 : 0);
    if (const std::optional<DisplayItem>& item = sprites.item(channel)) {
        const Rect& rect = item->rect;
        const PointF middle = item->transform.map({(rect.left + rect.right) / 2.0, (rect.top + rect.bottom) / 2.0});
        const PointF loc = sprites.at(channel).state.pose.loc;
        sprites.setLoc(
            channel, {loc.x + (a.x + b.x + c.x + d.x) / 4 - middle.x, loc.y + (a.y + b.y + c.y + d.y) / 4 - middle.y});
    }
}

} // namespace footlight::runtime

#include "model/base/Translation.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/imaging/Compositing.h"
#include "model/runtime/imaging/Figures.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/scene/MediaSource.h"

#include <cmath>

namespace footlight::runtime {

namespace {

Image& toImage(Vm& vm, Value value)
{
    if (value.type() != types::image)
        lingo::failExpected(vm, translated("an image"), value);
    return lingo::foreignOf<Image>(value);
}

Value imageValue(Vm& vm, Image image)
{
    return vm.heap().foreign(types::image, std::make_unique<Image>(std::move(image)));
}

/// Checks the limits before any memory is taken.
void reserveImage(Vm& vm, Size size)
{
    if (!Pixels::isWithinLimits(size)) {
        throw lingo::ScriptError(
            translated("An image cannot be %1 by %2: the limits are %3 a side and %4 million pixels.", size.width,
                       size.height, maxPictureSide, maxPicturePixels >> 20));
    }
    vm.heap().noteAllocation(sizeof(std::uint32_t) * size.width * size.height);
    vm.spend(static_cast<std::size_t>(size.width) * size.height);
}

Value newImage(Vm& vm, Arguments in)
{
    const Size size{lingo::toInteger(vm, in[0]), lingo::toInteger(vm, in[1])};
    reserveImage(vm, size);
    Image image(std::make_shared<const Pixels>(size, white.argb()),
                in[2].isVoid() ? 32 : toIntegerWithin(vm, in[2], 1, 32));
    image.isGrayscale = std::ranges::count(in.from(3), vm.symbol("grayscale")) > 0;
    return imageValue(vm, std::move(image));
}

/// A color, or an integer as the image's depth reads it.
std::uint32_t toPixel(Vm& vm, const Image& image, Value value)
{
    if (!value.isNumber())
        return lingo::toColor(vm, value).argb();
    const int number = lingo::toInteger(vm, value);
    if (image.depth() > 8)
        return static_cast<std::uint32_t>(number)
               | (image.usesAlpha() && (number >> 24 != 0 || number == 0) ? 0 : opaqueAlpha);
    const int index = image.depth() == 1 && number != 0 ? 255 : std::clamp(number, 0, 255);
    return image.isGrayscale ? maskPixel(index) : Color::fromPaletteIndex(index).argb();
}

/// Accounts for drawing, and keeps a one-bit or gray image what it is.
Value finishDrawing(Vm& vm, Image& image, const Rect& area)
{
    vm.spend(static_cast<std::size_t>(area.width()) * area.height() * 4);
    Pixels& pixels = image.edit(vm.heap());
    for (int y = area.top; y < area.bottom && (image.depth() == 1 || image.isGrayscale); ++y) {
        for (int x = area.left; x < area.right; ++x) {
            const int darkness = darknessOf(pixels.at(x, y));
            pixels.at(x, y) = maskPixel(image.depth() > 1 ? darkness : darkness >= 128 ? 255 : 0);
        }
    }
    return Value::boolean(true);
}

/// A point, or two numbers, after the image. `rest` gets what follows.
Point pointArgument(Vm& vm, Arguments in, Value& rest)
{
    rest = in[in[1].isSequence() ? 2 : 3];
    return lingo::toPoint(vm, in[1].isSequence() ? in[1] : listOf(vm, std::array{in[1], in[2]}));
}

Value readPixel(Vm& vm, Arguments in)
{
    const Image& image = toImage(vm, in[0]);
    Value form;
    const Point point = pointArgument(vm, in, form);
    if (!image.pixels().rect().contains(point))
        return Value::integer(0);
    const std::uint32_t pixel = image.pixels().at(point.x, point.y);
    if (image.depth() > 8)
        return form.isVoid() ? vm.heap().color(Color::fromArgb(pixel))
                             : Value::integer(static_cast<std::int32_t>(pixel));
    const int index = image.isGrayscale ? darknessOf(pixel) : Color::fromArgb(pixel).nearestPaletteIndex();
    return form.isVoid() ? vm.heap().color(Color::fromArgb(pixel), index)
                         : Value::integer(image.depth() == 1 ? index / 255 : index);
}

template <bool Floods>
Value writePixel(Vm& vm, Arguments in)
{
    Image& image = toImage(vm, in[0]);
    Value color;
    const Point point = pointArgument(vm, in, color);
    const std::uint32_t pixel = toPixel(vm, image, color);
    if (!image.pixels().rect().contains(point))
        return Value::boolean(false);
    if (Floods)
        floodFill(image.edit(vm.heap()), point, pixel);
    else
        image.edit(vm.heap()).at(point.x, point.y) = pixel;
    return finishDrawing(vm, image, Floods ? image.pixels().rect() : Rect::at(point, {1, 1}));
}

double toFinite(Vm& vm, Value value)
{
    const double number = lingo::toFloat(vm, value);
    return std::isnan(number) ? 0 : std::clamp<double>(number, -maxCoordinate, maxCoordinate);
}

/// The four numbers of a rect, of two points or of themselves, and then a color or a property list.
template <bool Fills>
Value drawShape(Vm& vm, Arguments in)
{
    Image& image = toImage(vm, in[0]);
    std::vector<double> edges;
    for (const Value& part : in.from(1).first(in.size() - 2)) {
        for (const Value number : part.isSequence() ? part.asList()->values() : std::span(&part, 1))
            edges.push_back(toFinite(vm, number));
    }
    if (edges.size() != 4)
        throw lingo::ScriptError(
            translated("This needs a rect, two points or four numbers, and then a color or a property list."));
    const Value style = in[in.size() - 1];
    const auto option = [&](std::string_view key, Value otherwise) {
        return optionIn(vm, style, key).isVoid() ? otherwise : optionIn(vm, style, key);
    };
    const Value color = style.isPropList() ? option("color", vm.heap().color(black)) : style;
    Figure figure{static_cast<movie::ShapeKind>(
                      toChoice(vm, option("shapeType", vm.symbol(Fills ? "rect" : "line")), shapeKindNames)),
                  {edges[0], edges[1], edges[2], edges[3]}};
    const bool isSolid = Fills && figure.kind != movie::ShapeKind::Line;
    if (isSolid)
        figure.fill = toPixel(vm, image, color);
    figure.outline = toPixel(vm, image, isSolid ? option("bgColor", color) : color);
    figure.lineSize = std::max(toFinite(vm, option("lineSize", Value::integer(isSolid ? 0 : 1))), 0.0);
    figure.cornerRadius = std::max(toFinite(vm, option("radius", Value::real(figure.cornerRadius))), 0.0);
    figure.isSmooth = lingo::isTrue(option("antiAlias", {}));
    return finishDrawing(vm, image, drawFigure(image.edit(vm.heap()), figure));
}

CopyStyle copyStyleFrom(Vm& vm, Value options, const Image& source)
{
    CopyStyle style{.usesSourceAlpha = source.usesAlpha()};
    const auto given = [&](std::string_view key, auto take) {
        if (const Value value = optionIn(vm, options, key); !value.isVoid())
            take(value);
    };
    given("ink", [&](Value ink) { style.ink.ink = toInk(vm, ink); });
    given("color", [&](Value color) { style.ink.foreground = lingo::toColor(vm, color); });
    given("bgColor", [&](Value color) { style.ink.background = lingo::toColor(vm, color); });
    given("blend", [&](Value percent) { style.opacity = (toIntegerWithin(vm, percent, 0, 100) * 255 + 50) / 100; });
    given("blendLevel", [&](Value level) { style.opacity = toIntegerWithin(vm, level, 0, 255); });
    given("maskOffset", [&](Value offset) { style.maskOffset = lingo::toPoint(vm, offset); });
    return style;
}

Value copyImage(Vm& vm, Arguments in)
{
    // These copies share their pixels, so an image that is drawn on itself gets new ones to write to.
    const Image source = toImage(vm, in[1]);
    const Value maskValue = optionIn(vm, in[4], "maskImage");
    const auto mask = maskValue.isVoid() ? nullptr : std::make_unique<const Image>(toImage(vm, maskValue));
    CopyStyle style = copyStyleFrom(vm, in[4], source);
    style.mask = mask ? &mask->pixels() : nullptr;
    Image& target = toImage(vm, in[0]);
    const Rect from = lingo::toRect(vm, in[3]).normalized();
    const std::shared_ptr<const Pixels> matted = style.ink.ink == Ink::Matte ? toImage(vm, in[1]).matted() : nullptr;
    const Pixels& pixels = matted ? *matted : source.pixels();
    style.usesSourceAlpha = style.usesSourceAlpha || matted;
    vm.spend(matted ? source.byteSize() : 0);
    const bool isQuad = in[2].isList() && in[2].asList()->size == 4 && in[2].asList()->items[0].isSequence();
    if (!isQuad)
        return finishDrawing(
            vm, target, copyPixels(target.edit(vm.heap()), lingo::toRect(vm, in[2]).normalized(), pixels, from, style));
    Quad corners;
    std::ranges::transform(in[2].asList()->values(), corners.begin(), [&](Value corner) {
        lingo::toPoint(vm, corner);
        return PointF{toFinite(vm, corner.asList()->items[0]), toFinite(vm, corner.asList()->items[1])};
    });
    return finishDrawing(vm, target, copyPixels(target.edit(vm.heap()), corners, pixels, from, style));
}

Value partOfImage(Vm& vm, const Image& image, const Rect& area)
{
    reserveImage(vm, area.size());
    Image part(std::make_shared<const Pixels>(cropped(image.pixels(), area)), image.depth());
    part.setUsesAlpha(image.usesAlpha());
    part.isGrayscale = image.isGrayscale;
    return imageValue(vm, std::move(part));
}

/// A gray image that is as dark at each pixel as `darkness` says of the same pixel of another.
template <typename Darkness>
Value maskFrom(Vm& vm, Pixels pixels, Darkness darkness)
{
    reserveImage(vm, pixels.size);
    for (std::uint32_t& pixel : pixels.argb)
        pixel = maskPixel(darkness(pixel));
    Image mask(std::make_shared<const Pixels>(std::move(pixels)), 8);
    mask.isGrayscale = true;
    return imageValue(vm, std::move(mask));
}

Value createMatte(Vm& vm, Arguments in)
{
    const int threshold = toIntegerWithin(vm, in[1], 0, 254);
    return maskFrom(vm, *toImage(vm, in[0]).matted(),
                    [threshold](std::uint32_t pixel) { return static_cast<int>(pixel >> 24) > threshold ? 255 : 0; });
}

Value setAlpha(Vm& vm, Arguments in)
{
    Image& image = toImage(vm, in[0]);
    const auto mask = in[1].isNumber() ? nullptr : std::make_unique<const Image>(toImage(vm, in[1]));
    if (image.depth() != 32 || (mask && mask->pixels().size != image.pixels().size))
        return Value::boolean(false);
    const int level = mask ? 0 : toIntegerWithin(vm, in[1], 0, 255);
    Pixels& pixels = image.edit(vm.heap());
    for (std::size_t index = 0; index < pixels.argb.size(); ++index) {
        const auto alpha = static_cast<std::uint32_t>(mask ? darknessOf(mask->pixels().argb[index]) : level);
        pixels.argb[index] = (pixels.argb[index] & ~opaqueAlpha) | alpha << 24;
    }
    vm.spend(pixels.argb.size());
    return Value::boolean(true);
}

/// A bitmap's is live: drawing on it changes the member. Any other member's is a picture of it.
Value imageOfMember(Vm& vm, Value self)
{
    const movie::Member& member = toMember(vm, self);
    if (const Value live = liveMovieOf(vm).image(member.id); !live.isVoid())
        return live;
    if (isVisual(member.type()))
        reserveImage(vm, mediaOf(vm).naturalSize(member));
    const std::shared_ptr<const Pixels> pixels = mediaOf(vm).pixels(member);
    if (!pixels)
        failWrongMember(member, translated("a member that can be seen"));
    const Value image = imageValue(vm, Image(pixels));
    if (member.as<movie::Bitmap>())
        liveMovieOf(vm).setImage(member.id, image);
    return image;
}

void setImageOfMember(Vm& vm, Value self, Value to)
{
    const Image& source = toImage(vm, to);
    const bool keepsSize = toContent<movie::Bitmap>(vm, self, "a bitmap").regPoint
                           && toImage(vm, imageOfMember(vm, self)).pixels().size == source.pixels().size;
    const MemberId id = toMember(vm, self).id;
    if (liveMovieOf(vm).image(id).isVoid())
        liveMovieOf(vm).setImage(id, imageValue(vm, source));
    toImage(vm, liveMovieOf(vm).image(id)).replace(source);
    if (!keepsSize)
        changeContent<movie::Bitmap>(vm, self, "a bitmap", [](movie::Bitmap& bitmap) { bitmap.regPoint.reset(); });
    liveMovieOf(vm).publishImages();
}

/// Unlike an image, a picture can be put in an empty slot, or in the place of a member that was not brought over.
void setPictureOfMember(Vm& vm, Value self, Value to)
{
    toImage(vm, to);
    const movie::Member* old = movieOf(vm).memberAt(slotOf(self));
    if (old && old->as<movie::Other>()) {
        movie::Member bitmap = *old;
        bitmap.content = movie::Bitmap{.drawn = std::make_shared<const Pixels>()};
        liveMovieOf(vm).putMember(std::move(bitmap));
    } else if (!old && slotOf(self).number > 0) {
        const std::array arguments{vm.symbol("bitmap"), self};
        vm.vocabulary()
            .builtin(lingo::Type::Void, vm.symbols().intern("newMember"))
            ->call(vm, std::span<const Value>(arguments));
    }
    setImageOfMember(vm, self, to);
}

/// What is left stays where it was on the stage.
Value cropMember(Vm& vm, Arguments in)
{
    toContent<movie::Bitmap>(vm, in[0], "a bitmap");
    const Image& whole = toImage(vm, imageOfMember(vm, in[0]));
    const Rect area = lingo::toRect(vm, in[1]).normalized();
    const Point regPoint = toMember(vm, in[0]).regPoint(whole.pixels().size) - area.topLeft();
    setImageOfMember(vm, in[0], partOfImage(vm, whole, area));
    changeContent<movie::Bitmap>(vm, in[0], "a bitmap",
                                 [regPoint](movie::Bitmap& bitmap) { bitmap.regPoint = regPoint; });
    return {};
}

Value imageOfStage(Vm& vm, Value)
{
    const InMovie onStage(vm, 0);
    return sceneOf(vm).image(vm.heap(), types::image);
}

void setImageOfStage(Vm& vm, Value self, Value to)
{
    const Image source = toImage(vm, to);
    Image& stage = toImage(vm, imageOfStage(vm, self));
    const Rect whole = source.pixels().rect();
    finishDrawing(vm, stage,
                  copyPixels(stage.edit(vm.heap()), whole, source.pixels(), whole, copyStyleFrom(vm, {}, source)));
}

template <Value (*Live)(Vm&, Value)>
Value copyOfImage(Vm& vm, Value self)
{
    return imageValue(vm, toImage(vm, Live(vm, self)));
}

Value usesAlpha(Vm& vm, Value image)
{
    return Value::boolean(toImage(vm, image).usesAlpha());
}

constexpr lingo::HostType imageType{
    .type = types::image,
    .ilk = "image",
    .print = [](Vm&, Value self) { return "<image:" + std::to_string(self.asObject()->hash) + '>'; },
};

constexpr Builtin imageCommands[] = {
    {"image", "width, height, [depth, palette]",
     "A new white image. Depth 32 has alpha, depth 1 is black and white, and #grayscale makes a mask.", newImage},
};

constexpr Builtin imageMethods[] = {
    {"copyPixels", "image, source, toRect, fromRect, [options]",
     "Stretches part of another image over a rect, or a list of four points. The options are #ink, #color, #bgColor, "
     "#blend, #blendLevel, #maskImage and #maskOffset.",
     copyImage},
    {"fill", "image, rect, color",
     "Paints a solid shape. In place of the color, a list can give #color, #shapeType, #lineSize with #bgColor for a "
     "border, #radius and #antiAlias.",
     drawShape<true>},
    {"draw", "image, rect, color",
     "The same for a line, or with #shapeType an outline. Two points or four numbers can stand for the rect.",
     drawShape<false>},
    {"getPixel", "image, point, [form]", "A pixel's color, or with #integer its number; 0 outside the image.",
     readPixel},
    {"setPixel", "image, point, color", "Sets a pixel to a color or a number.", writePixel<false>},
    {"floodFill", "image, point, color", "Recolors the area of one color around a point.", writePixel<true>},
    {"duplicate", "image", "A copy.", [](Vm& vm, Arguments in) { return imageValue(vm, toImage(vm, in[0])); }},
    {"crop", "image, rect", "A copy of a part.",
     [](Vm& vm, Arguments in) { return partOfImage(vm, toImage(vm, in[0]), lingo::toRect(vm, in[1]).normalized()); }},
    {"trimWhiteSpace", "image", "A copy without its white or clear margins.",
     [](Vm& vm, Arguments in) {
         return partOfImage(vm, toImage(vm, in[0]), inkedBounds(*toImage(vm, in[0]).shown()));
     }},
    {"createMatte", "image, [alphaThreshold]", "A #maskImage that leaves out what the Matte ink does.", createMatte},
    {"createMask", "image", "A #maskImage that lets through as much as the image is dark.",
     [](Vm& vm, Arguments in) { return maskFrom(vm, toImage(vm, in[0]).pixels(), darknessOf); }},
    {"extractAlpha", "image", "Its alpha as a gray image, black where it is opaque.",
     [](Vm& vm, Arguments in) {
         return maskFrom(vm, toImage(vm, in[0]).pixels(),
                         [](std::uint32_t pixel) { return static_cast<int>(pixel >> 24); });
     }},
    {"setAlpha", "image, alpha", "Sets its alpha to a level from 0 to 255, or from a gray image of the same size.",
     setAlpha},
};

constexpr Property imageProperties[] = {
    {"width", "In pixels.", [](Vm& vm, Value self) { return Value::integer(toImage(vm, self).pixels().size.width); }},
    {"height", "In pixels.", [](Vm& vm, Value self) { return Value::integer(toImage(vm, self).pixels().size.height); }},
    {"rect", "From 0, 0 to its size.",
     [](Vm& vm, Value self) { return lingo::fromRect(vm, toImage(vm, self).pixels().rect()); }},
    {"depth", "The bits a pixel that it was made with.",
     [](Vm& vm, Value self) { return Value::integer(toImage(vm, self).depth()); }},
    {"useAlpha", "Whether its alpha counts when it is copied or shown.", usesAlpha,
     [](Vm& vm, Value self, Value to) { toImage(vm, self).setUsesAlpha(lingo::isTrue(to)); }},
    {"paletteRef", "#grayscale or #systemMac.",
     [](Vm& vm, Value self) { return vm.symbol(toImage(vm, self).isGrayscale ? "grayscale" : "systemMac"); },
     [](Vm& vm, Value self, Value to) { toImage(vm, self).isGrayscale = to == vm.symbol("grayscale"); }},
};

constexpr Property memberImageProperties[] = {
    {"image", "Its picture. Drawing on a bitmap's changes the member; setting it makes a copy.", imageOfMember,
     setImageOfMember},
    {"picture", "A copy of its image. Setting it sets the image, and makes a bitmap in an empty slot.",
     copyOfImage<imageOfMember>, setPictureOfMember},
    {"useAlpha", "That of its image.", [](Vm& vm, Value self) { return usesAlpha(vm, imageOfMember(vm, self)); },
     [](Vm& vm, Value self, Value to) { toImage(vm, imageOfMember(vm, self)).setUsesAlpha(lingo::isTrue(to)); }},
};

constexpr Property stageImageProperties[] = {
    {"image", "The stage as last drawn. What is drawn on it stays, behind the sprites.", imageOfStage, setImageOfStage},
    {"picture", "A copy of its image. Setting either draws on the stage.", copyOfImage<imageOfStage>, setImageOfStage},
};

constexpr auto pictureFunctions = yielding<Builtin>({
    {"pictureP", "picture", "Whether it is an image, which is what a `picture` property gives.",
     [](Vm&, Arguments in) { return Value::boolean(in[0].type() == types::image); }},
});

constexpr auto memberImageMethods = yielding<Builtin>({
    {"crop", "member, rect", "Cuts a bitmap down to a part, which keeps its place on the stage.", cropMember},
});

} // namespace

void addImageBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(imageType);
    vocabulary.add(lingo::Topic{"Images", lingo::Type::Void, imageCommands});
    vocabulary.add(lingo::Topic{"Images", lingo::Type::Void, pictureFunctions});
    vocabulary.add(lingo::Topic{"An image", types::image, imageMethods, imageProperties});
    vocabulary.add(lingo::Topic{"A member", types::member, memberImageMethods, memberImageProperties});
    vocabulary.add(lingo::Topic{"The stage", types::stage, {}, stageImageProperties});
}

} // namespace footlight::runtime

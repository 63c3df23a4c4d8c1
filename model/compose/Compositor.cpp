#include "model/compose/Compositor.h"

#include "model/compose/Tiles.h"
#include "model/compose/Transitions.h"
#include "model/runtime/scene/SceneChanges.h"
#include "model/runtime/scene/Slices.h"

#include <numeric>

namespace footlight::compose {

namespace {

using runtime::DisplayItem;
using runtime::DisplayList;

bool liesBetweenPixels(const Transform& map)
{
    return map.dx != toCoordinate(map.dx) || map.dy != toCoordinate(map.dy);
}

Rect stageOn(const Target& target, Size stage)
{
    return target.fromStage.bounds(RectF::of(Rect::at({}, stage))).snapped();
}

/// A vector picture whose size keeps changing is drawn at its natural size times a power of two, and shrunk from there.
int steppedSide(double natural, int wanted)
{
    while (natural < wanted)
        natural *= 2;
    while (natural / 2 >= wanted)
        natural /= 2;
    return wholePixelsOf(natural);
}

Size vectorSize(const DisplayItem& item, const Placement& own, Size natural, Size wanted)
{
    constexpr int largestQuick = 256;
    const bool isQuick = std::max(wanted.width, wanted.height) <= largestQuick;
    if ((item.isSizedByScript && !isQuick) || (item.glide && item.rect.size() != natural))
        return {steppedSide(natural.width * own.zoom().x, wanted.width),
                steppedSide(natural.height * own.zoom().y, wanted.height)};
    // Turning a picture blurs it, unless it has pixels to spare.
    return isQuick && !own.isSquare() ? Size{2 * wanted.width, 2 * wanted.height} : wanted;
}

/// Finds an earlier sprite that differs from one only by a whole step, of which a stage may have a thousand. Its quad
/// then serves again.
class Twins {
public:
    struct Entry {
        const DisplayItem* item = nullptr;
        std::size_t quad = 0;
    };

    /// Where a twin is noted. Null for a sprite that is turned, gliding or masked.
    Entry* entryFor(const DisplayItem& item)
    {
        if (!item.transform.isShift() || item.glide || item.mask || item.selection || item.effects.changesPicture()
            || liesBetweenPixels(item.transform))
            return nullptr;
        return &m_entries[(item.member->id.value * 97 + item.rect.right - item.rect.left) % m_entries.size()];
    }

    static bool areTwins(const DisplayItem& one, const DisplayItem& other)
    {
        return one.member == other.member && one.rect == other.rect && one.style == other.style
               && one.blend == other.blend && one.isSizedByScript == other.isSizedByScript;
    }

private:
    std::array<Entry, 1024> m_entries;
};

/// A shape has its sprite's foreground color already, so no ink applies that again.
Color colorOfShape(const InkStyle& style)
{
    const bool recolors = style.ink == Ink::NotCopy || style.ink == Ink::Darken || style.ink == Ink::Lighten;
    return recolors ? InkStyle{style.ink, black, style.background}.tint().apply(style.foreground) : style.foreground;
}

Rect seenOf(std::span<const Rect> areas, const Rect& clip)
{
    return std::accumulate(areas.begin(), areas.end(), areas.front(), std::mem_fn(&Rect::united)).intersected(clip);
}

Size pixelsOf(Size size, const Placement& own)
{
    const PointF zoom = own.zoom();
    return {wholePixelsOf(size.width * zoom.x), wholePixelsOf(size.height * zoom.y)};
}

/// Lays a picture over its sprite's rectangle.
draw::Quad quadOver(draw::SharedTexture texture, const DisplayItem& item, const Placement& own, bool isCrisp)
{
    const Size size = texture->size();
    const bool isOnPixels = own.isSquare() && (isCrisp || !own.glides);
    const RectF rect = item.glide.value_or(RectF::of(item.rect));
    return {.texture = std::move(texture),
            .source = Rect::at({}, size),
            .transform = (isOnPixels ? layOverWholePixels : layOver)(size, rect, own.toTarget),
            .clip = own.clip,
            .hasSoftEdges = !isOnPixels,
            .isCrisp = isCrisp};
}

/// The nine parts of a picture at another size, on a layer of so many pixels.
Layers::Recipe slicesOf(const draw::SharedTexture& texture, const movie::Insets& slices, Size natural, Size size,
                        Size pixels, bool isCrisp)
{
    constexpr int largestSide = 4096;
    Layers::Recipe recipe{{std::min(pixels.width, largestSide), std::min(pixels.height, largestSide)}};
    const auto partOf = [&](Size whole, Size onto, int column, int row) {
        const auto [across, down] = runtime::SliceEdges::of(slices, whole.width, whole.height);
        return Transform::scale(1.0 * onto.width / whole.width, 1.0 * onto.height / whole.height)
            .bounds(RectF{across[column], down[row], across[column + 1], down[row + 1]})
            .snapped();
    };
    for (int part = 0; part < 9; ++part) {
        Rect source = partOf(natural, texture->size(), part % 3, part / 3);
        const Rect target = partOf(size, recipe.size, part % 3, part / 3);
        // Where the borders leave no middle, the pixels at which they meet are stretched.
        source.left = std::max(std::min(source.left, source.right - 1), 0);
        source.top = std::max(std::min(source.top, source.bottom - 1), 0);
        if (!source.isEmpty() && !target.isEmpty())
            recipe.quads.push_back({.texture = texture,
                                    .source = source,
                                    .transform = Transform::fitting(RectF::of(source), RectF::of(target)),
                                    .clip = target,
                                    .isCrisp = isCrisp});
    }
    return recipe;
}

/// For a button that has no picture for its state.
void showState(draw::Paint& paint, movie::ButtonState state)
{
    const bool isOver = state == movie::ButtonState::Over;
    if (state == movie::ButtonState::Disabled)
        paint.opacity /= 2;
    for (std::size_t channel = 0; channel < 3 && (isOver || state == movie::ButtonState::Down); ++channel) {
        paint.tint.base[channel]
            = static_cast<std::int16_t>(paint.tint.base[channel] * (isOver ? 9 : 8) / 10 + (isOver ? 26 : 0));
        paint.tint.gain[channel] = static_cast<std::int16_t>(paint.tint.gain[channel] * (isOver ? 9 : 8) / 10);
    }
}

std::vector<const DisplayItem*> masksAmong(std::span<const DisplayItem> items)
{
    std::vector<const DisplayItem*> masks;
    for (const DisplayItem& item : items) {
        if (item.masking.own != 0)
            masks.push_back(&item);
    }
    return masks;
}

/// Faded one by one, a clip's parts would show through each other. But a part with an ink of its own needs what lies
/// behind the clip, which a layer lacks.
bool fadesAsOne(const DisplayItem& item)
{
    return item.parts.size() > 1 && item.member->as<movie::Clip>()
           && std::ranges::all_of(item.parts,
                                  [&](const DisplayItem& part) { return part.style.ink == item.style.ink; });
}

/// All that the quads may touch.
Rect areaOf(std::span<const draw::Quad> quads)
{
    Rect all;
    for (const draw::Quad& quad : quads) {
        const Rect area = quad.transform.bounds(RectF::of(quad.source))
                              .grown(quad.transform.isShift() ? 0 : 1)
                              .enclosing()
                              .intersected(quad.clip);
        all = all.isEmpty() || area.isEmpty() ? (all.isEmpty() ? area : all) : all.united(area);
    }
    return all;
}

/// The layer as a whole meets the stage with the sprite's ink, so its own quads lose that. A mask's lose any.
void moveOntoLayer(std::span<draw::Quad> quads, const Rect& layer, std::optional<Ink> ink)
{
    const Point shift = Point() - layer.topLeft();
    for (draw::Quad& quad : quads) {
        quad.transform = quad.transform.then(Transform::shift(shift));
        quad.clip = quad.clip.intersected(layer).translated(shift);
        quad.paint.ink = !ink || quad.paint.ink == ink ? Ink::Copy : quad.paint.ink;
    }
}

} // namespace

Compositor::Compositor(Pictures& pictures, text::Typesetter& typesetter, draw::Canvas& canvas)
    : m_pictures(pictures)
    , m_canvas(canvas)
    , m_artwork(pictures, typesetter, canvas)
    , m_layers(canvas)
{
}

std::vector<draw::Quad> Compositor::stage(const DisplayList& picture, const Target& target)
{
    m_pictures.age();
    m_canvas.age();
    m_artwork.age();
    m_vectors.age();
    m_layers.age();
    std::vector<draw::Quad> quads;
    if (picture.transition) {
        addRunningTransition(quads, picture, target);
    } else {
        m_stills = {};
        addStill(quads, picture, target);
    }
    return quads;
}

std::vector<draw::Quad> Compositor::sprites(std::span<const DisplayItem> items, const Target& target)
{
    std::vector<draw::Quad> quads;
    addSprites(quads, items, {target.fromStage, target.bounds}, target.areas);
    return quads;
}

void Compositor::addStill(std::vector<draw::Quad>& quads, const DisplayList& picture, const Target& target)
{
    const Rect clip = stageOn(target, picture.size).intersected(target.bounds);
    quads.reserve(picture.items.size() + 1);
    quads.push_back({.source = clip, .clip = clip, .paint = {Tint::solid(picture.color)}});
    addSprites(quads, picture.items, {target.fromStage, clip}, target.areas);
}

void Compositor::addRunningTransition(std::vector<draw::Quad>& quads, const DisplayList& picture, const Target& target)
{
    const runtime::RunningTransition& transition = *picture.transition;
    const Rect place = stageOn(target, picture.size);
    if (place.isEmpty())
        return;
    // Zoomed far in, whole stages at the true resolution would be too much to hold.
    const int longestSide = std::max({4096, picture.size.width, picture.size.height});
    const double shrink = std::min(1.0 * longestSide / std::max(place.width(), place.height()), 1.0);
    const Size size{wholePixelsOf(place.width() * shrink), wholePixelsOf(place.height() * shrink)};
    TransitionEnds ends{stillOf(*transition.from, size), stillOf(picture, size), picture.size,
                        Rect::at({}, picture.size)};
    if (transition.effect.changeArea) {
        const auto changes = runtime::SceneChanges::between(m_stills[1].picture, m_stills[0].picture);
        const std::vector<Rect>& areas = changes.areas();
        ends.area = ends.from == ends.to || areas.empty()
                        ? Rect{}
                        : std::accumulate(areas.begin(), areas.end(), areas.front(), std::mem_fn(&Rect::united));
    }
    const Transform toTarget = Transform::fitting(RectF::of(Rect::at({}, size)), RectF::of(place));
    for (draw::Quad& quad : quadsOfTransition(ends, transition.effect, transition.progress)) {
        quad.transform = quad.transform.then(toTarget);
        quad.clip = toTarget.bounds(RectF::of(quad.clip)).snapped().intersected(target.bounds);
        quads.push_back(std::move(quad));
    }
}

draw::SharedTexture Compositor::stillOf(const DisplayList& picture, Size size)
{
    const auto isIt = [&](const Still& still) {
        const DisplayList& known = still.picture;
        return still.texture && still.texture->size() == size && known.size == picture.size
               && known.color == picture.color && known.items == picture.items;
    };
    if (!isIt(m_stills[0]))
        std::swap(m_stills[0], m_stills[1]);
    if (!isIt(m_stills[0])) {
        const Rect bounds = Rect::at({}, size);
        std::vector<draw::Quad> quads;
        addStill(quads, picture,
                 Target::whole(Transform::fitting(RectF::of(Rect::at({}, picture.size)), RectF::of(bounds)), bounds));
        m_stills[0]
            = {picture, draw::makeTexture(size, [&](const draw::Surface& surface) { m_canvas.draw(surface, quads); })};
        m_stills[0].picture.transition.reset();
    }
    return m_stills[0].texture;
}

void Compositor::addSprites(std::vector<draw::Quad>& quads, std::span<const DisplayItem> items, const Placement& parent,
                            std::span<const Rect> areas)
{
    if (areas.empty())
        return;
    const Rect seen = seenOf(areas, parent.clip);
    const Point shift = parent.toTarget.offset().rounded();
    const bool isOnPixels = parent.toTarget == Transform::shift(shift);
    // Only pictures have twins, as a large shape or text is made for the part of it that shows.
    constexpr std::size_t leastCrowd = 64;
    const auto twins = isOnPixels && !parent.glides && items.size() >= leastCrowd ? std::make_unique<Twins>() : nullptr;
    std::optional<std::vector<const DisplayItem*>> masks;
    for (const DisplayItem& item : items) {
        const Rect reach = isOnPixels ? item.paintedBounds().translated(shift)
                                      : parent.toTarget.bounds(RectF::of(item.paintedBounds())).grown(2).enclosing();
        if (item.blend <= 0 || item.masking.own != 0 || !reach.overlaps(seen)
            || std::ranges::none_of(areas, [&](const Rect& area) { return area.overlaps(reach); }))
            continue;
        if (item.masking.by != 0) {
            if (!masks)
                masks = masksAmong(items);
            if (std::ranges::count(*masks, item.masking.by, [](const DisplayItem* mask) { return mask->masking.own; })
                > 0) {
                addMasked(quads, item, *masks, parent);
                continue;
            }
        }
        Twins::Entry* twin = twins && item.member->as<movie::Bitmap>() ? twins->entryFor(item) : nullptr;
        if (twin && twin->item && Twins::areTwins(*twin->item, item)) {
            draw::Quad& quad = quads.emplace_back(quads[twin->quad]);
            quad.transform.dx += item.transform.dx - twin->item->transform.dx;
            quad.transform.dy += item.transform.dy - twin->item->transform.dy;
            continue;
        }
        const std::size_t first = quads.size();
        addWithEffects(quads, item, parent, areas);
        if (twin && quads.size() > first)
            *twin = {&item, first};
    }
}

void Compositor::addMasked(std::vector<draw::Quad>& quads, const DisplayItem& item,
                           std::span<const DisplayItem* const> masks, const Placement& parent)
{
    Layers::Recipe recipe{.mask = std::vector<draw::Quad>()};
    const Placement whole{parent.toTarget, parent.clip, 255, parent.glides};
    for (const DisplayItem* mask : masks) {
        if (mask->masking.own == item.masking.by)
            addWithEffects(*recipe.mask, *mask, whole, {&parent.clip, 1});
    }
    Placement within = parent;
    within.clip = areaOf(*recipe.mask);
    const auto isPlainBox = [](const draw::Quad& quad) {
        return !quad.texture && quad.transform == Transform() && quad.paint.opacity == 255;
    };
    if (within.clip.isEmpty())
        return;
    if (recipe.mask->size() == 1 && isPlainBox(recipe.mask->front()))
        return addWithEffects(quads, item, within, {&within.clip, 1});
    addWithEffects(recipe.quads, item, within, {&within.clip, 1});
    const Rect area = areaOf(recipe.quads);
    if (area.isEmpty())
        return;
    moveOntoLayer(recipe.quads, area, item.style.ink);
    moveOntoLayer(*recipe.mask, area, std::nullopt);
    recipe.size = area.size();
    quads.push_back({m_layers.textureOf(std::move(recipe)),
                     Rect::at({}, area.size()),
                     Transform::shift(area.topLeft()),
                     parent.clip,
                     {.ink = item.style.ink}});
}

void Compositor::addWithEffects(std::vector<draw::Quad>& quads, const DisplayItem& item, const Placement& parent,
                                std::span<const Rect> areas)
{
    const Placement own{item.transform.then(parent.toTarget), parent.clip,
                        (parent.opacity * std::min(item.blend, 100) + 50) / 100,
                        parent.glides || item.glide || liesBetweenPixels(item.transform)};
    if (!item.effects.changesPicture() && (own.opacity == 255 || !fadesAsOne(item)))
        return addBare(quads, item, own, areas);
    // Effects that would reach further than this many pixels are made smaller, and enlarged.
    constexpr double furthest = 600;
    const double reach = item.effects->reach() * parent.zoom().x;
    const double shrink = std::min(furthest / std::max(reach, 1.0), 1.0);
    const Transform smaller = Transform::scale(shrink, shrink);
    const Rect clip = smaller.bounds(RectF::of(own.clip)).enclosing();
    const Plate plate = Plate::of(RectF::of(item.ownPaintedBounds()).grown(-1),
                                  {own.toTarget.then(smaller), clip, 255, own.glides}, reach * shrink);
    if (plate.window.isEmpty())
        return;
    const Rect all = Rect::at({}, plate.window.size());
    Layers::Recipe recipe{
        .size = all.size(), .effects = item.effects, .effectsToPixels = parent.toTarget.then(smaller)};
    recipe.effectsToPixels.dx = recipe.effectsToPixels.dy = 0;
    addBare(recipe.quads, item, {plate.toWindow, all, 255, item.glide.has_value()}, {&all, 1});
    moveOntoLayer(recipe.quads, all, item.style.ink);
    draw::Quad& quad = quads.emplace_back(plate.quadOf(m_layers.textureOf(std::move(recipe)), own.clip));
    quad.transform = quad.transform.then(Transform::scale(1 / shrink, 1 / shrink));
    quad.paint = {.ink = item.style.ink, .opacity = own.opacity};
}

void Compositor::addBare(std::vector<draw::Quad>& quads, const DisplayItem& item, const Placement& own,
                         std::span<const Rect> areas)
{
    const auto add = [&](std::optional<draw::Quad> quad, const Tint& tint) {
        if (quad)
            quads.emplace_back(*std::move(quad)).paint = {tint, item.style.ink, own.opacity};
    };
    const auto tint = [&] { return item.style == InkStyle{} ? Tint{} : item.style.tint(); };
    item.member->visit(
        [&](const movie::Bitmap&) { addPicture(quads, item, own); },
        [&](const movie::Shape& shape) {
            add(quadOfShape(item, own), shape.pattern.empty() ? Tint::solid(colorOfShape(item.style)) : tint());
        },
        [&](const movie::VectorShape&) { add(m_vectors.quadOf(item, own), tint()); },
        [&](const movie::Video&) { add(quadOfVideo(item, own), tint()); },
        [&](const movie::Text& text) {
            if (text.kind == movie::TextKind::PushButton)
                addButton(quads, item, own, areas);
            else
                add(m_artwork.text(item, own), tint());
        },
        [&](const movie::Clip& loop) {
            Placement inner = own;
            inner.toTarget
                = Transform::shift(Point() - loop.box.topLeft())
                      .then(layOver(loop.box.size(), item.glide.value_or(RectF::of(item.rect)), own.toTarget));
            if (!loop.box.isEmpty())
                addSprites(quads, item.parts, inner, areas);
        },
        [&](const movie::TileMap&) { addTiles(quads, m_pictures, item, own, seenOf(areas, own.clip)); },
        [&](const movie::Emitter&) { addSprites(quads, item.parts, own, areas); },
        [](const movie::OneOf<movie::Camera, movie::Sound, movie::Transition, movie::Script, movie::Font,
                              movie::Other> auto&) {});
}

void Compositor::addButton(std::vector<draw::Quad>& quads, const DisplayItem& item, const Placement& own,
                           std::span<const Rect> areas)
{
    const std::size_t first = quads.size();
    if (item.mask && (item.mask->as<movie::Bitmap>() || item.mask->as<movie::VectorShape>()))
        addBare(quads, {.member = item.mask, .rect = item.rect, .style = item.style, .glide = item.glide}, own, areas);
    if (std::optional<draw::Quad> caption = m_artwork.text(item, own))
        quads.emplace_back(*std::move(caption)).paint = {item.style.tint(), item.style.ink, own.opacity};
    const auto& faces = item.member->as<movie::Text>()->faces;
    const bool hasOwnFace = item.mask && item.mask->id != faces[0];
    for (draw::Quad& quad : std::span(quads).subspan(hasOwnFace ? quads.size() : first))
        showState(quad.paint, item.buttonState);
}

std::optional<draw::Quad> Compositor::quadOfVideo(const DisplayItem& item, const Placement& own)
{
    const draw::SharedTexture frame
        = item.rect.isEmpty() ? nullptr
                              : m_pictures.decoder().videoFrame(*item.member->as<movie::Video>(), item.elapsed,
                                                                pixelsOf(item.rect.size(), own));
    return frame ? std::optional(quadOver(frame, item, own, false)) : std::nullopt;
}

void Compositor::addPicture(std::vector<draw::Quad>& quads, const DisplayItem& item, const Placement& own)
{
    if (item.rect.isEmpty())
        return;
    const movie::Bitmap& bitmap = *item.member->as<movie::Bitmap>();
    const auto [natural, isVector, halvings] = m_pictures.facts(bitmap);
    const bool isSliced = bitmap.slices != movie::Insets() && item.rect.size() != natural;
    const Size wanted = pixelsOf(isSliced ? natural : item.rect.size(), own);
    Pictures::Ready ready
        = m_pictures.ready(bitmap, isVector && !isSliced ? vectorSize(item, own, natural, wanted) : wanted,
                           {item.style, item.mask ? item.mask->as<movie::Bitmap>() : nullptr});
    draw::SharedTexture& texture = ready.texture;
    if (!texture)
        return;

    const Size size = texture->size();
    const bool isSquare = own.isSquare();
    bool isCrisp = bitmap.smoothing == movie::Smoothing::Crisp;
    if (bitmap.smoothing == movie::Smoothing::Automatic && !isVector) {
        const auto isWholeEnlargement
            = [&] { return wanted.width % size.width == 0 && wanted.height % size.height == 0; };
        isCrisp = ready.isPixelArt
                  || (isSquare && !own.glides && wanted != size && size == natural && isWholeEnlargement());
    }
    if (isSliced)
        texture = m_layers.textureOf(
            slicesOf(texture, bitmap.slices, natural, item.rect.size(), pixelsOf(item.rect.size(), own), isCrisp));

    quads.emplace_back(quadOver(std::move(texture), item, own, isCrisp)).paint
        = {ready.tint(item.style), item.style.ink, own.opacity};
}

std::optional<draw::Quad> Compositor::quadOfShape(const DisplayItem& item, const Placement& own)
{
    const movie::Shape& shape = *item.member->as<movie::Shape>();
    const Rect rect = item.rect.normalized();
    if (shape.kind != movie::ShapeKind::Line && rect.isEmpty())
        return std::nullopt;
    if (shape.kind != movie::ShapeKind::Rect || !shape.filled || !shape.pattern.empty())
        return m_artwork.shape(item, own);
    if (own.glides || !own.isSquare()) {
        return draw::Quad{.source = Rect::at({}, rect.size()),
                          .transform = layOver(rect.size(), item.glide.value_or(RectF::of(rect)), own.toTarget),
                          .clip = own.clip,
                          .hasSoftEdges = true};
    }
    Rect pixels = own.toTarget.bounds(RectF::of(rect)).snapped();
    pixels.right = std::max(pixels.right, pixels.left + 1);
    pixels.bottom = std::max(pixels.bottom, pixels.top + 1);
    return draw::Quad{.source = pixels, .clip = own.clip};
}

} // namespace footlight::compose

#include "model/compose/Compositor.h"

#include "model/compose/Tiles.h"
#include "model/compose/Transitions.h"
#include "model/runtime/scene/SceneChanges.h"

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
        if (!item.transform.isShift() || item.glide || item.mask || item.selection || liesBetweenPixels(item.transform))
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

} // namespace

Compositor::Compositor(Pictures& pictures, text::Typesetter& typesetter, draw::Canvas& canvas)
    : m_pictures(pictures)
    , m_canvas(canvas)
    , m_artwork(pictures, typesetter, canvas)
{
}

std::vector<draw::Quad> Compositor::stage(const DisplayList& picture, const Target& target)
{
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
    const Rect seen = std::accumulate(areas.begin(), areas.end(), areas.front(), std::mem_fn(&Rect::united))
                          .intersected(parent.clip);
    const Point shift = parent.toTarget.offset().rounded();
    const bool isOnPixels = parent.toTarget == Transform::shift(shift);
    // Only pictures have twins, as a large shape or text is made for the part of it that shows.
    constexpr std::size_t leastCrowd = 64;
    const auto twins = isOnPixels && !parent.glides && items.size() >= leastCrowd ? std::make_unique<Twins>() : nullptr;
    for (const DisplayItem& item : items) {
        const Rect reach = isOnPixels ? item.paintedBounds().translated(shift)
                                      : parent.toTarget.bounds(RectF::of(item.paintedBounds())).grown(2).enclosing();
        if (item.blend <= 0 || !reach.overlaps(seen)
            || std::ranges::none_of(areas, [&](const Rect& area) { return area.overlaps(reach); }))
            continue;
        Twins::Entry* twin = twins && item.member->as<movie::Bitmap>() ? twins->entryFor(item) : nullptr;
        if (twin && twin->item && Twins::areTwins(*twin->item, item)) {
            draw::Quad& quad = quads.emplace_back(quads[twin->quad]);
            quad.transform.dx += item.transform.dx - twin->item->transform.dx;
            quad.transform.dy += item.transform.dy - twin->item->transform.dy;
            continue;
        }
        const Placement own{item.transform.then(parent.toTarget), parent.clip,
                            (parent.opacity * std::min(item.blend, 100) + 50) / 100,
                            parent.glides || item.glide || liesBetweenPixels(item.transform)};
        const auto add = [&](std::optional<draw::Quad> quad, const Tint& tint) {
            if (quad && twin)
                *twin = {&item, quads.size()};
            if (quad)
                quads.emplace_back(*std::move(quad)).paint = {tint, item.style.ink, own.opacity};
        };
        item.member->visit(
            [&](const movie::Bitmap&) {
                add(quadOfPicture(item, own), item.style == InkStyle{} ? Tint{} : item.style.tint());
            },
            [&](const movie::Shape&) { add(quadOfShape(item, own), Tint::solid(colorOfShape(item.style))); },
            [&](const movie::Text&) { add(m_artwork.text(item, own), item.style.tint()); },
            [&](const movie::Clip& loop) {
                Placement inner = own;
                inner.toTarget
                    = Transform::shift(Point() - loop.box.topLeft())
                          .then(layOver(loop.box.size(), item.glide.value_or(RectF::of(item.rect)), own.toTarget));
                if (!loop.box.isEmpty())
                    addSprites(quads, item.parts, inner, areas);
            },
            [&](const movie::TileMap&) { addTiles(quads, m_pictures, item, own, seen); },
            [&](const movie::Emitter&) { addSprites(quads, item.parts, own, areas); },
            [](const movie::OneOf<movie::Camera, movie::Sound, movie::Transition, movie::Script, movie::Font,
                                  movie::Other> auto&) {});
    }
}

std::optional<draw::Quad> Compositor::quadOfPicture(const DisplayItem& item, const Placement& own)
{
    if (item.rect.isEmpty())
        return std::nullopt;
    const movie::Bitmap& bitmap = *item.member->as<movie::Bitmap>();
    const auto [natural, isVector] = m_pictures.facts(bitmap);
    const PointF zoom = own.zoom();
    const Size wanted{wholePixelsOf(item.rect.width() * zoom.x), wholePixelsOf(item.rect.height() * zoom.y)};
    auto [texture, isPixelArt] = m_pictures.ready(bitmap, isVector ? vectorSize(item, own, natural, wanted) : wanted,
                                                  {item.style, item.mask ? item.mask->as<movie::Bitmap>() : nullptr});
    if (!texture)
        return std::nullopt;

    const Size size = texture->size();
    const bool isSquare = own.isSquare();
    bool isCrisp = bitmap.smoothing == movie::Smoothing::Crisp;
    if (bitmap.smoothing == movie::Smoothing::Automatic && !isVector) {
        const auto isWholeEnlargement
            = [&] { return wanted.width % size.width == 0 && wanted.height % size.height == 0; };
        isCrisp = isPixelArt || (isSquare && !own.glides && wanted != size && isWholeEnlargement());
    }
    const bool isOnPixels = isSquare && (isCrisp || !own.glides);
    const RectF rect = item.glide.value_or(RectF::of(item.rect));
    return draw::Quad{.texture = std::move(texture),
                      .source = Rect::at({}, size),
                      .transform = (isOnPixels ? layOverWholePixels : layOver)(size, rect, own.toTarget),
                      .clip = own.clip,
                      .hasSoftEdges = !isOnPixels,
                      .isCrisp = isCrisp};
}

std::optional<draw::Quad> Compositor::quadOfShape(const DisplayItem& item, const Placement& own)
{
    const movie::Shape& shape = *item.member->as<movie::Shape>();
    const Rect rect = item.rect.normalized();
    if (shape.kind != movie::ShapeKind::Line && rect.isEmpty())
        return std::nullopt;
    if (shape.kind != movie::ShapeKind::Rect || !shape.filled)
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

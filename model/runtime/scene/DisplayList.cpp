#include "model/runtime/scene/DisplayList.h"

#include "model/base/Maths.h"
#include "model/movie/score/SpanParts.h"

#include <cmath>

namespace footlight::runtime {

namespace {

/// From a sprite's top left to its loc.
Point scaledRegPoint(const movie::Member& member, Size natural, Size size)
{
    const Point reg = member.regPoint(natural);
    if (size == natural)
        return reg;
    const auto scaled = [](int value, int to, int from) {
        return from > 0 ? static_cast<int>(
                              std::clamp<std::int64_t>(std::int64_t{value} * to / from, -maxCoordinate, maxCoordinate))
                        : 0;
    };
    return {scaled(reg.x, size.width, natural.width), scaled(reg.y, size.height, natural.height)};
}

Rect localRect(const movie::Member& member, Size natural, const movie::Pose& pose)
{
    // Text is never stretched: its box belongs to the member.
    const Size size = member.as<movie::Text>() ? natural : pose.size.value_or(natural);
    return Rect::at(Point() - scaledRegPoint(member, natural, size), size);
}

RectF glidingRect(const DisplayItem& item, Size natural, const movie::Glide& glide)
{
    const Rect from = localRect(*item.member, natural, {.size = glide.from});
    const Rect to = localRect(*item.member, natural, {.size = glide.to});
    const auto edge
        = [&](int Rect::* which, double progress) { return from.*which + (to.*which - from.*which) * progress; };
    const RectF exact{edge(&Rect::left, glide.progress.x), edge(&Rect::top, glide.progress.y),
                      edge(&Rect::right, glide.progress.x), edge(&Rect::bottom, glide.progress.y)};
    // A script may have given the sprite another size.
    const bool fits
        = std::abs(exact.width() - item.rect.width()) < 1 && std::abs(exact.height() - item.rect.height()) < 1;
    return fits ? exact : RectF::of(item.rect);
}

/// What stands in for a keyframe's size, where it has none.
Size naturalSizeInTween(const movie::Movie& movie, MediaSource& media, const movie::Span& span, Frame frame)
{
    const movie::Member* member = span.keyframes.size() > 1 ? movie.member(span.memberAt(frame)) : nullptr;
    return member ? media.naturalSize(*member) : Size{};
}

/// `point` is from the top left of a rectangle of `size`.
bool isOnShape(const movie::Shape& shape, Size size, PointF point)
{
    if (shape.kind == movie::ShapeKind::Oval)
        return maths::hypot(2 * point.x / size.width - 1, 2 * point.y / size.height - 1) <= 1;
    if (shape.kind != movie::ShapeKind::Line)
        return true;
    const double y = shape.lineDirection == movie::LineDirection::Rising ? size.height - point.y : point.y;
    const double distance = std::abs(point.x * size.height - y * size.width) / maths::hypot(size.width, size.height);
    return distance <= std::max(shape.lineSize, 1) / 2.0 + 0.5;
}

Look authoredLook(const movie::Movie& movie, MediaSource& media, const movie::Span& span, const movie::Span& origin,
                  Frame frame)
{
    return {span.ink, span.flipH, span.flipV, frame - origin.start, authoredGlide(movie, media, span, frame)};
}

/// Film loops may hold film loops, even themselves, so what one sprite may unfold into is limited.
struct ItemMaker {
    static constexpr int deepest = 8;

    const movie::Movie& movie;
    MediaSource& media;
    int partsLeft = 4000;

    std::optional<DisplayItem> make(const movie::Pose& pose, const Look& look, int depth = 0)
    {
        DisplayItem item{.member = look.standIn ? look.standIn : movie.shareMember(pose.member)};
        if (!item.member || !isVisual(item.member->type()))
            return std::nullopt;
        const Size natural = media.naturalSize(*item.member);
        item.rect = localRect(*item.member, natural, pose);
        if (look.glide)
            item.glide = glidingRect(item, natural, *look.glide);
        item.transform = Transform::placing(pose.loc, pose.rotation, pose.skew, look.flipH, look.flipV);
        item.style = {look.ink, pose.color, pose.bgColor};
        item.blend = pose.blend;
        if (look.ink == Ink::Mask) {
            const movie::Member* next = movie.memberAt({item.member->slot.cast, item.member->slot.number + 1});
            if (next && next->as<movie::Bitmap>())
                item.mask = movie.shareMember(next->id);
        }
        if (const auto* filmLoop = item.member->as<movie::FilmLoop>(); filmLoop && depth < deepest)
            item.parts = partsOf(*filmLoop, look.elapsed, depth + 1);
        return item;
    }

    std::vector<DisplayItem> partsOf(const movie::FilmLoop& filmLoop, int elapsed, int depth)
    {
        std::vector<DisplayItem> parts;
        const Frame frame = filmLoop.frameAfter(elapsed);
        for (std::size_t index = 0; index < filmLoop.sprites.size() && --partsLeft >= 0; ++index) {
            const movie::Span& sprite = filmLoop.sprites[index];
            if (!sprite.covers(frame))
                continue;
            const Look look = authoredLook(movie, media, sprite, originOf(movie, filmLoop, index), frame);
            if (auto part = make(authoredPose(movie, media, sprite, frame), look, depth))
                parts.push_back(std::move(*part));
        }
        return parts;
    }
};

} // namespace

std::optional<Transform> DisplayItem::partsTransform() const
{
    const auto* filmLoop = member->as<movie::FilmLoop>();
    if (!filmLoop || filmLoop->size.isEmpty())
        return std::nullopt;
    return Transform{.m11 = 1.0 * rect.width() / filmLoop->size.width,
                     .m22 = 1.0 * rect.height() / filmLoop->size.height}
        .then(Transform::shift(rect.topLeft()));
}

Rect DisplayItem::paintedBounds() const
{
    // A glide draws it up to two pixels from where it is measured.
    const int softEdge = glide ? 3 : 2;
    Rect own = rect.normalized();
    // A film loop's members may have grown since it was made.
    if (const std::optional<Transform> fromParts = parts.empty() ? std::nullopt : partsTransform()) {
        for (const DisplayItem& part : parts)
            own = own.united(fromParts->bounds(part.paintedBounds()));
    }
    const auto* shape = member->as<movie::Shape>();
    const bool isLine = shape && shape->kind == movie::ShapeKind::Line;
    const int reach = softEdge + (isLine ? std::clamp(shape->lineSize, 0, maxCoordinate) / 2 : 0);
    return placement().bounds(Rect{own.left - reach, own.top - reach, own.right + reach, own.bottom + reach});
}

bool DisplayItem::isHit(Point point, MediaSource& media) const
{
    const std::optional<Transform> inverse = placement().inverted();
    if (!inverse)
        return false;
    const PointF own = inverse->map({point.x + 0.5, point.y + 0.5});
    const PointF local{own.x - rect.left, own.y - rect.top};
    const bool isInside = local.x >= 0 && local.y >= 0 && local.x < rect.width() && local.y < rect.height();
    if (!isInside)
        return false;
    if (const auto* shape = member->as<movie::Shape>())
        return style.ink != Ink::Matte || isOnShape(*shape, rect.size(), local);
    if (const auto* filmLoop = member->as<movie::FilmLoop>()) {
        const Point inLoop{static_cast<int>(local.x * filmLoop->size.width / rect.width()),
                           static_cast<int>(local.y * filmLoop->size.height / rect.height())};
        return std::ranges::any_of(parts, [&](const DisplayItem& part) { return part.isHit(inLoop, media); });
    }
    if (!member->as<movie::Bitmap>())
        return true;
    const auto pixels = style.ink == Ink::Matte ? media.mattedPixels(*member) : media.pixels(*member);
    if (!pixels || pixels->size.isEmpty())
        return true;
    const int x = std::min(static_cast<int>(local.x * pixels->size.width / rect.width()), pixels->size.width - 1);
    const int y = std::min(static_cast<int>(local.y * pixels->size.height / rect.height()), pixels->size.height - 1);
    return static_cast<int>(pixels->at(x, y) >> 24) >= member->as<movie::Bitmap>()->alphaThreshold;
}

Rect placedRect(const movie::Member& member, Size natural, const movie::Pose& pose)
{
    return localRect(member, natural, pose).translated(pose.loc.rounded());
}

Point locForRect(const movie::Member& member, Size natural, const Rect& rect)
{
    return rect.topLeft() + scaledRegPoint(member, natural, rect.size());
}

std::optional<DisplayItem> displayItem(const movie::Movie& movie, MediaSource& media, const movie::Pose& pose,
                                       const Look& look)
{
    return ItemMaker{movie, media}.make(pose, look);
}

movie::Pose authoredPose(const movie::Movie& movie, MediaSource& media, const movie::Span& span, Frame frame)
{
    return span.exactPoseAt(frame, naturalSizeInTween(movie, media, span, frame));
}

std::optional<movie::Glide> authoredGlide(const movie::Movie& movie, MediaSource& media, const movie::Span& span,
                                          Frame frame)
{
    return span.glideAt(frame, naturalSizeInTween(movie, media, span, frame));
}

std::optional<DisplayItem> authoredItem(const movie::Movie& movie, MediaSource& media, const movie::Span& span,
                                        Frame frame)
{
    const Look look = authoredLook(movie, media, span, originOf(movie, span), frame);
    std::optional<DisplayItem> item = displayItem(movie, media, authoredPose(movie, media, span, frame), look);
    if (item) {
        item->channel = span.channel;
        item->span = span.id;
    }
    return item;
}

DisplayList authoredPicture(const movie::Movie& movie, MediaSource& media, Frame frame)
{
    DisplayList picture{movie.settings().stageSize, movie.settings().stageColor};
    const Channel last = movie.score().lastChannel();
    for (Channel channel = 1; channel <= last; ++channel) {
        const movie::Span* span = movie.score().activeSpanAt(channel, frame);
        if (!span)
            continue;
        if (std::optional<DisplayItem> item = authoredItem(movie, media, *span, frame))
            picture.items.push_back(std::move(*item));
    }
    return picture;
}

} // namespace footlight::runtime

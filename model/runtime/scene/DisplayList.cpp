#include "model/runtime/scene/DisplayList.h"

#include "model/base/Maths.h"
#include "model/movie/ScoreClock.h"
#include "model/movie/Tween.h"
#include "model/movie/VectorGeometry.h"
#include "model/movie/score/ClipUses.h"
#include "model/movie/score/Rigs.h"
#include "model/movie/score/SpanParts.h"
#include "model/runtime/scene/Particles.h"
#include "model/runtime/scene/Slices.h"

#include <cmath>

namespace footlight::runtime {

namespace {

/// From a sprite's top left to its loc.
Point scaledRegPoint(const movie::Member& member, Size natural, Size size, Point pivot)
{
    const Point reg = member.regPoint(natural) + pivot;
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
    return Rect::at(Point() - scaledRegPoint(member, natural, size, pose.pivot), size);
}

RectF glidingRect(const DisplayItem& item, Size natural, const movie::Glide& glide, Point pivot)
{
    const Rect from = localRect(*item.member, natural, {.size = glide.from, .pivot = pivot});
    const Rect to = localRect(*item.member, natural, {.size = glide.to, .pivot = pivot});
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

/// Clips from a file may hold themselves, so what one sprite may unfold into is limited.
struct ItemMaker {
    const movie::Movie& movie;
    MediaSource& media;
    int partsLeft = 20'000;

    std::optional<DisplayItem> make(const movie::Pose& pose, const Look& look, int depth)
    {
        std::optional<DisplayItem> made(std::in_place);
        DisplayItem& item = *made;
        item.member = look.standIn ? look.standIn : movie.shareMember(pose.member);
        if (!item.member || !isVisual(item.member->type()))
            return std::nullopt;
        const Size natural = media.naturalSize(*item.member);
        item.rect = localRect(*item.member, natural, pose);
        if (look.glide)
            item.glide = glidingRect(item, natural, *look.glide, pose.pivot);
        item.transform = Transform::placing(pose.loc, pose.rotation, pose.skew, look.flipH, look.flipV);
        if (pose.scale != 100) {
            const double factor = std::clamp(pose.scale / 100, 0.0, 1000.0);
            item.transform = Transform::scale(factor, factor).then(item.transform);
        }
        item.style = {look.ink, pose.color, pose.bgColor};
        item.blend = pose.blend;
        item.masking = look.masking;
        item.drawn = pose.drawn;
        item.effects = pose.effects;
        if (look.ink == Ink::Mask) {
            const movie::Member* next = movie.memberAt({item.member->slot.cast, item.member->slot.number + 1});
            if (next && next->as<movie::Bitmap>())
                item.mask = movie.shareMember(next->id);
        }
        if (const auto* clip = item.member->as<movie::Clip>(); clip && depth < movie::deepestClip) {
            addParts(item, *clip, look, depth + 1);
            handStyleDown(item);
        } else if (const auto* map = item.member->as<movie::TileMap>()) {
            item.mask = movie.shareMember(map->picture);
            item.elapsed = map->beat() > 0 ? look.elapsed - look.elapsed % map->beat() : 0;
        } else if (const auto* video = item.member->as<movie::Video>()) {
            item.elapsed = video->frameAt(look.videoTime.value_or(0));
        } else if (const auto* text = item.member->as<movie::Text>()) {
            item.buttonState = look.buttonState;
            if (text->kind == movie::TextKind::PushButton && text->faces[0]) {
                const MemberId own = text->faces[static_cast<int>(look.buttonState)];
                item.mask = movie.shareMember(movie.member(own) ? own : text->faces[0]);
            }
        } else if (item.member->as<movie::Emitter>() && depth < movie::deepestClip && partsLeft > 0) {
            item.parts = particlesOf(item, look, movie, media);
            partsLeft -= static_cast<int>(item.parts.size());
        }
        return made;
    }

    std::optional<DisplayItem> makeAuthored(const movie::Score& score, const movie::Span& span, Frame frame,
                                            int elapsed, int depth)
    {
        const movie::Pose pose = authoredPose(movie, media, span, frame);
        const movie::Member* member = movie.member(pose.member);
        const auto* clip = member ? member->as<movie::Clip>() : nullptr;
        Look look{span.ink,
                  span.flipH,
                  span.flipV,
                  elapsed,
                  clip ? clip->startOf(span.animation) : 1,
                  authoredGlide(movie, media, span, frame),
                  standInFor(member, span.chosen)};
        look.masking = maskingOf(score, span);
        if (member && member->as<movie::VectorShape>())
            look.standIn = authoredMorph(movie, span, frame);
        if (const auto* video = member ? member->as<movie::Video>() : nullptr) {
            const movie::ScoreClock clock(movie);
            const double seconds = depth == 0 ? clock.secondsAt(frame) - clock.secondsAt(frame - elapsed)
                                              : 1.0 * elapsed / movie.settings().tempo;
            const int skipped = originOf(movie, score, span).sound.skipped;
            const double lap = video->duration() - skipped;
            look.videoTime
                = skipped + (video->loop && lap > 0 ? std::fmod(1000 * seconds + 0.01, lap) : 1000 * seconds);
        }
        std::optional<DisplayItem> item = make(pose, look, depth);
        if (item && span.parent.sprite)
            item->transform = item->transform.then(movie::carryOf(score, span, frame));
        return item;
    }

    void addParts(DisplayItem& item, const movie::Clip& clip, const Look& look, int depth)
    {
        const movie::Clip::Moment now = clip.momentAfter(look.start, look.elapsed);
        item.parts.reserve(clip.score.lastChannel());
        for (Channel channel = 1; channel <= clip.score.lastChannel() && --partsLeft >= 0; ++channel) {
            const movie::Span* sprite = clip.score.activeSpanAt(channel, now.frame);
            if (!sprite)
                continue;
            // One that is there all through the animation never begins again.
            const Frame began = originOf(movie, clip.score, *sprite).start;
            const bool runsFree = !sprite->followsPlayhead && began <= now.first && sprite->end >= now.last;
            if (auto part
                = makeAuthored(clip.score, *sprite, now.frame, runsFree ? look.elapsed : now.frame - began, depth))
                item.parts.push_back(std::move(*part));
        }
    }
};

void restyleParts(DisplayItem& item, const InkStyle& style)
{
    for (DisplayItem& part : item.parts) {
        part.style = movie::styleWithin(part.style, style);
        restyleParts(part, style);
    }
}

} // namespace

std::optional<Transform> DisplayItem::partsTransform() const
{
    if (member->as<movie::Emitter>())
        return Transform();
    const auto* clip = member->as<movie::Clip>();
    if (!clip || clip->box.isEmpty())
        return std::nullopt;
    const double across = 1.0 * rect.width() / clip->box.width();
    const double down = 1.0 * rect.height() / clip->box.height();
    return Transform{
        .m11 = across, .m22 = down, .dx = rect.left - clip->box.left * across, .dy = rect.top - clip->box.top * down};
}

Rect DisplayItem::paintedBounds() const
{
    const Rect bare = placement().bounds(ownPaintedBounds());
    return effects.changesPicture() ? RectF::of(bare).grown(effects->reach() + 2).enclosing() : bare;
}

Rect DisplayItem::ownPaintedBounds() const
{
    // A glide draws it up to two pixels from where it is measured.
    const int softEdge = glide ? 3 : 2;
    Rect own = rect.normalized();
    // A clip's members may have grown since it was made.
    if (const std::optional<Transform> fromParts = parts.empty() ? std::nullopt : partsTransform()) {
        for (const DisplayItem& part : parts)
            own = own.united(fromParts->bounds(part.paintedBounds()));
    }
    const auto* shape = member->as<movie::Shape>();
    const bool isLine = shape && shape->kind == movie::ShapeKind::Line;
    const auto* vector = member->as<movie::VectorShape>();
    const int reach = softEdge
                      + (isLine   ? std::clamp(shape->lineSize, 0, maxCoordinate) / 2
                         : vector ? floorCoordinate(vector->reach())
                                  : 0);
    return {own.left - reach, own.top - reach, own.right + reach, own.bottom + reach};
}

bool DisplayItem::isHit(Point point, MediaSource& media) const
{
    const std::optional<Transform> inverse = placement().inverted();
    if (!inverse || member->as<movie::Camera>())
        return false;
    const PointF own = inverse->map({point.x + 0.5, point.y + 0.5});
    if (member->as<movie::Clip>()) {
        const std::optional<Transform> toParts = partsTransform().value_or(Transform::scale(0, 0)).inverted();
        const PointF inClip = toParts.value_or(Transform()).map(own);
        return toParts && std::ranges::any_of(parts, [&](const DisplayItem& part) {
                   const Point place{floorCoordinate(inClip.x), floorCoordinate(inClip.y)};
                   return part.masking.own == 0 && part.isHit(place, media)
                          && masksLetThrough(parts, part, place, media);
               });
    }
    if (const auto* vector = member->as<movie::VectorShape>())
        return isOnVectorShape(*vector, RectF::of(rect), own, vector->fill.kind == movie::Fill::Kind::None ? 2 : 0.5);
    const PointF local{own.x - rect.left, own.y - rect.top};
    const bool isInside = local.x >= 0 && local.y >= 0 && local.x < rect.width() && local.y < rect.height();
    if (!isInside)
        return false;
    if (const auto* shape = member->as<movie::Shape>())
        return (style.ink != Ink::Matte && masking.own == 0) || isOnShape(*shape, rect.size(), local);
    if (const auto* map = member->as<movie::TileMap>())
        return map->at({floorCoordinate(local.x * map->size.width / rect.width()),
                        floorCoordinate(local.y * map->size.height / rect.height())})
                   .tile()
               >= 0;
    if (!member->as<movie::Bitmap>())
        return true;
    const auto pixels = style.ink == Ink::Matte ? media.mattedPixels(*member) : media.pixels(*member);
    if (!pixels || pixels->size.isEmpty())
        return true;
    const auto [width, height] = pixels->size;
    const movie::Insets& slices = member->as<movie::Bitmap>()->slices;
    const PointF place
        = SliceEdges::of(slices, rect.width(), rect.height()).placeIn(SliceEdges::of(slices, width, height), local);
    const int x = std::clamp(static_cast<int>(place.x), 0, width - 1);
    const int y = std::clamp(static_cast<int>(place.y), 0, height - 1);
    return static_cast<int>(pixels->at(x, y) >> 24) >= member->as<movie::Bitmap>()->alphaThreshold;
}

Rect placedRect(const movie::Member& member, Size natural, const movie::Pose& pose)
{
    return localRect(member, natural, pose).translated(pose.loc.rounded());
}

Point locForRect(const movie::Member& member, Size natural, const Rect& rect, Point pivot)
{
    return rect.topLeft() + scaledRegPoint(member, natural, rect.size(), pivot);
}

std::shared_ptr<const movie::Member> standInFor(const movie::Member* member, std::span<const movie::Parameter> chosen)
{
    return member && !chosen.empty() ? std::make_shared<const movie::Member>(movie::withChoices(*member, chosen))
                                     : nullptr;
}

std::shared_ptr<const movie::Member> authoredMorph(const movie::Movie& movie, const movie::Span& span, Frame frame)
{
    const std::size_t index = span.keyframeIndexAt(frame);
    if (!span.tweening.shape || index + 1 == span.keyframes.size()
        || frame - span.start <= span.keyframes[index].offset)
        return nullptr;
    const movie::Member* from = movie.member(span.keyframes[index].pose.member);
    const movie::Member* to = movie.member(span.keyframes[index + 1].pose.member);
    if (!from || !to || from == to || !from->as<movie::VectorShape>() || !to->as<movie::VectorShape>())
        return nullptr;
    return std::make_shared<const movie::Member>(
        movie::Member{from->id, from->slot, from->name,
                      morphed(*from->as<movie::VectorShape>(), *to->as<movie::VectorShape>(),
                              tweenedProgress(span, index, frame - span.start))});
}

Masking maskingOf(const movie::Score& score, const movie::Span& span)
{
    const movie::Span* mask = span.maskedBy && !span.isMask ? score.span(span.maskedBy) : nullptr;
    return {span.isMask ? span.channel : 0, mask && mask->isMask ? mask->channel : 0};
}

bool masksLetThrough(std::span<const DisplayItem> items, const DisplayItem& item, Point point, MediaSource& media)
{
    const auto isItsMask = [&](const DisplayItem& each) { return each.masking.own == item.masking.by; };
    return item.masking.by == 0 || std::ranges::none_of(items, isItsMask)
           || std::ranges::any_of(items,
                                  [&](const DisplayItem& each) { return isItsMask(each) && each.isHit(point, media); });
}

void handStyleDown(DisplayItem& item)
{
    if (item.style != InkStyle{})
        restyleParts(item, item.style);
}

std::optional<DisplayItem> displayItem(const movie::Movie& movie, MediaSource& media, const movie::Pose& pose,
                                       const Look& look, bool withParts)
{
    return ItemMaker{movie, media}.make(pose, look, withParts ? 0 : movie::deepestClip);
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
    std::optional<DisplayItem> item
        = ItemMaker{movie, media}.makeAuthored(movie.score(), span, frame, frame - originOf(movie, span).start, 0);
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

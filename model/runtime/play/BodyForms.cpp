#include "model/runtime/play/BodyForms.h"

#include "model/base/Maths.h"

#include <numbers>

namespace footlight::runtime {
namespace {

constexpr RectF unitSquare{0, 0, 1, 1};

const movie::Shape* shapeIn(const Sprites& sprites, Channel channel, movie::ShapeKind kind)
{
    const auto* shape = sprites.member(channel) ? sprites.member(channel)->as<movie::Shape>() : nullptr;
    return shape && shape->kind == kind ? shape : nullptr;
}

motion::Figure mapped(motion::Figure figure, const Transform& map)
{
    if (figure.disc) {
        const RectF disc = *std::exchange(figure.disc, std::nullopt);
        const PointF center = map.map(disc.center());
        const PointF across = map.map({disc.right, disc.center().y}) - center;
        const PointF down = map.map({disc.center().x, disc.bottom}) - center;
        if (std::abs(across.length() - down.length()) < 0.1 * across.length())
            return {.disc = RectF{center.x, center.y, center.x, center.y}.grown((across.length() + down.length()) / 2)};
        std::vector<PointF>& rim = figure.pieces.emplace_back();
        for (int corner = 0; corner < motion::mostCorners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / motion::mostCorners;
            rim.push_back(center + across * maths::cos(angle) + down * maths::sin(angle));
        }
        return figure;
    }
    for (std::vector<PointF>& piece : figure.pieces) {
        for (PointF& corner : piece)
            corner = map.map(corner);
    }
    return figure;
}

} // namespace

physics::Placing placingOf(const Sprites& sprites, Channel channel)
{
    const std::optional<Extent> extent = sprites.extentOf(channel);
    return {extent ? extent->toWorld.offset() : PointF(), sprites.at(channel).state.pose.rotation};
}

Transform mapOf(physics::Placing placing)
{
    return Transform::placing(placing.place, placing.angle, 0, false, false);
}

FigureMaker::FigureMaker(MediaSource& media, const Sprites& sprites, const Actors& actors)
    : m_media(media)
    , m_sprites(sprites)
    , m_actors(actors)
{
}

const motion::Figure* FigureMaker::ofPicture(Channel channel)
{
    const movie::Member& member = *m_sprites.member(channel);
    const bool isOval = shapeIn(m_sprites, channel, movie::ShapeKind::Oval) != nullptr;
    if (!m_actors.at(channel).hitShape.empty() || !(isOval || member.as<movie::Bitmap>()))
        return nullptr;
    const auto [known, isNew] = m_known.emplace(member.id, motion::Figure{.disc = unitSquare});
    if (const std::shared_ptr<const Pixels> pixels = isNew && !isOval ? m_media.pixels(member) : nullptr;
        pixels && !pixels->size.isEmpty()) {
        const motion::Figure figure = motion::figureOf(*pixels);
        const Transform toUnit = Transform::fitting(RectF::of(pixels->rect()), unitSquare);
        known->second = figure.disc ? motion::Figure{.disc = toUnit.bounds(*figure.disc)} : mapped(figure, toUnit);
    }
    return &known->second;
}

motion::Figure FigureMaker::of(Channel channel)
{
    const std::optional<Extent> extent = m_sprites.extentOf(channel);
    const std::optional<motion::Convex> shape = m_actors.shapeOf(channel);
    if (!extent || !shape)
        return {};
    const Transform toBody = mapOf(placingOf(m_sprites, channel)).inverted().value_or(Transform());
    if (const motion::Figure* picture = ofPicture(channel))
        return mapped(*picture,
                      Transform::fitting(unitSquare, RectF::of(extent->rect)).then(extent->toWorld).then(toBody));
    return mapped({{shape->outline()}}, toBody);
}

std::array<PointF, 2> endsOfSprite(const Sprites& sprites, Channel channel)
{
    const Extent extent = sprites.extentOf(channel).value_or(Extent());
    const RectF rect = RectF::of(extent.rect);
    const movie::Shape* line = shapeIn(sprites, channel, movie::ShapeKind::Line);
    const double drop = !line ? 0 : rect.height() / (line->lineDirection == movie::LineDirection::Rising ? -2 : 2);
    return {extent.toWorld.map({rect.left, rect.center().y - drop}),
            extent.toWorld.map({rect.right, rect.center().y + drop})};
}

void stretchBetween(Sprites& sprites, Channel channel, std::array<PointF, 2> ends)
{
    Sprite::State& state = sprites[channel].state;
    if (const PointF way = ends[1] - ends[0]; way != PointF()) {
        const int thickness
            = shapeIn(sprites, channel, movie::ShapeKind::Line) ? 0 : sprites.plainRect(channel).height();
        state.pose.size = {toCoordinate(way.length() * 100 / std::max(state.pose.scale, 1.0)), thickness};
        state.pose.rotation = maths::atan2(way.y, way.x) * 180 / std::numbers::pi;
        state.look.flipH = false;
        state.held |= HeldSize | heldBit(movie::bitOf(&movie::Pose::rotation));
    }
    const std::array<PointF, 2> now = endsOfSprite(sprites, channel);
    sprites.setLoc(channel, state.pose.loc + (ends[0] + ends[1] - now[0] - now[1]) * 0.5);
}

} // namespace footlight::runtime

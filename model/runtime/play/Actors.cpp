#include "model/runtime/play/Actors.h"

#include "model/motion/Jostling.h"
#include "model/runtime/play/Scenery.h"

namespace footlight::runtime {
namespace {

/// A solid that a script has moved further than this was put there, and takes nothing along.
constexpr double longestCarry = 100;

PointF turnedBy(const Transform& map, PointF way)
{
    return map.map(way) - map.offset();
}

std::vector<PointF> cornersOfLine(const movie::Shape& line, const Rect& rect)
{
    const bool rises = line.lineDirection == movie::LineDirection::Rising;
    const PointF from = Point{rect.left, rises ? rect.bottom : rect.top};
    const PointF to = Point{rect.right, rises ? rect.top : rect.bottom};
    const PointF side = PointF{from.y - to.y, to.x - from.x}
                        * (std::max(line.lineSize, 2) / 2.0 / std::max((to - from).length(), 1.0));
    return {from - side, to - side, to + side, from + side};
}

} // namespace

struct Actors::Traveler {
    Channel channel = 0;
    motion::Mover mover;
    PointF sway; ///< How far its shape has gone with no help from its loc, as when it was mirrored.
    PointF carried; ///< How far the score or a script has moved it.
    bool collides = false;
};

Actors::Actors(const movie::Movie& movie, MediaSource& media, Sprites& sprites)
    : m_movie(&movie)
    , m_media(&media)
    , m_sprites(&sprites)
{
    m_spaces.fill(std::make_shared<const motion::Space>());
}

Actor& Actors::operator[](Channel channel)
{
    if (channel > last())
        m_actors.resize(channel + 1);
    if (const std::uint64_t serial = m_sprites->at(channel).serial; m_actors[channel].serial != serial)
        m_actors[channel] = {.serial = serial};
    return m_actors[channel];
}

const Actor& Actors::at(Channel channel) const
{
    static const Actor unused;
    return channel <= last() && m_actors[channel].serial == m_sprites->at(channel).serial ? m_actors[channel] : unused;
}

std::optional<motion::Convex> Actors::shapeOf(Channel channel) const
{
    const std::optional<Extent> extent = m_sprites->extentOf(channel);
    if (!extent)
        return std::nullopt;
    std::vector<PointF> corners = at(channel).hitShape;
    if (const auto* line = m_sprites->member(channel)->as<movie::Shape>();
        corners.empty() && line && line->kind == movie::ShapeKind::Line)
        corners = cornersOfLine(*line, extent->rect);
    if (corners.empty())
        return motion::Convex::of(RectF::of(extent->rect), extent->toWorld);
    for (PointF& corner : corners)
        corner = extent->toWorld.map(corner);
    return motion::Convex::around(std::move(corners));
}

PointF Actors::lastShiftOf(Channel channel) const
{
    const std::optional<Actor::Trace>& trace = at(channel).last;
    return trace && trace->loc == m_sprites->at(channel).state.pose.loc ? trace->shift : PointF();
}

Rect Actors::world() const
{
    if (m_limits || cameraOf(*m_sprites) == 0)
        return m_limits.value_or(Rect::at({}, m_movie->settings().stageSize));
    return m_extent ? *m_extent : measureScene();
}

/// The stage with the scene's maps, solids and backgrounds, as the score has them. Where it has none, with all its
/// sprites.
Rect Actors::measureScene() const
{
    const Rect stage = Rect::at({}, m_movie->settings().stageSize);
    std::optional<Rect> ground;
    Rect all = stage;
    for (Channel channel = 1; channel <= std::min(m_sprites->last(), movie::maxChannel); ++channel) {
        const Sprite& sprite = m_sprites->at(channel);
        const movie::Span* span = sprite.original == 0 && sprite.state.staging.scrollRate == PointF{1, 1}
                                      ? m_sprites->spanOf(channel)
                                      : nullptr;
        const std::optional<DisplayItem> item
            = span ? authoredItem(*m_movie, *m_media, *span, span->start) : std::nullopt;
        if (!item || item->member->as<movie::Camera>() || item->member->as<movie::Emitter>())
            continue;
        const Rect bounds = item->bounds();
        all = all.united(bounds);
        if (item->member->as<movie::TileMap>() || at(channel).surface || bounds.width() > stage.width()
            || bounds.height() > stage.height())
            ground = ground.value_or(stage).united(bounds);
    }
    return ground.value_or(all);
}

std::vector<Incident> Actors::leaveFrame()
{
    m_dueSerial = m_sprites->serial();
    for (Actor& actor : m_actors)
        actor.staysPut = false;
    return std::exchange(m_incidents, {});
}

std::optional<Actors::Traveler> Actors::setOut(Channel channel, bool isDue)
{
    Actor& actor = m_actors[channel];
    const Sprite& sprite = m_sprites->at(channel);
    std::optional<motion::Convex> shape = m_sprites->isShown(channel) ? shapeOf(channel) : std::nullopt;
    if (!shape) {
        actor.last.reset();
        actor.step.reset();
        return std::nullopt;
    }
    Traveler traveler{channel, {.shape = std::move(*shape), .owner = channel}};
    motion::Mover& mover = traveler.mover;
    const bool moves = isDue && !actor.staysPut;
    mover.step = moves ? actor.velocity + actor.step.value_or(PointF()) : PointF();
    if (sprite.home.owner > 0)
        mover.step = turnedBy(m_sprites->toWorld(channel), mover.step);
    traveler.collides = moves && actor.collides();

    const PointF drift = actor.last ? mover.shape.box.center() - actor.last->box.center() : PointF();
    mover.hasLeapt = !actor.last || actor.last->loc != sprite.state.pose.loc;
    if (traveler.collides) {
        traveler.sway = {mover.hasLeapt || sprite.home.owner > 0 ? 0 : drift.x, 0};
        if (traveler.sway != PointF())
            mover.shape = mover.shape.translated(traveler.sway * -1);
        // A shape's loc is its corner, so it turns round on the spot instead.
        if (!m_sprites->member(channel)->as<movie::Shape>())
            mover.step = mover.step + traveler.sway;
        mover.walks = actor.walks;
        mover.wasStanding = actor.last && actor.last->isStanding;
        mover.passesPlatforms = actor.passesPlatforms;
        mover.edges = actor.edges | actor.stepEdges;
    } else if (moves && (sprite.state.look.glide || drift.length() <= longestCarry)) {
        traveler.carried = drift;
    }
    if (isDue) {
        actor.step.reset();
        actor.stepEdges = 0;
    }
    return traveler;
}

void Actors::jostle(std::span<Traveler> travelers)
{
    std::vector<motion::Jostler> discs;
    discs.reserve(travelers.size());
    const auto takesPart = [this](const Traveler& each) { return each.collides && m_actors[each.channel].jostles; };
    for (const Traveler& each : travelers) {
        if (const RectF& box = each.mover.shape.box; takesPart(each))
            discs.push_back({box.center(), std::min(box.width(), box.height()) / 2, m_actors[each.channel].velocity});
    }
    motion::jostle(discs);
    auto disc = discs.begin();
    for (Traveler& each : travelers) {
        if (!takesPart(each))
            continue;
        each.mover.step = each.mover.step + disc->push + disc->velocity
                          - std::exchange(m_actors[each.channel].velocity, disc->velocity);
        ++disc;
    }
}

void Actors::arrive(Traveler& traveler, const motion::Move& move)
{
    const Channel channel = traveler.channel;
    Actor& actor = m_actors[channel];
    const Transform toOwn = m_sprites->at(channel).home.owner > 0
                                ? m_sprites->toWorld(channel).inverted().value_or(Transform())
                                : Transform();
    if (const PointF shift = turnedBy(toOwn, move.shift - traveler.sway); shift != PointF()) {
        m_sprites->setLoc(channel, m_sprites->at(channel).state.pose.loc + shift);
        (*m_sprites)[channel].state.staging.isOnPixels = true;
    }
    traveler.mover.shape = traveler.mover.shape.translated(move.shift);
    traveler.carried = traveler.carried + move.shift;
    // A frame in which it had no turn does not sweep it off its feet.
    const bool stands
        = traveler.collides ? move.isStanding : actor.last && actor.last->isStanding && !traveler.mover.hasLeapt;
    Actor::Trace trace{m_sprites->at(channel).state.pose.loc,
                       traveler.mover.shape.box,
                       traveler.carried,
                       0,
                       stands,
                       traveler.collides};

    const PointF before = actor.velocity;
    for (const motion::Contact& contact : move.contacts) {
        trace.blockedSides |= contact.side();
        const PointF normal = turnedBy(toOwn, contact.normal);
        if (const double approach = actor.velocity.dot(normal); actor.bounces && approach < 0)
            actor.velocity = actor.velocity - normal * (2 * approach / normal.dot(normal));
        if (contact.owner > 0)
            add({Incident::Kind::Bumped, m_sprites->handle(channel), m_sprites->handle(contact.owner)});
    }
    if (actor.velocity != before)
        add({Incident::Kind::Bounced, m_sprites->handle(channel)});
    if (move.isCrushed)
        add({Incident::Kind::Crushed, m_sprites->handle(channel)});
    actor.last = trace;
}

bool Actors::move()
{
    const std::optional<std::uint64_t> dueSerial = std::exchange(m_dueSerial, std::nullopt);
    for (const Channel channel : m_sprites->scenery()) {
        if (m_sprites->member(channel) && m_sprites->member(channel)->as<movie::TileMap>())
            (*this)[channel];
    }
    if (!m_extent && cameraOf(*m_sprites) > 0)
        m_extent = measureScene();
    if (m_actors.empty())
        return dueSerial.has_value();

    std::vector<Traveler> travelers;
    travelers.reserve(m_actors.size());
    for (Channel channel = 1; channel <= last(); ++channel) {
        const std::optional<std::uint64_t> serial = at(channel).serial;
        if (std::optional<Traveler> traveler = serial ? setOut(channel, serial <= dueSerial) : std::nullopt)
            travelers.push_back(std::move(*traveler));
    }
    jostle(travelers);

    // Each group moves among those before it, which have arrived, and among the others of its own, which have not left.
    constexpr std::size_t lastGroup = 3;
    std::array<std::vector<Traveler*>, lastGroup + 1> groups;
    for (Traveler& each : travelers) {
        const Actor& actor = m_actors[each.channel];
        groups.at(!each.collides ? 0 : !actor.surface ? lastGroup : actor.walks ? 2 : 1).push_back(&each);
    }
    const auto spaceOf = [&](std::size_t group) {
        std::vector<motion::Solid> solids;
        std::vector<motion::TileLayer> layers;
        for (const Traveler* each : groups.at(group)) {
            const movie::Member* member = m_sprites->member(each->channel);
            const auto* map = member->as<movie::TileMap>();
            if (const std::optional<Extent> extent = map ? m_sprites->extentOf(each->channel) : std::nullopt) {
                if (m_sprites->at(m_sprites->outermost(each->channel)).state.staging.scrollRate == PointF{1, 1})
                    layers.push_back({{m_movie->shareMember(member->id), map},
                                      Transform::fitting(RectF::of(Rect::at({}, map->size)), RectF::of(extent->rect))
                                          .then(extent->toWorld),
                                      each->carried,
                                      each->channel});
            } else if (const std::optional<motion::Surface> surface = m_actors[each->channel].surface) {
                solids.push_back({each->mover.shape, each->carried, *surface, each->channel});
            }
        }
        if (group == 0)
            m_layers = layers;
        return std::make_shared<const motion::Space>(std::move(solids), std::move(layers));
    };
    const RectF limits = RectF::of(world());
    for (std::size_t group = 0; group <= lastGroup; ++group) {
        if (group > 0 && group < lastGroup)
            m_spaces.at(group) = spaceOf(group);
        const auto all = spaces();
        const motion::Spaces among = std::span(all).first(std::min(group + 1, all.size()));
        for (Traveler* each : groups.at(group))
            arrive(*each, each->collides ? motion::move(each->mover, among, limits) : motion::Move{each->mover.step});
        if (group < lastGroup)
            m_spaces.at(group) = spaceOf(group);
    }
    return dueSerial.has_value();
}

void Actors::addTo(lingo::StateHash& hash) const
{
    // The layers, the spaces and the extent follow from the sprites.
    const auto& [movie, media, sprites, actors, layers, spaces, incidents, dueSerial, extent, limits] = *this;
    hash.add(incidents.size(), dueSerial, limits);
    for (Channel channel = 1; channel <= last(); ++channel) {
        const auto& [surface, hitShape, velocity, edges, walks, bounces, jostles, passesPlatforms, step, stepEdges,
                     staysPut, trace, serial]
            = at(channel);
        hash.add(surface, hitShape.size(), velocity.x, velocity.y, edges, walks, bounces, jostles, passesPlatforms,
                 step.has_value(), stepEdges, staysPut, serial);
        if (trace)
            hash.add(trace->shift.x, trace->shift.y, trace->blockedSides, trace->isStanding);
    }
}

void Actors::addTo(Footprint& footprint) const
{
    footprint.addItemsOf(m_actors);
    footprint.addItemsOf(m_incidents);
    for (const motion::Space* space : spaces())
        footprint.add(space->bytes());
}

} // namespace footlight::runtime

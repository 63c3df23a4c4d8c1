#include "model/runtime/play/Bodies.h"

namespace footlight::runtime {

using physics::Physics;
using BodyRole = physics::Material::Role;

Bodies::Bodies(MediaSource& media, Sprites& sprites, Actors& actors)
    : m_media(&media)
    , m_sprites(&sprites)
    , m_actors(&actors)
{
}

bool Bodies::makeBody(Channel channel, std::optional<physics::Material> material)
{
    const auto lives = [this](const auto& each) { return find(each.first) != nullptr; };
    if (material && std::ssize(m_bodies) >= maxCount && !find(channel)
        && std::ranges::count_if(m_bodies, lives) >= maxCount)
        return false;
    Body& body = m_bodies[channel];
    if (const std::uint64_t serial = m_sprites->at(channel).serial; body.serial != serial) {
        unmake(channel, body);
        body = {serial};
    }
    body.material = material;
    body.isStale = true;
    return true;
}

void Bodies::makeJoint(Channel channel, std::optional<physics::Link> link)
{
    Joint& joint = m_joints[channel];
    if (joint.made)
        m_physics.remove(std::exchange(joint.made, nullptr));
    if (const std::uint64_t serial = m_sprites->at(channel).serial;
        std::exchange(joint.serial, serial) != serial || !link || !joint.link || link->kind != joint.link->kind)
        joint.anchors.reset();
    else
        link->length = joint.link->length;
    joint.link = link;
}

Bodies::Body* Bodies::find(Channel channel)
{
    const auto found = m_bodies.find(channel);
    return found != m_bodies.end() && found->second.material && found->second.serial == m_sprites->at(channel).serial
               ? &found->second
               : nullptr;
}

PointF Bodies::velocityOf(const Body& body) const
{
    return body.newVelocity.value_or(body.made ? Physics::velocityOf(body.made) * (1.0 / m_tempo) : PointF());
}

void Bodies::unmake(Channel channel, Body& body)
{
    if (!body.made)
        return;
    m_physics.remove(std::exchange(body.made, nullptr));
    body.gripJoint = nullptr;
    for (auto& [own, joint] : m_joints) {
        if (joint.anchors
            && std::ranges::any_of(*joint.anchors, [=](const Anchor& each) { return each.body.channel == channel; }))
            joint.made = nullptr;
    }
}

void Bodies::updateBody(Channel channel, Body& body, FigureMaker& figures, double seconds)
{
    const physics::Material material = body.material.value_or(physics::Material{BodyRole::Guided});
    const physics::Placing placing = placingOf(*m_sprites, channel);
    const bool isFree = material.role == BodyRole::Free;
    const Size size = m_sprites->plainRect(channel).size();
    if (std::exchange(body.isStale, false) || (!isFree && size != body.size)) {
        body.newVelocity = body.made ? velocityOf(body) : body.newVelocity;
        unmake(channel, body);
    }
    body.size = size;

    constexpr double longestLead = 100;
    if (!body.made)
        body.made = m_physics.add(figures.of(channel), material, placing, channel);
    else if (isFree ? placing != body.placing : (placing.place - body.placing.place).length() > longestLead)
        m_physics.put(body.made, placing);
    else if (!isFree && seconds > 0)
        Physics::lead(body.made, placing, seconds);
    body.placing = placing;
    if (!isFree)
        return;

    // A speed that it was given before it became a body is its first.
    if (m_actors->at(channel).velocity != PointF())
        body.newVelocity = std::exchange((*m_actors)[channel].velocity, {});
    if (const std::optional<PointF> velocity = std::exchange(body.newVelocity, std::nullopt))
        Physics::setVelocity(body.made, *velocity * m_tempo);
    if (body.grip && !body.gripJoint)
        body.gripJoint = m_physics.grab(body.made, *body.grip);
    else if (body.grip)
        Physics::pull(body.gripJoint, *body.grip);
    else if (body.gripJoint)
        m_physics.remove(std::exchange(body.gripJoint, nullptr));
}

void Bodies::updateBodies(double seconds)
{
    const bool hasBodies = std::ranges::any_of(m_bodies, [this](const auto& each) { return find(each.first); });
    const auto pushes = [&](Channel channel) {
        const Actor& actor = m_actors->at(channel);
        return hasBodies && actor.last
               && (actor.surface ? actor.surface <= motion::Surface::Platform : actor.last->isCharacter)
               && m_sprites->member(channel) && !m_sprites->member(channel)->as<movie::TileMap>();
    };
    for (auto each = m_bodies.begin(); each != m_bodies.end();) {
        auto& [channel, body] = *each;
        const bool lives = find(channel) || (body.serial == m_sprites->at(channel).serial && pushes(channel));
        if (!lives || !m_sprites->isShown(channel) || !m_sprites->member(channel))
            unmake(channel, body);
        each = lives ? std::next(each) : m_bodies.erase(each);
    }
    for (Channel channel = 1; hasBodies && channel <= m_actors->last(); ++channel) {
        if (pushes(channel))
            m_bodies.try_emplace(channel, Body{m_sprites->at(channel).serial});
    }
    FigureMaker figures(*m_media, *m_sprites, *m_actors);
    for (auto& [channel, body] : m_bodies) {
        if (m_sprites->isShown(channel) && m_sprites->member(channel))
            updateBody(channel, body, figures, seconds);
    }
}

std::array<Bodies::Anchor, 2> Bodies::anchorsFor(Channel channel, physics::Link& link)
{
    const auto anchorAt = [&](PointF place, Channel taken) {
        constexpr double reach = 4;
        Anchor anchor{.place = place};
        for (const auto& [other, body] : m_bodies) {
            if (body.made && body.material && other != taken && other != channel
                && Physics::isAt(body.made, place, reach)
                && (anchor.body.channel == 0 || m_sprites->isInFrontOf(other, anchor.body.channel)))
                anchor = {m_sprites->handle(other), mapOf(body.placing).inverted().value_or(Transform()).map(place)};
        }
        return anchor;
    };
    std::array<PointF, 2> ends = endsOfSprite(*m_sprites, channel);
    const Body* own = link.kind == physics::Link::Kind::Hinge ? find(channel) : nullptr;
    if (link.kind == physics::Link::Kind::Hinge)
        ends.fill(own ? own->placing.place : (ends[0] + ends[1]) * 0.5);
    link.length = (ends[1] - ends[0]).length();
    const Anchor front = own ? Anchor{m_sprites->handle(channel)} : anchorAt(ends[1], 0);
    return {anchorAt(ends[0], front.body.channel), front};
}

void Bodies::updateJoints()
{
    for (auto each = m_joints.begin(); each != m_joints.end();) {
        auto& [channel, joint] = *each;
        const bool lives = joint.link && joint.serial == m_sprites->at(channel).serial;
        if ((!lives || !m_sprites->isShown(channel)) && joint.made)
            m_physics.remove(std::exchange(joint.made, nullptr));
        if (lives && joint.link && !joint.made && m_sprites->isShown(channel)) {
            const std::array<Anchor, 2> anchors
                = joint.anchors ? *joint.anchors : joint.anchors.emplace(anchorsFor(channel, *joint.link));
            std::array<b2Body*, 2> bodies{};
            std::array<PointF, 2> ends{anchors[0].place, anchors[1].place};
            bool isWhole = true;
            for (std::size_t end = 0; end < 2; ++end) {
                const Body* body = find(m_sprites->find(anchors.at(end).body));
                bodies.at(end) = body ? body->made : nullptr;
                ends.at(end) = body ? mapOf(body->placing).map(ends.at(end)) : ends.at(end);
                isWhole = isWhole && (anchors.at(end).body.channel == 0 || bodies.at(end));
            }
            joint.made = isWhole && bodies[0] != bodies[1] ? m_physics.join(*joint.link, bodies, ends) : nullptr;
        }
        each = lives ? std::next(each) : m_joints.erase(each);
    }
}

void Bodies::updateGround()
{
    if (const Rect world = m_actors->world(); std::exchange(m_world, world) != world || !m_edges) {
        if (m_edges)
            m_physics.remove(m_edges);
        // The top is open, so that things can fall in and be thrown high.
        const RectF outer = RectF::of(world).grown(400);
        const double sky = outer.top - 4000;
        const auto wall = [](const RectF& rect) { return motion::Convex{rect}.outline(); };
        m_edges = m_physics.add({{wall({outer.left, sky, 1.0 * world.left, outer.bottom}),
                                  wall({1.0 * world.right, sky, outer.right, outer.bottom}),
                                  wall({outer.left, 1.0 * world.bottom, outer.right, outer.bottom})}},
                                {BodyRole::Edge}, {}, 0);
    }

    const auto isSame = [](const motion::TileLayer& one, const motion::TileLayer& other) {
        return one.map == other.map && one.toWorld == other.toWorld;
    };
    if (!std::ranges::equal(m_layers, m_actors->tileLayers(), isSame)) {
        m_layers = m_actors->tileLayers();
        for (const auto& [place, patch] : std::exchange(m_patches, {}))
            m_physics.remove(patch);
    }
    constexpr double side = 512;
    const auto addPatch = [this](int x, int y) {
        std::vector<motion::Solid> tiles;
        for (const motion::TileLayer& layer : m_layers)
            layer.gather({x * side, y * side, (x + 1) * side, (y + 1) * side}, tiles);
        motion::Figure figure;
        for (const motion::Solid& tile : tiles) {
            if (tile.surface <= motion::Surface::Platform)
                figure.pieces.push_back(tile.shape.outline());
        }
        m_patches[{x, y}] = m_physics.add(figure, {BodyRole::Guided}, {}, tiles.empty() ? 0 : tiles.front().owner);
    };
    for (const auto& [channel, body] : m_bodies) {
        if (m_layers.empty() || !body.made || !body.material)
            continue;
        const PointF place = body.placing.place;
        const double reach
            = std::min(std::max(body.size.width, body.size.height) + velocityOf(body).length() + 32, 4 * side);
        const Rect near = Transform::scale(1 / side, 1 / side)
                              .bounds(RectF{place.x, place.y, place.x, place.y}.grown(reach))
                              .enclosing();
        for (int y = near.top; y < near.bottom; ++y) {
            for (int x = near.left; x < near.right; ++x) {
                if (!m_patches.contains({x, y}))
                    addPatch(x, y);
            }
        }
    }
}

void Bodies::showResults()
{
    for (auto& [channel, body] : m_bodies) {
        if (!body.made || !body.material || body.material->role != BodyRole::Free
            || Physics::placingOf(body.made) == body.placing)
            continue;
        const physics::Placing placing = Physics::placingOf(body.made);
        m_sprites->setLoc(channel, placing.place);
        Sprite::State& state = (*m_sprites)[channel].state;
        state.pose.rotation = placing.angle;
        state.held |= heldBit(movie::bitOf(&movie::Pose::rotation));
        body.placing = placingOf(*m_sprites, channel);
    }
    for (const auto& [channel, joint] : m_joints) {
        if (!joint.made || !joint.link || find(channel))
            continue;
        const std::array<PointF, 2> ends = Physics::endsOf(joint.made);
        stretchBetween(*m_sprites, channel, {ends[0], ends.at(joint.link->kind == physics::Link::Kind::Hinge ? 0 : 1)});
    }
    const std::vector<std::pair<int, int>> before = std::exchange(m_touching, m_physics.touching());
    for (const std::pair<int, int>& pair : m_touching) {
        if (pair.first > 0 && !std::ranges::binary_search(before, pair))
            m_actors->add({Incident::Kind::Bumped, m_sprites->handle(pair.first), m_sprites->handle(pair.second)});
    }
}

void Bodies::move(double seconds, int tempo)
{
    if (m_bodies.empty() && m_joints.empty())
        return;
    m_tempo = tempo;
    updateBodies(seconds);
    updateJoints();
    updateGround();
    if (seconds > 0) {
        m_physics.advance(seconds);
        showResults();
    }
}

void Bodies::addTo(lingo::StateHash& hash) const
{
    // Box2D's own state shows in the sprites' places. The ground follows from the scene.
    const auto& [media, sprites, actors, engine, bodies, joints, layers, patches, edges, world, touching, tempo]
        = *this;
    hash.add(joints.size(), touching);
    for (const auto& [channel, body] : bodies)
        hash.add(channel, body.grip.has_value(), velocityOf(body).x, velocityOf(body).y);
}

void Bodies::addTo(Footprint& footprint) const
{
    footprint.add(m_physics.bytes());
    footprint.addItemsOf(m_bodies);
    footprint.addItemsOf(m_joints);
    footprint.addItemsOf(m_patches);
}

} // namespace footlight::runtime

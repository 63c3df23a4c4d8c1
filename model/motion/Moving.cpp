#include "model/motion/Moving.h"

#include <algorithm>
#include <tuple>

namespace footlight::motion {

namespace {

constexpr PointF upward{0, -1};
constexpr PointF downward{0, 1};

/// One mover's way through a frame. Time runs from 0 to 1.
class Journey {
public:
    Journey(const Mover& mover, Spaces spaces, const RectF& world)
        : m_mover(mover)
        , m_spaces(spaces)
        , m_world(world)
    {
    }

    Move take() &&
    {
        lookAround(mayGo(m_mover.step).grown(std::abs(m_mover.step.x) * steepest + 2));
        if (m_near.empty())
            return {m_mover.step};
        leaveWalls();
        climbOntoPlatform();
        slide(m_mover.step + ride());
        if (m_mover.walks)
            settle();
        return std::move(m_move);
    }

private:
    /// The most that a floor rises, for each pixel across.
    static constexpr double steepest = 1.35;

    struct Meeting {
        Hit hit;
        PointF shift; ///< The solid's.
        RectF box;
        int owner = 0;

        /// Of two at the same time, a seam must not count, and nothing may depend on their order.
        bool precedes(const Meeting& other, double speed) const
        {
            if (std::abs(hit.time - other.hit.time) * speed > skin)
                return hit.time < other.hit.time;
            const auto rank = [](const Meeting& each) {
                return std::tuple(each.hit.isCorner, each.hit.normal.y, each.hit.normal.x, each.shift.y, each.shift.x,
                                  each.box.left, each.box.top);
            };
            return rank(*this) < rank(other);
        }
    };

    RectF mayGo(PointF way) const
    {
        const RectF box = m_mover.shape.box.translated(m_move.shift);
        return box.united(box.translated(way));
    }

    void lookAround(const RectF& area)
    {
        if (m_seen && m_seen->united(area) == *m_seen)
            return;
        m_seen = area.grown(1);
        m_near.clear();
        for (const Space* space : m_spaces)
            space->gather(*m_seen, m_near);
        std::erase_if(m_near, [this](const Solid& solid) {
            return solid.owner == m_mover.owner || solid.surface > Surface::Platform
                   || (solid.surface == Surface::Platform && m_mover.passesPlatforms);
        });
        // An edge keeps one that is outside from going further, but only a floor brings it back.
        constexpr double far = 4.0 * maxCoordinate;
        const RectF& box = m_mover.shape.box;
        const auto addEdge = [this](Side side, const RectF& beyond) {
            if ((m_mover.edges & side) != 0 && beyond.meets(*m_seen))
                m_near.push_back({{beyond}});
        };
        addEdge(LeftSide, {-far, -far, std::min(m_world.left, box.left), far});
        addEdge(TopSide, {-far, -far, far, std::min(m_world.top, box.top)});
        addEdge(RightSide, {std::max(m_world.right, box.right), -far, far, far});
        addEdge(BottomSide, {-far, m_mover.walks ? m_world.bottom : std::max(m_world.bottom, box.bottom), far, far});
    }

    /// Moving the mover on by what the solid has yet to go is the same as moving the solid back.
    PointF offsetFrom(const Solid& solid) const { return m_move.shift + solid.shift * (1 - m_time); }

    std::optional<Hit> hitOn(const Solid& solid, PointF step, double longest) const
    {
        const std::optional<Hit> hit = sweep(m_mover.shape, offsetFrom(solid), solid.shape, step, longest);
        return hit && (solid.surface == Surface::Wall || isFloor(hit->normal)) ? hit : std::nullopt;
    }

    /// With `isInstant`, the solids stand still meanwhile.
    std::optional<Meeting> firstMeeting(PointF step, double longest, bool isInstant)
    {
        lookAround(mayGo(step * longest));
        std::optional<Meeting> first;
        for (const Solid& solid : m_near) {
            if (!isInstant && m_crusher == solid.shift)
                continue;
            const std::optional<Hit> hit = hitOn(solid, isInstant ? step : step - solid.shift, longest);
            if (!hit)
                continue;
            if (const Meeting meeting{*hit, solid.shift, solid.shape.box, solid.owner};
                !first || meeting.precedes(*first, std::abs(step.x) + std::abs(step.y) + 1))
                first = meeting;
        }
        return first;
    }

    void note(const Meeting& meeting)
    {
        if (const Contact contact{meeting.owner, meeting.hit.normal}; std::ranges::count(m_move.contacts, contact) == 0)
            m_move.contacts.push_back(contact);
    }

    /// How far it must go that way to be in no wall, or more than `longest`.
    double distanceOut(PointF way, double longest)
    {
        double distance = 0;
        for (double further = 1; further > 0 && distance <= longest; distance += further) {
            lookAround(m_mover.shape.box.translated(way * distance));
            further = 0;
            for (const Solid& solid : m_near) {
                if (const PointF offset = offsetFrom(solid) + way * distance;
                    solid.surface == Surface::Wall && overlap(m_mover.shape, offset, solid.shape))
                    further = std::max(further, stepsOut(m_mover.shape, offset, solid.shape, way));
            }
        }
        return distance;
    }

    /// A mover may have been put in a wall or have grown into one, and a wall may have turned or appeared.
    void leaveWalls()
    {
        std::vector<PointF> ways;
        for (const Solid& solid : m_near) {
            if (solid.surface == Surface::Wall && overlap(m_mover.shape, offsetFrom(solid), solid.shape))
                ways.push_back(shortestWayOut(m_mover.shape, offsetFrom(solid), solid.shape));
        }
        if (ways.empty())
            return;
        ways.insert(ways.end(), {upward, {-1, 0}, {1, 0}, downward});
        std::ranges::sort(ways, {}, [](PointF way) { return std::pair(way.y, way.x); });
        ways.erase(std::unique(ways.begin(), ways.end()), ways.end());

        constexpr double longestLeap = 2000;
        double shortest
            = m_mover.hasLeapt ? longestLeap : std::max(m_mover.shape.box.width(), m_mover.shape.box.height());
        PointF escape;
        for (const PointF way : ways) {
            if (const double distance = distanceOut(way, shortest);
                distance < shortest - skin && (m_mover.hasLeapt || !firstMeeting(way, distance, true))) {
                shortest = distance;
                escape = way * distance;
            }
        }
        m_move.shift = escape;
        lookAround(mayGo({}));
    }

    /// Feet that are a little short of a platform's top are helped up.
    void climbOntoPlatform()
    {
        constexpr double mostHelp = 8;
        double rise = 0;
        for (const Solid& solid : m_near) {
            if (solid.surface != Surface::Platform || m_mover.step.y <= std::max(solid.shift.y, 0.0)
                || !overlap(m_mover.shape, offsetFrom(solid), solid.shape))
                continue;
            if (const double depth = stepsOut(m_mover.shape, offsetFrom(solid), solid.shape, upward); depth <= mostHelp)
                rise = std::max(rise, depth);
        }
        if (rise > 0 && !firstMeeting(upward, rise, true))
            m_move.shift.y -= rise;
    }

    /// How far its ground goes: of several, the one that ends highest, or else that has most of it.
    PointF ride() const
    {
        std::optional<std::tuple<double, double, double>> best;
        for (const Solid& solid : m_near) {
            const std::optional<Hit> hit
                = m_mover.walks && m_mover.wasStanding ? hitOn(solid, downward, 0.01) : std::nullopt;
            if (!hit || !isFloor(hit->normal))
                continue;
            const RectF box = m_mover.shape.box.translated(offsetFrom(solid));
            const std::tuple rank(solid.shift.y,
                                  std::max(box.left, solid.shape.box.left) - std::min(box.right, solid.shape.box.right),
                                  solid.shift.x);
            best = std::min(best.value_or(rank), rank);
        }
        return best ? PointF{std::get<2>(*best), std::get<0>(*best)} : PointF();
    }

    PointF along(const Meeting& meeting, PointF velocity) const
    {
        const PointF normal = meeting.hit.normal;
        const double approach = (meeting.shift - velocity).dot(normal);
        if (m_mover.walks && isFloor(normal))
            return {velocity.x, velocity.y + approach / normal.y};
        // Walking into a slope that is too steep must not lift it.
        const PointF slid = velocity + normal * approach;
        if (m_mover.walks && normal.y < 0 && slid.y < std::min(velocity.y, meeting.shift.y))
            return {velocity.x + approach / normal.x, velocity.y};
        return slid;
    }

    /// The velocity that keeps it against both. None if they close on it.
    static std::optional<PointF> between(const Meeting& one, const Meeting& other)
    {
        constexpr double leastOpening = 0.1;
        const PointF first = one.hit.normal;
        const PointF second = other.hit.normal;
        if (one.shift == other.shift)
            return one.shift;
        const double opening = first.x * second.y - first.y * second.x;
        if (std::abs(opening) < leastOpening)
            return std::nullopt;
        const double onFirst = one.shift.dot(first);
        const double onSecond = other.shift.dot(second);
        return PointF{onFirst * second.y - onSecond * first.y, onSecond * first.x - onFirst * second.x} * (1 / opening);
    }

    void slide(PointF velocity)
    {
        constexpr int mostMeetings = 16;
        std::optional<Meeting> before;
        for (int count = 0; count < mostMeetings; ++count) {
            const std::optional<Meeting> meeting = firstMeeting(velocity, 1 - m_time, false);
            const double taken = meeting ? std::min(meeting->hit.time, 1 - m_time) : 1 - m_time;
            m_move.shift = m_move.shift + velocity * taken;
            m_time += taken;
            if (!meeting)
                return;
            note(*meeting);
            velocity = along(*meeting, velocity);
            const bool isCornered
                = before && taken < skin && (velocity - before->shift).dot(before->hit.normal) < -skin;
            if (const std::optional<PointF> wedged = isCornered ? between(*before, *meeting) : velocity) {
                velocity = *wedged;
                before = meeting;
                continue;
            }
            // The faster solid goes into the mover, which so never passes through one that stands still.
            const bool isNewFaster = meeting->shift.length() > before->shift.length();
            m_crusher = (isNewFaster ? meeting : before)->shift;
            before = isNewFaster ? before : meeting;
            velocity = before->shift;
            m_move.isCrushed = true;
        }
        m_move.isCrushed = m_move.isCrushed || velocity != PointF();
        m_time = 1;
    }

    /// Keeps its feet on ground that slopes away.
    void settle()
    {
        const bool hasMetFloor = std::ranges::any_of(m_move.contacts, isFloor, &Contact::normal);
        if (m_mover.step.y < 0 && !hasMetFloor)
            return;
        const double reach = (m_mover.wasStanding ? std::abs(m_mover.step.x) * steepest : 0) + 0.01;
        if (const std::optional<Meeting> ground = firstMeeting(downward, reach, true);
            ground && isFloor(ground->hit.normal)) {
            m_move.shift.y += ground->hit.time;
            m_move.isStanding = true;
            note(*ground);
        }
    }

    const Mover& m_mover;
    Spaces m_spaces;
    const RectF& m_world;
    Move m_move;
    double m_time = 0;
    std::optional<RectF> m_seen;
    std::vector<Solid> m_near; ///< All that can stop it in that area.
    std::optional<PointF> m_crusher; ///< The shift of the solids that it no longer resists.
};

} // namespace

Side Contact::side() const
{
    if (isFloor(normal) || isFloor(normal * -1))
        return normal.y < 0 ? BottomSide : TopSide;
    return normal.x > 0 ? LeftSide : RightSide;
}

Move move(const Mover& mover, Spaces spaces, const RectF& world)
{
    return Journey(mover, spaces, world).take();
}

} // namespace footlight::motion

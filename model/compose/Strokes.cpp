#include "model/compose/Strokes.h"

namespace footlight::compose {

namespace {

using movie::Polyline;
using movie::Stroke;

PointF headingOf(PointF from, PointF to)
{
    const double length = (to - from).length();
    return length > 0 ? (to - from) * (1 / length) : PointF{1, 0};
}

PointF leftOf(PointF heading)
{
    return {heading.y, -heading.x};
}

/// Goes along a line, and cuts pieces from it.
class LineWalk {
public:
    explicit LineWalk(const Polyline& line)
        : m_points(line.points)
    {
        if (line.isClosed)
            m_points.push_back(m_points.front());
        m_distances.reserve(m_points.size());
        for (std::size_t index = 0; index < m_points.size(); ++index)
            m_distances.push_back(index == 0 ? 0
                                             : m_distances.back() + (m_points[index] - m_points[index - 1]).length());
    }

    double length() const { return m_distances.back(); }

    PointF at(double distance) const
    {
        const std::size_t next = firstAfter(distance);
        if (next == 0 || next == m_points.size())
            return next == 0 ? m_points.front() : m_points.back();
        return m_points[next - 1] + headingOf(m_points[next - 1], m_points[next]) * (distance - m_distances[next - 1]);
    }

    Polyline piece(double from, double to) const
    {
        constexpr double nothing = 1e-6;
        Polyline cut{{at(from)}};
        for (std::size_t index = firstAfter(from + nothing);
             index < m_points.size() && m_distances[index] < to - nothing; ++index)
            cut.points.push_back(m_points[index]);
        if (to - from > nothing)
            cut.points.push_back(at(to));
        return cut;
    }

private:
    std::size_t firstAfter(double distance) const
    {
        return std::ranges::upper_bound(m_distances, distance) - m_distances.begin();
    }

    std::vector<PointF> m_points;
    std::vector<double> m_distances;
};

/// Every outline goes up the left side of its line and back down the right, so all wind one way and none cuts a hole.
class Stroker {
public:
    Stroker(draw::Region& region, const Stroke& stroke, const Transform& map, double tolerance)
        : m_region(region)
        , m_stroke(stroke)
        , m_map(map)
        , m_tolerance(tolerance)
    {
    }

    void add(const Polyline& line)
    {
        const bool hasHeads
            = !line.isClosed && (m_stroke.firstHead != Stroke::Head::None || m_stroke.lastHead != Stroke::Head::None);
        if (!hasHeads && m_stroke.gap <= 0)
            return addUnbroken(line, m_stroke.width / 2, m_stroke.cap);
        const LineWalk walk(line);
        const double head = std::min(movie::headLength(m_stroke), walk.length());
        const double first = hasHeads ? addHead(m_stroke.firstHead, walk.at(0), walk.at(head), head) : 0;
        const double last
            = walk.length()
              - (hasHeads ? addHead(m_stroke.lastHead, walk.at(walk.length()), walk.at(walk.length() - head), head)
                          : 0);
        if (first <= last)
            addDashes(walk, first, last, line.isClosed);
    }

private:
    void addDashes(const LineWalk& walk, double first, double last, bool isClosed)
    {
        // The gap is what is seen of it, between the caps.
        const bool isFlat = m_stroke.cap == Stroke::Cap::Flat;
        const double dash = isFlat && m_stroke.dash <= 0 ? m_stroke.width : m_stroke.dash;
        double period = dash + m_stroke.gap + (isFlat ? 0 : m_stroke.width);
        const double count = (last - first) / period;
        m_dashesLeft -= m_stroke.gap > 0 ? count : 0;
        if (m_stroke.gap <= 0 || m_dashesLeft < 0)
            return addUnbroken(walk.piece(first, last), m_stroke.width / 2, m_stroke.cap);
        if (isClosed && count >= 1)
            period = (last - first) / toCoordinate(count);
        for (int index = 0; first + index * period < last - 1e-6; ++index) {
            const double start = first + index * period;
            addUnbroken(walk.piece(start, std::min(start + dash, last)), m_stroke.width / 2, m_stroke.cap);
        }
    }

    /// Gives how far short of the tip the line must stop.
    double addHead(Stroke::Head head, PointF tip, PointF behind, double length)
    {
        const PointF back = headingOf(tip, behind) * length;
        const PointF wing = leftOf(back) * -0.5;
        if (head == Stroke::Head::Dot)
            addUnbroken({{tip}}, 0.4 * length, Stroke::Cap::Round);
        else if (head == Stroke::Head::Arrow)
            addUnbroken({{tip + (back + wing * 1.4) * 0.8, tip, tip + (back - wing * 1.4) * 0.8}}, m_stroke.width / 2,
                        m_stroke.cap);
        else if (head == Stroke::Head::Triangle)
            m_region.addOutline(std::array{tip + back + wing, tip, tip + back - wing}, m_map);
        return head == Stroke::Head::Triangle ? 0.9 * length : 0;
    }

    void addUnbroken(const Polyline& line, double radius, Stroke::Cap cap)
    {
        const std::vector<PointF>& points = line.points;
        const std::size_t count = points.size();
        const bool isClosed = line.isClosed && count > 2;
        m_radius = radius;
        m_runs.clear();
        for (std::size_t index = 0; index < (isClosed ? count : std::max<std::size_t>(count - 1, 1)); ++index) {
            const PointF run = points[index + 1 < count ? index + 1 : 0] - points[index];
            const double length = run.length();
            m_runs.push_back({length > 0 ? run * (1 / length) : PointF{1, 0}, length});
        }
        const std::size_t firstJoin = isClosed ? 0 : 1;
        const auto runBefore = [&](std::size_t index) { return index > 0 ? m_runs[index - 1] : m_runs.back(); };
        for (std::size_t index = firstJoin; index < m_runs.size(); ++index)
            addJoin(points[index], runBefore(index), m_runs[index]);
        if (isClosed)
            finishOutline();
        else
            addCap(points.back(), m_runs.back().heading, cap);
        for (std::size_t index = m_runs.size(); index-- > firstJoin;)
            addJoin(points[index], m_runs[index].reversed(), runBefore(index).reversed());
        if (!isClosed)
            addCap(points.front(), m_runs.front().reversed().heading, cap);
        finishOutline();
    }

    struct Run {
        PointF heading;
        double length;

        Run reversed() const { return {heading * -1, length}; }
    };

    void addJoin(PointF corner, const Run& in, const Run& out)
    {
        const PointF first = leftOf(in.heading);
        const PointF second = leftOf(out.heading);
        const double cosine = first.dot(second);
        const double sine = first.dot(out.heading);
        const bool isInside = sine > 0;
        // The two sides meet at this many radii from the corner, squared.
        const double miter = 2 / std::max(1 + cosine, 1e-9);
        const bool isGentle = m_radius * (miter - 1) <= 2 * m_tolerance;
        const bool meets = isInside ? m_radius * sine <= (1 + cosine) * std::min(in.length, out.length) && miter < 100
                                    : isGentle
                                          || (m_stroke.join == Stroke::Join::Sharp
                                              && miter <= movie::longestMiter * movie::longestMiter);
        if (meets)
            return m_outline.push_back(corner + (first + second) * (m_radius * miter / 2));
        m_outline.push_back(corner + first * m_radius);
        if (isInside) {
            m_outline.push_back(corner);
        } else if (m_stroke.join == Stroke::Join::Round) {
            const PointF middle = headingOf(out.heading, in.heading);
            addArc(corner, first, middle);
            addArc(corner, middle, second);
            return;
        }
        m_outline.push_back(corner + second * m_radius);
    }

    void addCap(PointF end, PointF heading, Stroke::Cap cap)
    {
        const PointF left = leftOf(heading);
        const PointF beyond = cap == Stroke::Cap::Square ? heading : PointF();
        m_outline.push_back(end + (beyond + left) * m_radius);
        if (cap != Stroke::Cap::Round)
            return m_outline.push_back(end + (beyond - left) * m_radius);
        addArc(end, left, heading);
        addArc(end, heading, left * -1);
    }

    /// At most a quarter of a circle, without its first point.
    void addArc(PointF center, PointF from, PointF to, int halvings = 6)
    {
        if (halvings == 0 || m_radius * (1 - from.dot(to)) <= 4 * m_tolerance)
            return m_outline.push_back(center + to * m_radius);
        const PointF middle = headingOf({}, from + to);
        addArc(center, from, middle, halvings - 1);
        addArc(center, middle, to, halvings - 1);
    }

    void finishOutline()
    {
        m_region.addOutline(m_outline, m_map);
        m_outline.clear();
    }

    draw::Region& m_region;
    const Stroke& m_stroke;
    const Transform& m_map;
    double m_tolerance;
    double m_radius = 0;
    double m_dashesLeft = 20'000; ///< More could not be told from an unbroken line.
    std::vector<Run> m_runs;
    std::vector<PointF> m_outline;
};

} // namespace

std::vector<Polyline> linesDrawnSoFar(const std::vector<Polyline>& lines, double share)
{
    const std::vector<LineWalk> walks(lines.begin(), lines.end());
    double left = 0;
    for (const LineWalk& walk : walks)
        left += walk.length() * share;
    std::vector<Polyline> drawn;
    for (std::size_t index = 0; index < lines.size() && left > 0; left -= walks[index++].length())
        drawn.push_back(left >= walks[index].length() ? lines[index] : walks[index].piece(0, left));
    return drawn;
}

void addStrokes(draw::Region& region, std::span<const Polyline> lines, const Stroke& stroke, const Transform& map,
                double tolerance)
{
    Stroker stroker(region, stroke, map, tolerance);
    for (const Polyline& line : lines)
        stroker.add(line);
}

} // namespace footlight::compose

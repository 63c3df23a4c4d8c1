#include "model/movie/VectorGeometry.h"

#include <algorithm>
#include <utility>

namespace footlight::movie {

namespace {

/// What a curve that has no partner shrinks to.
Curve middleOf(const Curve& curve)
{
    return {{{VectorShape{{curve}}.bounds().center()}}, curve.isClosed};
}

/// One that is to meet an open curve.
void openUp(Curve& curve)
{
    if (std::exchange(curve.isClosed, false))
        curve.vertices.push_back(curve.vertices.front());
}

/// Adds vertices, evenly by length, and leaves its form as it was.
void fillUp(Curve& curve, std::size_t count)
{
    const std::size_t segments = segmentCount(curve);
    if (curve.vertices.size() == 1)
        curve.vertices.resize(count, {curve.vertices.front().point});
    if (curve.vertices.size() >= count)
        return;
    std::vector<double> upTo{0};
    for (std::size_t index = 0; index < segments; ++index) {
        const auto [start, first, second, end] = Segment::of(curve, index).points;
        upTo.push_back(upTo.back() + (first - start).length() + (second - first).length() + (end - second).length()
                       + 1e-6);
    }
    const double perLength = static_cast<double>(count - curve.vertices.size()) / upTo.back();
    for (std::size_t index = segments; index-- > 0;) {
        for (int left = toCoordinate(upTo[index + 1] * perLength) - toCoordinate(upTo[index] * perLength); left > 0;
             --left)
            splitSegment(curve, index, left / (left + 1.0));
    }
}

/// Chooses where `curve` begins and which way it runs, so that its points have the least way to go.
void lineUp(Curve& curve, const Curve& other)
{
    std::vector<Vertex>& own = curve.vertices;
    const std::size_t count = own.size();
    // Some sixty points tell as much as thousands would.
    const std::size_t stride = count / 60 + 1;
    const auto bestStart = [&] {
        std::pair<double, std::size_t> best{HUGE_VAL, 0};
        for (std::size_t start = 0; start < (curve.isClosed ? count : 1); start += stride) {
            double cost = 0;
            for (std::size_t index = 0; index < count; index += stride) {
                const PointF way = own[(start + index) % count].point - other.vertices[index].point;
                cost += way.dot(way);
            }
            best = std::min(best, {cost, start});
        }
        return best;
    };
    const auto reverse = [&] {
        std::ranges::reverse(own);
        for (Vertex& vertex : own)
            std::swap(vertex.in, vertex.out);
    };
    const auto forward = bestStart();
    reverse();
    const auto backward = bestStart();
    if (forward.first <= backward.first)
        reverse();
    std::ranges::rotate(
        own, own.begin() + static_cast<std::ptrdiff_t>((forward.first <= backward.first ? forward : backward).second));
}

struct Between {
    double progress;

    double operator()(double from, double to) const { return from + (to - from) * progress; }
    PointF operator()(PointF from, PointF to) const { return from + (to - from) * progress; }
    int within(int from, int to, int most) const { return std::clamp(toCoordinate((*this)(from, to)), 0, most); }

    Color operator()(Color from, Color to) const
    {
        const auto part = [&](std::uint8_t Color::* which) {
            return static_cast<std::uint8_t>(within(from.*which, to.*which, 255));
        };
        return {part(&Color::red), part(&Color::green), part(&Color::blue)};
    }

    Curve operator()(Curve from, Curve to) const
    {
        if (from.isClosed != to.isClosed)
            openUp(from.isClosed ? from : to);
        // With as many points, one was most likely made from the other, and each point knows its own place.
        if (from.vertices.size() != to.vertices.size()) {
            fillUp(from, to.vertices.size());
            fillUp(to, from.vertices.size());
            lineUp(to, from);
        }
        for (std::size_t index = 0; index < from.vertices.size(); ++index) {
            const auto& [point, in, out] = to.vertices[index];
            Vertex& vertex = from.vertices[index];
            vertex = {(*this)(vertex.point, point), (*this)(vertex.in, in), (*this)(vertex.out, out)};
        }
        return from;
    }

    /// The same fill, in the terms of one that has more to it.
    static Fill like(Fill fill, const Fill& other)
    {
        if (fill.kind == Fill::Kind::None) {
            fill = other;
            fill.opacity = fill.endOpacity = 0;
        } else if (!fill.isGradient() && other.isGradient()) {
            fill = {other.kind, fill.color, fill.opacity, fill.color,  fill.opacity,
                    {},         other.from, other.to,     other.cycles};
        }
        if (other.middleColor && !fill.middleColor)
            fill.middleColor = Between{0.5}(fill.color, fill.endColor);
        return fill;
    }

    Fill operator()(const Fill& first, const Fill& last) const
    {
        const Fill from = like(first, last);
        const Fill to = like(last, first);
        return {from.kind,
                (*this)(from.color, to.color),
                within(from.opacity, to.opacity, 100),
                (*this)(from.endColor, to.endColor),
                within(from.endOpacity, to.endOpacity, 100),
                from.middleColor && to.middleColor ? std::optional((*this)(*from.middleColor, *to.middleColor))
                                                   : std::nullopt,
                (*this)(from.from, to.from),
                (*this)(from.to, to.to),
                from.cycles};
    }

    Stroke operator()(Stroke from, const Stroke& to) const
    {
        from.width = std::clamp<double>((*this)(from.width, to.width), 0, maxLineWidth);
        from.color = (*this)(from.color, to.color);
        from.opacity = within(from.opacity, to.opacity, 100);
        if (from.gap > 0 && to.gap > 0) {
            from.dash = std::max((*this)(from.dash, to.dash), 0.0);
            from.gap = std::max((*this)(from.gap, to.gap), 0.0);
        }
        return from;
    }
};

} // namespace

VectorShape morphed(const VectorShape& from, const VectorShape& to, double progress)
{
    const Between between{progress};
    VectorShape shape{{},
                      between(from.fill, to.fill),
                      between(from.stroke, to.stroke),
                      std::max(between(from.cornerRadius, to.cornerRadius), 0.0)};
    const auto curveOf = [](const VectorShape& each, std::size_t index) {
        return index < each.curves.size() && !each.curves[index].vertices.empty() ? &each.curves[index] : nullptr;
    };
    for (std::size_t index = 0; index < std::max(from.curves.size(), to.curves.size()); ++index) {
        const Curve* first = curveOf(from, index);
        const Curve* last = curveOf(to, index);
        if (first || last)
            shape.curves.push_back(between(first ? *first : middleOf(*last), last ? *last : middleOf(*first)));
    }
    return shape;
}

} // namespace footlight::movie

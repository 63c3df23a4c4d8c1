#include "model/movie/score/VectorFitting.h"

#include "model/base/Maths.h"
#include "model/movie/VectorGeometry.h"

#include <algorithm>
#include <numbers>
#include <span>

namespace footlight::movie {

namespace {

using Samples = std::vector<PointF>;

struct FitSettings {
    double tolerance = 0;
    double step = 0; ///< Between the samples that are fitted.
    std::size_t reach = 1; ///< How many samples away a direction is taken from.
};

PointF unitOf(PointF way)
{
    return way.length() > 0 ? way * (1 / way.length()) : PointF();
}

double degreesTurned(PointF before, PointF at, PointF after)
{
    const PointF in = at - before;
    const PointF out = after - at;
    return std::abs(maths::atan2(in.x * out.y - in.y * out.x, in.dot(out))) * 180 / std::numbers::pi;
}

double lengthAlong(std::span<const PointF> points)
{
    double length = 0;
    for (std::size_t index = 1; index < points.size(); ++index)
        length += (points[index] - points[index - 1]).length();
    return length;
}

/// At even distances along the points, with both ends.
Samples evenlySampled(std::span<const PointF> points, double step)
{
    constexpr int mostSamples = 20'000;
    const double length = lengthAlong(points);
    const int count = std::clamp(toCoordinate(length / step), 2, mostSamples);
    Samples samples{points.front()};
    double passed = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const PointF way = points[index] - points[index - 1];
        for (double next = 0; std::ssize(samples) < count
                              && (next = length * static_cast<double>(samples.size()) / count - passed) < way.length();)
            samples.push_back(points[index - 1] + unitOf(way) * next);
        passed += way.length();
    }
    samples.push_back(points.back());
    return samples;
}

/// The segment that leaves and arrives in the given directions and lies nearest to the samples, by least squares.
Segment nearestSegment(std::span<const PointF> samples, const std::vector<double>& shares, PointF out, PointF in)
{
    const PointF first = samples.front();
    const PointF last = samples.back();
    const Segment plain{{first, first, last, last}};
    double outOut = 0;
    double outIn = 0;
    double inIn = 0;
    PointF pull;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double share = shares[index];
        const PointF byOut = out * (3 * share * (1 - share) * (1 - share));
        const PointF byIn = in * (3 * share * share * (1 - share));
        const PointF miss = samples[index] - plain.at(share);
        outOut += byOut.dot(byOut);
        outIn += byOut.dot(byIn);
        inIn += byIn.dot(byIn);
        pull = pull + PointF{byOut.dot(miss), byIn.dot(miss)};
    }
    const double determinant = outOut * inIn - outIn * outIn;
    const double length = lengthAlong(samples);
    PointF lengths = determinant > 1e-9
                         ? PointF{pull.x * inIn - pull.y * outIn, pull.y * outOut - pull.x * outIn} * (1 / determinant)
                         : PointF();
    // A very long handle may fit, but is hard to work with.
    if (std::min(lengths.x, lengths.y) < length / 50 || std::max(lengths.x, lengths.y) > 0.55 * length)
        lengths = {length / 3, length / 3};
    return {{first, first + out * lengths.x, last + in * lengths.y, last}};
}

/// Extends the curve, whose last point is the first sample, through the rest.
void fitSamples(Curve& curve, std::span<const PointF> samples, PointF out, PointF in, const FitSettings& settings)
{
    constexpr int mostPasses = 24;
    constexpr double nudge = 1e-4;
    const std::size_t last = samples.size() - 1;
    std::vector<double> shares(samples.size());
    for (std::size_t index = 0; index <= last; ++index)
        shares[index] = static_cast<double>(index) / static_cast<double>(last);

    std::size_t worst = last / 2;
    for (int pass = 0; pass < mostPasses; ++pass) {
        const Segment segment = nearestSegment(samples, shares, out, in);
        double worstMiss = 0;
        for (std::size_t index = 1; index < last; ++index) {
            // Each sample slides to the place on the segment that is nearest to it.
            double& share = shares[index];
            const PointF at = segment.at(share);
            const PointF speed = (segment.at(share + nudge) - at) * (1 / nudge);
            share = std::clamp(share + (samples[index] - at).dot(speed) / std::max(speed.dot(speed), 1e-9), 0.0, 1.0);
            if (const double miss = (segment.at(share) - samples[index]).length(); miss > worstMiss) {
                worstMiss = miss;
                worst = index;
            }
        }
        if (worstMiss <= settings.tolerance || last < 4) {
            curve.vertices.back().out = segment.points[1] - samples.front();
            curve.vertices.push_back({samples.back(), segment.points[2] - samples.back()});
            return;
        }
        if (pass > 1 && worstMiss > 20 * settings.tolerance)
            break;
    }
    // Never very near an end, which would leave a sliver and nearly all the work still to do.
    worst = std::clamp(worst, last / 4, last - last / 4);
    const std::size_t reach = std::min({settings.reach, worst, last - worst});
    const PointF way = unitOf(samples[worst + reach] - samples[worst - reach]);
    fitSamples(curve, samples.first(worst + 1), out, way * -1, settings);
    fitSamples(curve, samples.subspan(worst), way, in, settings);
}

/// From one corner to the next, or all the way round a loop that has none.
void fitRun(Curve& curve, std::span<const PointF> run, bool isLoop, const FitSettings& settings)
{
    const PointF chord = run.back() - run.front();
    const auto isOnChord = [&](PointF point) {
        const double along = std::clamp((point - run.front()).dot(unitOf(chord)), 0.0, chord.length());
        return (run.front() + unitOf(chord) * along - point).length() <= settings.tolerance;
    };
    if (std::ranges::all_of(run, isOnChord)) {
        curve.vertices.push_back({run.back()});
        return;
    }
    const Samples samples = evenlySampled(run, settings.step);
    const std::size_t reach = std::min(settings.reach, samples.size() / 2);
    const PointF out = unitOf(samples[reach] - samples.front());
    const PointF in = unitOf(samples[samples.size() - 1 - reach] - samples.back());
    fitSamples(curve, samples, isLoop ? unitOf(out - in) : out, isLoop ? unitOf(in - out) : in, settings);
}

/// `corners` are indexes of the points, in order. Closed points do not repeat the first.
Curve fittedCurve(Samples points, bool isClosed, std::vector<std::size_t> corners, const FitSettings& settings)
{
    const bool isLoop = isClosed && corners.empty();
    std::size_t first = 0;
    if (isClosed) {
        first = isLoop ? 0 : corners.front();
        std::rotate(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(first), points.end());
        points.push_back(points.front());
    }
    corners.push_back(first + points.size() - 1);
    Curve curve{{{points.front()}}, isClosed};
    std::size_t from = 0;
    for (const std::size_t corner : corners) {
        if (const std::size_t to = corner - first; to > from) {
            fitRun(curve, std::span(points).subspan(from, to - from + 1), isLoop, settings);
            from = to;
        }
    }
    if (isClosed) {
        curve.vertices.front().in = curve.vertices.back().in;
        curve.vertices.pop_back();
    }
    return curve.vertices.size() < 2 ? Curve() : curve;
}

} // namespace

Curve curveOfStroke(const std::vector<PointF>& points, double pixel)
{
    constexpr double sharpTurn = 60;
    const FitSettings settings{.tolerance = 2.5 * pixel, .step = 2 * pixel, .reach = 5};
    const double length = lengthAlong(points);
    if (length < pixel)
        return {};
    const bool isClosed = length > 60 * pixel && (points.back() - points.front()).length() < 10 * pixel;
    Samples samples = evenlySampled(points, settings.step);
    // The end gives way to the beginning, since the hand may have gone past it.
    while (isClosed && samples.size() > 4 * settings.reach && (samples.back() - samples.front()).length() < 10 * pixel)
        samples.pop_back();

    const std::size_t count = samples.size();
    std::vector<double> turns(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (isClosed || (index >= settings.reach && index + settings.reach < count))
            turns[index] = degreesTurned(samples[(index + count - settings.reach) % count], samples[index],
                                         samples[(index + settings.reach) % count]);
    }
    std::vector<std::size_t> corners;
    for (std::size_t index = 0; index < count; ++index) {
        bool isSharpest = turns[index] > sharpTurn;
        for (std::size_t away = 1; isSharpest && away <= settings.reach; ++away)
            isSharpest
                = turns[index] > turns[(index + count - away) % count] && turns[index] >= turns[(index + away) % count];
        if (isSharpest)
            corners.push_back(index);
    }
    return fittedCurve(std::move(samples), isClosed, std::move(corners), settings);
}

Curve curveOfOutline(const std::vector<PointF>& points)
{
    constexpr double sharpTurn = 20;
    constexpr double speck = 0.05;
    Samples distinct;
    for (const PointF point : points) {
        if (distinct.empty() || (point - distinct.back()).length() > speck)
            distinct.push_back(point);
    }
    if (distinct.size() > 1 && (distinct.front() - distinct.back()).length() <= speck)
        distinct.pop_back();
    const std::size_t count = distinct.size();
    if (count < 3)
        return {};

    const auto at = [&](std::size_t index) { return distinct[index % count]; };
    const auto edge = [&](std::size_t index) { return (at(index + 1) - at(index)).length(); };
    // Where a straight side meets a rounded corner there is no turn, only an edge far longer than those that follow.
    const auto dwarfs
        = [](double side, double next, double afterNext) { return side > 4 * std::max({next, afterNext, 1.0}); };
    std::vector<std::size_t> corners;
    for (std::size_t index = count; index < 2 * count; ++index) {
        if (degreesTurned(at(index - 1), at(index), at(index + 1)) > sharpTurn
            || dwarfs(edge(index - 1), edge(index), edge(index + 1))
            || dwarfs(edge(index), edge(index - 1), edge(index - 2)))
            corners.push_back(index - count);
    }
    return fittedCurve(std::move(distinct), true, std::move(corners), {.tolerance = 0.3, .step = 1});
}

} // namespace footlight::movie

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <vector>

namespace footlight::runtime {

/// Finds a sound's value between its frames, without the tones that do not fit into the new rate, which would
/// otherwise fold back as whistles. It is a windowed sinc filter, and remembers nothing from one place to the next,
/// so a playback can be rewound or copied with no state of its own to restore.
class Resampler {
public:
    /// `step` is how many frames of the sound pass in one frame of output.
    explicit Resampler(double step);

    /// How many frames are needed on each side of a place.
    std::int64_t reach() const { return m_reach; }
    /// The left and the right value at `place`, which counts from the first of the interleaved `frames`.
    std::array<float, 2> at(std::span<const float> frames, int channels, double place) const;

private:
    /// Together these keep all below 0.42 of the lower rate, and weaken all above half of it by about 80 dB.
    static constexpr int filterRadius = 32;
    static constexpr double filterCutoff = 0.46;
    static constexpr double kaiserShape = 8;
    static constexpr int pointsPerFrame = 256;

    static double besselI0(double x)
    {
        double sum = 1;
        double term = 1;
        for (int index = 1; index < 24; ++index) {
            term *= x * x / (4 * index * index);
            sum += term;
        }
        return sum;
    }

    /// A point of the filter's curve, and how much the curve rises to the next.
    struct FilterPoint {
        float value = 0;
        float rise = 0;
    };

    /// The whole curve, with a frame of zeros at each end for the taps that fall just outside it.
    static const std::vector<FilterPoint>& filterCurve()
    {
        static const std::vector<FilterPoint> curve = [] {
            constexpr int middle = (filterRadius + 1) * pointsPerFrame;
            std::vector<FilterPoint> points(2 * middle + 1);
            for (int index = 0; index < filterRadius * pointsPerFrame; ++index) {
                const double distance = static_cast<double>(index) / pointsPerFrame;
                const double angle = 2 * std::numbers::pi * filterCutoff * distance;
                const double edge = distance / filterRadius;
                const double window = besselI0(kaiserShape * std::sqrt(1 - edge * edge)) / besselI0(kaiserShape);
                points[middle + index].value = points[middle - index].value
                    = static_cast<float>(2 * filterCutoff * (index == 0 ? 1 : std::sin(angle) / angle) * window);
            }
            for (std::size_t index = 0; index + 1 < points.size(); ++index)
                points[index].rise = points[index + 1].value - points[index].value;
            return points;
        }();
        return curve;
    }
    double m_narrowing; ///< Below 1 when the sound has higher tones than the output can hold.
    std::int64_t m_reach;
};

inline Resampler::Resampler(double step)
    : m_narrowing(std::min(1 / step, 1.0))
    , m_reach(step == 1 ? 1 : static_cast<std::int64_t>(std::ceil(filterRadius / m_narrowing)))
{
}

inline std::array<float, 2> Resampler::at(std::span<const float> frames, int channels, double place) const
{
    // A sound at the output's own rate is played as it is.
    if (m_reach == 1) {
        const float* frame = &frames[std::lround(place) * channels];
        return {frame[0], frame[channels - 1]};
    }
    // Places on the curve are fixed-point numbers, whose whole part picks a point.
    constexpr int fractionBits = 32;
    constexpr double unit = 0x1p32;
    const std::int64_t first = static_cast<std::int64_t>(place) - m_reach + 1;
    const double firstOnCurve = (static_cast<double>(first) - place) * m_narrowing + filterRadius + 1;
    auto onCurve = static_cast<std::int64_t>(firstOnCurve * pointsPerFrame * unit);
    const auto stride = static_cast<std::int64_t>(m_narrowing * pointsPerFrame * unit);
    const FilterPoint* curve = filterCurve().data();
    const float* frame = &frames[first * channels];
    float left = 0;
    float right = 0;
    for (std::int64_t tap = 0; tap < 2 * m_reach; ++tap, onCurve += stride, frame += channels) {
        const FilterPoint point = curve[onCurve >> fractionBits];
        const float weight = point.value + point.rise * static_cast<float>(onCurve & 0xffffffff) * 0x1p-32F;
        left += weight * frame[0];
        right += weight * frame[channels - 1];
    }
    return {left * static_cast<float>(m_narrowing), right * static_cast<float>(m_narrowing)};
}

} // namespace footlight::runtime

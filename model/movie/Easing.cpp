#include "model/movie/Easing.h"

#include "model/base/Maths.h"

#include <numbers>

namespace footlight::movie {

namespace {

/// A fall, and three hops that are each a quarter as high as the last.
double bounceAt(double time)
{
    double since = time * 2.75;
    if (since < 1)
        return since * since;
    since -= 1;
    double half = 0.5;
    for (int hop = 0; hop < 2 && since > 2 * half; ++hop, half /= 2)
        since -= 2 * half;
    return 1 - since * (2 * half - since);
}

double bezierAt(const std::array<double, 4>& handles, double time)
{
    const auto along = [](double first, double second, double at) { return hermite(1, 3 * first, 3 - 3 * second, at); };
    double low = 0;
    double high = 1;
    for (int step = 0; step < 30; ++step) {
        const double middle = (low + high) / 2;
        (along(handles[0], handles[2], middle) < time ? low : high) = middle;
    }
    return along(handles[1], handles[3], (low + high) / 2);
}

} // namespace

double hermite(double change, double firstSlope, double lastSlope, double at)
{
    const double rest = 1 - at;
    return at * (change * at * (3 - 2 * at) + rest * (firstSlope * rest - lastSlope * at));
}

std::array<double, 4> Easing::handles() const
{
    if (kind != Kind::Curve || numbers.size() != 4)
        return {0.4, 0, 0.6, 1};
    return {std::clamp(numbers[0], 0.0, 1.0), numbers[1], std::clamp(numbers[2], 0.0, 1.0), numbers[3]};
}

double Easing::progressAt(double time, double firstSlope, double lastSlope) const
{
    if (time <= 0 || time >= 1)
        return time;
    const double rest = 1 - time;
    switch (kind) {
    case Kind::Even:
        break;
    case Kind::In:
        return hermite(1, 0, lastSlope, time);
    case Kind::Out:
        return hermite(1, firstSlope, 0, time);
    case Kind::InOut:
        return hermite(1, 0, 0, time);
    case Kind::Overshoot:
        return hermite(1, firstSlope, 0, time) + 8 * time * time * time * rest * rest;
    case Kind::Bounce:
        return bounceAt(time);
    case Kind::Elastic:
        return 1 - rest * rest * rest * (1 + 3 * time) * maths::cos(5 * std::numbers::pi * time * time);
    case Kind::Hold:
        return 0;
    case Kind::Curve:
        return bezierAt(handles(), time);
    case Kind::Kept:
        if (numbers.size() > 1) {
            const double place = time * static_cast<double>(numbers.size() - 1);
            const std::size_t step = std::min(static_cast<std::size_t>(place), numbers.size() - 2);
            return numbers[step] + (numbers[step + 1] - numbers[step]) * (place - static_cast<double>(step));
        }
    }
    return time;
}

} // namespace footlight::movie

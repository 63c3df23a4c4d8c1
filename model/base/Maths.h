#pragma once

#include <cmath>

/// Functions that give the same bits on every platform, within two units of the last place. Each system's own differ
/// in that place, which would be enough for a game to play differently in a browser.
namespace footlight::maths {

double sin(double radians);
double cos(double radians);
double tan(double radians);
double atan2(double rise, double run);
double exp(double x);
double log(double x);
double pow(double base, double power);

inline double hypot(double x, double y)
{
    return std::sqrt(x * x + y * y);
}

} // namespace footlight::maths

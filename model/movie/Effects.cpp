#include "model/movie/Effects.h"

#include <algorithm>
#include <cmath>

namespace footlight::movie {

double Effects::reach() const
{
    // A blur has faded to nothing at three of its standard deviations, and its size is two of them.
    constexpr double spread = 1.5;
    const double shadowReach = shadow > 0 ? std::max(std::abs(shadowH), std::abs(shadowV)) + spread * shadowBlur : 0;
    return outline + std::max(shadowReach, spread * glow) + spread * blur;
}

} // namespace footlight::movie

#include "model/base/Maths.h"

#include <array>
#include <numbers>

namespace footlight::maths {

namespace {

/// A number with twice the digits: the second part is what the first was too coarse to hold.
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr Wide halfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr double restOfHalfPi = -0x1.f1976b7ed8fbcp-110;
constexpr Wide logOfTwo{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr Wide arcTangentsOfEighths[] = {{0, 0},
                                         {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                         {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                         {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                         {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                         {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                         {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                         {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                         {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};

Wide exactSum(double first, double second)
{
    const double sum = first + second;
    const double taken = sum - first;
    return {sum, (first - (sum - taken)) + (second - taken)};
}

Wide exactProduct(double first, double second)
{
    const auto halves = [](double value) {
        const double spread = value * 134217729;
        const double high = spread - (spread - value);
        return Wide{high, value - high};
    };
    const Wide one = halves(first);
    const Wide other = halves(second);
    const double product = first * second;
    return {product,
            one.high * other.high - product + one.high * other.low + one.low * other.high + one.low * other.low};
}

Wide operator+(Wide first, Wide second)
{
    const Wide sum = exactSum(first.high, second.high);
    return exactSum(sum.high, sum.low + first.low + second.low);
}

Wide operator*(Wide first, Wide second)
{
    const Wide product = exactProduct(first.high, second.high);
    return exactSum(product.high, product.low + first.high * second.low + first.low * second.high);
}

Wide operator/(Wide first, Wide second)
{
    const double rough = first.high / second.high;
    return exactSum(rough, (first + second * Wide{-rough}).high / second.high);
}

/// The sum of `x` to the power n times `term(n)`, for n from 0 up to `Count`.
template <int Count, auto Term>
double series(double x)
{
    static constexpr auto terms = [] {
        std::array<double, Count> all{};
        for (int index = 0; index < Count; ++index)
            all[index] = Term(Count - 1 - index);
        return all;
    }();
    double sum = 0;
    for (const double term : terms)
        sum = sum * x + term;
    return sum;
}

template <int First, int Step>
constexpr double inverseFactorial(int index)
{
    double product = 1;
    for (int factor = 2; factor <= First + Step * index; ++factor)
        product *= factor;
    return 1 / product;
}

constexpr double inverseOdd(int index)
{
    return 1.0 / (3 + 2 * index);
}

/// The sine of an angle plus so many quarter turns.
double sineAfter(double angle, int quarters)
{
    if (!(std::abs(angle) < 1e15))
        angle = std::fmod(angle, 4 * halfPi.high);
    const double turns = std::floor(angle / halfPi.high + 0.5);
    if (std::isnan(turns))
        return turns;
    const Wide most = exactProduct(turns, halfPi.high);
    const auto [x, rest]
        = exactSum(angle - most.high, -most.low) + exactProduct(-turns, halfPi.low) + Wide{-turns * restOfHalfPi};
    const double square = x * x;
    const auto quadrant = static_cast<long long>(turns) + quarters;
    const double rough = 1 - square / 2;
    const double size = (quadrant & 1) == 0
                            ? x + (rest * rough - x * square * series<8, inverseFactorial<3, 2>>(-square))
                            : rough
                                  + (1 - rough - square / 2
                                     + (square * square * series<8, inverseFactorial<4, 2>>(-square) - x * rest));
    return (quadrant & 2) == 0 ? size : -size;
}

Wide arcTangentUpToOne(double x)
{
    const double eighths = std::floor(8 * x + 0.5);
    const double t = (x - eighths / 8) / (1 + x * eighths / 8);
    return arcTangentsOfEighths[static_cast<int>(eighths)] + Wide{t, -t * t * t * series<7, inverseOdd>(-t * t)};
}

/// Both are positive and finite, but for one that may be zero.
Wide angleOf(double rise, double run)
{
    return rise <= run ? arcTangentUpToOne(rise / run) : halfPi + arcTangentUpToOne(run / rise) * Wide{-1};
}

double exponential(Wide power)
{
    if (!(std::abs(power.high) < 800))
        return std::exp(power.high);
    const double doublings = std::floor(power.high / logOfTwo.high + 0.5);
    const auto [x, rest] = power + logOfTwo * Wide{-doublings};
    const Wide sum = exactSum(1, x) + Wide{rest + x * rest + x * x * series<13, inverseFactorial<2, 1>>(x)};
    return std::ldexp(sum.high, static_cast<int>(doublings));
}

Wide logarithm(double x)
{
    int doublings = 0;
    double fraction = std::frexp(x, &doublings);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --doublings;
    }
    const Wide s = Wide{fraction - 1} / exactSum(fraction, 1);
    const double square = s.high * s.high;
    return logOfTwo * Wide{1.0 * doublings} + Wide{2 * s.high, 2 * s.low}
           + Wide{2 * s.high * square * series<12, inverseOdd>(square)};
}

bool isOrdinary(double x)
{
    return std::isfinite(x) && x != 0;
}

} // namespace

// Zeros, infinities and NaNs go to the standard library, whose answers for those are exact.

double sin(double radians)
{
    return radians == 0 ? radians : sineAfter(radians, 0);
}

double cos(double radians)
{
    return sineAfter(radians, 1);
}

double tan(double radians)
{
    return sin(radians) / cos(radians);
}

double atan2(double rise, double run)
{
    if (!isOrdinary(rise) || !isOrdinary(run))
        return std::atan2(rise, run);
    const Wide angle = angleOf(std::abs(rise), std::abs(run));
    return std::copysign(run > 0 ? angle.high : (halfPi * Wide{2} + angle * Wide{-1}).high, rise);
}

double exp(double x)
{
    return exponential({x});
}

double log(double x)
{
    return isOrdinary(x) && x > 0 ? logarithm(x).high : std::log(x);
}

double pow(double base, double power)
{
    const bool isWhole = power == std::floor(power);
    if (!isOrdinary(base) || !isOrdinary(power) || (base < 0 && !isWhole) || std::abs(power) > 1e200)
        return std::pow(base, power);
    if (power == 0.5)
        return std::sqrt(base);
    // Multiplying gives the very number where there is one, as for 10 to the 3rd.
    if (isWhole && std::abs(power) * (std::abs(std::ilogb(base)) + 1) < 900) {
        Wide product{1};
        Wide factor{base};
        for (auto bits = static_cast<unsigned>(std::abs(power)); bits != 0; bits /= 2) {
            product = bits % 2 == 1 ? product * factor : product;
            factor = bits > 1 ? factor * factor : factor;
        }
        return (power > 0 ? product : Wide{1} / product).high;
    }
    const double size = exponential(logarithm(std::abs(base)) * Wide{power});
    return base < 0 && std::fmod(power, 2) != 0 ? -size : size;
}

} // namespace footlight::maths

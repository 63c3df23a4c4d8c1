// The C library's versions of these bring 20 KB of tables. Only the sound decoder needs their digits, and nothing that
// a script can see depends on those: model/base/Maths.h asks them about zeros, infinities and NaNs alone.

#include "app/web/Page.h"

using footlight::web::page::calculate;
using enum footlight::web::page::Formula;

extern "C" {

double sin(double radians)
{
    return calculate(Sine, radians, 0);
}

double cos(double radians)
{
    return calculate(Cosine, radians, 0);
}

double atan2(double rise, double run)
{
    return calculate(Angle, rise, run);
}

double exp(double x)
{
    return calculate(Exponential, x, 0);
}

double log(double x)
{
    return calculate(Logarithm, x, 0);
}

double pow(double base, double power)
{
    // JavaScript has no number for these.
    if (base == 1 || (base == -1 && __builtin_isinf(power)))
        return 1;
    return calculate(Power, base, power);
}

} // extern "C"

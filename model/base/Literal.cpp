#include "model/base/Literal.h"

#include "model/base/Unicode.h"

#include <cmath>
#include <limits>

namespace footlight::inline base {

bool Literal::Symbol::operator==(const Symbol& other) const
{
    return equalFolded(name, other.name);
}

bool Literal::Props::operator==(const Props& other) const = default;

Literal Literal::ofNumber(double number)
{
    const bool isWhole = std::trunc(number) == number && std::abs(number) <= std::numeric_limits<int>::max();
    return isWhole ? Literal{static_cast<int>(number)} : Literal{number};
}

std::optional<double> Literal::number() const
{
    if (const int* integer = as<int>())
        return *integer;
    if (const double* real = as<double>())
        return *real;
    return std::nullopt;
}

bool Literal::operator==(const Literal& other) const = default;

} // namespace footlight::inline base

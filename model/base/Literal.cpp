#include "model/base/Literal.h"

#include "model/base/Unicode.h"

namespace footlight::inline base {

bool Literal::Symbol::operator==(const Symbol& other) const
{
    return equalFolded(name, other.name);
}

bool Literal::Props::operator==(const Props& other) const = default;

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

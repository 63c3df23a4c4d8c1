#pragma once

#include <array>

/// Dates as days since 1970-01-01, in the Gregorian calendar.
namespace footlight::lingo {

/// The year, month and day.
using DateParts = std::array<int, 3>;

DateParts datePartsOf(int days);
/// A month or day past the end runs on into the next.
int daysFor(DateParts parts);

} // namespace footlight::lingo

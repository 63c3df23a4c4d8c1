#include "model/lingo/vm/Calendar.h"

#include <algorithm>
#include <chrono>

namespace footlight::lingo {

DateParts datePartsOf(int days)
{
    const std::chrono::year_month_day parts{std::chrono::sys_days{std::chrono::days{days}}};
    return {static_cast<int>(parts.year()), static_cast<int>(static_cast<unsigned>(parts.month())),
            static_cast<int>(static_cast<unsigned>(parts.day()))};
}

int daysFor(DateParts parts)
{
    constexpr int farthest = 9999;
    for (int& part : parts)
        part = std::clamp(part, -farthest, farthest);
    const auto month = std::chrono::year(parts[0]) / 1 + std::chrono::months(parts[1] - 1);
    return static_cast<int>(std::chrono::sys_days(month / 1).time_since_epoch().count()) + parts[2] - 1;
}

} // namespace footlight::lingo

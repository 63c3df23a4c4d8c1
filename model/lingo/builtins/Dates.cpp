#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Vm.h"

#include <chrono>

namespace footlight::lingo {

namespace {

/// The year, month and day.
using DateParts = std::array<int, 3>;

DateParts datePartsOf(Value date)
{
    const std::chrono::year_month_day parts(std::chrono::sys_days(std::chrono::days(date.as<DateObject>()->days)));
    return {static_cast<int>(parts.year()), static_cast<int>(static_cast<unsigned>(parts.month())),
            static_cast<int>(static_cast<unsigned>(parts.day()))};
}

/// A month or day past the end runs on into the next.
int daysFor(DateParts parts)
{
    constexpr int farthest = 9999;
    for (int& part : parts)
        part = std::clamp(part, -farthest, farthest);
    const auto month = std::chrono::year(parts[0]) / 1 + std::chrono::months(parts[1] - 1);
    return static_cast<int>(std::chrono::sys_days(month / 1).time_since_epoch().count()) + parts[2] - 1;
}

Value newDate(Vm& vm, Arguments in)
{
    if (in.size() >= 3)
        return vm.heap().date(daysFor({toInteger(vm, in[0]), toInteger(vm, in[1]), toInteger(vm, in[2])}), 0);
    const int digits = toInteger(vm, in[0]);
    return vm.heap().date(daysFor({digits / 10000, digits / 100 % 100, digits % 100}), 0);
}

template <int Index>
constexpr Property datePart(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm&, Value self) { return Value::integer(datePartsOf(self)[Index]); },
            [](Vm& vm, Value self, Value to) {
                DateParts parts = datePartsOf(self);
                parts[Index] = toInteger(vm, to);
                self.as<DateObject>()->days = daysFor(parts);
            }};
}

constexpr Builtin dateFunctions[] = {
    {"date", "year, [month, day]",
     "A date, also from one number such as 19990613. Dates subtract to days, and days add to dates.", newDate},
};

constexpr Property dateParts[] = {
    datePart<0>("year", "The year."),
    datePart<1>("month", "From 1 to 12."),
    datePart<2>("day", "The day of the month."),
    {"seconds", "Seconds since midnight.",
     [](Vm&, Value self) { return Value::integer(self.as<DateObject>()->seconds); },
     [](Vm& vm, Value self, Value to) { self.as<DateObject>()->seconds = toInteger(vm, to); }},
};

} // namespace

void addDateBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Dates", Type::Void, dateFunctions});
    vocabulary.add(Topic{"A date", Type::Date, {}, dateParts});
}

} // namespace footlight::lingo

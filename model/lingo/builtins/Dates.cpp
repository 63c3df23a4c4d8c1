#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Calendar.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

Value newDate(Vm& vm, Arguments in)
{
    if (in.size() == 0)
        return getProperty(vm, Value::system(), vm.symbols().intern("date"));
    if (in.size() >= 3)
        return vm.heap().date(daysFor({toInteger(vm, in[0]), toInteger(vm, in[1]), toInteger(vm, in[2])}), 0);
    const int digits = toInteger(vm, in[0]);
    return vm.heap().date(daysFor({digits / 10000, digits / 100 % 100, digits % 100}), 0);
}

template <int Index>
constexpr Property datePart(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm&, Value self) { return Value::integer(datePartsOf(self.as<DateObject>()->days)[Index]); },
            [](Vm& vm, Value self, Value to) {
                DateParts parts = datePartsOf(self.as<DateObject>()->days);
                parts[Index] = toInteger(vm, to);
                self.as<DateObject>()->days = daysFor(parts);
            }};
}

constexpr Builtin dateFunctions[] = {
    {"date", "[year, month, day]",
     "A date, also from one number such as 19990613. Dates subtract to days, and days add to dates. With no values, "
     "`the date`.",
     newDate},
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

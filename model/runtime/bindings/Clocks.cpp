#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Ticks.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Timeout.h"

namespace footlight::runtime {

namespace {

constexpr std::size_t mostTimeouts = 10'000;

/// The movie's calendar: the host's date at the start, moved on by the movie's own clock.
struct Moment {
    explicit Moment(Vm& vm)
        : now(hostOf(vm).startDate() + std::chrono::duration_cast<std::chrono::seconds>(hostOf(vm).now()))
    {
        notePoll(vm, Poll::Clock);
    }

    std::chrono::local_seconds now;
    std::chrono::local_days day = std::chrono::floor<std::chrono::days>(now);
    int seconds = static_cast<int>((now - day).count());
};

std::string twoDigits(int number)
{
    return (number < 10 ? "0" : "") + std::to_string(number);
}

enum class Length { Short, Abbreviated, Long };

template <Length Form>
Value dateText(Vm& vm, Value)
{
    constexpr std::string_view weekdays[]
        = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    constexpr std::string_view months[] = {"January", "February", "March",     "April",   "May",      "June",
                                           "July",    "August",   "September", "October", "November", "December"};
    const Moment moment(vm);
    const std::chrono::year_month_day date(moment.day);
    const std::string day = std::to_string(static_cast<unsigned>(date.day()));
    const auto month = static_cast<unsigned>(date.month());
    const int year = static_cast<int>(date.year());
    if (Form == Length::Short)
        return vm.string(std::to_string(month) + '/' + day + '/' + twoDigits(year % 100));
    const auto word
        = [](std::string_view name) { return std::string(name.substr(0, Form == Length::Long ? name.size() : 3)); };
    return vm.string(word(weekdays[std::chrono::weekday(moment.day).c_encoding()]) + ", " + word(months[month - 1])
                     + ' ' + day + ", " + std::to_string(year));
}

template <Length Form>
Value timeText(Vm& vm, Value)
{
    const int seconds = Moment(vm).seconds;
    return vm.string(std::to_string((seconds / 3600 + 11) % 12 + 1) + ':' + twoDigits(seconds / 60 % 60)
                     + (Form == Length::Long ? ':' + twoDigits(seconds % 60) : "")
                     + (seconds < 12 * 3600 ? " AM" : " PM"));
}

Value millisecondsNow(Vm& vm, Value)
{
    notePoll(vm, Poll::Clock);
    return Value::integer(lingo::wrapped(millisecondsOf(vm)));
}

Timeout& timeoutOf(Value self)
{
    return lingo::foreignOf<Timeout>(self);
}

/// The timeout with that name or number, or one that is not running yet, for `new` to start.
Value timeoutReference(Vm& vm, Arguments in)
{
    const std::vector<Value>& timeouts = timersOf(vm).timeouts;
    if (in[0].isInteger())
        return timeouts[lingo::checkedPosition(vm, in[0], timeouts.size())];
    auto unstarted = std::make_unique<Timeout>();
    unstarted->name = toText(vm, in[0]);
    vm.spend(timeouts.size());
    const auto found = std::ranges::find_if(
        timeouts, [&](Value each) { return equalFolded(timeoutOf(each).name, unstarted->name); });
    return found != timeouts.end() ? *found : vm.heap().foreign(types::timeout, std::move(unstarted));
}

Value forgetTimeout(Vm& vm, Arguments in)
{
    std::erase(timersOf(vm).timeouts, in[0]);
    return {};
}

void setPeriod(Vm& vm, Value self, Value to)
{
    timeoutOf(self).period = std::max(lingo::toInteger(vm, to), 0);
    timeoutOf(self).due = millisecondsOf(vm) + timeoutOf(self).period;
}

Value startTimeout(Vm& vm, Arguments in)
{
    const bool isNamedHere = in[1].isString() && !in[2].isSymbol();
    const Arguments settings = in.from(isNamedHere ? 2 : 1);
    const Value name = isNamedHere ? in[1] : vm.string(timeoutOf(in[0]).name);
    std::erase(timersOf(vm).timeouts, timeoutReference(vm, std::span(&name, 1)));
    if (timersOf(vm).timeouts.size() >= mostTimeouts)
        throw lingo::ScriptError(translated("A movie cannot have more than %1 timeouts at once.", mostTimeouts));
    const Value started = timeoutReference(vm, std::span(&name, 1));
    setPeriod(vm, started, settings[0]);
    timeoutOf(started).handler = lingo::toSymbol(vm, settings[1]);
    timeoutOf(started).target = settings[2];
    return timersOf(vm).timeouts.emplace_back(started);
}

constexpr lingo::HostType timeoutType{
    .type = types::timeout,
    .ilk = "timeout",
    .print = [](Vm&, Value self) { return "timeOut(\"" + timeoutOf(self).name + "\")"; },
};

constexpr Builtin clockCommands[] = {
    {"startTimer", "", "Sets `the timer` to 0.",
     [](Vm& vm, Arguments) {
         timersOf(vm).start = hostOf(vm).now();
         return Value();
     }},
    {"ticks", "", "The same as `the ticks`.",
     [](Vm& vm, Arguments) { return ticksSince(vm, gamePauseOf(vm).skipped); }},
    {"time", "", "The same as `the time`.", [](Vm& vm, Arguments) { return timeText<Length::Short>(vm, {}); }},
    {"timeout", "[name]", "The timeout with that name. Start one with `timeout(name).new(period, #handler, target)`.",
     timeoutReference},
};

constexpr Property clockProperties[] = {
    {"milliseconds", "Since the movie started.", millisecondsNow},
    {"ticks", "Sixtieths of a second since the movie started.",
     [](Vm& vm, Value) { return ticksSince(vm, gamePauseOf(vm).skipped); }},
    {"timer", "Ticks since `startTimer`.", [](Vm& vm, Value) { return ticksSince(vm, timersOf(vm).start); },
     [](Vm& vm, Value, Value to) { timersOf(vm).start = hostOf(vm).now() - ticksAsTime(lingo::toInteger(vm, to)); }},
    {"timeoutLength", "The ticks without a click or key after which timeOut is sent.",
     [](Vm& vm, Value) { return Value::integer(inputOf(vm).inactivity.length); },
     [](Vm& vm, Value, Value to) { inputOf(vm).inactivity.length = lingo::toInteger(vm, to); }},
    {"timeoutLapsed", "The ticks since a click, a key or timeOut.",
     [](Vm& vm, Value) { return ticksSince(vm, inputOf(vm).inactivity.since); },
     [](Vm& vm, Value, Value to) {
         inputOf(vm).inactivity.since = hostOf(vm).now() - ticksAsTime(lingo::toInteger(vm, to));
     }},
    {"timeoutList", "The timeouts that are running.", [](Vm& vm, Value) { return listOf(vm, timersOf(vm).timeouts); },
     [](Vm& vm, Value, Value kept) {
         if (!kept.isList())
             lingo::failExpected(vm, translated("a linear list"), kept);
         std::erase_if(timersOf(vm).timeouts,
                       [kept](Value each) { return std::ranges::count(kept.asList()->values(), each) == 0; });
     }},
    {"systemDate", "Today, as a date.",
     [](Vm& vm, Value) {
         const Moment moment(vm);
         return vm.heap().date(static_cast<int>(moment.day.time_since_epoch().count()), moment.seconds);
     }},
    {"date", "Such as \"6/13/99\".", dateText<Length::Short>},
    {"short date", "The same.", dateText<Length::Short>},
    {"abbr date", "Such as \"Sun, Jun 13, 1999\".", dateText<Length::Abbreviated>},
    {"long date", "Such as \"Sunday, June 13, 1999\".", dateText<Length::Long>},
    {"time", "Such as \"1:30 PM\".", timeText<Length::Short>},
    {"short time", "The same.", timeText<Length::Short>},
    {"abbr time", "The same.", timeText<Length::Abbreviated>},
    {"long time", "Such as \"1:30:24 PM\".", timeText<Length::Long>},
};

constexpr Builtin timeoutMethods[] = {
    {"new", "timeout, period, handler, [target]",
     "Starts it, in place of any of that name. The name may also come before the period.", startTimeout},
    {"forget", "timeout", "Stops it.", forgetTimeout},
};

constexpr Property timeoutProperties[] = {
    {"name", "Its name.", [](Vm& vm, Value self) { return vm.string(timeoutOf(self).name); }},
    {"period", "Milliseconds between calls. At 0 it rests.",
     [](Vm&, Value self) { return Value::integer(timeoutOf(self).period); }, setPeriod},
    {"time", "When it is next due, in `the milliseconds`.",
     [](Vm&, Value self) { return Value::integer(lingo::wrapped(timeoutOf(self).due)); }},
    {"timeoutHandler", "The handler that it calls.",
     [](Vm&, Value self) { return Value::symbol(timeoutOf(self).handler); },
     [](Vm& vm, Value self, Value to) { timeoutOf(self).handler = lingo::toSymbol(vm, to); }},
    {"target", "The object whose handler that is. It also gets the movie and frame events.",
     [](Vm&, Value self) { return timeoutOf(self).target; },
     [](Vm&, Value self, Value to) { timeoutOf(self).target = to; }},
    {"persistent", "Whether it outlasts `go to movie`.",
     [](Vm&, Value self) { return Value::boolean(timeoutOf(self).isPersistent); },
     [](Vm&, Value self, Value to) { timeoutOf(self).isPersistent = lingo::isTrue(to); }},
};

} // namespace

void addTimeBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(timeoutType);
    vocabulary.add(lingo::Topic{"Time", lingo::Type::Void, clockCommands, clockProperties});
    vocabulary.add(lingo::Topic{"A timeout", types::timeout, timeoutMethods, timeoutProperties});
}

} // namespace footlight::runtime

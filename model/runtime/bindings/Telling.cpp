#include "model/runtime/bindings/Telling.h"

#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/StandIn.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Desk.h"
#include "model/runtime/play/FrameCycle.h"

namespace footlight::runtime {

namespace {

/// Gives 1 more than the context of the movie that listens, or 0.
Value findListener(Vm& vm, Arguments in)
{
    if (in[0].type() == types::window) {
        wantWindow(vm, in[0]);
        startUpdatingWindow(vm, in[0]);
    } else if (in[0].isImmediate(types::sprite)) {
        warn(vm, translated("not supported: %1", "tell sprite"));
    } else if (!in[0].isImmediate(types::stage)) {
        lingo::failExpected(vm, translated("a window"), in[0]);
    }
    return Value::boolean(in[0].isImmediate(types::stage));
}

/// Takes such a number, and gives the one to come back by.
Value turnToListener(Vm& vm, Arguments in)
{
    const int before = vm.context();
    vm.turnTo(in[0].asInteger() - 1);
    // It may be told something that it must see to sooner.
    cycleOf(vm).wakeTime = {};
    return Value::integer(before + 1);
}

/// A movie, or one of its sprites, members, casts or sounds, held by a script of another movie.
struct OfOtherMovie : lingo::Foreign {
    Value window;
    Value object;

    void trace(lingo::Heap& heap) const override { heap.mark(window); }
    std::unique_ptr<Foreign> clone() const override { return std::make_unique<OfOtherMovie>(*this); }
    void addTo(lingo::StateHash& hash) const override { hash.add(window, object); }
};

int contextOfWindow(Value window)
{
    if (window.type() != types::window)
        return 0;
    if (windowIn(window).context == 0)
        throw lingo::ScriptError(
            translated("The window %1 has no movie until it is opened.", lingo::inQuotes(windowIn(window).name)));
    return windowIn(window).context;
}

/// A value as it leaves a window's movie. Only the references that are mere numbers need to say whose they are.
Value takenFrom(Vm& vm, Value window, Value value)
{
    const bool isNumbered = !value.isObject() && value.type() >= lingo::Type::FirstHost && value != lingo::standIn;
    if (value != Value::system() && (!isNumbered || value.isImmediate(types::stage)))
        return value;
    auto made = std::make_unique<OfOtherMovie>();
    made->window = window;
    made->object = value;
    return vm.heap().foreign(types::ofOtherMovie, std::move(made));
}

Value withoutItsMovie(Value value)
{
    return value.type() == types::ofOtherMovie ? lingo::foreignOf<OfOtherMovie>(value).object : value;
}

Value windowBehind(Value held)
{
    return lingo::foreignOf<OfOtherMovie>(held).window;
}

class CallInOtherMovie : public lingo::Task {
public:
    CallInOtherMovie(lingo::Symbol name, Arguments arguments)
        : m_name(name)
        , m_window(windowBehind(arguments[0]))
    {
        std::ranges::transform(arguments.from(0), std::back_inserter(m_arguments), withoutItsMovie);
    }

    void resume(Vm& vm, Value result) override
    {
        if (!std::exchange(m_hasCalled, true)) {
            vm.turnTo(contextOfWindow(m_window));
            const std::size_t depth = vm.frames().size();
            vm.callByName(m_name, nullptr, m_arguments, true, result);
            if (vm.frames().size() > depth)
                return;
        }
        vm.finish(takenFrom(vm, m_window, result));
    }

    void trace(lingo::Heap& heap) const override
    {
        heap.mark(m_window);
        heap.mark(m_arguments);
    }

private:
    lingo::Symbol m_name;
    Value m_window;
    std::vector<Value> m_arguments;
    bool m_hasCalled = false;
};

constexpr lingo::HostType ofOtherMovieType{
    .type = types::ofOtherMovie,
    .ilk = "instance",
    .print = [](Vm& vm, Value self) { return toText(vm, withoutItsMovie(self)); },
    .getOther = [](Vm& vm, Value self, lingo::Symbol name) -> std::optional<Value> {
        const InMovie other(vm, contextOfWindow(windowBehind(self)));
        return takenFrom(vm, windowBehind(self), lingo::getProperty(vm, withoutItsMovie(self), name));
    },
    .setOther =
        [](Vm& vm, Value self, lingo::Symbol name, Value to) {
            const InMovie other(vm, contextOfWindow(windowBehind(self)));
            lingo::setProperty(vm, withoutItsMovie(self), name, withoutItsMovie(to));
            return true;
        },
    .callOther =
        [](Vm& vm, lingo::Symbol name, Arguments arguments) {
            vm.start<CallInOtherMovie>(name, arguments);
            return true;
        },
    .item =
        [](Vm& vm, Value self, Value index) {
            const InMovie other(vm, contextOfWindow(windowBehind(self)));
            return takenFrom(vm, windowBehind(self), lingo::getIndex(vm, withoutItsMovie(self), index));
        },
};

constexpr Builtin tellingFunctions[] = {
    {"tell", "window",
     "Runs its statements in the movie of a window or of `the stage`, which it starts if need be. Variables stay the "
     "teller's.",
     findListener},
    {"(turnTo)", "movie", "", turnToListener},
    {"(playerOf)", "told", "",
     [](Vm& vm, Arguments in) { return in[0].isImmediate(types::sprite) ? in[0] : findListener(vm, in); }},
};

} // namespace

Value movieOfWindow(Vm& vm, Value window)
{
    return contextOfWindow(window) == vm.context() ? Value::system() : takenFrom(vm, window, Value::system());
}

void addTellingBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(ofOtherMovieType);
    vocabulary.add(lingo::Topic{"Movies in windows", lingo::Type::Void, tellingFunctions, {}});
}

} // namespace footlight::runtime

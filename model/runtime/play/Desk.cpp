#include "model/runtime/play/Desk.h"

#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/FrameCycle.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Sequence.h"

namespace footlight::runtime {

namespace {

bool isAmong(std::span<const lingo::Value> windows, lingo::Value window)
{
    return std::ranges::find(windows, window) != windows.end();
}

/// Does one thing after another until the window is as scripts want it. Their handlers may want something else.
class WindowUpdate : public lingo::Task {
public:
    explicit WindowUpdate(lingo::Value window)
        : m_window(window)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        MovieWindow& window = windowIn(m_window);
        const bool isWanted = isAmong(deskOf(vm).windows, m_window);
        if (m_stopped != 0) {
            vm.turnTo(std::exchange(m_stopped, 0));
            variablesOf(vm).remember(vm, true);
        } else if (window.context == 0 && isWanted) {
            startMovie(vm, window);
        } else if (window.context != 0 && !window.untold.empty()) {
            vm.turnTo(window.context);
            vm.start<Dispatch>(vm, window.untold.front(), Route::toMovie());
            window.untold.erase(window.untold.begin());
        } else if (window.context != 0 && (!isWanted || window.wantsOtherMovie)) {
            m_stopped = std::exchange(window.context, 0);
            vm.turnTo(m_stopped);
            startStopping(vm);
        } else {
            vm.finish(lingo::Value::integer(window.context == 0 ? 0 : window.context + 1));
        }
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_window); }

private:
    void startMovie(lingo::Vm& vm, MovieWindow& window) const
    {
        window.wantsOtherMovie = false;
        Result<movie::Movie> opened = hostOf(vm).openMovie(window.movieName);
        window.context = opened ? makeContextFor(vm, m_window) : 0;
        if (window.context == 0) {
            warn(vm, translated("The movie %1 cannot be opened: %2", lingo::inQuotes(window.movieName),
                                opened ? translated("at most %1 windows can play at once", mostWindows)
                                       : opened.error().message));
            setWindowVisible(vm, m_window, false);
            std::erase(deskOf(vm).windows, m_window);
            window.untold.clear();
            return;
        }
        vm.turnTo(window.context);
        openMovie(vm, *std::move(opened), window.movieName);
        findPointer(vm);
        startMovieAt(vm, 1);
    }

    lingo::Value m_window;
    int m_stopped = 0;
};

} // namespace

void MovieWindow::addTo(lingo::StateHash& hash) const
{
    hash.add(name, title, fileName, rect, drawRect, options, isVisible, isModal, isClosed, wantsOtherMovie, context,
             untold.size());
}

MovieWindow& windowIn(lingo::Value window)
{
    return lingo::foreignOf<MovieWindow>(window);
}

void Desk::trace(lingo::Heap& heap) const
{
    heap.mark(windows);
    heap.mark(listed);
    heap.mark(focus);
}

void Desk::addTo(lingo::StateHash& hash) const
{
    const auto& [windows, listed, focus, pointer, pressed, grip, hasChanged, drawn, picture] = *this;
    hash.add(windows, listed, focus, pointer, pressed, grip);
}

std::vector<int> playingMovies(lingo::Vm& vm)
{
    std::vector<int> contexts{0};
    for (const lingo::Value each : deskOf(vm).windows) {
        if (windowIn(each).isPlaying())
            contexts.push_back(windowIn(each).context);
    }
    return contexts;
}

bool hasLeftItsWindow(const lingo::Vm& vm)
{
    return vm.context() != 0 && windowIn(windowOf(vm)).context != vm.context();
}

lingo::List& listedWindows(lingo::Vm& vm)
{
    lingo::Value& listed = deskOf(vm).listed;
    if (!listed.isList())
        listed = lingo::Value::object(vm.heap().list());
    return *listed.asList();
}

void wantWindow(lingo::Vm& vm, lingo::Value window)
{
    if (!isAmong(deskOf(vm).windows, window))
        deskOf(vm).windows.push_back(window);
    if (!isAmong(listedWindows(vm).values(), window))
        vm.heap().append(listedWindows(vm), window);
}

void setWindowVisible(lingo::Vm& vm, lingo::Value window, bool isVisible)
{
    windowIn(window).isVisible = isVisible;
    deskOf(vm).hasChanged = true;
    if (isVisible) {
        windowIn(window).isClosed = false;
        wantWindow(vm, window);
    } else if (deskOf(vm).focus == window) {
        lingo::Value frontmost;
        for (const lingo::Value each : deskOf(vm).windows)
            frontmost = windowIn(each).isVisible ? each : frontmost;
        focusWindow(vm, frontmost);
    }
}

void closeWindow(lingo::Vm& vm, lingo::Value window)
{
    const bool wasVisible = windowIn(window).isVisible;
    setWindowVisible(vm, window, false);
    windowIn(window).isClosed = true;
    if (wasVisible)
        noteWindowEvent(vm, window, "closeWindow");
}

void forgetWindow(lingo::Vm& vm, lingo::Value window)
{
    closeWindow(vm, window);
    std::erase(deskOf(vm).windows, window);
    lingo::List& listed = listedWindows(vm);
    if (const auto found = std::ranges::find(listed.values(), window); found != listed.values().end()) {
        vm.heap().willChange(listed);
        lingo::removeAt(listed, static_cast<std::size_t>(found - listed.values().begin()));
    }
}

void restackWindow(lingo::Vm& vm, lingo::Value window, bool toFront)
{
    Desk& desk = deskOf(vm);
    if (std::erase(desk.windows, window) > 0)
        desk.windows.insert(toFront ? desk.windows.end() : desk.windows.begin(), window);
    desk.hasChanged = true;
    if (toFront ? windowIn(window).isVisible : desk.focus == window)
        focusWindow(vm, toFront ? window : lingo::Value());
}

void focusWindow(lingo::Vm& vm, lingo::Value window)
{
    if (deskOf(vm).focus == window)
        return;
    releaseKeys(vm);
    deskOf(vm).grip.reset();
    noteWindowEvent(vm, std::exchange(deskOf(vm).focus, window), "deactivateWindow");
    noteWindowEvent(vm, window, "activateWindow");
}

void noteWindowEvent(lingo::Vm& vm, lingo::Value window, std::string_view event)
{
    const lingo::Symbol name = vm.symbols().intern(event);
    if (!isAmong(deskOf(vm).windows, window))
        return;
    std::erase(windowIn(window).untold, name);
    windowIn(window).untold.push_back(name);
    deskOf(vm).hasChanged = true;
}

void startUpdatingWindow(lingo::Vm& vm, lingo::Value window)
{
    vm.start<WindowUpdate>(window);
}

bool startUpdatingWindow(lingo::Vm& vm)
{
    for (const lingo::Value each : deskOf(vm).windows) {
        const MovieWindow& window = windowIn(each);
        if (!isAmong(listedWindows(vm).values(), each))
            forgetWindow(vm, each);
        else if (window.context != 0 && !window.wantsOtherMovie && window.untold.empty())
            continue;
        startUpdatingWindow(vm, each);
        return true;
    }
    return false;
}

void startForgettingWindows(lingo::Vm& vm)
{
    for (const lingo::Value each : std::exchange(deskOf(vm).windows, {}))
        startUpdatingWindow(vm, each);
}

} // namespace footlight::runtime

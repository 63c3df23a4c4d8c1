#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

/// That play at once.
inline constexpr int mostWindows = 32;

/// A window in which another movie plays, in front of the stage. Scripts say what they want of it, and
/// `startUpdatingWindow` sees to that.
struct MovieWindow : lingo::Foreign {
    std::string name;
    std::string title;
    std::string fileName;
    std::string movieName; ///< Of that file, as the host knows it.
    mutable std::optional<Size> sizeInFile; ///< Of its stage, once that has been asked for ahead of its start.
    std::optional<Rect> rect; ///< None for its movie's size, in the middle of the stage.
    std::optional<Rect> drawRect; ///< Where in it the movie's stage lies. None for its own size, at the top left.
    lingo::Value options; ///< Its other properties.
    bool isVisible = false;
    bool isModal = false;
    bool isClosed = false; ///< Its movie stands still until it is opened again.
    bool wantsOtherMovie = false;
    int context = 0; ///< Its movie's, or 0 while it has none.
    std::vector<lingo::Symbol> untold; ///< Events for its movie scripts.

    bool isPlaying() const { return context != 0 && !isClosed; }
    bool isShown() const { return context != 0 && isVisible; }

    void trace(lingo::Heap& heap) const override { heap.mark(options); }
    std::unique_ptr<Foreign> clone() const override { return std::make_unique<MovieWindow>(*this); }
    void addTo(lingo::StateHash& hash) const override;
};

MovieWindow& windowIn(lingo::Value window);

/// The windows in front of the stage.
struct Desk {
    std::vector<lingo::Value> windows; ///< Those that have a movie or are about to, from back to front.
    lingo::Value listed; ///< `the windowList`, once a script has asked for it.
    lingo::Value focus; ///< The window that has the keyboard. VOID for the stage.
    Point pointer; ///< On the stage.
    std::optional<int> pressed; ///< The context of the movie that has the mouse until it is let go, or -1 for none.
    std::optional<Point> grip; ///< From the pointer to the corner of the window that is being dragged.
    bool hasChanged = false; ///< It must be drawn again, even if no movie is.
    DisplayList drawn; ///< The windows alone.
    std::optional<DisplayList> picture; ///< The stage behind them, while any is shown.

    void trace(lingo::Heap& heap) const;
    void addTo(lingo::StateHash& hash) const;
};

/// Their contexts.
std::vector<int> playingMovies(lingo::Vm& vm);
/// Whether the running movie is one that its window has let go of.
bool hasLeftItsWindow(const lingo::Vm& vm);

/// `the windowList`.
lingo::List& listedWindows(lingo::Vm& vm);
/// Has its movie played, seen or not.
void wantWindow(lingo::Vm& vm, lingo::Value window);
void setWindowVisible(lingo::Vm& vm, lingo::Value window, bool isVisible);
void closeWindow(lingo::Vm& vm, lingo::Value window);
void forgetWindow(lingo::Vm& vm, lingo::Value window);
/// To the front, where it has the keyboard, or to the back.
void restackWindow(lingo::Vm& vm, lingo::Value window, bool toFront);
void focusWindow(lingo::Vm& vm, lingo::Value window);
void noteWindowEvent(lingo::Vm& vm, lingo::Value window, std::string_view event);

/// Starts or stops its movie, and sends its events. The task's result is 1 more than the movie's context, or 0.
void startUpdatingWindow(lingo::Vm& vm, lingo::Value window);
/// The same for any one that needs it. False if none does.
bool startUpdatingWindow(lingo::Vm& vm);
void startForgettingWindows(lingo::Vm& vm);

} // namespace footlight::runtime

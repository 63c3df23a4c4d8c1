#pragma once

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/host/Input.h"
#include "model/runtime/play/TouchLayout.h"

#include <array>

namespace footlight::runtime {

/// The movie's controls, as keys, a game pad and fingers work them. A control is known by its place in the movie's
/// list.
class LiveControls {
public:
    /// It must outlive this.
    explicit LiveControls(const movie::Movie& movie)
        : m_movie(&movie)
    {
    }

    /// `heldKeys` are as the event has left them. Gives what a finger that is on no control does as the mouse.
    std::vector<InputEvent> take(const InputEvent& event, std::span<const Key> heldKeys);
    /// The presses that have come since the previous call become this frame's.
    void beginFrame();

    /// Asking about a control is what puts it on a touch screen. A tap that is over already counts as held too.
    bool isHeld(std::size_t control) { return ask(control, m_held | m_pressed); }
    bool isPressed(std::size_t control) { return ask(control, m_pressed); }

    /// Whether the pointer is where a finger last was, rather than a mouse.
    bool pointsByFinger() const { return m_pointsByFinger; }
    /// For a platform that draws the stick and buttons itself, in a window that may be larger than the stage. It is in
    /// the stage's coordinates.
    void placeIn(const Rect& window) { m_window = window; }
    /// Empty unless the screen is being touched.
    std::vector<DisplayItem> drawing() const;
    /// What of that belongs in the stage's picture.
    std::vector<DisplayItem> overlay() const { return m_window ? std::vector<DisplayItem>() : drawing(); }

    void addTo(lingo::StateHash& hash) const;

private:
    struct Finger {
        int number = 0;
        Point point;
        std::optional<TouchSpot> spot; ///< None for the one that is the mouse.
    };

    bool ask(std::size_t control, ControlSet among);
    std::vector<TouchSpot> spots() const;
    std::vector<InputEvent> takeTouch(const InputEvent& event);

    const movie::Movie* m_movie;
    std::optional<Rect> m_window;
    ControlSet m_held = 0;
    ControlSet m_fresh = 0;
    ControlSet m_pressed = 0;
    std::array<std::uint8_t, movie::maxControls> m_framesInUse{};
    std::vector<Finger> m_fingers;
    bool m_isTouched = false;
    bool m_pointsByFinger = false;
};

} // namespace footlight::runtime

#pragma once

#include "model/runtime/host/Input.h"

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string_view>

namespace footlight::runtime {

/// Holds what a person does until the movie asks for it. Every release follows a press.
class InputQueue {
public:
    enum class Button { Left, Right };

    /// While the movie is paused presses are not meant for it, but the release of an earlier one still is.
    void setTakesPresses(bool takes) { m_takesPresses = takes; }

    /// To a place on the stage.
    void movePointer(PointF point);
    void setButton(Button button, bool isDown);
    /// In the stage's pixels. Fractions add up.
    void turnWheel(double pixelsDown);
    void setModifiers(Modifiers modifiers);
    /// `physical` is any number that tells the keyboard's keys apart. A key is released as the character that it was
    /// pressed as, whatever Shift has done since.
    void pressKey(std::uint32_t physical, Key key);
    void releaseKey(std::uint32_t physical);
    /// Text from an input method or a dead key arrives as a press and a release for each character.
    void typeText(std::u32string_view text);
    /// The state of all game pads together: a bit for each of `padButtonNames`, and the left stick from -1 to 1.
    void setPad(std::uint32_t buttons, PointF stick);

    /// A finger is at a place on the stage, or with none has lifted.
    void setFinger(int finger, std::optional<PointF> point);
    /// Has the movie show its controls before the first touch.
    void noteTouchScreen();

    void releaseAll();

    std::optional<InputEvent> take();

private:
    bool acceptsPress() const;
    void addKeyEvent(InputEvent::Kind kind, Key key);

    std::deque<InputEvent> m_events;
    bool m_takesPresses = true;
    bool m_isLeftDown = false;
    bool m_isRightDown = false;
    double m_wheelFraction = 0;
    Modifiers m_modifiers;
    std::map<std::uint32_t, Key> m_keysDown;
    std::uint32_t m_padButtons = 0;
    std::set<int> m_fingers;
};

} // namespace footlight::runtime

#pragma once

#include "model/runtime/host/Input.h"

#include <QHash>

#include <deque>

class QKeyEvent;
class QMouseEvent;
class QPointF;

namespace footlight::player {

/// Turns Qt's mouse and key events into a movie's, and holds them until it asks. Every release follows a press.
class InputQueue {
public:
    /// While the movie is paused presses are not meant for it, but the release of an earlier one still is.
    void setTakesPresses(bool takes) { m_takesPresses = takes; }

    void addMouse(const QMouseEvent& event, const QPointF& stagePoint);
    /// False for a key that movies cannot see.
    bool addKey(const QKeyEvent& event);
    /// Text from an input method or a dead key arrives as a press and a release for each character.
    void addText(const QString& text);
    void releaseAll();

    std::optional<runtime::InputEvent> take();

private:
    bool acceptsPress() const;
    void setModifiers(Qt::KeyboardModifiers modifiers);
    void setButton(Qt::MouseButton button, bool isDown);

    std::deque<runtime::InputEvent> m_events;
    bool m_takesPresses = true;
    Qt::MouseButtons m_buttons;
    Qt::KeyboardModifiers m_modifiers;
    /// By physical key, so that a key is released as the character that it was pressed as, whatever Shift has done.
    QHash<quint32, runtime::Key> m_keysDown;
};

} // namespace footlight::player

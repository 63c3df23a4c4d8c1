#include "views/player/InputQueue.h"

#include "views/player/KeyReading.h"

#include <QKeyEvent>

#include <cmath>

namespace footlight::player {

namespace {

using Kind = runtime::InputEvent::Kind;

runtime::InputEvent keyEvent(Kind kind, runtime::Key key)
{
    return {.kind = kind, .key = key.character, .keyCode = key.code};
}

} // namespace

void InputQueue::addMouse(const QMouseEvent& event, const QPointF& stagePoint)
{
    setModifiers(event.modifiers());
    if (!m_events.empty() && m_events.back().kind == Kind::Move)
        m_events.pop_back();
    const Point point{toCoordinate(std::floor(stagePoint.x())), toCoordinate(std::floor(stagePoint.y()))};
    m_events.push_back({.kind = Kind::Move, .point = point});
    if (event.type() != QEvent::MouseMove)
        setButton(event.button(), event.type() != QEvent::MouseButtonRelease);
}

bool InputQueue::addKey(const QKeyEvent& event)
{
    setModifiers(event.modifiers());
    const quint32 physical = event.nativeScanCode() > 1 ? event.nativeScanCode() : static_cast<quint32>(event.key());
    const std::optional<runtime::Key> key = readKey(event);
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat() && m_keysDown.contains(physical))
            m_events.push_back(keyEvent(Kind::KeyUp, m_keysDown.take(physical)));
    } else if (key && acceptsPress()) {
        if (!m_keysDown.contains(physical))
            m_keysDown.insert(physical, *key);
        m_events.push_back(keyEvent(Kind::KeyDown, m_keysDown.value(physical)));
        // One key can type several characters, as the Arabic lam-alef does.
        addText(event.text().mid(QChar::requiresSurrogates(key->character) ? 2 : 1));
    }
    return key.has_value();
}

void InputQueue::addText(const QString& text)
{
    if (!acceptsPress())
        return;
    for (const char32_t character : text.toUcs4()) {
        m_events.push_back(keyEvent(Kind::KeyDown, {character}));
        m_events.push_back(keyEvent(Kind::KeyUp, {character}));
    }
}

void InputQueue::releaseAll()
{
    setButton(Qt::LeftButton, false);
    setButton(Qt::RightButton, false);
    setModifiers({});
    m_keysDown.clear();
    m_events.push_back({.kind = Kind::FocusLost});
}

std::optional<runtime::InputEvent> InputQueue::take()
{
    if (m_events.empty())
        return std::nullopt;
    const runtime::InputEvent event = m_events.front();
    m_events.pop_front();
    return event;
}

bool InputQueue::acceptsPress() const
{
    // A movie stuck in a loop takes nothing, and should not be flooded when it comes out.
    constexpr std::size_t mostEvents = 256;
    return m_takesPresses && m_events.size() < mostEvents;
}

void InputQueue::setModifiers(Qt::KeyboardModifiers modifiers)
{
    if (std::exchange(m_modifiers, modifiers) == modifiers)
        return;
    // Qt calls a Mac's Command key Control. Elsewhere Lingo's commandDown is the Control key too.
    const bool command = modifiers.testFlag(Qt::ControlModifier);
#ifdef Q_OS_MACOS
    const bool control = modifiers.testFlag(Qt::MetaModifier);
#else
    const bool control = command;
#endif
    m_events.push_back(
        {.kind = Kind::ModifiersChanged,
         .modifiers = {modifiers.testFlag(Qt::ShiftModifier), control, modifiers.testFlag(Qt::AltModifier), command}});
}

void InputQueue::setButton(Qt::MouseButton button, bool isDown)
{
    const bool isRight = button == Qt::RightButton;
    if ((button != Qt::LeftButton && !isRight) || m_buttons.testFlag(button) == isDown || (isDown && !acceptsPress()))
        return;
    m_buttons.setFlag(button, isDown);
    const Kind press = isRight ? Kind::RightDown : Kind::Down;
    const Kind release = isRight ? Kind::RightUp : Kind::Up;
    m_events.push_back({.kind = isDown ? press : release});
}

} // namespace footlight::player

#include "views/player/InputQueue.h"

#include <QKeyEvent>

#include <cmath>

namespace footlight::player {

namespace {

using Kind = runtime::InputEvent::Kind;

constexpr std::pair<Qt::Key, char32_t> specialKeys[] = {
    {Qt::Key_Left, runtime::keys::left},
    {Qt::Key_Right, runtime::keys::right},
    {Qt::Key_Up, runtime::keys::up},
    {Qt::Key_Down, runtime::keys::down},
    {Qt::Key_Home, runtime::keys::home},
    {Qt::Key_End, runtime::keys::end},
    {Qt::Key_PageUp, runtime::keys::pageUp},
    {Qt::Key_PageDown, runtime::keys::pageDown},
    {Qt::Key_Return, runtime::keys::carriageReturn},
    {Qt::Key_Enter, runtime::keys::enter},
    {Qt::Key_Tab, runtime::keys::tab},
    {Qt::Key_Backtab, runtime::keys::tab},
    {Qt::Key_Backspace, runtime::keys::backspace},
    {Qt::Key_Delete, runtime::keys::forwardDelete},
    {Qt::Key_Escape, runtime::keys::escape},
};

/// Zero for a key that is no character.
char32_t characterOf(const QKeyEvent& event)
{
    for (const auto& [key, character] : specialKeys) {
        if (event.key() == key)
            return character;
    }
    if (const QList<uint> typed = event.text().toUcs4(); !typed.isEmpty() && typed.first() >= U' ')
        return typed.first();
    // With Control held the text is a control code. Qt's key numbers below Escape's are upper-case characters.
    return event.key() > 0 && event.key() < Qt::Key_Escape ? QChar::toLower(static_cast<char32_t>(event.key())) : 0;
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
    const char32_t character = characterOf(event);
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat() && m_keysDown.contains(physical))
            m_events.push_back({.kind = Kind::KeyUp, .key = m_keysDown.take(physical)});
    } else if (character != 0 && acceptsPress()) {
        if (!m_keysDown.contains(physical))
            m_keysDown.insert(physical, character);
        m_events.push_back({.kind = Kind::KeyDown, .key = m_keysDown.value(physical)});
    }
    return character != 0;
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

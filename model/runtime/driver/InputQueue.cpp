#include "model/runtime/driver/InputQueue.h"
#include "model/runtime/host/KeyNames.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace footlight::runtime {

void InputQueue::movePointer(PointF point)
{
    if (!m_events.empty() && m_events.back().kind == InputEvent::Kind::Move)
        m_events.pop_back();
    m_events.push_back(
        {.kind = InputEvent::Kind::Move, .point = PointF{std::floor(point.x), std::floor(point.y)}.rounded()});
}

void InputQueue::setButton(Button button, bool isDown)
{
    using enum InputEvent::Kind;
    const bool isRight = button == Button::Right;
    bool& wasDown = isRight ? m_isRightDown : m_isLeftDown;
    if (wasDown == isDown || (isDown && !acceptsPress()))
        return;
    wasDown = isDown;
    const InputEvent::Kind press = isRight ? RightDown : Down;
    const InputEvent::Kind release = isRight ? RightUp : Up;
    m_events.push_back({.kind = isDown ? press : release});
}

void InputQueue::turnWheel(double pixelsDown)
{
    if (!acceptsPress() || !std::isfinite(pixelsDown))
        return;
    const double wanted = std::clamp<double>(m_wheelFraction + pixelsDown, -maxCoordinate, maxCoordinate);
    const int whole = static_cast<int>(wanted);
    m_wheelFraction = wanted - whole;
    if (whole != 0)
        m_events.push_back({.kind = InputEvent::Kind::Wheel, .pixelsDown = whole});
}

void InputQueue::setModifiers(Modifiers modifiers)
{
    if (std::exchange(m_modifiers, modifiers) != modifiers)
        m_events.push_back({.kind = InputEvent::Kind::ModifiersChanged, .modifiers = modifiers});
}

void InputQueue::pressKey(std::uint32_t physical, Key key)
{
    if (acceptsPress())
        addKeyEvent(InputEvent::Kind::KeyDown, m_keysDown.try_emplace(physical, key).first->second);
}

void InputQueue::releaseKey(std::uint32_t physical)
{
    if (const auto held = m_keysDown.extract(physical))
        addKeyEvent(InputEvent::Kind::KeyUp, held.mapped());
}

void InputQueue::typeText(std::u32string_view text)
{
    if (!acceptsPress())
        return;
    for (const char32_t character : text) {
        addKeyEvent(InputEvent::Kind::KeyDown, {character});
        addKeyEvent(InputEvent::Kind::KeyUp, {character});
    }
}

void InputQueue::setPad(std::uint32_t buttons, PointF stick)
{
    constexpr double slack = 0.45;
    constexpr int firstDirection = 12;
    int bit = firstDirection;
    for (const double push : {-stick.y, stick.y, -stick.x, stick.x})
        buttons |= (push > slack ? 1U : 0U) << bit++;
    for (char32_t button = keys::pad; isPadButton(button); ++button) {
        const std::uint32_t mask = 1U << (button - keys::pad);
        const bool isDown = (buttons & mask) != 0;
        if (isDown != ((m_padButtons & mask) != 0) && (!isDown || acceptsPress())) {
            m_padButtons ^= mask;
            addKeyEvent(isDown ? InputEvent::Kind::KeyDown : InputEvent::Kind::KeyUp, {button});
        }
    }
}

void InputQueue::setFinger(int finger, std::optional<PointF> point)
{
    using enum InputEvent::Kind;
    if (!point) {
        if (m_fingers.erase(finger) > 0)
            m_events.push_back({.kind = Lift, .finger = finger});
        return;
    }
    if (!m_events.empty() && m_events.back().kind == Slide && m_events.back().finger == finger)
        m_events.pop_back();
    if (acceptsPress())
        m_events.push_back({.kind = m_fingers.insert(finger).second ? Touch : Slide,
                            .point = {floorCoordinate(point->x), floorCoordinate(point->y)},
                            .finger = finger});
}

void InputQueue::noteTouchScreen()
{
    m_events.push_back({.kind = InputEvent::Kind::Lift});
}

void InputQueue::releaseAll()
{
    m_padButtons = 0;
    m_fingers.clear();
    setButton(Button::Left, false);
    setButton(Button::Right, false);
    setModifiers({});
    m_keysDown.clear();
    m_events.push_back({.kind = InputEvent::Kind::FocusLost});
}

std::optional<InputEvent> InputQueue::take()
{
    if (m_events.empty())
        return std::nullopt;
    const InputEvent event = m_events.front();
    m_events.pop_front();
    return event;
}

bool InputQueue::acceptsPress() const
{
    // A movie stuck in a loop takes nothing, and should not be flooded when it comes out.
    constexpr std::size_t mostEvents = 256;
    return m_takesPresses && m_events.size() < mostEvents;
}

void InputQueue::addKeyEvent(InputEvent::Kind kind, Key key)
{
    m_events.push_back({.kind = kind, .key = key.character, .keyCode = key.code});
}

} // namespace footlight::runtime

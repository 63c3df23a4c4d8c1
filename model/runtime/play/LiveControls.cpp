#include "model/runtime/play/LiveControls.h"

#include "model/runtime/host/KeyNames.h"

namespace footlight::runtime {

std::vector<InputEvent> LiveControls::take(const InputEvent& event, std::span<const Key> heldKeys)
{
    using enum InputEvent::Kind;
    std::vector<InputEvent> ofMouse;
    m_pointsByFinger = event.kind == Touch || (m_pointsByFinger && event.kind != Move);
    if (event.kind >= Touch) {
        ofMouse = takeTouch(event);
    } else if (event.kind == FocusLost) {
        if (std::ranges::any_of(m_fingers, [](const Finger& each) { return !each.spot; }))
            ofMouse.push_back({.kind = Up});
        m_fingers.clear();
    } else if (event.kind == KeyDown) {
        m_isTouched = false;
    } else if (event.kind != KeyUp) {
        return {};
    }

    const ControlSet before = std::exchange(m_held, 0);
    const std::vector<movie::Control>& controls = m_movie->settings().controls;
    for (std::size_t index = 0; index < controls.size(); ++index) {
        for (const std::string& name : controls[index].keys)
            m_held |= std::ranges::any_of(heldKeys, [&](Key key) { return answersTo(key, name); }) ? 1U << index : 0;
    }
    for (const Finger& finger : m_fingers)
        m_held |= finger.spot ? finger.spot->heldAt(finger.point) : 0;
    m_fresh |= m_held & ~before;
    return ofMouse;
}

std::vector<InputEvent> LiveControls::takeTouch(const InputEvent& event)
{
    using enum InputEvent::Kind;
    constexpr std::size_t mostFingers = 10;
    const InputEvent move{.kind = Move, .point = event.point};
    const auto finger = std::ranges::find(m_fingers, event.finger, &Finger::number);
    if (finger != m_fingers.end()) {
        const bool isMouse = !finger->spot;
        finger->point = event.point;
        if (event.kind == Lift)
            m_fingers.erase(finger);
        return isMouse ? std::vector{event.kind == Lift ? InputEvent{.kind = Up} : move} : std::vector<InputEvent>();
    }

    const std::vector<TouchSpot> shown = spots();
    m_isTouched = true;
    if (event.kind != Touch || m_fingers.size() == mostFingers)
        return {};
    if (const auto spot = std::ranges::find_if(shown, [&](const TouchSpot& each) { return each.takes(event.point); });
        spot != shown.end()) {
        m_fingers.push_back({event.finger, event.point, *spot});
    } else if (std::ranges::all_of(m_fingers, [](const Finger& each) { return each.spot.has_value(); })) {
        m_fingers.push_back({event.finger, event.point});
        return {move, {.kind = Down}};
    }
    return {};
}

void LiveControls::beginFrame()
{
    m_pressed = std::exchange(m_fresh, 0);
    for (std::uint8_t& frames : m_framesInUse)
        frames -= frames > 0 ? 1 : 0;
}

bool LiveControls::ask(std::size_t control, ControlSet among)
{
    // One that is asked about only now and then must not flicker.
    constexpr std::uint8_t lingering = 10;
    m_framesInUse.at(control) = lingering;
    return (among >> control & 1) != 0;
}

std::vector<TouchSpot> LiveControls::spots() const
{
    ControlSet inUse = 0;
    for (std::size_t index = 0; m_isTouched && index < m_framesInUse.size(); ++index)
        inUse |= m_framesInUse[index] > 0 ? 1U << index : 0;
    const Rect area = m_window.value_or(Rect::at({}, m_movie->settings().stageSize));
    return inUse == 0 ? std::vector<TouchSpot>() : touchLayout(m_movie->settings(), inUse, area);
}

std::vector<DisplayItem> LiveControls::drawing() const
{
    std::vector<DisplayItem> items;
    for (const TouchSpot& spot : spots()) {
        const auto finger = std::ranges::find_if(
            m_fingers, [&](const Finger& each) { return each.spot && each.spot->center == spot.center; });
        spot.draw(items, finger == m_fingers.end() ? std::nullopt : std::optional(finger->point));
    }
    return items;
}

void LiveControls::addTo(lingo::StateHash& hash) const
{
    const auto& [movie, window, held, fresh, pressed, framesInUse, fingers, isTouched, pointsByFinger] = *this;
    hash.add(held, fresh, pressed, framesInUse, isTouched, pointsByFinger);
    for (const auto& [number, point, spot] : fingers)
        hash.add(number, point, spot.has_value());
}

} // namespace footlight::runtime

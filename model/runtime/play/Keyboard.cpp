#include "model/runtime/play/Keyboard.h"

#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/scene/MediaSource.h"

#include <utility>

namespace footlight::runtime {

namespace {

const movie::Text& textShownBy(const lingo::Vm& vm, Channel channel)
{
    return *spritesOf(vm).member(channel)->as<movie::Text>();
}

/// Gives false if there is no other editable sprite.
bool focusNext(lingo::Vm& vm, Channel from)
{
    const int count = spritesOf(vm).last();
    for (int step = 1; step < count; ++step) {
        const Channel channel = (from - 1 + (inputOf(vm).modifiers.shift ? count - step : step)) % count + 1;
        if (isEditable(vm, channel)) {
            inputOf(vm).focus = channel;
            inputOf(vm).selection = {0, static_cast<int>(characterCount(textShownBy(vm, channel).text))};
            return true;
        }
    }
    return false;
}

/// Where a key that only moves the caret takes it.
std::optional<int> movedCaret(lingo::Vm& vm, const movie::Text& text, TextSelection selection, char32_t key)
{
    const bool collapses = selection.start != selection.end && !inputOf(vm).modifiers.shift;
    const int caret = inputOf(vm).selection.end <= selection.start ? selection.start : selection.end;
    const Rect at = mediaOf(vm).caretRect(text, caret);
    const int middle = at.top + at.height() / 2;
    switch (key) {
    case keys::left:
        return collapses ? selection.start : mediaOf(vm).caretBeside(text, caret, CaretStep::Left);
    case keys::right:
        return collapses ? selection.end : mediaOf(vm).caretBeside(text, caret, CaretStep::Right);
    case keys::up:
    case keys::down:
        return mediaOf(vm).caretAt(text, {at.left, middle + (key == keys::up ? -at.height() : at.height())});
    case keys::home:
    case keys::end: {
        // A line that reads from the right begins there.
        const int leftmost = mediaOf(vm).caretAt(text, {-maxCoordinate, middle});
        const int rightmost = mediaOf(vm).caretAt(text, {maxCoordinate, middle});
        return key == keys::home ? std::min(leftmost, rightmost) : std::max(leftmost, rightmost);
    }
    default:
        return std::nullopt;
    }
}

void typeKey(lingo::Vm& vm, Channel channel, char32_t key)
{
    InputState& input = inputOf(vm);
    movie::Member member = *spritesOf(vm).member(channel);
    movie::Text& text = *member.as<movie::Text>();
    TextSelection replaced = clampedSelection(vm, channel);
    if (key == keys::tab && focusNext(vm, channel))
        return;
    if (const std::optional<int> caret = movedCaret(vm, text, replaced, key)) {
        input.selection = {input.modifiers.shift ? input.selection.start : *caret, *caret};
        return;
    }
    std::string typed;
    if (key == keys::backspace || key == keys::forwardDelete) {
        if (replaced.start == replaced.end && key == keys::backspace)
            replaced.start = mediaOf(vm).caretBeside(text, replaced.start, CaretStep::Back);
        else if (replaced.start == replaced.end)
            replaced.end = mediaOf(vm).caretBeside(text, replaced.end, CaretStep::Forward);
    } else if (key == keys::carriageReturn || key == keys::tab || key >= ' ') {
        appendCharacter(typed, key == keys::carriageReturn ? '\n' : key);
    } else {
        return;
    }
    const std::size_t from = byteOffset(text.text, replaced.start);
    text.text.replace(from, byteOffset(text.text, replaced.end) - from, typed);
    const int caret = replaced.start + (typed.empty() ? 0 : 1);
    input.selection = {caret, caret};
    liveMovieOf(vm).putMember(std::move(member));
}

void scrollToCaret(lingo::Vm& vm, Channel channel)
{
    if (!movie::scrolls(textShownBy(vm, channel)) || focusedChannel(vm) != channel)
        return;
    movie::Member member = *spritesOf(vm).member(channel);
    movie::Text& text = *member.as<movie::Text>();
    text.scrollTop = scrollTopShowing(text, inputOf(vm).selection.end, mediaOf(vm));
    liveMovieOf(vm).putMember(std::move(member));
}

/// Sends keyDown, then types the key unless the focused sprite kept it.
class PressKey : public lingo::Task {
public:
    PressKey(char32_t key, Channel focus)
        : m_key(key)
        , m_focus(focus)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value wentOn) override
    {
        if (!std::exchange(m_wasAnnounced, true))
            return vm.start<Dispatch>(vm, eventsOf(vm).stageKeyDown, Route::toEveryBehavior());
        if (!std::exchange(m_wasSent, true))
            return vm.start<Dispatch>(vm, eventsOf(vm).keyDown, Route::fromSprite(m_focus, true));
        const bool isShortcut = inputOf(vm).modifiers.command && !inputOf(vm).modifiers.option;
        if (wentOn == lingo::Value::boolean(true) && !isShortcut && isEditable(vm, m_focus)) {
            typeKey(vm, m_focus, m_key);
            scrollToCaret(vm, m_focus);
        }
        vm.finish();
    }

private:
    char32_t m_key;
    Channel m_focus;
    bool m_wasAnnounced = false;
    bool m_wasSent = false;
};

} // namespace

int scrollTopShowing(const movie::Text& text, int caret, MediaSource& media)
{
    const int hidden = media.fitOf(text).hiddenHeight;
    const int edge = text.border + text.margin;
    const Rect at = media.caretRect(text, caret);
    const int now = movie::scrolls(text) ? std::clamp(text.scrollTop, 0, hidden) : text.scrollTop;
    return std::clamp(now + std::min(std::max(at.bottom + edge - text.size.height, 0), at.top - edge), 0, hidden);
}

void startKeyEvent(lingo::Vm& vm, const InputEvent& event)
{
    const Key key = inputOf(vm).key = keyOf(event);
    const bool wasDown = std::erase_if(inputOf(vm).deliveredKeys, [key](Key down) { return isSameKey(down, key); }) > 0;
    if (event.kind == InputEvent::Kind::KeyDown)
        inputOf(vm).isKeyRepeat = wasDown;
    if (observerOf(vm))
        observerOf(vm)->noteInput(vm, event, focusedChannel(vm));
    if (event.kind == InputEvent::Kind::KeyUp) {
        return vm.start<SendAll>(
            std::vector<Dispatch>{{vm, eventsOf(vm).stageKeyUp, Route::toEveryBehavior()},
                                  {vm, eventsOf(vm).keyUp, Route::fromSprite(focusedChannel(vm), true)}});
    }
    inputOf(vm).deliveredKeys.push_back(key);
    vm.start<PressKey>(event.key, focusedChannel(vm));
}

bool isEditable(const lingo::Vm& vm, Channel channel)
{
    const movie::Member* member = channel > 0 ? spritesOf(vm).member(channel) : nullptr;
    const movie::Text* text = member ? member->as<movie::Text>() : nullptr;
    return text && member->type() != MemberType::Button && spritesOf(vm).isShown(channel)
           && (text->editable || spritesOf(vm).at(channel).state.editable);
}

Channel focusedChannel(const lingo::Vm& vm)
{
    if (inputOf(vm).focus == 0 || isEditable(vm, inputOf(vm).focus))
        return inputOf(vm).focus;
    for (Channel channel = 1; spritesOf(vm).hasShownText() && channel <= spritesOf(vm).last(); ++channel) {
        if (isEditable(vm, channel))
            return channel;
    }
    return 0;
}

TextSelection clampedSelection(const lingo::Vm& vm, Channel channel)
{
    const int length = static_cast<int>(characterCount(textShownBy(vm, channel).text));
    const auto [start, end] = std::minmax(inputOf(vm).selection.start, inputOf(vm).selection.end);
    return {std::clamp(start, 0, length), std::clamp(end, 0, length)};
}

void placeCaret(lingo::Vm& vm, Channel channel, Point point, bool extendsSelection)
{
    const int caret = mediaOf(vm).caretAt(textShownBy(vm, channel),
                                          inSpaceOf(vm, channel, point) - spritesOf(vm).plainRect(channel).topLeft());
    inputOf(vm).focus = channel;
    inputOf(vm).selection = {extendsSelection ? inputOf(vm).selection.start : caret, caret};
}

} // namespace footlight::runtime

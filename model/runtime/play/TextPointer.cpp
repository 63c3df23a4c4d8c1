#include "model/runtime/play/TextPointer.h"

#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/scene/MediaSource.h"

#include <algorithm>
#include <utility>

namespace footlight::runtime {

namespace {

/// With its variables filled in. Null for any other member.
const movie::Text* textAsShown(lingo::Vm& vm, Channel channel)
{
    const movie::Member* member = channel > 0 ? spritesOf(vm).member(channel) : nullptr;
    if (!member || !member->as<movie::Text>())
        return nullptr;
    const std::optional<DisplayItem>& item = spritesOf(vm).item(channel);
    return item ? item->member->as<movie::Text>() : nullptr;
}

/// For a sprite that shows a text.
Point pointInBox(lingo::Vm& vm, Channel channel, Point point)
{
    const DisplayItem item = spritesOf(vm).worldItem(channel).value_or(DisplayItem());
    const Transform toLocal = item.placement().inverted().value_or(Transform());
    return toLocal.map(spritesOf(vm).inLayerOf(channel, point)).rounded() - item.rect.topLeft();
}

TextFit scrollingOf(lingo::Vm& vm, Channel channel)
{
    const movie::Text* text = textAsShown(vm, channel);
    return text && movie::scrolls(*text) ? mediaOf(vm).fitOf(*text) : TextFit();
}

std::optional<ShownLink> linkInBox(lingo::Vm& vm, const movie::Text& text, Point point)
{
    const int index = mediaOf(vm).characterAt(text, point);
    const bool isShown = index >= 0 && (text.visibleChars < 0 || index < text.visibleChars);
    const std::optional<movie::Letters> letters = isShown ? movie::linkAround(text, index) : std::nullopt;
    return letters ? std::optional(ShownLink{movie::styleAt(text, index).link, *letters}) : std::nullopt;
}

int scrollTopOf(lingo::Vm& vm, Channel channel, const TextFit& fit)
{
    return std::clamp(spritesOf(vm).member(channel)->as<movie::Text>()->scrollTop, 0, fit.hiddenHeight);
}

void scrollTextTo(lingo::Vm& vm, Channel channel, const TextFit& fit, double top)
{
    movie::Member member = *spritesOf(vm).member(channel);
    const int scrollTop = member.as<movie::Text>()->scrollTop = std::clamp(toCoordinate(top), 0, fit.hiddenHeight);
    const std::shared_ptr<const movie::Member> standIn = spritesOf(vm).at(channel).state.look.standIn;
    liveMovieOf(vm).putMember(std::move(member));
    // Variables are filled in only once a frame, and the next event must still meet the words that are seen.
    if (standIn && standIn->as<movie::Text>()) {
        movie::Member shown = *standIn;
        shown.as<movie::Text>()->scrollTop = scrollTop;
        spritesOf(vm)[channel].state.look.standIn = std::make_shared<const movie::Member>(std::move(shown));
    }
}

/// How far the text moves for each pixel that its handle does.
double gearingOf(const TextFit& fit)
{
    return 1.0 * fit.hiddenHeight / std::max(fit.bar.height() - fit.handle.height(), 1);
}

} // namespace

std::optional<ShownLink> linkAt(lingo::Vm& vm, Channel channel, Point point)
{
    const movie::Text* text = textAsShown(vm, channel);
    if (!text || !movie::hasLinks(*text) || !spritesOf(vm).isHit(channel, point))
        return std::nullopt;
    const Point local = pointInBox(vm, channel, point);
    return linkInBox(vm, *textAsShown(vm, channel), local);
}

bool canScroll(lingo::Vm& vm, Channel channel)
{
    return !scrollingOf(vm, channel).bar.isEmpty();
}

bool isOnScrollBar(lingo::Vm& vm, Channel channel, Point point)
{
    return canScroll(vm, channel) && scrollingOf(vm, channel).bar.contains(pointInBox(vm, channel, point));
}

void scrollByWheel(lingo::Vm& vm, Point point, int pixelsDown)
{
    const auto scrolls = [&](Channel channel) { return canScroll(vm, channel); };
    if (const Channel channel = spritesOf(vm).frontmostAt(point, scrolls, false); channel > 0) {
        const TextFit fit = scrollingOf(vm, channel);
        scrollTextTo(vm, channel, fit, 1.0 * scrollTopOf(vm, channel, fit) + pixelsDown);
    }
}

void pressText(lingo::Vm& vm, Channel channel, Point point)
{
    inputOf(vm).textPress.reset();
    if (!canScroll(vm, channel) && !linkAt(vm, channel, point))
        return;
    const TextFit fit = scrollingOf(vm, channel);
    const Point local = pointInBox(vm, channel, point);
    const bool isOnBar = fit.bar.contains(local);
    // A press beside the handle brings its middle there.
    if (isOnBar && !fit.handle.contains(local))
        scrollTextTo(vm, channel, fit, (local.y - fit.bar.top - fit.handle.height() / 2.0) * gearingOf(fit));
    inputOf(vm).textPress = {local, scrollTopOf(vm, channel, fit), isOnBar, isOnBar};
}

bool dragText(lingo::Vm& vm, Channel channel, Point point)
{
    constexpr int tremble = 6;
    std::optional<TextPress>& press = inputOf(vm).textPress;
    if (!press || !canScroll(vm, channel) || (!press->isOnBar && (isEditable(vm, channel) || inputOf(vm).dragOffset)))
        return false;
    const TextFit fit = scrollingOf(vm, channel);
    const int moved = pointInBox(vm, channel, point).y - press->point.y;
    press->hasScrolled = press->hasScrolled || std::abs(moved) > tremble;
    if (press->hasScrolled)
        scrollTextTo(vm, channel, fit, press->scrollTop + moved * (press->isOnBar ? gearingOf(fit) : -1));
    return true;
}

std::optional<ShownLink> releaseText(lingo::Vm& vm, Channel channel, Point point)
{
    const std::optional<TextPress> press = std::exchange(inputOf(vm).textPress, std::nullopt);
    std::optional<ShownLink> link = press && !press->hasScrolled ? linkAt(vm, channel, point) : std::nullopt;
    if (!link || link != linkInBox(vm, *textAsShown(vm, channel), press->point))
        return std::nullopt;
    return link;
}

} // namespace footlight::runtime

#include "app/web/Description.h"

#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"
#include "model/runtime/play/Buttons.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/TextPointer.h"

#include <nlohmann/json.hpp>

namespace footlight::web {

namespace {

struct Part {
    const runtime::DisplayItem* item;
    Rect rect;
    std::string_view role;
    std::string label; ///< What is read in place of its text.
    std::string name; ///< For want of that.
    int link = 0; ///< Which of its text's links this is, from 1.
};

Rect shownRect(const runtime::DisplayList& picture, const runtime::DisplayItem& item)
{
    return item.bounds().intersected(Rect::at({}, picture.size));
}

/// Empty for a sprite that is only there to be seen.
std::string_view roleOf(lingo::Vm& vm, const runtime::DisplayItem& item, bool isDescribed)
{
    const auto* text = item.member->as<movie::Text>();
    const lingo::Symbol clicks[] = {runtime::eventsOf(vm).mouseDown, runtime::eventsOf(vm).mouseUp};
    if (text && text->kind == movie::TextKind::CheckBox)
        return "checkbox";
    if (text && text->kind == movie::TextKind::RadioButton)
        return "radio";
    if (text && runtime::isEditable(vm, item.channel))
        return "textbox";
    if (item.member->type() == MemberType::Button || runtime::spriteHandles(vm, item.channel, clicks, true))
        return "button";
    return text && !isDescribed ? "paragraph" : isDescribed ? "img" : "";
}

/// Those of the last part. Each lies over the first of its lines that can be seen.
void addLinks(std::vector<Part>& parts, runtime::MediaSource& media, std::size_t mostParts)
{
    const Part whole = parts.back(); // A copy, since the list grows.
    const movie::Text& text = *whole.item->member->as<movie::Text>();
    const Rect box = Rect::at({}, whole.item->rect.size());
    const int firstSeen = media.caretAt(text, {});
    int number = 0;
    for (const auto [start, end] : movie::linksIn(text)) {
        ++number;
        const int first = std::max(start, firstSeen);
        const int last = std::min(
            {end, static_cast<int>(characterCount(text.text)), text.visibleChars < 0 ? end : text.visibleChars});
        if (first >= last)
            continue;
        Rect line = media.caretRect(text, first);
        if (line.top >= box.bottom || parts.size() >= mostParts)
            break;
        for (int index = first + 1; index <= last && media.caretRect(text, index).top == line.top; ++index)
            line = line.united(media.caretRect(text, index));
        const Rect rect = whole.item->placement()
                              .bounds(line.intersected(box).translated(whole.item->rect.topLeft()))
                              .intersected(whole.rect);
        const std::size_t from = byteOffset(text.text, start);
        if (!rect.isEmpty())
            parts.push_back(
                {whole.item, rect, "link", text.text.substr(from, byteOffset(text.text, last) - from), {}, number});
    }
}

std::vector<Part> partsOf(runtime::Playback& playback)
{
    // Nobody could listen to more.
    constexpr std::size_t mostParts = 300;
    std::vector<Part> parts;
    for (const runtime::DisplayItem& item : playback.picture().items) {
        if (!isSpriteChannel(item.channel) || item.masking.own != 0 || parts.size() >= mostParts)
            continue;
        const movie::Span* span = runtime::movieOf(playback.vm()).span(item.span);
        const std::string_view role = roleOf(playback.vm(), item, span && !span->description.empty());
        const Rect rect = role.empty() ? Rect() : shownRect(playback.picture(), item);
        // A clear sprite is a common way to make part of a picture clickable.
        if (rect.isEmpty() || (item.blend <= 0 && role != "button"))
            continue;

        parts.push_back({&item, rect, role, span ? span->description : "",
                         span && !span->name.empty() ? span->name : item.member->name});
        if (const auto* text = item.member->as<movie::Text>(); text && movie::hasLinks(*text))
            addLinks(parts, runtime::mediaOf(playback.vm()), mostParts);
    }
    return parts;
}

/// Words that lie on a picture button are its caption, and are not read twice.
void takeCaptions(std::vector<Part>& parts)
{
    for (auto words = parts.begin(); words != parts.end(); ++words) {
        const auto isUnder = [&](const Part& each) {
            return words->role == "paragraph" && each.role == "button" && each.label.empty()
                   && !each.item->member->as<movie::Text>()
                   && each.rect.contains(
                       Point{(words->rect.left + words->rect.right) / 2, (words->rect.top + words->rect.bottom) / 2})
                   && each.rect.height() <= 4 * words->rect.height();
        };
        if (const auto button = std::find_if(parts.begin(), words, isUnder); button != words) {
            button->label = words->item->member->as<movie::Text>()->text;
            words->role = {};
        }
    }
    std::erase_if(parts, [](const Part& each) { return each.role.empty(); });
}

} // namespace

std::string descriptionOf(runtime::Playback& playback)
{
    const auto shortened = [](const std::string& text) { return text.substr(0, byteOffset(text, 20'000)); };
    std::vector<Part> parts = partsOf(playback);
    takeCaptions(parts);
    auto all = nlohmann::ordered_json::array();
    for (const auto& [item, rect, role, label, name, link] : parts) {
        const auto* text = link == 0 ? item->member->as<movie::Text>() : nullptr;
        auto& part = all.emplace_back();
        part["channel"] = item->channel;
        part["role"] = role;
        part["label"] = shortened(label.empty() && (!text || role == "textbox") ? name : label);
        part["text"] = text ? shortened(text->text) : "";
        part["isOn"] = text && text->hilite;
        part["hasCaret"] = text && item->selection.has_value();
        part["isDisabled"] = !runtime::isEnabled(playback.vm(), item->channel);
        part["link"] = link;
        const int hidden
            = text && movie::scrolls(*text) ? runtime::mediaOf(playback.vm()).fitOf(*text).hiddenHeight : 0;
        const int above = text ? std::clamp(text->scrollTop, 0, hidden) : 0;
        for (const int room : {above, hidden - above})
            part["room"].push_back(room);
        for (const int edge : {rect.left, rect.top, rect.right, rect.bottom})
            part["rect"].push_back(edge);
    }
    return all.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::optional<Point> placeToClick(runtime::Playback& playback, Channel channel, std::optional<Rect> link)
{
    const runtime::DisplayList& picture = playback.picture();
    const auto item = std::ranges::find(picture.items, channel, &runtime::DisplayItem::channel);
    const Rect rect = link.value_or(item == picture.items.end() ? Rect() : shownRect(picture, *item));
    constexpr int sixteenths[] = {8, 6, 10, 4, 12, 2, 14, 1, 15};
    for (const int down : sixteenths) {
        for (const int across : sixteenths) {
            const Point place{rect.left + rect.width() * across / 16, rect.top + rect.height() * down / 16};
            if (runtime::mouseTargetAt(playback.vm(), place) == channel
                && runtime::linkAt(playback.vm(), channel, place).has_value() == link.has_value())
                return place;
        }
    }
    return std::nullopt;
}

} // namespace footlight::web

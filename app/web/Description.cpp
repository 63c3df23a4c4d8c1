#include "app/web/Description.h"

#include "model/base/Unicode.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/Pointer.h"

#include <nlohmann/json.hpp>

namespace footlight::web {

namespace {

struct Part {
    const runtime::DisplayItem* item;
    Rect rect;
    std::string_view role;
    std::string label; ///< What is read in place of its text.
    std::string name; ///< For want of that.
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

std::vector<Part> partsOf(runtime::Playback& playback)
{
    // Nobody could listen to more.
    constexpr std::size_t mostParts = 300;
    std::vector<Part> parts;
    for (const runtime::DisplayItem& item : playback.picture().items) {
        if (!isSpriteChannel(item.channel) || parts.size() == mostParts)
            continue;
        const movie::Span* span = runtime::movieOf(playback.vm()).span(item.span);
        const std::string_view role = roleOf(playback.vm(), item, span && !span->description.empty());
        const Rect rect = role.empty() ? Rect() : shownRect(playback.picture(), item);
        // A clear sprite is a common way to make part of a picture clickable.
        if (!rect.isEmpty() && (item.blend > 0 || role == "button"))
            parts.push_back({&item, rect, role, span ? span->description : "",
                             span && !span->name.empty() ? span->name : item.member->name});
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
    for (const auto& [item, rect, role, label, name] : parts) {
        const auto* text = item->member->as<movie::Text>();
        auto& part = all.emplace_back();
        part["channel"] = item->channel;
        part["role"] = role;
        part["label"] = shortened(label.empty() && (!text || role == "textbox") ? name : label);
        part["text"] = text ? shortened(text->text) : "";
        part["isOn"] = text && text->hilite;
        part["hasCaret"] = item->selection.has_value();
        for (const int edge : {rect.left, rect.top, rect.right, rect.bottom})
            part["rect"].push_back(edge);
    }
    return all.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::optional<Point> placeToClick(runtime::Playback& playback, Channel channel)
{
    const runtime::DisplayList& picture = playback.picture();
    const auto item = std::ranges::find(picture.items, channel, &runtime::DisplayItem::channel);
    const Rect rect = item == picture.items.end() ? Rect() : shownRect(picture, *item);
    constexpr int sixteenths[] = {8, 6, 10, 4, 12, 2, 14, 1, 15};
    for (const int down : sixteenths) {
        for (const int across : sixteenths) {
            const Point place{rect.left + rect.width() * across / 16, rect.top + rect.height() * down / 16};
            if (runtime::mouseTargetAt(playback.vm(), place) == channel)
                return place;
        }
    }
    return std::nullopt;
}

} // namespace footlight::web

#include "views/stage/EditingLooks.h"

#include "model/base/Unicode.h"
#include "model/runtime/probe/Probe.h"

namespace footlight::views {

std::optional<runtime::DisplayList> EditingLooks::appliedTo(const runtime::DisplayList& picture,
                                                            const movie::Movie& movie, runtime::MediaSource& media,
                                                            Frame frame)
{
    // Each takes a few milliseconds, and all may be dragged at once.
    constexpr std::size_t mostLooks = 24;
    std::optional<runtime::DisplayList> shown;
    std::map<SpanId, Known> before = std::exchange(m_known, {});
    for (std::size_t index = 0; index < picture.items.size() && m_known.size() < mostLooks; ++index) {
        const runtime::DisplayItem& item = picture.items[index];
        const std::vector<movie::Attachment>& behaviors = movie.span(item.span)->behaviors;
        const auto found = std::ranges::find_if(
            behaviors, [&](const movie::Attachment& each) { return hasLook(movie.shareMember(each.script)); });
        if (found == behaviors.end())
            continue;
        Known& known = m_known[item.span] = std::move(before[item.span]);
        if (known.script != movie.shareMember(found->script) || known.attachment != *found || known.authored != item)
            known = {movie.shareMember(found->script), *found, item,
                     runtime::lookWhileEditing(movie, media, *found, {item.channel, frame})};
        if (!shown)
            shown = picture;
        shown->items[index] = known.look.value_or(item);
    }
    return shown;
}

bool EditingLooks::hasLook(const std::shared_ptr<const movie::Member>& script)
{
    if (!script || !script->script)
        return false;
    auto& [known, has] = m_scripts[script->id];
    if (std::exchange(known, script) != script)
        has = foldCase(script->script->contents()).find(foldCase(runtime::editingLookHandler)) != std::string::npos;
    return has;
}

} // namespace footlight::views

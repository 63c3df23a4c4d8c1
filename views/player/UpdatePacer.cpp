#include "views/player/UpdatePacer.h"

#include <map>

namespace footlight::player {

namespace {

std::set<Channel> changedChannels(const runtime::DisplayList& before, const runtime::DisplayList& after)
{
    std::map<Channel, const runtime::DisplayItem*> old;
    for (const runtime::DisplayItem& item : before.items)
        old[item.channel] = &item;
    std::set<Channel> changed;
    for (const runtime::DisplayItem& item : after.items) {
        const auto previous = old.extract(item.channel);
        if (!previous || *previous.mapped() != item)
            changed.insert(item.channel);
    }
    for (const auto& [channel, item] : old)
        changed.insert(channel);
    if (before.color != after.color)
        changed.insert(scriptChannel);
    return changed;
}

} // namespace

void UpdatePacer::startFrame()
{
    m_changed.clear();
    m_updates = 0;
}

runtime::Time UpdatePacer::noteUpdate(const runtime::DisplayList& before, const runtime::DisplayList& after,
                                      runtime::Time now)
{
    // More calls than the sprites, the frame and the movie can account for come from a loop too.
    bool isRepeat = ++m_updates > after.items.size() + 2;
    for (const Channel channel : changedChannels(before, after))
        isRepeat = !m_changed.insert(channel).second || isRepeat;
    if (!isRepeat)
        return now;
    constexpr runtime::Time period(1'000'000 / 60);
    // Counting from the previous due time keeps the rate true although timers are late.
    m_due = (now - m_due < period ? m_due : now) + period;
    return m_due;
}

} // namespace footlight::player

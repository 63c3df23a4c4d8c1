#include "model/runtime/scene/SceneChanges.h"

#include <functional>
#include <numeric>

namespace footlight::runtime {

SceneChanges SceneChanges::between(const DisplayList& before, const DisplayList& after, std::optional<Rect> limits)
{
    SceneChanges changes;
    changes.m_limits = limits;
    changes.addDifferences(before, after);
    return changes;
}

void SceneChanges::addStage(Size size)
{
    if (!size.isEmpty())
        merge(m_limits.value_or(Rect::at({}, size)));
}

void SceneChanges::add(const DisplayItem& item, const DisplayList& picture)
{
    // Clipping to more pieces than this costs more than it saves.
    constexpr std::size_t mostAreas = 48;
    m_channels.set(std::max(item.channel, scriptChannel) % m_channels.size());
    const Rect stage = m_limits.value_or(Rect::at({}, picture.size));
    if (m_isMerged && m_areas.front().contains(stage))
        return;
    const Rect area = item.paintedBounds().intersected(stage);
    if (area.isEmpty())
        return;
    if (!m_isMerged && m_areas.size() < mostAreas)
        return m_areas.push_back(area);
    merge(area);
    // Painting with no clip at all is then quicker.
    if (const Rect& all = m_areas.front(); 4LL * all.width() * all.height() > 3LL * stage.width() * stage.height())
        merge(stage);
}

void SceneChanges::addDifferences(const DisplayList& before, const DisplayList& after)
{
    if (before.size != after.size || before.color != after.color || before.transition != after.transition) {
        addStage(before.size);
        addStage(after.size);
        m_channels.set(scriptChannel);
    }
    // Whatever is passed over is the same sprites in the same order, however the lists were sorted.
    auto old = before.items.begin();
    auto fresh = after.items.begin();
    while (old != before.items.end() || fresh != after.items.end()) {
        const bool takesOld
            = fresh == after.items.end() || (old != before.items.end() && old->channel <= fresh->channel);
        const bool takesFresh = !takesOld || (fresh != after.items.end() && old->channel == fresh->channel);
        const bool isSame = takesOld && takesFresh && *old == *fresh;
        // All of what a mask hid comes into sight when it goes.
        if ((takesOld ? old->masking.own : 0) != (takesFresh ? fresh->masking.own : 0))
            addStage(after.size);
        if (takesOld && !isSame)
            add(*old, before);
        if (takesFresh && !isSame)
            add(*fresh, after);
        old += takesOld ? 1 : 0;
        fresh += takesFresh ? 1 : 0;
    }
}

void SceneChanges::merge(const Rect& area)
{
    m_areas.assign(1, std::accumulate(m_areas.begin(), m_areas.end(), area, std::mem_fn(&Rect::united)));
    m_isMerged = true;
}

} // namespace footlight::runtime

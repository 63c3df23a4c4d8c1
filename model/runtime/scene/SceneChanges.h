#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <bitset>

namespace footlight::runtime {

/// What must be painted again to turn one picture of the stage into another.
class SceneChanges {
public:
    /// The script channel stands for whatever is no sprite. Those above the score's share the bits of the score's.
    using Channels = std::bitset<movie::maxChannel + 1>;

    /// `limits` take the place of the stage, for a view that shows what lies beside it.
    static SceneChanges between(const DisplayList& before, const DisplayList& after, std::optional<Rect> limits = {});

    void addStage(Size size);
    /// Takes an item that has come to a picture or left it.
    void add(const DisplayItem& item, const DisplayList& picture);
    void addDifferences(const DisplayList& before, const DisplayList& after);

    bool isEmpty() const { return m_areas.empty(); }
    /// Parts of the stage, which may overlap. There are never many.
    const std::vector<Rect>& areas() const { return m_areas; }
    /// Those whose sprites differ, on the stage or off it.
    const Channels& channels() const { return m_channels; }

private:
    void merge(const Rect& area);

    std::optional<Rect> m_limits;
    std::vector<Rect> m_areas;
    bool m_isMerged = false; ///< There is one area, which grows.
    Channels m_channels;
};

} // namespace footlight::runtime

#pragma once

#include "model/base/Geometry.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace footlight::motion {

/// Finds the boxes in an area, in a time that does not grow with the number of those elsewhere.
class Grid {
public:
    Grid() = default;
    explicit Grid(std::vector<RectF> boxes);

    /// Calls `visit(index)` once for each box that meets the area.
    template <typename Visit>
    void forEachIn(const RectF& area, const Visit& visit) const
    {
        const auto offer = [&](std::uint32_t index) {
            if (m_boxes[index].meets(area))
                visit(index);
        };
        const Rect cells = cellsOf(area);
        if (countOf(cells) >= std::ssize(m_boxes)) {
            for (std::uint32_t index = 0; index < m_boxes.size(); ++index)
                offer(index);
            return;
        }
        for (const std::uint32_t index : m_large)
            offer(index);
        forEachCell(cells, [&](Point cell) {
            const std::size_t bucket = bucketOf(cell);
            for (std::uint32_t at = m_starts[bucket]; at < m_starts[bucket + 1]; ++at) {
                // A box counts in the first of the cells that it shares with the area.
                const Entry& entry = m_entries[at];
                if (entry.cell == cell && (entry.isLeftmost || cell.x == cells.left)
                    && (entry.isTopmost || cell.y == cells.top))
                    offer(entry.index);
            }
        });
    }

    /// Calls `visit(lower, higher)` once for the indices of each two boxes that meet.
    template <typename Visit>
    void forEachPair(const Visit& visit) const
    {
        for (auto first = m_entries.begin(); first != m_entries.end(); ++first) {
            const auto end = m_entries.begin() + m_starts[bucketOf(first->cell) + 1];
            // They count in the first of the cells that they share. In a bucket, the higher indices come first.
            for (auto second = first + 1; second != end; ++second) {
                if (first->cell == second->cell && (first->isLeftmost || second->isLeftmost)
                    && (first->isTopmost || second->isTopmost) && m_boxes[first->index].meets(m_boxes[second->index]))
                    visit(second->index, first->index);
            }
        }
        for (const std::uint32_t large : m_large) {
            forEachIn(m_boxes[large], [&](std::uint32_t other) {
                if (other > large || !std::ranges::binary_search(m_large, other))
                    visit(std::min(large, other), std::max(large, other));
            });
        }
    }

private:
    struct Entry {
        Point cell;
        std::uint32_t index = 0;
        bool isLeftmost = false;
        bool isTopmost = false;
    };

    static std::int64_t countOf(const Rect& cells) { return std::int64_t{cells.width()} * cells.height(); }

    template <typename Visit>
    static void forEachCell(const Rect& cells, const Visit& visit)
    {
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x)
                visit(Point{x, y});
        }
    }

    Rect cellsOf(const RectF& area) const
    {
        return {floorCoordinate(area.left * m_scale), floorCoordinate(area.top * m_scale),
                floorCoordinate(area.right * m_scale) + 1, floorCoordinate(area.bottom * m_scale) + 1};
    }

    std::size_t bucketOf(Point cell) const
    {
        return (static_cast<std::uint32_t>(cell.x) + static_cast<std::uint32_t>(cell.y) * 40'503U)
               & (m_starts.size() - 2);
    }

    std::vector<RectF> m_boxes;
    double m_scale = 1; ///< Cells to a pixel.
    std::vector<std::uint32_t> m_large; ///< Those that would take too many cells.
    std::vector<Entry> m_entries; ///< By bucket.
    std::vector<std::uint32_t> m_starts; ///< Of each bucket's entries, and then their end.
};

} // namespace footlight::motion

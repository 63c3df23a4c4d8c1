#include "model/motion/Grid.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace footlight::motion {

Grid::Grid(std::vector<RectF> boxes)
    : m_boxes(std::move(boxes))
{
    if (m_boxes.empty())
        return;
    // A cell is twice as large as a usual box.
    constexpr std::size_t samples = 32;
    std::vector<double> sides;
    for (std::size_t index = 0; index < m_boxes.size(); index += 1 + m_boxes.size() / samples)
        sides.push_back(std::max(m_boxes[index].width(), m_boxes[index].height()));
    std::ranges::sort(sides);
    m_scale = 1 / std::clamp(2 * sides[sides.size() / 2], 8.0, 1024.0);

    constexpr int mostCells = 128;
    m_starts.resize(std::bit_ceil(2 * m_boxes.size()) + 1);
    for (std::uint32_t index = 0; index < m_boxes.size(); ++index) {
        if (const Rect cells = cellsOf(m_boxes[index]); countOf(cells) > mostCells)
            m_large.push_back(index);
        else
            forEachCell(cells, [this](Point cell) { ++m_starts[bucketOf(cell)]; });
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(m_starts.back());
    for (std::uint32_t index = 0; index < m_boxes.size(); ++index) {
        if (const Rect cells = cellsOf(m_boxes[index]); countOf(cells) <= mostCells) {
            forEachCell(cells, [&](Point cell) {
                m_entries[--m_starts[bucketOf(cell)]] = {cell, index, cell.x == cells.left, cell.y == cells.top};
            });
        }
    }
}

} // namespace footlight::motion

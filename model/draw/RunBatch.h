#pragma once

#include "model/draw/Blending.h"

#include <array>

namespace footlight::draw {

/// Gathers the rows of a quad, so that the short rows of a small sprite share one call of a kernel.
class RunBatch {
public:
    /// With no paint, the target's pixels are replaced.
    explicit RunBatch(const Paint* paint)
        : m_paint(paint)
    {
    }

    bool isFull() const { return m_count == m_runs.size(); }
    /// It must not be full.
    void add(Run run) { m_runs[m_count++] = run; }

    void flush()
    {
        blend(std::span(m_runs.data(), m_count), m_paint);
        m_count = 0;
    }

private:
    const Paint* m_paint;
    std::size_t m_count = 0;
    std::array<Run, 64> m_runs;
};

} // namespace footlight::draw

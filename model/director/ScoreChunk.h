#pragma once

#include "model/director/Container.h"

namespace footlight::director {

/// A span as Director 6 and later store it. What it shows is in the frame stream.
struct StoredSpan {
    struct Behavior {
        Slot script;
        std::string_view parameters; ///< The text of a property list, or empty.
    };

    Channel channel = scriptChannel;
    Frame start = 1;
    Frame end = 1;
    bool isLocked = false;
    std::string_view name;
    std::vector<int> keyframes; ///< Offsets from the start.
    std::vector<Behavior> behaviors;
};

/// The parts of a score or a film loop. Each throws Damage.
class ScoreChunk {
public:
    ScoreChunk(const Container& container, const Reader& chunk);

    Reader frameStream() const;
    /// None before Director 6.
    std::size_t spanCount() const;
    /// None for a span of an effects channel, which has nothing that the frame stream lacks.
    std::optional<StoredSpan> span(std::size_t index) const;

private:
    Reader entry(std::size_t index) const;

    const Container& m_container;
    Reader m_chunk;
    bool m_hasEntries;
};

} // namespace footlight::director

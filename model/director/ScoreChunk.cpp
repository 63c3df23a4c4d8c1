#include "model/director/ScoreChunk.h"

namespace footlight::director {

ScoreChunk::ScoreChunk(const Container& container, const Reader& chunk)
    : m_container(container)
    , m_chunk(chunk)
    , m_hasEntries(chunk.has(4, 4) && chunk.s32(4) == -3)
{
}

Reader ScoreChunk::entry(std::size_t index) const
{
    if (index >= m_chunk.u32(12))
        return m_chunk.part(0, 0);
    const Reader offsets = m_chunk.part(24, 4 * m_chunk.u32(16));
    return m_chunk.from(24 + offsets.size()).between(offsets.u32(4 * index), offsets.u32(4 * index + 4));
}

Reader ScoreChunk::frameStream() const
{
    return m_hasEntries ? entry(0) : m_chunk;
}

std::size_t ScoreChunk::spanCount() const
{
    const Reader list = m_hasEntries ? entry(1) : Reader();
    return list.isEmpty() ? 0 : list.part(4, 4 * list.u32(0)).size() / 4;
}

std::optional<StoredSpan> ScoreChunk::span(std::size_t index) const
{
    constexpr int effectRecords = 6;
    constexpr std::size_t firstKeyframe = 40;
    const auto take = [this](std::size_t which) {
        const Reader found = entry(which);
        m_container.spend(found.size());
        return found;
    };
    const std::size_t first = entry(1).u32(4 + 4 * index);
    const Reader record = take(first);
    const int row = record.s32(16);
    if (row != 0 && row < effectRecords)
        return std::nullopt;
    StoredSpan span{.channel = row == 0 ? scriptChannel : row - effectRecords + 1,
                    .start = record.s32(0),
                    .end = record.s32(4),
                    .isLocked = (record.u32(12) & 4) != 0,
                    .name = take(first + 2).terminatedString()};
    for (std::size_t at = firstKeyframe; record.has(at, 4); at += 4)
        span.keyframes.push_back(record.s32(at));
    const Reader behaviors = take(first + 1);
    for (std::size_t at = 0; behaviors.has(at, 8); at += 8) {
        const std::size_t parameters = behaviors.u32(at + 4);
        span.behaviors.push_back({behaviors.slot(at), parameters == 0 ? "" : take(parameters).terminatedString()});
    }
    return span;
}

} // namespace footlight::director

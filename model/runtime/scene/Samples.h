#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace footlight::runtime {

/// A sound that can be read from any place. Reading may decode, so it is for one thread.
class Samples {
public:
    /// Is asked only for frames that the sound has.
    using Reader = std::function<void(std::int64_t first, std::span<float> out)>;

    /// No sound at all.
    Samples() = default;
    Samples(int rate, int channels, std::int64_t frameCount, Reader reader);

    std::size_t frameCount() const { return static_cast<std::size_t>(m_frameCount); }
    /// Fills `out` with the frames from `first` on, interleaved, from -1 to 1. Before the sound its first frame is
    /// repeated, and after it its last, so that a filter sees no jump at either end.
    void read(std::int64_t first, std::span<float> out) const;
    /// Those of `count` frames from `first` on that the sound has.
    std::vector<float> frames(std::size_t first, std::size_t count) const;

    int rate = 44100;
    int channels = 1; ///< 1 or 2.

private:
    std::int64_t m_frameCount = 0;
    Reader m_reader;
};

inline Samples::Samples(int rate, int channels, std::int64_t frameCount, Reader reader)
    : rate(rate)
    , channels(channels)
    , m_frameCount(frameCount)
    , m_reader(std::move(reader))
{
}

inline void Samples::read(std::int64_t first, std::span<float> out) const
{
    if (m_frameCount == 0) {
        std::ranges::fill(out, 0.0F);
        return;
    }
    while (!out.empty()) {
        const std::int64_t nearest = std::clamp<std::int64_t>(first, 0, m_frameCount - 1);
        const std::int64_t count
            = nearest == first ? std::min<std::int64_t>(std::ssize(out) / channels, m_frameCount - first) : 1;
        m_reader(nearest, out.first(count * channels));
        out = out.subspan(count * channels);
        first += count;
    }
}

inline std::vector<float> Samples::frames(std::size_t first, std::size_t count) const
{
    std::vector<float> out(std::min(count, frameCount() - std::min(first, frameCount())) * channels);
    read(static_cast<std::int64_t>(first), out);
    return out;
}

} // namespace footlight::runtime

#include "model/runtime/scene/SoundBlocks.h"

#include "model/base/RecentValues.h"

#include <memory>

namespace footlight::runtime {

Samples samplesInBlocks(int rate, int channels, std::int64_t frameCount, BlockDecoder decode)
{
    // About a third of a second, which decodes in a millisecond or two.
    constexpr std::int64_t blockFrames = 1 << 14;
    const auto blocks = std::make_shared<RecentValues<std::int64_t, std::vector<float>>>(soundCacheMegabytes);
    const auto read = [=, decode = std::move(decode)](std::int64_t first, std::span<float> out) {
        while (!out.empty()) {
            const std::int64_t start = first / blockFrames * blockFrames;
            const std::vector<float>* block = blocks->find(start);
            if (const std::int64_t length = std::min(blockFrames, frameCount - start); !block)
                block = &blocks->keep(start, decode(start, length), length * channels * sizeof(float));
            const auto from = std::span(*block).subspan((first - start) * channels);
            const std::size_t count = std::min(from.size(), out.size());
            std::copy_n(from.begin(), count, out.begin());
            out = out.subspan(count);
            first += static_cast<std::int64_t>(count) / channels;
        }
    };
    return {rate, channels, frameCount, read};
}

} // namespace footlight::runtime

#pragma once

#include "model/base/RecentValues.h"
#include "model/compose/VideoIndex.h"
#include "model/media/Vp8Decoder.h"

namespace footlight::media {

/// Any frame of any video, within a fixed amount of memory. A decoder stays where it stopped, so that each of several
/// sprites that play one video finds the one that is just behind it.
class VideoFrames {
public:
    /// Halved while it stays as large as `wanted`. Null if it cannot be had.
    draw::SharedTexture frame(const movie::Video& video, int number, Size wanted);
    /// Why some of it cannot be shown, as far as is known without decoding it all. Empty for a sound one.
    std::string problem(const movie::Video& video);

private:
    struct Reel {
        int serial = 0;
        movie::File file; ///< Holding it keeps another from being given its address.
        Result<compose::VideoIndex> index;
        bool isDamaged = false;
    };

    struct Head {
        int reel = 0;
        int frame = -1; ///< The last that it decoded.
        std::size_t bytes = 0;
        std::int64_t usedAt = 0; ///< By `m_decodings`.
        Vp8Decoder decoder;
    };

    struct Key {
        int reel = 0;
        int frame = 0;
        int halvings = 0;

        std::size_t hash() const { return hashOf(reel, frame, halvings); }
        bool operator==(const Key&) const = default;
    };

    Reel& reelOf(const movie::File& file);
    /// Each time that a video starts over or jumps, it leaves a decoder behind.
    void dropWhatIsIdle();
    Head& headFor(const Key& key, Size size);
    draw::SharedTexture decode(compose::VideoIndex& index, const Key& key);

    int m_lastSerial = 0;
    std::int64_t m_decodings = 0;
    std::int64_t m_wentBackAt = 0;
    RecentValues<const void*, Reel> m_reels{256};
    std::list<Head> m_heads; ///< The latest first.
    RecentValues<Key, draw::SharedTexture> m_shown{40};
    /// Those on the way to a frame that was reached by going back, which are likely to be asked for next.
    std::optional<RecentValues<Key, draw::SharedTexture>> m_passed;
};

} // namespace footlight::media

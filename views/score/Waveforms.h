#pragma once

#include "model/media/RecentValues.h"
#include "model/movie/Member.h"

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

/// How loud a sound is from moment to moment.
struct Waveform {
    static constexpr int peaksPerSecond = 1000;

    double seconds = 0; ///< Zero for a sound that cannot be read.
    std::vector<float> peaks; ///< The loudest is 1, so that quiet sounds show too.

    /// The highest peak between two times; none once a sound that does not loop has ended.
    std::optional<float> peakBetween(double from, double to, bool loops) const;
};

/// Keeps the waveforms of the sounds that were drawn last.
class Waveforms {
public:
    explicit Waveforms(media::MediaCache& media);

    /// Valid until the next call. The member must be a sound.
    const Waveform& of(const movie::Member& sound);

private:
    struct Entry {
        std::shared_ptr<const std::string> source; ///< Held, so that no other file is given its address.
        Waveform waveform;
    };

    media::MediaCache& m_media;
    media::RecentValues<const void*, Entry> m_known{64};
};

} // namespace footlight::views

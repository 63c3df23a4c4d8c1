#pragma once

#include "model/base/RecentValues.h"
#include "model/movie/Member.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>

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

/// Keeps the waveforms of the sounds that were drawn last. That of a long sound has no peaks until another thread has
/// read it through.
class Waveforms {
public:
    /// `onReady` is called on this thread each time that a long sound has got its peaks.
    Waveforms(media::MediaCache& media, std::function<void()> onReady);
    ~Waveforms();

    /// Valid until the next call. The member must be a sound.
    const Waveform& of(const movie::Member& sound);

private:
    struct Entry {
        std::shared_ptr<const std::string> source; ///< Held, so that no other file is given its address.
        Waveform waveform;
    };

    const Waveform& keep(const std::shared_ptr<const std::string>& source, Waveform waveform);
    void measureLater(const std::shared_ptr<const std::string>& source);

    media::MediaCache& m_media;
    std::function<void()> m_onReady;
    RecentValues<const void*, Entry> m_known{64};
    std::atomic<bool> m_isClosing = false;
    QObject m_inbox; ///< Receives the other thread's results, and drops those that come too late.
    QThreadPool m_worker;
};

} // namespace footlight::views

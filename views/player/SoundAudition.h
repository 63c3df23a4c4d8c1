#pragma once

#include "model/movie/Span.h"
#include "model/runtime/scene/MediaSource.h"

#include <QElapsedTimer>
#include <QObject>

class QTimer;

namespace footlight::runtime {
struct SoundChannel;
}

namespace footlight::player {

class AudioOutput;

/// Plays one sound member once, outside any movie. With no sound device it is silent and takes the same time.
class SoundAudition : public QObject {
    Q_OBJECT

public:
    /// The media source must outlive it.
    explicit SoundAudition(runtime::MediaSource& media, QObject* parent = nullptr);
    ~SoundAudition() override;

    /// Replaces whatever is playing. False for a member that is not a readable sound.
    bool play(const movie::Member& member);
    /// As a span of this length would play it.
    bool play(const movie::Member& member, const movie::SoundCue& cue, double seconds);
    void stop();

    /// The member being played, or none.
    MemberId member() const { return m_member; }
    bool isPlaying() const { return m_channel != nullptr; }

signals:
    void playingChanged(bool playing);

private:
    void feed();

    runtime::MediaSource& m_media;
    QTimer* m_timer;
    std::unique_ptr<AudioOutput> m_output;
    std::unique_ptr<runtime::SoundChannel> m_channel;
    MemberId m_member;
    QElapsedTimer m_clock;
    qint64 m_framesFed = 0;
    movie::SoundCue m_cue;
    double m_seconds = 0;
};

} // namespace footlight::player

#include "views/player/SoundAudition.h"

#include "model/movie/score/SoundEdits.h"
#include "model/runtime/play/Mixer.h"
#include "views/player/AudioOutput.h"

#include <QTimer>

namespace footlight::player {

SoundAudition::SoundAudition(runtime::MediaSource& media, QObject* parent)
    : QObject(parent)
    , m_media(media)
    , m_timer(new QTimer(this))
{
    m_timer->setInterval(10);
    m_timer->setTimerType(Qt::PreciseTimer);
    connect(m_timer, &QTimer::timeout, this, &SoundAudition::feed);
}

SoundAudition::~SoundAudition() = default;

bool SoundAudition::play(const movie::Member& member)
{
    const std::shared_ptr<const runtime::Samples> samples = m_media.samples(member);
    return play(member, {}, samples ? static_cast<double>(samples->frameCount()) / samples->rate : 0);
}

bool SoundAudition::play(const movie::Member& member, const movie::SoundCue& cue, double seconds)
{
    stop();
    std::optional<runtime::Voice> voice = runtime::Voice::of(member, m_media);
    if (!voice)
        return false;
    voice->loopStart = std::min(cue.skipped / 1000.0 * voice->samples->rate, voice->end);
    m_channel = std::make_unique<runtime::SoundChannel>();
    m_channel->play(*voice);
    m_channel->voice->position = voice->loopStart;
    m_cue = cue;
    m_seconds = seconds;
    m_member = member.id;
    m_output = std::make_unique<AudioOutput>();
    m_framesFed = 0;
    m_clock.start();
    m_timer->start();
    emit playingChanged(true);
    return true;
}

void SoundAudition::stop()
{
    if (!m_channel)
        return;
    m_timer->stop();
    m_output.reset();
    m_channel.reset();
    m_member = {};
    emit playingChanged(false);
}

void SoundAudition::feed()
{
    const qint64 due = m_clock.elapsed() * runtime::sampleRate / 1000;
    std::vector<float> block(2 * (due - m_framesFed));
    // Short steps keep a fade from buzzing.
    constexpr qint64 step = 64;
    for (qint64 frame = m_framesFed; frame < due; frame += step) {
        const double played = static_cast<double>(frame) / runtime::sampleRate;
        const double level = played < m_seconds ? movie::levelOf(m_cue, played, m_seconds - played) : 0;
        m_channel->advance(&block[2 * (frame - m_framesFed)], std::min(step, due - frame), level);
    }
    m_output->write(block);
    m_framesFed = due;
    // Silence follows the sound for a moment, to push its end through the device's buffer.
    constexpr double tail = 0.2;
    if (static_cast<double>(due) >= (m_seconds + tail) * runtime::sampleRate)
        stop();
}

} // namespace footlight::player

#include "views/player/SoundAudition.h"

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
    stop();
    std::shared_ptr<const runtime::Samples> samples = m_media.samples(member);
    if (!samples)
        return false;
    // Silence follows the sound for a moment, to push its end through the device's buffer.
    constexpr qint64 tailFrames = runtime::sampleRate / 5;
    m_frameCount = static_cast<qint64>(samples->frameCount()) * runtime::sampleRate / samples->rate + tailFrames;
    m_channel = std::make_unique<runtime::SoundChannel>();
    m_channel->play(runtime::Voice::of(std::move(samples)));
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
    m_channel->advance(block.data(), due - m_framesFed);
    m_output->write(block);
    m_framesFed = due;
    if (m_framesFed >= m_frameCount)
        stop();
}

} // namespace footlight::player

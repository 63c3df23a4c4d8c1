#include "views/player/SoundAudition.h"

#include "model/runtime/Host.h"
#include "views/player/AudioOutput.h"

#include <QTimer>

#include <cmath>

namespace footlight::player {

namespace {

/// One side of a sound at a position between two of its frames; silence past its end.
float auditionSample(const runtime::Samples& samples, double position, int side)
{
    const auto at = [&](std::size_t frame) {
        return frame < samples.frameCount() ? samples.data[frame * samples.channels + side % samples.channels] : 0.0F;
    };
    const auto frame = static_cast<std::size_t>(position);
    return std::lerp(at(frame), at(frame + 1), static_cast<float>(position - std::floor(position)));
}

} // namespace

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
    m_samples = m_media.samples(member);
    if (!m_samples)
        return false;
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
    if (!m_samples)
        return;
    m_timer->stop();
    m_output.reset();
    m_samples.reset();
    m_member = {};
    emit playingChanged(false);
}

void SoundAudition::feed()
{
    const double step = static_cast<double>(m_samples->rate) / runtime::sampleRate;
    const qint64 due = m_clock.elapsed() * runtime::sampleRate / 1000;
    std::vector<float> block;
    for (; m_framesFed < due; ++m_framesFed) {
        for (int side = 0; side < 2; ++side)
            block.push_back(auditionSample(*m_samples, static_cast<double>(m_framesFed) * step, side));
    }
    m_output->write(block);
    // Silence follows the sound for a moment, to push its end through the device's buffer.
    constexpr qint64 tailFrames = runtime::sampleRate / 5;
    if (static_cast<double>(m_framesFed - tailFrames) * step >= static_cast<double>(m_samples->frameCount()))
        stop();
}

} // namespace footlight::player

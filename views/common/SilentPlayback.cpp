#include "views/common/SilentPlayback.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace footlight::views {

SilentPlayback::SilentPlayback(const movie::Movie& movie, runtime::MediaSource& media, Frame start,
                               runtime::MovieOpener opener)
    : MemoryDataHost(std::move(opener))
    , m_playback(movie, *this, media, {.startFrame = start, .isPreview = true})
{
}

void SilentPlayback::tick()
{
    using runtime::Pause;
    constexpr int stepsPerTick = 20'000;
    constexpr int mostPauses = 30;
    m_levels = {};
    for (int pauses = 0; pauses < mostPauses && !m_hasEnded; ++pauses) {
        const Pause pause = m_playback.run(stepsPerTick);
        m_busyTicks = pause == Pause::BudgetSpent ? m_busyTicks + 1 : 0;
        if (pause == Pause::Alert)
            m_alert = m_playback.alertText();
        else if (pause == Pause::Error)
            m_problem = m_playback.errors().front().message;
        else if (m_busyTicks > ticksPerSecond)
            m_problem = QCoreApplication::translate("SilentPlayback",
                                                    "A handler did not finish. Does it have an endless loop?")
                            .toStdString();
        m_hasEnded = pause == Pause::Stopped || !m_problem.empty();
        if (pause == Pause::BudgetSpent || (pause == Pause::Wait && m_playback.wakeTime() > m_now))
            break;
    }
    m_now += std::chrono::ceil<runtime::Time>(std::chrono::duration<double>(1.0 / ticksPerSecond));
}

std::optional<runtime::InputEvent> SilentPlayback::nextInput(Moment)
{
    if (m_input.empty())
        return std::nullopt;
    const runtime::InputEvent event = m_input.front();
    m_input.pop_front();
    return event;
}

void SilentPlayback::playSound(std::span<const float> samples)
{
    for (std::size_t index = 0; index < samples.size(); ++index)
        m_levels[index % 2] = std::clamp(std::abs(samples[index]), m_levels[index % 2], 1.0F);
}

} // namespace footlight::views

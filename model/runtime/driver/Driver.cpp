#include "model/runtime/driver/Driver.h"

#include "model/base/Translation.h"

namespace footlight::runtime {

namespace {

constexpr int stepsPerRun = 1000;
constexpr std::chrono::milliseconds longestTurn(8);
/// The mixer must be run this often, or the sound device runs dry.
constexpr std::chrono::milliseconds longestRest(10);
constexpr std::chrono::milliseconds longestStop(250);

} // namespace

Driver::Driver(std::shared_ptr<LiveHost> host, std::shared_ptr<Playback> playback)
    : m_host(std::move(host))
    , m_playback(std::move(playback))
{
}

void Driver::beginTurn()
{
    m_turnEnd = m_host->realTime() + longestTurn;
    m_pause = Pause::BudgetSpent;
}

std::vector<Driver::Event> Driver::next()
{
    std::vector<Event> events;
    while (events.empty() && m_host->realTime() < m_turnEnd) {
        m_pause = run(stepsPerRun);
        for (LiveHost::Message& message : m_host->takeMessages())
            events.emplace_back(std::move(message));
        if (std::optional<Event> event = eventOf(m_pause))
            events.push_back(*std::move(event));
        if (std::optional<std::string> address = m_host->takeLink())
            events.emplace_back(Linked{*std::move(address)});
        const bool goesOn = m_pause == Pause::BudgetSpent || m_pause == Pause::FrameDone
                            || (m_pause == Pause::StageUpdated && m_heldUntil <= m_host->now());
        if (!goesOn)
            m_turnEnd = Time::min();
    }
    return events;
}

std::optional<Driver::Event> Driver::eventOf(Pause pause)
{
    switch (pause) {
    case Pause::BudgetSpent:
        break;
    case Pause::FrameDone:
        m_pacer.startFrame();
        return Notice::FrameEnded;
    case Pause::Redraw:
        return Drew{m_playback->takeChanges(), true};
    case Pause::StageUpdated: {
        SceneChanges changes = m_playback->takeChanges();
        m_heldUntil = m_pacer.noteUpdate(changes.channels(), m_playback->picture().items.size(), m_host->now());
        return Drew{std::move(changes)};
    }
    case Pause::Wait:
        m_heldUntil = std::min<Time>(wakeTime(), m_host->now() + longestRest);
        return Notice::Waiting;
    case Pause::Alert:
        return Alerted{m_playback->alertText()};
    case Pause::Breakpoint:
        return Notice::Suspended;
    case Pause::Error:
        return Failed{m_playback->errors(), m_playback->hasEnded()};
    case Pause::Stopped:
        return Notice::Ended;
    }
    return std::nullopt;
}

Driver::TurnEnd Driver::endTurn()
{
    // After a new frame the next turn follows at once and finds the cursor, unless the movie is too busy ever to wait.
    m_isCursorDue = m_pause == Pause::Redraw && !m_isCursorDue;
    return {std::max(m_heldUntil - m_host->now(), Time()),
            m_isCursorDue ? std::nullopt : std::optional(m_playback->cursor())};
}

void Driver::stop()
{
    m_host->setRunning(false);
    m_playback->stop();
    const auto warn = [this](std::string message) { m_host->warn({Severity::Warning, std::move(message)}); };
    for (const Time deadline = m_host->realTime() + longestStop; m_host->realTime() < deadline;) {
        const Pause pause = m_playback->run(stepsPerRun);
        if (pause == Pause::Stopped)
            return;
        // There is nothing left to pause, so problems are only reported.
        if (pause == Pause::Alert)
            warn("alert: " + m_playback->alertText());
        if (pause == Pause::Error)
            std::ranges::for_each(m_playback->errors(), [this](const Diagnostic& each) { m_host->warn(each); });
    }
    warn(translated("endSprite or stopMovie took too long, and was cut short"));
}

} // namespace footlight::runtime

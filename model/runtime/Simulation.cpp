#include "model/runtime/Simulation.h"

#include "model/runtime/Checkpoint.h"
#include "model/runtime/Tape.h"

namespace footlight::runtime {

namespace {

/// A frame with this many polls is taken to be waiting in a loop, for input that belongs to later frames.
constexpr int pollsOfAWaitingFrame = 1000;

} // namespace

Simulation::Simulation(const movie::Movie& movie, MediaSource& media, SimulationOptions options)
    : MemoryDataHost(options.openMovie)
    , m_options(std::move(options))
    , m_tempo(movie.settings().tempo)
    , m_playback(movie, *this, media, m_options.playback)
{
    if (m_options.tape)
        m_reader = std::make_shared<TapeReader>(*m_options.tape);
}

void Simulation::schedule(std::span<const ScriptedEvent> events)
{
    for (const ScriptedEvent& event : events)
        m_input.insert(std::ranges::upper_bound(m_input, event.frame, {}, &ScriptedEvent::frame), event);
}

void Simulation::send(const InputEvent& event)
{
    const ScriptedEvent scripted{m_framesPlayed + 1, event};
    schedule({&scripted, 1});
}

void Simulation::click(Point point)
{
    send({.kind = InputEvent::Kind::Move, .point = point});
    send({.kind = InputEvent::Kind::Down});
    send({.kind = InputEvent::Kind::Up});
}

bool Simulation::play(int frames)
{
    for (int left = frames; left > 0;) {
        const Pause pause = advance();
        if (pause == Pause::Error || pause == Pause::Stopped || (m_options.isCancelled && m_options.isCancelled()))
            return false;
        left -= pause == Pause::FrameDone ? 1 : 0;
    }
    return true;
}

bool Simulation::stop()
{
    m_playback.stop();
    Pause pause = advance();
    while (pause != Pause::Error && pause != Pause::Stopped)
        pause = advance();
    return pause == Pause::Stopped;
}

Pause Simulation::advance()
{
    const Pause pause = m_playback.run(m_options.budget);
    if (m_reader && pause != Pause::BudgetSpent)
        followTape(pause);
    if (pause == Pause::Wait && !m_reader) {
        m_now = std::max(m_now, m_playback.wakeTime());
    } else if (pause == Pause::FrameDone) {
        ++m_framesPlayed;
        m_pollsInFrame = 0;
    } else if ((pause == Pause::Redraw || pause == Pause::StageUpdated) && m_options.onDraw) {
        m_options.onDraw(m_playback.picture(), m_now);
    } else if (pause == Pause::Error) {
        m_errors.insert(m_errors.end(), m_playback.errors().begin(), m_playback.errors().end());
    } else if (pause == Pause::Alert && m_options.onAlert) {
        m_options.onAlert(m_playback.alertText());
    } else if (pause == Pause::Alert) {
        m_alerts.push_back(m_playback.alertText());
    }
    return pause;
}

void Simulation::followTape(Pause pause)
{
    if (pause == Pause::Wait)
        m_reader->wait(m_playback.wakeTime());
    else
        m_reader->step();
    m_now = m_reader->time();
    if (pause != Pause::FrameDone)
        return;
    m_playback.mixSound();
    m_reader->endFrame();
    const auto hash = m_options.tape->hashes.find(m_framesPlayed + 1);
    if (!m_hasLeftTape && hash != m_options.tape->hashes.end() && hash->second != Checkpoint::hashOf(m_playback)) {
        m_hasLeftTape = true;
        warn({.severity = Severity::Warning,
              .message
              = "by frame " + std::to_string(hash->first) + " of the run, the movie differs from the recording"});
    }
}

Time Simulation::now()
{
    if (m_reader) {
        m_reader->step();
        m_now = m_reader->time();
    }
    return m_now;
}

std::chrono::local_seconds Simulation::startDate()
{
    return m_options.tape ? m_options.tape->startDate : MemoryDataHost::startDate();
}

void Simulation::notePoll()
{
    if (m_reader)
        return m_reader->poll();
    m_now += std::chrono::milliseconds(1);
    ++m_pollsInFrame;
}

std::optional<InputEvent> Simulation::nextInput(Moment moment)
{
    if (m_reader)
        return m_reader->nextInput(moment);
    std::int64_t frame = m_framesPlayed + 1;
    if (moment == Moment::InsideHandler) {
        if (m_pollsInFrame < pollsOfAWaitingFrame)
            return std::nullopt;
        frame += (m_pollsInFrame - pollsOfAWaitingFrame) * m_tempo / 1000;
    }
    if (m_input.empty() || m_input.front().frame > frame)
        return std::nullopt;
    const InputEvent event = m_input.front().event;
    m_input.pop_front();
    return event;
}

void Simulation::print(std::string_view line)
{
    if (m_options.onPrint)
        m_options.onPrint(line);
    else
        m_output.emplace_back(line);
}

void Simulation::warn(const Diagnostic& warning)
{
    if (m_options.onWarning)
        m_options.onWarning(warning);
    else
        m_warnings.push_back(warning);
}

void Simulation::playSound(std::span<const float> samples)
{
    if (m_options.onSound)
        m_options.onSound(samples);
}

} // namespace footlight::runtime

#include "model/runtime/replay/Simulation.h"

#include "model/base/Translation.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/replay/Checkpoint.h"
#include "model/runtime/replay/EndlessLoop.h"
#include "model/runtime/replay/Tape.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

/// A frame with this many polls is taken to be waiting in a loop, for input that belongs to later frames.
constexpr int pollsOfAWaitingFrame = 1000;
/// Each takes a millisecond of the movie's time, so this is an hour.
constexpr std::int64_t pollsOfAnEndlessWait = 3'600'000;
/// A window shows 60 a second, so this is an hour too.
constexpr std::int64_t updatesOfAnEndlessLoop = 216'000;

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
    const Pause pause = step(m_options.budget);
    return isOverdue(pause) ? giveUp() : pause;
}

bool Simulation::isOverdue(Pause pause)
{
    if (m_options.timeLimit.count() == 0 || pause == Pause::FrameDone || pause == Pause::Error
        || pause == Pause::Stopped)
        return false;
    m_effort.updatesSincePoll += pause == Pause::StageUpdated ? 1 : 0;
    if (m_effort.polls > pollsOfAnEndlessWait || m_effort.updatesSincePoll > updatesOfAnEndlessLoop)
        return true;
    // Asking for the processor's time is slow, so an ordinary frame never does.
    constexpr int pausesBetweenGlances = 32;
    if (pause != Pause::BudgetSpent && ++m_effort.pauses % pausesBetweenGlances != 0)
        return false;
    // However long a recorded wait was, it did end.
    if (m_reader && m_now > m_effort.movieTime && !m_options.tape->cues.empty()
        && m_now <= m_options.tape->cues.back().time)
        m_effort = {.movieTime = m_now};
    if (!m_effort.began)
        m_effort.began = std::clock();
    const std::chrono::duration<double> spent(static_cast<double>(std::clock() - *m_effort.began) / CLOCKS_PER_SEC);
    if (m_effort.polls < pollsOfAWaitingFrame)
        return spent > m_options.timeLimit && (m_options.limitsCalculation || m_effort.updatesSincePoll > 0);
    const Polls polls = pollsOf(m_playback.vm());
    if (polls.has(Poll::Clock) || polls.has(Poll::Sound))
        return spent > m_options.timeLimit * 6;
    return spent > (m_input.empty() ? m_options.timeLimit / 5 : m_options.timeLimit);
}

Pause Simulation::giveUp()
{
    constexpr int stepsWatched = 1000;
    lingo::Vm& vm = m_playback.vm();
    pollsOf(vm) = {};
    Polls polls;
    std::size_t leastDepth = SIZE_MAX;
    Diagnostic place;
    int lastLine = 0;
    for (int count = 0; count < stepsWatched; ++count) {
        const Pause pause = step(1);
        if (pause == Pause::FrameDone || pause == Pause::Error || pause == Pause::Stopped)
            return pause;
        polls.add(pollsOf(vm));
        // Handlers that the loop calls come and go, so its own is the lowest that is ever on top.
        const std::size_t depth = vm.frames().size();
        if (depth > leastDepth || !vm.frames().back().handler)
            continue;
        Diagnostic here = withPlace(vm, vm.diagnosticHere(Severity::Error, {}));
        // That is the place of the instruction before the next one, which at the top of a loop lies outside it.
        if (const lingo::Vm::Frame& top = vm.frames().back(); !top.handler->script->isSnippet)
            here.line = top.handler->positions[top.next - top.handler->code.data()].line;
        const bool isLower = std::exchange(leastDepth, depth) > depth;
        lastLine = isLower ? here.line : std::max(lastLine, here.line);
        if (isLower || here.line < place.line)
            place = here;
    }
    m_errors.push_back(endlessLoopError(movieOf(vm), std::move(place), lastLine, polls));
    m_isStuck = true;
    return Pause::Error;
}

Pause Simulation::step(int budget)
{
    const Pause pause = m_playback.run(budget);
    if (m_reader && pause != Pause::BudgetSpent)
        followTape(pause);
    if (pause == Pause::Wait && !m_reader) {
        m_now = std::max(m_now, m_playback.wakeTime());
    } else if (pause == Pause::FrameDone) {
        ++m_framesPlayed;
        m_pollsInFrame = 0;
        m_effort = {};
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
              .message = translated("by frame %1 of the run, the movie differs from the recording", hash->first)});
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
    ++m_effort.polls;
    m_effort.updatesSincePoll = 0;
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
    m_effort = {};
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

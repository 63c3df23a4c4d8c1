#include "model/runtime/replay/TapeHost.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/runtime/tuning/Tuning.h"

#include <algorithm>
#include <utility>

namespace footlight::runtime {

namespace {

constexpr Time clockTolerance(4000);
constexpr Time pollTolerance(999);

} // namespace

TapeHost::TapeHost(Host& outer, const movie::Movie& movie)
    : m_outer(&outer)
    , m_startDate(outer.startDate())
    , m_place{.movie = std::make_shared<const movie::Movie>(movie)}
    , m_offset(-outer.now())
{
    for (const std::string& name : outer.listData()) {
        if (std::optional<std::string> bytes = outer.readData(name))
            m_place.files[foldCase(name)] = {name, std::make_shared<const std::string>(*std::move(bytes))};
    }
}

void TapeHost::attach(Host& outer)
{
    m_outer = &outer;
    m_offset = m_place.time - outer.now();
}

void TapeHost::goTo(Place place)
{
    m_place = std::move(place);
    m_mixedUntil = m_place.time;
    m_step = m_stepOfCue = 0;
    m_isAtRest = true;
    m_isWaiting = false;
    m_input.clear();
    while (m_outer->nextInput(Moment::BetweenHandlers)) {}
}

void TapeHost::record(Tape* tape)
{
    m_tape = tape;
    m_source = nullptr;
    m_offset = std::max(m_place.time, m_mixedUntil) - m_outer->now();
}

void TapeHost::dub(TapeReader& source, Tape& tape)
{
    record(&tape);
    m_source = &source;
}

void TapeHost::skim(TapeReader& source)
{
    m_tape = nullptr;
    m_source = &source;
}

Pause TapeHost::run(Playback& playback, int budget, Stepper* debugger)
{
    if (m_isWaiting && !endWait()) {
        playback.mixSound();
        return Pause::Wait;
    }
    if (m_isAtRest)
        giveEdit(playback);
    m_isInRun = true;
    const Pause pause = playback.run(budget, debugger);
    m_isInRun = false;
    m_isAtRest = pause != Pause::BudgetSpent && pause != Pause::Breakpoint;
    if (pause == Pause::Wait) {
        m_isWaiting = true;
        m_waitEnd = m_wake = std::max(playback.wakeTime(), m_place.time);
        if (m_source) {
            m_source->wait(m_wake);
            m_waitEnd = m_source->time();
        }
    } else if (m_isAtRest) {
        step();
    }
    if (pause == Pause::FrameDone)
        endFrame(playback);
    return pause;
}

Time TapeHost::now()
{
    if (!m_isInRun) {
        if (!m_source)
            m_mixedUntil = std::max(m_mixedUntil, realTime());
        return std::max(m_place.time, m_mixedUntil);
    }
    step();
    return m_place.time;
}

Time TapeHost::soundTime()
{
    if (isSkimming() || m_isEndingFrame)
        return m_place.time;
    if (m_isWaiting)
        m_mixedUntil = std::max(m_mixedUntil, std::min(realTime(), m_waitEnd));
    else if (!m_source)
        m_mixedUntil = liveTime(m_place.time, clockTolerance);
    return std::max(m_place.time, m_mixedUntil);
}

void TapeHost::notePoll()
{
    if (!m_source)
        m_outer->notePoll();
    if (!m_isInRun)
        return;
    if (m_source)
        m_source->poll();
    countStep(m_place.time, m_source ? m_source->time() : liveTime(m_place.time, pollTolerance));
}

std::optional<InputEvent> TapeHost::nextInput(Moment moment)
{
    if (!m_isInRun)
        return std::nullopt;
    std::optional<InputEvent> event;
    if (m_source) {
        event = m_source->nextInput(moment);
    } else if (m_input.empty()) {
        event = m_outer->nextInput(moment);
    } else {
        event = m_input.front();
        m_input.pop_front();
    }
    countStep(m_place.time, m_source ? m_source->time() : m_place.time);
    if (event)
        write({.event = event});
    return event;
}

void TapeHost::print(std::string_view line)
{
    if (!isSkimming())
        m_outer->print(line);
}

void TapeHost::warn(const Diagnostic& warning)
{
    if (!isSkimming())
        m_outer->warn(warning);
}

void TapeHost::openLink(const std::string& address)
{
    if (!m_source)
        m_outer->openLink(address);
}

std::optional<std::string> TapeHost::readData(const std::string& name)
{
    const auto found = m_place.files.find(foldCase(name));
    return found == m_place.files.end() ? std::nullopt : std::optional(*found->second.bytes);
}

Result<void> TapeHost::writeData(const std::string& name, std::string_view bytes)
{
    Result<void> written = m_source ? Result<void>() : m_outer->writeData(name, bytes);
    if (written) {
        File& file = m_place.files.try_emplace(foldCase(name), File{name}).first->second;
        file.bytes = std::make_shared<const std::string>(bytes);
    }
    return written;
}

Result<void> TapeHost::removeData(const std::string& name)
{
    const auto found = m_place.files.find(foldCase(name));
    if (found == m_place.files.end())
        return Error{translated("there is no file named “%1”", name)};
    // Frames that were rewound may have removed it already.
    Result<void> removed = !m_source && m_outer->readData(name) ? m_outer->removeData(name) : Result<void>();
    if (removed)
        m_place.files.erase(found);
    return removed;
}

std::vector<std::string> TapeHost::listData()
{
    std::vector<std::string> names;
    names.reserve(m_place.files.size());
    for (const auto& [folded, file] : m_place.files)
        names.push_back(file.name);
    return names;
}

Time TapeHost::liveTime(Time expected, Time tolerance) const
{
    const Time real = realTime();
    return real - expected > tolerance || expected < m_mixedUntil ? std::max(real, m_mixedUntil) : expected;
}

void TapeHost::step()
{
    if (m_source)
        m_source->step();
    countStep(m_place.time, m_source ? m_source->time() : liveTime(m_place.time, clockTolerance));
}

/// `expected` is the time that a reader would assume if there were no cue.
void TapeHost::countStep(Time expected, Time time)
{
    ++m_step;
    m_place.time = time;
    if (time != expected || m_step - m_stepOfCue >= mostStepsBetweenCues)
        write({});
}

void TapeHost::write(TapeCue cue)
{
    m_stepOfCue = m_step;
    if (!m_tape)
        return;
    cue.frame = m_place.frames + 1;
    cue.step = m_step;
    cue.time = m_place.time;
    m_tape->cues.push_back(std::move(cue));
}

/// False while the wait goes on. Input and edits end it early.
bool TapeHost::endWait()
{
    if (!isSkimming() && realTime() < m_waitEnd) {
        if (m_source)
            return false;
        if (const auto event = m_input.empty() ? m_outer->nextInput(Moment::BetweenHandlers) : std::nullopt)
            m_input.push_back(*event);
        else if (!m_edit)
            return false;
        m_waitEnd = std::max({realTime(), m_place.time, m_mixedUntil});
    }
    m_isWaiting = false;
    countStep(m_wake, m_source ? m_waitEnd : liveTime(m_waitEnd, clockTolerance));
    return true;
}

void TapeHost::giveEdit(Playback& playback)
{
    std::shared_ptr<const movie::Movie> edit = isSkimming() ? m_source->takeEdit() : std::exchange(m_edit, nullptr);
    if (!edit)
        return;
    runtime::tune(playback, *edit);
    m_place.movie = edit;
    write({.edit = std::move(edit)});
}

void TapeHost::endFrame(Playback& playback)
{
    m_isEndingFrame = true;
    playback.mixSound();
    m_isEndingFrame = false;
    ++m_place.frames;
    m_step = m_stepOfCue = 0;
    if (m_source)
        m_source->endFrame();
}

} // namespace footlight::runtime

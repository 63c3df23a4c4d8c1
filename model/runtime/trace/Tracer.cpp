#include "model/runtime/trace/Tracer.h"

#include "model/base/Unicode.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/trace/TraceWords.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

using Ending = TraceStep::Ending;

bool isEventOfInput(const lingo::Vm& vm, const std::string& name)
{
    const Events& events = eventsOf(vm);
    // The table keeps one spelling of each name, so its address tells which it is.
    return std::ranges::any_of(std::array{events.mouseDown, events.mouseUp, events.mouseUpOutside,
                                          events.rightMouseDown, events.rightMouseUp, events.stageMouseDown,
                                          events.stageMouseUp, events.keyDown, events.keyUp, events.stageKeyDown,
                                          events.stageKeyUp},
                               [&](lingo::Symbol each) { return &events.table.name(each) == &name; });
}

TraceStep::Place placeOfSending(const lingo::Vm& vm)
{
    const auto frames = vm.frames();
    for (std::size_t index = frames.size(); index-- > 0;) {
        if (const lingo::Handler* handler = frames[index].handler; handler && !handler->script->isSnippet) {
            const std::ptrdiff_t at = std::max<std::ptrdiff_t>(frames[index].next - handler->code.data() - 1, 0);
            return {handler->script->member, handler->positions[at].line};
        }
    }
    return {};
}

/// The sprite that sent a message, or that an event is for.
Channel subjectOfStep(const TraceStep& step)
{
    return step.kind == TraceStep::Kind::Message ? step.sender : step.sprite.channel;
}

/// The same for steps that differ only in their subject, as when a hundred sprites each send themselves a message.
std::uint64_t likenessOfSteps(std::span<const TraceStep> steps)
{
    const Channel subject = subjectOfStep(steps.front());
    std::uint64_t hash = 0;
    const auto mix = [&hash](auto value) {
        hash = (hash ^ (hash >> 29U) ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15U + 1;
    };
    for (const TraceStep& step : steps) {
        mix(std::hash<std::string>()(step.name));
        mix(step.kind);
        mix(step.depth);
        mix(step.audience);
        mix(step.ending);
        mix(step.sprite.channel == subject ? -1 : step.sprite.channel);
        mix(step.sprite.channel == subject ? 0 : step.sprite.span.value);
        mix(step.place.script.value);
        mix(step.place.line);
    }
    return hash | 1U;
}

/// No key has these numbers.
char32_t buttonOrKeyOf(const InputEvent& event)
{
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::KeyDown || event.kind == Kind::KeyUp)
        return foldCase(event.key);
    return event.kind == Kind::Down || event.kind == Kind::Up ? 0x110000 : 0x110001;
}

} // namespace

Tracer::Tracer(Profile profile)
    : m_profile(std::move(profile))
{
}

void Tracer::restart()
{
    m_log.clear();
    m_profile.clear();
    m_deliveries.clear();
    m_steps.clear();
    m_presses.clear();
    m_input = 0;
}

void Tracer::noteRunning(bool isRunning)
{
    if (m_profile.isOn())
        m_profile.setRunning(isRunning);
}

void Tracer::noteInput(const lingo::Vm& vm, const InputEvent& event, Channel target)
{
    using Kind = InputEvent::Kind;
    const bool isRelease = event.kind == Kind::Up || event.kind == Kind::RightUp || event.kind == Kind::KeyUp;
    if (!isRelease && event.kind != Kind::Down && event.kind != Kind::RightDown && event.kind != Kind::KeyDown)
        return;
    m_input = 0;
    if (event.kind == Kind::KeyDown && inputOf(vm).isKeyRepeat)
        return;
    std::vector<TraceRow> rows = rowsOfInput(vm, event, target);
    if (!isRelease) {
        m_input = m_log.takeNumber();
        m_presses[buttonOrKeyOf(event)] = {m_input, target};
        m_log.add(m_input, {TraceEntry::Kind::Input, std::move(rows), timelineOf(vm).frame()});
    } else if (auto press = m_presses.extract(buttonOrKeyOf(event))) {
        m_input = press.mapped().number;
        if (TraceEntry* entry = m_log.amend(m_input);
            entry && press.mapped().target != target && event.kind != Kind::KeyUp)
            entry->rows.push_back({1, TraceRow::Tone::Aside, rows.front().text, rows.front().span});
    }
}

void Tracer::noteSent(const lingo::Vm& vm, const std::string& name, const Route& route, bool isEvent)
{
    const std::size_t stackDepth = vm.frames().size();
    abandonFrom(vm, stackDepth);
    if (isEvent && &name == &eventsOf(vm).table.name(eventsOf(vm).idle)) {
        m_log.noteFrame();
        if (m_profile.isOn())
            m_profile.noteFrame();
    }
    TraceStep step{.kind = isEvent ? TraceStep::Kind::Event : TraceStep::Kind::Message, .name = name};
    if (route.first == route.last && route.first > 0)
        step.sprite = tracedSprite(vm, route.first);
    else
        step.audience = route.first < route.last ? TraceStep::Audience::EverySprite : TraceStep::Audience::Movie;

    const Delivery* cause = isEvent || m_deliveries.empty() ? nullptr : &m_deliveries.back();
    Delivery delivery{.stackDepth = stackDepth, .root = m_steps.size()};
    delivery.isOfInput = isEvent && isEventOfInput(vm, name);
    delivery.holdsMessages = !isEvent || delivery.isOfInput;
    delivery.isRoot = !cause || !cause->holdsMessages;
    if (!isEvent) {
        delivery.isHearing = equalFolded(name, "messageHeard");
        step.place = placeOfSending(vm);
        step.sender = cause ? cause->channel : 0;
        step.wasHeard = std::exchange(m_wasHeard, false);
    }
    if (delivery.isRoot) {
        delivery.isOfInput = delivery.isOfInput && m_input != 0;
        delivery.number = delivery.isOfInput ? m_input : m_log.takeNumber();
    } else {
        delivery.root = cause->root;
        step.depth = cause->handler ? m_steps[*cause->handler].depth + 1 : 1;
    }
    delivery.step = addStep(delivery.root, std::move(step));
    m_deliveries.push_back(delivery);
}

void Tracer::noteCall(const lingo::Vm& vm, const lingo::Handler* handler, Channel channel)
{
    const std::size_t stackDepth = vm.frames().size();
    if (!m_deliveries.empty() && m_deliveries.back().stackDepth == stackDepth) {
        Delivery& delivery = m_deliveries.back();
        delivery.isAnswered = true;
        delivery.channel = channel;
        delivery.handler.reset();
        if (delivery.step && m_steps.size() - delivery.root <= TraceLog::mostRows) {
            const TraceStep& sent = m_steps[*delivery.step];
            TraceStep step{.kind = handler ? TraceStep::Kind::Handler : TraceStep::Kind::PrimaryScript,
                           .depth = sent.depth + 1,
                           .name = sent.name,
                           .sprite = channel > 0 ? tracedSprite(vm, channel) : TraceStep::Sprite{}};
            if (handler)
                step.place = {handler->script->member, handler->positions.front().line};
            delivery.handler = addStep(delivery.root, std::move(step));
        }
    }
    if (handler && m_profile.isOn())
        m_profile.enter(stackDepth, handler->script->name, handler->script->member,
                        eventsOf(vm).table.name(handler->name));
}

void Tracer::noteReturn(const lingo::Vm& vm, Ending ending)
{
    const std::size_t stackDepth = vm.frames().size();
    if (m_profile.isOn())
        m_profile.leave(stackDepth);
    abandonFrom(vm, stackDepth + 1);
    if (!m_deliveries.empty() && m_deliveries.back().stackDepth == stackDepth && m_deliveries.back().handler)
        m_steps[*m_deliveries.back().handler].ending = ending;
}

void Tracer::noteDelivered(const lingo::Vm& vm, bool wasKept)
{
    const std::size_t stackDepth = vm.frames().size();
    abandonFrom(vm, stackDepth + 1);
    if (m_deliveries.empty() || m_deliveries.back().stackDepth != stackDepth)
        return;
    const Delivery& delivery = m_deliveries.back();
    if (delivery.step)
        m_steps[*delivery.step].ending = delivery.isAnswered ? Ending::Done : Ending::Unanswered;
    if (wasKept && delivery.handler && m_steps[*delivery.handler].ending == Ending::Done)
        m_steps[*delivery.handler].ending = Ending::Kept;
    m_wasHeard = delivery.isHearing && delivery.isAnswered;
    close(vm);
}

void Tracer::noteError(const lingo::Vm& vm, const Diagnostic& error)
{
    TraceStep step{.kind = TraceStep::Kind::Error, .name = error.message, .place = {error.member, error.line}};
    if (m_deliveries.empty() || !m_deliveries.back().holdsMessages) {
        m_log.add(m_log.takeNumber(), {TraceEntry::Kind::Message, {rowOfStep(vm, step, false)}, error.frame});
        return;
    }
    const Delivery failed = m_deliveries.back();
    step.depth = failed.handler ? m_steps[*failed.handler].depth + 1 : 1;
    addStep(failed.root, std::move(step));
    // The movie pauses here, so the entry is wanted now.
    while (!m_deliveries.empty() && m_deliveries.back().root == failed.root)
        close(vm);
}

/// One step more than the most rows is kept, to show that there were more.
std::optional<std::size_t> Tracer::addStep(std::size_t root, TraceStep step)
{
    if (m_steps.size() - root > TraceLog::mostRows)
        return std::nullopt;
    m_steps.push_back(std::move(step));
    return m_steps.size() - 1;
}

void Tracer::abandonFrom(const lingo::Vm& vm, std::size_t stackDepth)
{
    if (m_profile.isOn())
        m_profile.leave(stackDepth);
    while (!m_deliveries.empty() && m_deliveries.back().stackDepth >= stackDepth)
        close(vm);
}

void Tracer::close(const lingo::Vm& vm)
{
    const Delivery delivery = m_deliveries.back();
    m_deliveries.pop_back();
    if (!delivery.step)
        return;
    // The runtime offers these to everyone, and few have a use for them.
    const TraceStep& step = m_steps[*delivery.step];
    const bool isIdle = !delivery.isAnswered
                        && (delivery.isHearing
                            || (step.kind == TraceStep::Kind::Event
                                && (!delivery.isOfInput || step.audience == TraceStep::Audience::EverySprite)));
    if (delivery.isRoot && !isIdle && delivery.isOfInput)
        addToInput(vm, delivery);
    else if (delivery.isRoot && !isIdle)
        record(vm, delivery);
    if (delivery.isRoot || isIdle)
        m_steps.resize(*delivery.step);
}

void Tracer::record(const lingo::Vm& vm, const Delivery& root)
{
    const std::uint64_t likeness = likenessOfSteps(std::span(m_steps).subspan(root.root));
    const Channel subject = subjectOfStep(m_steps[root.root]);
    if (m_log.fold(likeness, subject, timelineOf(vm).frame()))
        return;
    const auto kind = root.holdsMessages && !root.isHearing ? TraceEntry::Kind::Message : TraceEntry::Kind::Event;
    m_log.add(root.number, {kind, rowsFrom(vm, root.root), timelineOf(vm).frame()}, likeness, subject);
}

void Tracer::addToInput(const lingo::Vm& vm, const Delivery& root)
{
    if (TraceEntry* entry = m_log.amend(root.number)) {
        for (TraceRow& row : rowsFrom(vm, root.root)) {
            ++row.depth;
            entry->rows.push_back(std::move(row));
        }
    }
}

std::vector<TraceRow> Tracer::rowsFrom(const lingo::Vm& vm, std::size_t root) const
{
    std::vector<TraceRow> rows;
    for (std::size_t index = root; index < m_steps.size(); ++index) {
        rows.push_back(rows.size() < TraceLog::mostRows
                           ? rowOfStep(vm, m_steps[index], index == root)
                           : TraceRow{1, TraceRow::Tone::Aside, "There was more, which is not listed"});
    }
    return rows;
}

} // namespace footlight::runtime

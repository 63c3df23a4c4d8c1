#include "model/runtime/trace/TraceWords.h"

#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/runtime/checks/AnsweredMessages.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprites.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

using Tone = TraceRow::Tone;

/// “Fly” (channel 7).
std::string tracedSpriteInWords(const lingo::Vm& vm, const TraceStep::Sprite& sprite)
{
    const movie::Span* span = movieOf(vm).span(sprite.span);
    const movie::Member* member = movieOf(vm).member(sprite.member);
    const std::string name = span && !span->name.empty() ? span->name : member ? member->name : "";
    const std::string channel = std::to_string(sprite.channel);
    return name.empty() ? "sprite " + channel : lingo::inQuotes(name) + " (channel " + channel + ')';
}

std::string tracedScriptInWords(const lingo::Vm& vm, MemberId script)
{
    const movie::Member* member = movieOf(vm).member(script);
    return member ? lingo::inQuotes(member->displayName()) : "a script";
}

/// Ids mean nothing to the editor while a movie beside its own is playing.
TraceRow leadingNowhereElse(const lingo::Vm& vm, TraceRow row)
{
    return liveMovieOf(vm).isHome() ? std::move(row) : TraceRow{row.depth, row.tone, row.text};
}

std::string handlerRunInWords(const lingo::Vm& vm, const TraceStep& step)
{
    const movie::Member* script = movieOf(vm).member(step.place.script);
    std::string words = tracedScriptInWords(vm, step.place.script);
    if (step.kind == TraceStep::Kind::PrimaryScript)
        words = "The " + step.name + "Script";
    else if (step.sprite.channel > 0 && script && !script->as<movie::Script>())
        words = "The member’s script of " + tracedSpriteInWords(vm, step.sprite);
    else if (step.sprite.channel > 0)
        words += " on " + tracedSpriteInWords(vm, step.sprite);
    else
        words = (script && script->isScript(movie::ScriptType::Movie) ? "The movie script " : "The frame’s ") + words;
    words += step.kind == TraceStep::Kind::Handler ? " ran " + step.name : " ran";
    switch (step.ending) {
    case TraceStep::Ending::Passed:
        return words + " and passed it on";
    case TraceStep::Ending::Stopped:
        return words + " and stopped it with stopEvent";
    case TraceStep::Ending::Kept:
        return words + ", and it went no further";
    case TraceStep::Ending::Running:
        return words + ", but did not finish";
    default:
        return words;
    }
}

bool isEmptyChannel(const TraceStep& step)
{
    return step.audience == TraceStep::Audience::Sprite && !step.sprite.span && !step.sprite.member;
}

std::string deliveryInWords(const lingo::Vm& vm, const TraceStep& step)
{
    const bool isUnanswered = step.ending == TraceStep::Ending::Unanswered;
    const std::string words = step.name + (step.kind == TraceStep::Kind::Message ? " was sent to " : " went to ");
    if (step.audience == TraceStep::Audience::Movie)
        return words + "the frame and the movie" + (isUnanswered ? ", which have no handler for it" : "");
    if (step.audience == TraceStep::Audience::EverySprite)
        return words + "every sprite" + (isUnanswered ? ", and none has a handler for it" : "");
    if (isEmptyChannel(step))
        return words + "channel " + std::to_string(step.sprite.channel) + ", which is empty";
    if (!isUnanswered)
        return words + tracedSpriteInWords(vm, step.sprite);
    return words + tracedSpriteInWords(vm, step.sprite)
           + (step.sprite.hasBehaviors ? ", which has no handler for it" : ", which has no behaviors");
}

Tone toneOfDelivery(const lingo::Vm& vm, const TraceStep& step)
{
    if (step.ending != TraceStep::Ending::Unanswered)
        return Tone::Plain;
    if (step.kind == TraceStep::Kind::Event || step.wasHeard)
        return Tone::Unanswered;
    const movie::Member* sender = movieOf(vm).member(step.place.script);
    const bool isOptional
        = optionalMessages(sender && sender->script ? sender->script->contents() : "").contains(foldCase(step.name));
    return isOptional && !isEmptyChannel(step) ? Tone::Unanswered : Tone::Missed;
}

/// The sprites at the point that are in front of the target, from the front.
std::vector<Channel> spritesInTheWay(const lingo::Vm& vm, Point point, Channel target)
{
    constexpr std::size_t most = 12;
    std::vector<Channel> found;
    for (Channel channel = 1; channel <= spritesOf(vm).last(); ++channel) {
        if (channel != target && spritesOf(vm).member(channel)
            && (target == 0 || spritesOf(vm).isInFrontOf(channel, target))
            && (spritesOf(vm).at(channel).visible ? spritesOf(vm).isHit(channel, point)
                                                  : spritesOf(vm).bounds(channel).contains(point)))
            found.push_back(channel);
    }
    std::ranges::sort(found, [&](Channel first, Channel second) { return spritesOf(vm).isInFrontOf(first, second); });
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace

TraceStep::Sprite tracedSprite(const lingo::Vm& vm, Channel channel)
{
    const Sprite& sprite = spritesOf(vm).at(channel);
    return {channel, sprite.span, sprite.state.member ? sprite.state.member->id : MemberId{},
            sprite.instances && sprite.instances->size > 0};
}

TraceRow rowOfStep(const lingo::Vm& vm, const TraceStep& step, bool namesSender)
{
    TraceRow row{step.depth, Tone::Failed, step.name, step.sprite.span, step.place.script, step.place.line};
    if (step.kind == TraceStep::Kind::Handler || step.kind == TraceStep::Kind::PrimaryScript) {
        row.tone = Tone::Handler;
        row.text = handlerRunInWords(vm, step);
    } else if (step.kind != TraceStep::Kind::Error) {
        row.tone = toneOfDelivery(vm, step);
        row.text = deliveryInWords(vm, step);
        if (step.wasHeard && step.ending == TraceStep::Ending::Unanswered)
            row.text += ", though messageHeard ran";
        if (namesSender && step.place.script)
            row.text += " · from " + tracedScriptInWords(vm, step.place.script);
    }
    return leadingNowhereElse(vm, std::move(row));
}

std::vector<TraceRow> rowsOfInput(const lingo::Vm& vm, const InputEvent& event, Channel target)
{
    using Kind = InputEvent::Kind;
    const TraceStep::Sprite taker = target > 0 ? tracedSprite(vm, target) : TraceStep::Sprite{};
    const std::string took = target > 0 ? " went to " + tracedSpriteInWords(vm, taker) : "";
    std::vector<TraceRow> rows{leadingNowhereElse(vm, {.span = taker.span})};
    if (event.kind == Kind::KeyDown || event.kind == Kind::KeyUp) {
        rows.front().text = "Key " + lingo::inQuotes(nameOfKey(keyOf(event))) + took;
        return rows;
    }
    std::string missed = " hit no sprite";
    bool hasPassed = false;
    for (const Channel channel : spritesInTheWay(vm, event.point, target)) {
        const TraceStep::Sprite sprite = tracedSprite(vm, channel);
        const std::string name = tracedSpriteInWords(vm, sprite);
        const bool isVisible = spritesOf(vm).at(channel).visible;
        const std::string words
            = "It passed through " + name + (isVisible ? ", which has no mouse handler" : ", which is hidden");
        rows.push_back(leadingNowhereElse(vm, {1, Tone::Aside, words, sprite.span}));
        if (isVisible && !std::exchange(hasPassed, true) && target == 0) {
            missed = " passed through " + name;
            rows.front().span = rows.back().span;
        }
    }
    const char* const what = event.kind == Kind::Down        ? "Click"
                             : event.kind == Kind::RightDown ? "Right click"
                                                             : "Release";
    rows.front().text = what + (" at " + std::to_string(event.point.x)) + ", " + std::to_string(event.point.y)
                        + (target > 0 ? took : missed);
    return rows;
}

} // namespace footlight::runtime

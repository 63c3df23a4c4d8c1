#include "model/runtime/play/CuePoints.h"

#include "model/movie/cast/MemberCues.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/VideoSprites.h"

namespace footlight::runtime {

namespace {

/// Of the cue points that are later than one time, and not than another.
void noteCuesBetween(lingo::Vm& vm, const movie::Cues& cues, double after, double until, PassedCue passed)
{
    // A loop that never lets the frame end would otherwise gather them for ever.
    constexpr std::size_t mostUntold = 1000;
    std::vector<PassedCue>& untold = passedCuesOf(vm).untold;
    for (auto point = std::ranges::upper_bound(cues.points, after, {}, &movie::CuePoint::time);
         point != cues.points.end() && point->time <= until && untold.size() < mostUntold; ++point) {
        passed.number = static_cast<int>(point - cues.points.begin()) + 1;
        passed.name = point->name;
        untold.push_back(passed);
    }
}

void noteCuesOfSound(lingo::Vm& vm, Voice& voice, int channel)
{
    const int time = cueTimeOf(voice);
    int told = std::exchange(voice.cuesTold, time);
    const movie::Cues* cues = movie::cuesOf(movieOf(vm).member(voice.member));
    if (!cues)
        return;
    if (time < told) {
        noteCuesBetween(vm, *cues, told, voice.milliseconds(voice.loopEnd), {channel});
        told = voice.milliseconds(voice.loopStart) - 1;
    }
    noteCuesBetween(vm, *cues, told, time, {channel});
}

void noteCuesOfVideo(lingo::Vm& vm, VideoReel& reel, Channel channel, Time now)
{
    const movie::Cues& cues = videoIn(spritesOf(vm), channel)->cues;
    const int ends = reel.endsAt(now);
    const bool hasEnded = std::exchange(reel.endsTold, ends) < ends;
    if (reel.rate == 0 && !hasEnded)
        return;
    // The clock is rounded, which must not make a cue point a frame late.
    const double place = reel.placeAt(now) + 0.01;
    double told = std::exchange(reel.cuesTold, place);
    if (hasEnded) {
        noteCuesBetween(vm, cues, told, reel.rate > 0 && ends > 0 ? reel.stop() : told, {.sprite = channel});
        passedCuesOf(vm).untold.push_back({.sprite = channel});
        told = reel.facts.loops ? reel.start() - 1 : place;
    }
    if (reel.rate > 0)
        noteCuesBetween(vm, cues, told, place, {.sprite = channel});
}

/// False if no script would listen.
bool startTelling(lingo::Vm& vm, std::string_view name, std::span<const lingo::Value> arguments)
{
    const lingo::Symbol event = vm.symbols().intern(name);
    if (!scriptsOf(vm).anyHandles(event))
        return false;
    pollsOf(vm) = {};
    vm.start<Dispatch>(vm, event, Route::everywhere(true), arguments);
    return true;
}

void addCaptionsAt(std::string& words, const movie::Cues* cues, double time)
{
    for (const movie::Caption& caption : cues ? std::span(cues->captions) : std::span<const movie::Caption>()) {
        if (caption.start > time)
            break;
        if (time < caption.end && words != caption.text)
            words += (words.empty() ? "" : "\n") + caption.text;
    }
}

} // namespace

void PassedCues::addTo(lingo::StateHash& hash) const
{
    const auto& [untold, caption, isCaptionUntold] = *this;
    hash.add(caption, isCaptionUntold);
    for (const auto& [soundChannel, sprite, number, name] : untold)
        hash.add(soundChannel, sprite, number, name);
}

int cueTimeOf(const Voice& voice)
{
    // The mixer's sums differ in their last bits, which must not decide on which side of a whole number they fall.
    constexpr double nudge = 0.013;
    return voice.milliseconds(std::min(voice.position, voice.end) + nudge);
}

void notePassedCues(lingo::Vm& vm, Mixer& mixer)
{
    for (int number = 1; number <= Mixer::channelCount; ++number) {
        // The order in which layers were found to be over depends on how the mixing was cut up.
        std::vector<Voice> finished = std::exchange(mixer[number].finished, {});
        std::ranges::sort(finished, {}, &Voice::slot);
        for (Voice& voice : finished)
            noteCuesOfSound(vm, voice, number);
        for (Voice* voice : mixer[number].voices())
            noteCuesOfSound(vm, *voice, number);
    }
    for (auto& [channel, reel] : videosOf(vm).reels)
        noteCuesOfVideo(vm, reel, channel, mixer.time());
    if (std::string caption = captionsDue(vm, mixer); caption != passedCuesOf(vm).caption) {
        passedCuesOf(vm).caption = std::move(caption);
        passedCuesOf(vm).isCaptionUntold = true;
    }
}

bool startTellingCue(lingo::Vm& vm)
{
    using lingo::Value;
    std::vector<PassedCue>& untold = passedCuesOf(vm).untold;
    while (!untold.empty()) {
        const PassedCue cue = std::move(untold.front());
        untold.erase(untold.begin());
        const Value arguments[]
            = {cue.sprite > 0 ? Value::integer(cue.sprite) : vm.symbol("sound" + std::to_string(cue.soundChannel)),
               Value::integer(cue.number), vm.string(cue.name)};
        if (cue.number > 0 ? startTelling(vm, "cuePassed", arguments) : startTelling(vm, "videoEnded", {arguments, 1}))
            return true;
    }
    return std::exchange(passedCuesOf(vm).isCaptionUntold, false) && startTelling(vm, "captionChanged", {});
}

std::string captionsDue(lingo::Vm& vm, Mixer& mixer)
{
    std::string words;
    for (const Channel channel : spritesOf(vm).scenery()) {
        const VideoReel* reel = reelOf(vm, mixer, channel);
        // One that is paused keeps its caption, but not before it has begun or once it is over.
        const double place = reel ? reel->placeAt(mixer.time()) : 0;
        if (!reel || place >= reel->stop() || (reel->rate == 0 && place <= reel->start()))
            continue;
        const movie::Video& video = *videoIn(spritesOf(vm), channel);
        addCaptionsAt(words, video.cues.captions.empty() ? movie::cuesOf(movieOf(vm).member(video.sound)) : &video.cues,
                      place);
    }
    for (int number = 1; number <= Mixer::channelCount; ++number) {
        for (const Voice* voice : mixer[number].voices())
            addCaptionsAt(words, movie::cuesOf(movieOf(vm).member(voice->member)), cueTimeOf(*voice));
    }
    return words;
}

} // namespace footlight::runtime

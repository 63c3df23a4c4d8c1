#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/cast/MemberCues.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/bindings/Ticks.h"
#include "model/runtime/play/CuePoints.h"
#include "model/runtime/play/SpanSounds.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/VideoSprites.h"

namespace footlight::runtime {

namespace {

constexpr double millisecondsOfTick = 1000.0 / 60;

/// A sprite's video as it stands now. Scripts may be waiting on it in a loop.
struct PolledVideo {
    PolledVideo(Vm& vm, Value sprite)
    {
        notePoll(vm, Poll::Sound);
        Mixer& mixer = mixerOf(vm);
        reel = reelOf(vm, mixer, sprite.asInteger());
        now = mixer.time();
    }

    double place() const { return reel ? reel->placeAt(now) : 0; }

    const VideoReel* reel = nullptr;
    Time now{};
};

/// Null, after a warning, if it shows no video.
VideoReel* reelToChange(Vm& vm, Mixer& mixer, Value sprite)
{
    VideoReel* reel = reelOf(vm, mixer, sprite.asInteger());
    if (!reel)
        warn(vm, translated("Sprite %1 does not show a video.", sprite.asInteger()));
    return reel;
}

template <void (*Change)(VideoReel&, double)>
void moveReel(Vm& vm, Value self, Value to)
{
    constexpr double most = 1e9;
    const double number = toFloatWithin(vm, to, -most, most);
    Mixer& mixer = mixerOf(vm);
    VideoReel* reel = reelToChange(vm, mixer, self);
    if (!reel)
        return;
    // Scripts set the same rate in every frame, which must not break up the sound.
    VideoReel changed = *reel;
    changed.settle(mixer.time());
    const auto motion = [&] { return std::tuple(changed.from, changed.rate, changed.start(), changed.stop()); };
    const auto before = motion();
    Change(changed, number);
    reel->isScripted = changed.isScripted = true;
    if (motion() == before)
        return;
    *reel = changed;
    noteReelMoved(vm, mixer, self.asInteger());
}

void setReelRate(VideoReel& reel, double rate)
{
    constexpr double fastest = 100;
    reel.rate = std::clamp(rate, -fastest, fastest);
}

void seekReel(VideoReel& reel, double place)
{
    reel.from = std::clamp(place, reel.start(), reel.stop());
    reel.cuesTold = reel.from - 1;
}

void seekReelInTicks(VideoReel& reel, double ticks)
{
    // The last tick is a rounded one, and stands for the very end.
    seekReel(reel, ticks >= ticksIn(reel.stop()) ? reel.stop() : ticks * millisecondsOfTick);
}

void setReelStart(VideoReel& reel, double ticks)
{
    reel.startTime = ticks * millisecondsOfTick;
    if (reel.from < reel.start())
        seekReel(reel, reel.start());
}

void setReelStop(VideoReel& reel, double ticks)
{
    reel.stopTime = ticks > 0 ? std::optional(ticks * millisecondsOfTick) : std::nullopt;
}

template <double (VideoReel::*Limit)() const>
Value limitOfVideo(Vm& vm, Value self)
{
    const PolledVideo video(vm, self);
    return Value::integer(video.reel ? ticksIn((video.reel->*Limit)()) : 0);
}

Value volumeOfVideo(Vm& vm, Value self)
{
    const PolledVideo video(vm, self);
    const int percent = SoundingSpan(movieOf(vm), timelineOf(vm), self.asInteger()).cue().volume;
    return Value::integer(video.reel ? video.reel->volume.value_or((percent * 255 + 50) / 100) : 0);
}

Value nearestVideoTo(Vm& vm, Value self)
{
    const Sprites& sprites = spritesOf(vm);
    const auto middleOf = [&](Channel channel) {
        const Rect rect = sprites.toWorld(channel).bounds(sprites.bounds(channel));
        return PointF{(rect.left + rect.right) / 2.0, (rect.top + rect.bottom) / 2.0};
    };
    const Channel own = self.asInteger();
    std::optional<std::tuple<bool, double, Channel>> best;
    for (const Channel channel : sprites.scenery()) {
        if (!videoIn(sprites, channel))
            continue;
        if (channel == own)
            return Value::integer(own);
        const PointF apart = middleOf(channel) - middleOf(own);
        const std::tuple rank(sprites.at(channel).home.owner != sprites.at(own).home.owner,
                              apart.x * apart.x + apart.y * apart.y, channel);
        best = std::min(rank, best.value_or(rank));
    }
    return Value::integer(best ? std::get<2>(*best) : 0);
}

/// The cue points of what a sprite or a sound channel plays, as far as it has got.
std::span<const movie::CuePoint> cuePointsPassed(Vm& vm, Value self)
{
    const auto upTo = [](const movie::Cues& cues, double time) {
        return std::span(cues.points.begin(), std::ranges::upper_bound(cues.points, time, {}, &movie::CuePoint::time));
    };
    if (self.isImmediate(types::sprite)) {
        const PolledVideo video(vm, self);
        return video.reel ? upTo(videoIn(spritesOf(vm), self.asInteger())->cues, video.place() + 0.01)
                          : std::span<const movie::CuePoint>();
    }
    notePoll(vm, Poll::Sound);
    for (const Voice* voice : mixerOf(vm)[self.asInteger()].voices()) {
        if (const movie::Cues* cues = movie::cuesOf(movieOf(vm).member(voice->member)); cues && !cues->points.empty())
            return upTo(*cues, cueTimeOf(*voice));
    }
    return {};
}

Value isPastCuePoint(Vm& vm, Arguments in)
{
    const Value player
        = in[0].isImmediate(types::sound) ? in[0] : Value::immediate(types::sprite, toChannel(vm, in[0]));
    const std::span<const movie::CuePoint> passed = cuePointsPassed(vm, player);
    if (in[1].isNumber()) {
        const int number = lingo::toInteger(vm, in[1]);
        return Value::boolean(number >= 1 && number <= std::ssize(passed));
    }
    const std::string name = toText(vm, in[1]);
    return Value::integer(static_cast<int>(
        std::ranges::count_if(passed, [&](const movie::CuePoint& point) { return equalFolded(point.name, name); })));
}

template <bool AsNames>
Value listOfCuePoints(Vm& vm, Value self)
{
    const bool isSprite = self.isImmediate(types::sprite);
    const movie::Cues* cues = movie::cuesOf(isSprite ? spritesOf(vm).member(self.asInteger()) : &toMember(vm, self));
    lingo::List* list = vm.heap().list();
    for (const movie::CuePoint& point : cues ? std::span(cues->points) : std::span<const movie::CuePoint>())
        vm.heap().append(*list, AsNames ? vm.string(point.name) : Value::integer(point.time));
    return Value::object(list);
}

const movie::Video& videoContent(Vm& vm, Value self)
{
    return toContent<movie::Video>(vm, self, "a video");
}

constexpr auto videoSpriteProperties = yielding<Property>({
    {"movieRate",
     "1 plays, 0 pauses, 0.5 is half speed and -1 is backward. It reads 0 at the end. Sound is heard from 0.25 to 4.",
     [](Vm& vm, Value self) {
         const PolledVideo video(vm, self);
         return Value::real(video.reel ? video.reel->rateAt(video.now) : 0);
     },
     moveReel<setReelRate>},
    {"movieTime", "The place in its video, in ticks.",
     [](Vm& vm, Value self) { return Value::integer(ticksIn(PolledVideo(vm, self).place())); },
     moveReel<seekReelInTicks>},
    {"currentTime", "The same in milliseconds.",
     [](Vm& vm, Value self) { return Value::integer(lingo::roundToInteger(PolledVideo(vm, self).place())); },
     moveReel<seekReel>},
    {"startTime", "Where it starts, and its loop too, in ticks. At first that is its span's trim.",
     limitOfVideo<&VideoReel::start>, moveReel<setReelStart>},
    {"stopTime", "Where it stops or loops, in ticks. There every behavior, and the movie, gets `videoEnded channel`.",
     limitOfVideo<&VideoReel::stop>, moveReel<setReelStop>},
    {"duration", "The length of its video, in ticks.",
     [](Vm& vm, Value self) {
         const movie::Video* video = videoIn(spritesOf(vm), self.asInteger());
         return Value::integer(video ? ticksIn(video->duration()) : 0);
     }},
    {"volume", "Of its video's sound, from 0 to 255.", volumeOfVideo,
     [](Vm& vm, Value self, Value to) {
         if (VideoReel* reel = reelToChange(vm, mixerOf(vm), self))
             reel->volume = toIntegerWithin(vm, to, 0, 255);
     }},
    {"pausedAtStart", "That of its video.",
     [](Vm& vm, Value self) {
         const movie::Video* video = videoIn(spritesOf(vm), self.asInteger());
         return Value::boolean(video && video->isPausedAtStart);
     }},
    {"nearestVideo", "The channel of the video that is nearest to it, those of its own clip first; or 0.",
     nearestVideoTo},
});

constexpr auto videoMemberProperties = yielding<Property>({
    {"pausedAtStart", "Whether a video's sprites begin with a movieRate of 0.",
     [](Vm& vm, Value self) { return Value::boolean(videoContent(vm, self).isPausedAtStart); },
     [](Vm& vm, Value self, Value to) {
         changeContent<movie::Video>(vm, self, "a video",
                                     [to](movie::Video& video) { video.isPausedAtStart = lingo::isTrue(to); });
     }},
    {"frameRate", "A video's frames a second.",
     [](Vm& vm, Value self) { return Value::real(videoContent(vm, self).frameRate); }},
    {"frameCount", "How many frames it has.",
     [](Vm& vm, Value self) { return Value::integer(videoContent(vm, self).frameCount); }},
    fixedProperty<"timeScale", "60", ": a video's times are in ticks.">(),
});

constexpr auto videoSettings = yielding<Property>({
    {"videoVolume", "The volume of all videos together, from 0 to 255.",
     [](Vm& vm, Value) { return Value::integer(lingo::roundToInteger(mixerOf(vm).tracks().volume)); },
     [](Vm& vm, Value, Value to) { mixerOf(vm).tracks().setVolume(lingo::toInteger(vm, to)); }},
    {"caption",
     "The words that are due in the sounds and videos that are playing, or EMPTY. Every behavior gets `captionChanged` "
     "when they change.",
     [](Vm& vm, Value) {
         notePoll(vm, Poll::Sound);
         return vm.string(withLineEnds(captionsDue(vm, mixerOf(vm)), '\r'));
     }},
});

constexpr auto cuePointLists = yielding<Property>({
    {"cuePointNames",
     "The names of its cue points. As each passes, every behavior and the movie get `cuePassed channel, number, name`, "
     "where the channel is a sprite's number or a symbol such as #sound1.",
     listOfCuePoints<true>},
    {"cuePointTimes", "Their times, in milliseconds.", listOfCuePoints<false>},
});

constexpr auto cuePointMethods = yielding<Builtin>({
    {"isPastCuePoint", "channel, cuePoint",
     "Whether the cue point of that number has passed, or how many of that name have.", isPastCuePoint},
});

constexpr auto cuePointProgress = yielding<Property>({
    {"mostRecentCuePoint", "The number of the last cue point that has passed, or 0.",
     [](Vm& vm, Value self) { return Value::integer(static_cast<int>(cuePointsPassed(vm, self).size())); }},
});

} // namespace

void addVideoBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Sound", lingo::Type::Void, cuePointMethods, videoSettings});
    vocabulary.add(lingo::Topic{"A sound channel", types::sound, cuePointMethods, cuePointProgress});
    vocabulary.add(lingo::Topic{"A sprite's video", types::sprite, {}, videoSpriteProperties});
    vocabulary.add(lingo::Topic{"A sprite's video", types::sprite, {}, cuePointLists});
    vocabulary.add(lingo::Topic{"A sprite's video", types::sprite, cuePointMethods, cuePointProgress});
    vocabulary.add(lingo::Topic{"A video or sound member", types::member, {}, videoMemberProperties});
    vocabulary.add(lingo::Topic{"A video or sound member", types::member, {}, cuePointLists});
}

} // namespace footlight::runtime

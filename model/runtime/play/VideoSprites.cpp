#include "model/runtime/play/VideoSprites.h"

#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/SpanSounds.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

namespace {

void releaseTrack(Mixer& mixer, Channel channel)
{
    mixer.tracks().release([channel](const Voice& voice) { return voice.sprite == channel; });
}

/// A sound track may be shorter than its video, and the two must still loop together.
std::shared_ptr<const Samples> withSilenceUpTo(const std::shared_ptr<const Samples>& track, double length)
{
    const auto read = [track](std::int64_t first, std::span<float> out) {
        const std::int64_t left = static_cast<std::int64_t>(track->frameCount()) - first;
        std::ranges::fill(out, 0.0F);
        track->read(first, out.first(std::clamp<std::int64_t>(left * track->channels, 0, std::ssize(out))));
    };
    return std::make_shared<const Samples>(track->rate, track->channels, std::llround(length), read);
}

double loudnessOf(const VideoReel& reel, const SoundingSpan& span)
{
    return reel.volume ? *reel.volume / 255.0 : span.cue().volume / 100.0;
}

/// Begins its sound anew, from where its picture is.
void startTrack(lingo::Vm& vm, Mixer& mixer, Channel channel, const VideoReel& reel)
{
    for (Voice* old : mixer.tracks().voices()) {
        if (old->sprite == channel)
            old->envelope.fadeOut = 0;
    }
    releaseTrack(mixer, channel);

    constexpr double widestPitch = 4;
    const double rate = reel.rateAt(mixer.time());
    const movie::Member* sound = movieOf(vm).member(videoIn(spritesOf(vm), channel)->sound);
    if (!sound || reel.facts.isFrozen || rate < 1 / widestPitch || rate > widestPitch)
        return;
    const std::shared_ptr<const Samples> track = mediaOf(vm).samples(*sound);
    if (!track)
        return;
    const double perMillisecond = track->rate / 1000.0;
    const double place = reel.placeAt(mixer.time());
    Voice voice = Voice::of(withSilenceUpTo(track, reel.facts.duration * perMillisecond));
    voice.sprite = channel;
    voice.start = place * perMillisecond;
    voice.loopStart = reel.start() * perMillisecond;
    voice.end = voice.loopEnd = reel.stop() * perMillisecond;
    voice.loopCount = reel.facts.loops ? 0 : 1;
    voice.speed = rate;
    const SoundingSpan span(movieOf(vm), timelineOf(vm), channel);
    span.shapeNew(voice, place - reel.start(), loudnessOf(reel, span));
    mixer.tracks().playBeside(std::move(voice));
}

/// Whether the sprite is the one that the reel began with, or another piece of its split span.
bool carriesOn(const VideoReel& reel, const Sprite& sprite, SpanId origin)
{
    return reel.member == sprite.state.member->id
           && (reel.serial == sprite.serial || sprite.isPuppet
               || (origin && origin == reel.origin && sprite.original == 0
                   && sprite.home.ownerSerial == reel.ownerSerial));
}

void showReel(Sprites& sprites, Channel channel, const VideoReel& reel, Time now)
{
    // Its stop is the first moment that is not shown.
    const double lastShown = std::max(reel.stop() - 100 / videoIn(sprites, channel)->frameRate, reel.start());
    sprites[channel].state.look.videoTime = std::min(reel.placeAt(now), lastShown);
}

} // namespace

void VideoSprites::rewind(const movie::Movie& movie)
{
    for (auto& [channel, reel] : reels) {
        const movie::Span* span = channel <= movie::maxChannel ? movie.span(reel.origin) : nullptr;
        if (span && span->start == 1 && !reel.facts.loops && !reel.isScripted)
            reel.member = {};
    }
}

void VideoSprites::addTo(lingo::StateHash& hash) const
{
    const auto& [reels, nextPicture] = *this;
    hash.add(nextPicture);
    for (const auto& [channel, reel] : reels) {
        const auto& [serial, ownerSerial, origin, member, facts, since, from, rate, startTime, stopTime, volume,
                     isScripted, cuesTold, endsTold]
            = reel;
        const auto& [duration, skipped, loops, isFrozen, sound] = facts;
        hash.add(channel, serial, since, from, rate, startTime, stopTime, volume, isScripted, cuesTold, endsTold,
                 duration, skipped, loops, isFrozen);
    }
}

void VideoSprites::addTo(Footprint& footprint) const
{
    footprint.addItemsOf(reels);
}

const movie::Video* videoIn(const Sprites& sprites, Channel channel)
{
    const movie::Member* member = sprites.at(channel).isKind ? nullptr : sprites.member(channel);
    return member ? member->as<movie::Video>() : nullptr;
}

VideoReel* reelOf(lingo::Vm& vm, Mixer& mixer, Channel channel)
{
    const movie::Video* video = videoIn(spritesOf(vm), channel);
    if (!video)
        return nullptr;
    const Sprite& sprite = spritesOf(vm).at(channel);
    const SoundingSpan span(movieOf(vm), timelineOf(vm), channel);
    const movie::Span* own = spritesOf(vm).spanOf(channel);
    // The trim was made for the span's own video, and not for one that a script has put there.
    const bool isSpansOwn = own && own->memberAt(own->start) == sprite.state.member->id;
    const VideoReel::Facts facts{video->duration(), isSpansOwn ? span.cue().skipped : 0, video->loop,
                                 isFrozen(vm, channel), sourceOf(movieOf(vm).member(video->sound))};

    VideoReel& reel = videosOf(vm).reels[channel];
    const bool isNew = !carriesOn(reel, sprite, span.origin());
    if (isNew) {
        releaseTrack(mixer, channel);
        // The first frame played finds a video where it would be had its span been played from the start.
        const bool isUnderWay = !timelineOf(vm).hasBegun() && !video->isPausedAtStart;
        reel = {.member = sprite.state.member->id,
                .facts = facts,
                .since = mixer.time(),
                .from = 1.0 * facts.skipped,
                .rate = video->isPausedAtStart ? 0.0 : 1.0};
        reel.since -= Time(isUnderWay ? std::llround(span.timeIn() * 1000) : 0);
        reel.cuesTold = reel.placeAt(mixer.time()) - 1;
        reel.endsTold = reel.endsAt(mixer.time());
    }
    reel.serial = sprite.serial;
    reel.ownerSerial = sprite.home.ownerSerial;
    reel.origin = span.origin();
    if (!isNew && reel.facts == facts)
        return &reel;
    reel.settle(mixer.time());
    reel.from += facts.skipped - reel.facts.skipped;
    reel.cuesTold += facts.skipped - reel.facts.skipped;
    reel.facts = facts;
    noteReelMoved(vm, mixer, channel);
    return &reel;
}

void noteReelMoved(lingo::Vm& vm, Mixer& mixer, Channel channel)
{
    const VideoReel& reel = videosOf(vm).reels[channel];
    startTrack(vm, mixer, channel, reel);
    showReel(spritesOf(vm), channel, reel, mixer.time());
    // Not at once, or a cue point's handler that goes back to it would keep the clock from ever moving.
    const Time soon = mixer.time() + std::chrono::milliseconds(8);
    videosOf(vm).nextPicture = std::min(soon, videosOf(vm).nextPicture.value_or(soon));
}

void followVideos(lingo::Vm& vm, Mixer& mixer)
{
    VideoSprites& videos = videosOf(vm);
    Sprites& sprites = spritesOf(vm);
    for (auto each = videos.reels.begin(); each != videos.reels.end();) {
        if (videoIn(sprites, each->first)) {
            ++each;
            continue;
        }
        releaseTrack(mixer, each->first);
        each = videos.reels.erase(each);
    }
    std::optional<Time> earliest;
    for (const Channel channel : sprites.scenery()) {
        const VideoReel* reel = reelOf(vm, mixer, channel);
        if (!reel)
            continue;
        showReel(sprites, channel, *reel, mixer.time());
        const SoundingSpan span(movieOf(vm), timelineOf(vm), channel);
        for (Voice* voice : mixer.tracks().voices()) {
            if (voice->sprite == channel)
                span.shape(*voice, loudnessOf(*reel, span));
        }
        if (const std::optional<Time> next = reel->nextPicture(*videoIn(sprites, channel), mixer.time()))
            earliest = std::min(*next, earliest.value_or(*next));
    }
    videos.nextPicture = earliest;
}

} // namespace footlight::runtime

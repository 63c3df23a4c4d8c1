#include "model/base/Maths.h"
#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/play/DataFile.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/References.h"
#include "model/runtime/scene/MediaSource.h"

#include <cmath>

namespace footlight::runtime {

namespace {

constexpr std::size_t longestQueue = 1000;

int toSoundNumber(Vm& vm, Value channel)
{
    const int number = lingo::toInteger(vm, channel);
    if (number < 1 || number > Mixer::channelCount)
        throw lingo::ScriptError(
            translated("There is no sound channel %1: they go from 1 to %2.", number, Mixer::channelCount));
    return number;
}

Value soundReference(Vm& vm, Arguments in)
{
    return Value::immediate(types::sound, toSoundNumber(vm, in[0]));
}

SoundChannel& soundChannel(Vm& vm, Value channel)
{
    return mixerOf(vm)[toSoundNumber(vm, channel)];
}

/// The same, for a question that a loop may be waiting on.
const SoundChannel& polledChannel(Vm& vm, Value channel)
{
    notePoll(vm, Poll::Sound);
    return soundChannel(vm, channel);
}

std::optional<Voice> voiceOfMember(Vm& vm, const movie::Member* member, const std::string& name)
{
    std::optional<Voice> voice = member ? Voice::of(*member, mediaOf(vm)) : std::nullopt;
    if (!voice) {
        warn(vm, !member ? translated("There is no sound %1.", name)
                 : member->as<movie::Sound>()
                     ? translated("The sound %1 cannot be read.", lingo::inQuotes(member->displayName()))
                     : translated("%1 is not a sound.", lingo::inQuotes(member->displayName())));
    }
    return voice;
}

/// From a member, or a list such as [#member: m, #loopCount: 2]. None, after a warning, if there is no such sound.
std::optional<Voice> toVoice(Vm& vm, Value sound)
{
    const Slot slot = toSlot(vm, sound.isPropList() ? optionIn(vm, sound, "member") : sound);
    std::optional<Voice> voice
        = voiceOfMember(vm, movieOf(vm).memberAt(slot),
                        slot.number < 0 ? "named " + lingo::inQuotes(liveMovieOf(vm).missingName())
                                        : "in slot " + std::to_string(slot.number));
    if (!voice || !sound.isPropList())
        return voice;
    const auto place = [&](std::string_view key, double least, double most, double otherwise) {
        const Value given = optionIn(vm, sound, key);
        return given.isVoid() ? otherwise
                              : std::clamp(lingo::toInteger(vm, given) * (voice->samples->rate / 1000.0), least, most);
    };
    voice->end = place("endTime", 0, voice->end, voice->end);
    voice->start = place("startTime", 0, voice->end, 0);
    voice->loopEnd = place("loopEndTime", 0, voice->end, voice->end);
    voice->loopStart = place("loopStartTime", 0, voice->loopEnd, std::min(voice->start, voice->loopEnd));
    voice->speed = maths::pow(2, toIntegerWithin(vm, optionIn(vm, sound, "rateShift"), -48, 48) / 12.0);
    if (const Value count = optionIn(vm, sound, "loopCount"); !count.isVoid())
        voice->loopCount = std::max(lingo::toInteger(vm, count), 0);
    return voice;
}

Value puppetSound(Vm& vm, Arguments in)
{
    const Value sound = in[in.size() > 1 ? 1 : 0];
    SoundChannel& channel = soundChannel(vm, in.size() > 1 ? in[0] : Value::integer(1));
    if (toSlot(vm, sound).number == 0) {
        channel.stop();
        channel.queue.clear();
        channel.isPuppet = false;
    } else if (std::optional<Voice> voice = toVoice(vm, sound)) {
        channel.isPuppet = true;
        channel.pending = std::move(voice);
    }
    return {};
}

/// Old movies play files that lie beside them. Here that is the member of the same name, or a file in the data folder.
Value playFile(Vm& vm, Arguments in)
{
    const std::string name = plainFileName(toText(vm, in[1]));
    const movie::Member* member = liveMovieOf(vm).memberNamed(name);
    member = member ? member : liveMovieOf(vm).memberNamed(fileStem(name));
    movie::Member fromFile{.name = name};
    if (std::optional<std::string> bytes
        = member ? std::nullopt : readDataMedia(hostOf(vm), dataFilePath(toText(vm, in[1])))) {
        fromFile.content = movie::Sound{movie::File::of(name, std::move(*bytes))};
        member = &fromFile;
    }
    if (std::optional<Voice> voice = voiceOfMember(vm, member, "member or file named " + lingo::inQuotes(name)))
        soundChannel(vm, in[0]).play(std::move(*voice));
    return {};
}

Value playSound(Vm& vm, Arguments in)
{
    SoundChannel& channel = soundChannel(vm, in[0]);
    if (in.size() > 1) {
        if (std::optional<Voice> voice = toVoice(vm, in[1]))
            channel.play(std::move(*voice));
    } else {
        channel.setPaused(false);
        if (!channel.voice)
            channel.playNext();
    }
    return {};
}

Value playSoundOver(Vm& vm, Arguments in)
{
    if (std::optional<Voice> voice = toVoice(vm, in[1]))
        soundChannel(vm, in[0]).playOver(std::move(*voice));
    return {};
}

Value playMusicIn(Vm& vm, Arguments in)
{
    std::optional<Voice> music = in[1].isVoid() || toSlot(vm, in[1]).number == 0 ? std::nullopt : toVoice(vm, in[1]);
    soundChannel(vm, in[0]).playMusic(std::move(music), in[3].isVoid() ? 255 : lingo::toInteger(vm, in[3]),
                                      in[2].isVoid() ? 1000 : lingo::toInteger(vm, in[2]));
    return {};
}

Value stopSoundIn(Vm& vm, Arguments in)
{
    if (in[1].isImmediate(types::member))
        soundChannel(vm, in[0]).stopOnly(slotOf(in[1]));
    else
        soundChannel(vm, in[0]).stop();
    return {};
}

Value statusOfChannel(Vm& vm, Value self)
{
    const SoundChannel& channel = polledChannel(vm, self);
    if ((channel.voice && channel.isPaused) || std::ranges::any_of(channel.layers, &SoundChannel::isPaused))
        return Value::integer(4);
    const auto goesOn = [](const SoundChannel& layer) { return layer.voice && !layer.voice->envelope.isLeaving; };
    return Value::integer(channel.voice || std::ranges::any_of(channel.layers, goesOn) ? 3
                          : channel.queue.empty()                                      ? 0
                                                                                       : 2);
}

void enqueue(Vm& vm, SoundChannel& channel, Value sound)
{
    if (sound.isPropList() && sound.asPropList()->size == 0)
        return;
    if (channel.queue.size() >= longestQueue)
        throw lingo::ScriptError(translated("A sound channel cannot queue more than %1 sounds.", longestQueue));
    if (std::optional<Voice> voice = toVoice(vm, sound))
        channel.queue.push_back(std::move(*voice));
}

Value setPlayList(Vm& vm, Arguments in)
{
    if (!in[1].isList() && !in[1].isPropList())
        lingo::failExpected(vm, translated("a list"), in[1]);
    SoundChannel& channel = soundChannel(vm, in[0]);
    channel.queue.clear();
    if (in[1].isList()) {
        for (const Value sound : in[1].asList()->values())
            enqueue(vm, channel, sound);
    } else {
        enqueue(vm, channel, in[1]);
    }
    return {};
}

Value playList(Vm& vm, Arguments in)
{
    std::vector<Value> entries;
    for (const Voice& voice : soundChannel(vm, in[0]).queue) {
        lingo::PropList* entry = vm.heap().propList();
        lingo::addEntry(vm, *entry, vm.symbol("member"), memberValue(voice.slot));
        if (voice.loopCount != 1)
            lingo::addEntry(vm, *entry, vm.symbol("loopCount"), Value::integer(voice.loopCount));
        entries.push_back(Value::object(entry));
    }
    return listOf(vm, entries);
}

/// `PerSecond` is the unit of the duration: 1000, or 60 in the old commands.
template <bool In, int PerSecond>
Value fadeSound(Vm& vm, Arguments in)
{
    SoundChannel& channel = soundChannel(vm, in[0]);
    const int duration = in[1].isVoid() ? 1000 : lingo::roundToInteger(lingo::toFloat(vm, in[1]) * 1000 / PerSecond);
    const double full
        = channel.volumeBeforeFadeOut.value_or(channel.fadeFramesLeft > 0 ? channel.fadeTarget : channel.volume);
    if (In)
        channel.setVolume(0);
    else
        channel.volumeBeforeFadeOut = full;
    channel.fadeTo(In ? full > 0 ? full : 255 : 0, duration);
    return {};
}

template <void (*Change)(SoundChannel&)>
Value changeChannel(Vm& vm, Arguments in)
{
    Change(soundChannel(vm, in[0]));
    return {};
}

void stopChannel(SoundChannel& channel)
{
    channel.stop();
}

void pauseChannel(SoundChannel& channel)
{
    channel.setPaused(true);
}

void skipToNext(SoundChannel& channel)
{
    channel.playNext();
}

void rewindChannel(SoundChannel& channel)
{
    if (channel.voice)
        channel.voice->seek(channel.voice->start);
}

void breakLoop(SoundChannel& channel)
{
    if (channel.voice)
        channel.voice->loopCount = channel.voice->loopsPlayed + 1;
}

Value isChannelBusy(Vm& vm, Arguments in)
{
    return Value::boolean(polledChannel(vm, in[0]).isBusy());
}

/// A number that describes the sound in a channel, or 0 if there is none.
template <auto Describe>
Value ofVoice(Vm& vm, Value self)
{
    const std::optional<Voice>& voice = polledChannel(vm, self).voice;
    return Value::integer(voice ? static_cast<int>(Describe(*voice)) : 0);
}

template <double Voice::* Place>
int timeAt(const Voice& voice)
{
    return voice.milliseconds(voice.*Place);
}

int loopsLeft(const Voice& voice)
{
    return std::max(voice.loopCount - 1 - voice.loopsPlayed, 0);
}

void seekVoice(Vm& vm, Value self, Value to)
{
    const int milliseconds = lingo::toInteger(vm, to);
    if (std::optional<Voice>& voice = soundChannel(vm, self).voice)
        voice->seek(milliseconds * static_cast<double>(voice->samples->rate) / 1000);
}

constexpr lingo::HostType soundType{
    .type = types::sound,
    .ilk = "instance",
    .print = [](Vm&, Value self) { return "(sound " + std::to_string(self.asInteger()) + ')'; },
    .number = [](Value self) { return self.asInteger(); },
};

constexpr Builtin soundCommands[] = {
    {"sound", "channel", "One of the eight sound channels.", soundReference},

    {"puppetSound", "channel, [member]",
     "Plays a sound from the next draw on, in channel 1 if none is given. Member 0 stops it.", puppetSound},
    {"soundBusy", "channel", "Whether a channel is playing.", isChannelBusy},
    {"beep", "[times]", "Plays a short tone.",
     [](Vm& vm, Arguments in) {
         vm.spend(50'000);
         mixerOf(vm).beep(toIntegerWithin(vm, in[0], 1, 20));
         return Value();
     }},
    {"sound playFile", "channel, fileName",
     "Plays the member with the file's name, or that file in the movie's data folder.", playFile},
    {"sound stop", "channel", "Stops a channel.", changeChannel<stopChannel>},
    {"sound close", "channel", "The same.", changeChannel<stopChannel>},
    {"sound fadeIn", "channel, [ticks]", "Fades a channel in from silence.", fadeSound<true, 60>},
    {"sound fadeOut", "channel, [ticks]", "Fades a channel out.", fadeSound<false, 60>},
};

constexpr Property soundSettings[] = {
    {"soundLevel", "The movie's volume, from 0 to 7.",
     [](Vm& vm, Value) { return Value::integer(stageMixerOf(vm).level); },
     [](Vm& vm, Value, Value to) { stageMixerOf(vm).level = toIntegerWithin(vm, to, 0, 7); }},
    {"soundEnabled", "FALSE silences the movie.",
     [](Vm& vm, Value) { return Value::boolean(stageMixerOf(vm).isEnabled); },
     [](Vm& vm, Value, Value to) { stageMixerOf(vm).isEnabled = lingo::isTrue(to); }},
    {"multiSound", "TRUE: several sounds can play at once.", [](Vm&, Value) { return Value::boolean(true); }},
};

constexpr Builtin soundMethods[] = {
    {"play", "channel, [member]",
     "Plays a member, or a list with #member, #loopCount (0 for ever), #startTime, #endTime, #loopStartTime, "
     "#loopEndTime and #rateShift. With neither, resumes or starts the queue.",
     playSound},
    {"playFile", "channel, fileName", "The same as `sound playFile`.", playFile},
    {"queue", "channel, member", "Adds a member or such a list to the queue.",
     [](Vm& vm, Arguments in) {
         enqueue(vm, soundChannel(vm, in[0]), in[1]);
         return Value();
     }},
    {"setPlayList", "channel, sounds", "Replaces the queue.", setPlayList},
    {"getPlayList", "channel", "The queue.", playList},
    {"playNext", "channel", "Skips to the next sound in the queue.", changeChannel<skipToNext>},
    {"stop", "channel, [member]", "Stops its sounds, or only that one, and keeps the queue.", stopSoundIn},
    {"playOver", "channel, member",
     "As `play`, but beside what is playing already, up to 16 at once. Only an endless sound takes the place of "
     "another, and a long one starts again.",
     playSoundOver},
    {"playMusic", "channel, member, [milliseconds, volume]",
     "Fades from the channel's music to this, which loops, or with VOID to none. The same music goes on unbroken.",
     playMusicIn},
    {"pause", "channel", "Holds the sound until `play`.", changeChannel<pauseChannel>},
    {"rewind", "channel", "Goes back to the sound's start.", changeChannel<rewindChannel>},
    {"breakLoop", "channel", "Lets a looping sound play to its end.", changeChannel<breakLoop>},
    {"isBusy", "channel", "Whether it is playing.", isChannelBusy},
    {"fadeIn", "channel, [milliseconds]", "Fades in from silence, by default over a second.", fadeSound<true, 1000>},
    {"fadeOut", "channel, [milliseconds]", "Fades to silence. The next sound has the old volume again.",
     fadeSound<false, 1000>},
    {"fadeTo", "channel, volume, [milliseconds]", "Fades to a volume.",
     [](Vm& vm, Arguments in) {
         soundChannel(vm, in[0]).fadeTo(lingo::toInteger(vm, in[1]),
                                        in[2].isVoid() ? 1000 : lingo::toInteger(vm, in[2]));
         return Value();
     }},
};

constexpr Property soundProperties[] = {
    {"volume", "From 0 to 255.",
     [](Vm& vm, Value self) { return Value::integer(lingo::roundToInteger(polledChannel(vm, self).volume)); },
     [](Vm& vm, Value self, Value to) { soundChannel(vm, self).setVolume(lingo::toInteger(vm, to)); }},
    {"pan", "From -100 (left) to 100 (right).",
     [](Vm& vm, Value self) { return Value::integer(soundChannel(vm, self).pan); },
     [](Vm& vm, Value self, Value to) { soundChannel(vm, self).pan = toIntegerWithin(vm, to, -100, 100); }},
    {"status", "0 idle, 2 queued, 3 playing or 4 paused.", statusOfChannel},
    {"member", "What it is playing, or VOID.",
     [](Vm& vm, Value self) {
         const std::optional<Voice>& voice = polledChannel(vm, self).voice;
         return voice ? memberValue(voice->slot) : Value();
     }},
    {"loopCount", "How often the sound plays; 0 for ever.",
     [](Vm& vm, Value self) { return Value::integer(soundChannel(vm, self).voice.value_or(Voice{}).loopCount); }},
    {"loopsRemaining", "How often it will still go back to the start of its loop; 0 if for ever.", ofVoice<loopsLeft>},
    {"currentTime", "The place in the sound, in milliseconds.", ofVoice<timeAt<&Voice::position>>, seekVoice},
    {"elapsedTime", "How long it has played, in milliseconds, whatever its loops and `currentTime` did.",
     ofVoice<[](const Voice& voice) { return voice.elapsedFrames * 1000 / sampleRate; }>},
    {"startTime", "Where the sound started.", ofVoice<timeAt<&Voice::start>>},
    {"endTime", "Where it will end.", ofVoice<timeAt<&Voice::end>>},
    {"loopStartTime", "Where its loop starts.", ofVoice<timeAt<&Voice::loopStart>>},
    {"loopEndTime", "Where its loop ends.", ofVoice<timeAt<&Voice::loopEnd>>},
    {"sampleRate", "Its samples a second.", ofVoice<[](const Voice& voice) { return voice.samples->rate; }>},
    {"sampleCount", "Its length in samples.", ofVoice<[](const Voice& voice) { return voice.samples->frameCount(); }>},
    {"channelCount", "1 for a mono sound, 2 for stereo.",
     ofVoice<[](const Voice& voice) { return voice.samples->channels; }>},
};

} // namespace

void addSoundBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(soundType);
    vocabulary.add(lingo::Topic{"Sound", lingo::Type::Void, soundCommands, soundSettings});
    vocabulary.add(lingo::Topic{"A sound channel", types::sound, soundMethods, soundProperties});
}

} // namespace footlight::runtime

#include "model/runtime/replay/WorldHash.h"

#include <algorithm>
#include <cmath>
#include <map>

// The structured bindings in this file stop compiling when their struct gains a field, which must then be hashed or
// knowingly left out.

namespace footlight::runtime {

namespace {

/// The mixer's sums differ in their last bits with the size of the blocks that it was asked for.
std::int64_t withoutMixingNoise(double number)
{
    return std::llround(number * 16);
}

lingo::Value listOrVoid(const lingo::List* list)
{
    return list ? lingo::Value::object(list) : lingo::Value();
}

} // namespace

std::uint64_t WorldHash::of(World& world)
{
    WorldHash sum(world);
    sum.m_hash.addVm();
    sum.addState();
    sum.m_hash.add(world.sprites.m_frameCount, world.sprites.serial());
    for (Channel channel = scriptChannel; channel <= world.sprites.last(); ++channel)
        sum.addSprite(world.sprites.at(channel));
    return sum.m_hash.finish();
}

WorldHash::WorldHash(World& world)
    : m_world(world)
    , m_hash(world.vm)
{
}

void WorldHash::addState()
{
    // Trails count through the picture. The rest that is left out is a cache, or matters only within a handler or a
    // pause.
    const auto& [options, movie, opened, playhead, tuning, scoreSounds, trails, input, actorList, timeouts, settings,
                 movieSettings, memberImages, canvas, unsavedFiles, missingName, probedChannel, cursor, timerStart,
                 inactivity, checkBoxAccess, beepsOnStrayClick, isUpdateLocked, polled, pauseReason, picture, wakeTime,
                 alertText, mixer, membersByName, warnings]
        = static_cast<const WorldState&>(m_world);
    m_hash.add(movie.settings().stageColor, actorList, timeouts, canvas.m_image, unsavedFiles, cursor, timerStart,
               isUpdateLocked, mixer.level, mixer.isEnabled, scoreSounds.m_hasBegun);
    const auto& [since, length, endsOnClick, endsOnKey, endsOnPlay] = inactivity;
    m_hash.add(since, length, endsOnClick, endsOnKey, endsOnPlay);
    m_hash.add(settings.entries(), movieSettings.entries(), checkBoxAccess, beepsOnStrayClick);
    for (const movie::Cast& cast : movie.settings().casts)
        m_hash.add(cast.name);
    // The name of the movie that it began with is only its file's.
    if (!m_world.playsFirstMovie())
        m_hash.add(options.movieName);
    for (const SpanId span : scoreSounds.m_spans)
        m_hash.add(static_cast<bool>(span));
    for (const SoundChannel& channel : mixer.m_channels)
        addSound(channel);
    addPlayhead();
    addInput();
    addItems(picture.items);
    addChangedMembers();
}

void WorldHash::addPlayhead()
{
    const auto& [frame, lastFrame, tempo, puppetTempo, transition, shownAt, pressesWhenShown, hasArrived, frameEnd,
                 heldUntil, hasJumped, staysOnFrame, hasExited, isPaused, movieSerial]
        = m_world.playhead;
    m_hash.add(frame, lastFrame, tempo, puppetTempo, shownAt, pressesWhenShown, hasArrived, frameEnd, heldUntil,
               hasJumped, staysOnFrame, hasExited, isPaused, movieSerial);
    if (transition)
        m_hash.add(transition->type, transition->duration, transition->chunkSize, transition->changeArea);
}

void WorldHash::addInput()
{
    const auto& [undelivered, pointer, isDown, isRightDown, modifiers, heldKeys, lastMove, lastKey, lastActivity,
                 presses, key, isKeyRepeat, deliveredKeys, clickLoc, clickOn, lastClick, hasClicked, dropsNextRelease,
                 isDoubleClick, pressed, pressedSerial, pressedMember, pressedRect, dragOffset, hovered, hoveredSerial,
                 focus, selection]
        = m_world.input;
    if (const movie::Member* member = m_world.movie.member(pressedMember))
        m_hash.add(member->slot.cast, member->slot.number, pressedRect.left, pressedRect.top);
    m_hash.add(undelivered.size(), pointer, isDown, isRightDown, modifiers, heldKeys, lastMove, lastKey, lastActivity,
               presses, key, isKeyRepeat, deliveredKeys, clickLoc, clickOn, lastClick, hasClicked, dropsNextRelease,
               isDoubleClick, pressed, pressedSerial, dragOffset, hovered, hoveredSerial, focus, selection);
    for (const InputEvent& event : undelivered)
        m_hash.add(event.kind, event.point, event.key, event.keyCode, event.modifiers);
}

void WorldHash::addSprite(const Sprite& sprite)
{
    // `endedShownSince` matters only on the way from one frame to the next.
    const auto& [state, span, serial, endedShownSince, instances, attached, original, isEnding, isPuppet, visible,
                 cursor, constraint]
        = sprite;
    const auto& [slot, member, pose, look, locZ, moveable, editable, trails, shownSince, held] = state;
    const auto& [ink, flipH, flipV, elapsed] = look;
    m_hash.add(static_cast<bool>(span), serial, listOrVoid(instances), listOrVoid(attached), original, isEnding,
               isPuppet, visible, cursor, constraint);
    m_hash.add(slot, ink, flipH, flipV, locZ, moveable, editable, trails, shownSince, held);
    m_hash.add(pose.loc, pose.size);
    movie::forEachPoseProperty([this, &sprite](const auto& property, movie::PosePropertySet) {
        m_hash.add(sprite.state.pose.*property.field);
    });
}

void WorldHash::addItems(const std::vector<DisplayItem>& items)
{
    m_hash.add(items.size());
    for (const DisplayItem& item : items) {
        const auto& [channel, span, member, mask, rect, transform, style, blend, selection, parts] = item;
        const auto& [m11, m12, m21, m22, dx, dy] = transform;
        m_hash.add(channel, member->slot, rect, m11, m12, m21, m22, dx, dy, style.ink, style.foreground,
                   style.background, blend, selection);
        // Old trails and what was drawn on the stage are in no cast.
        if (!member->id)
            addMember(*member);
        addItems(parts);
    }
}

void WorldHash::addChangedMembers()
{
    const movie::Movie& authored = m_world.tuning.reached;
    std::map<Slot, lingo::Value> images;
    std::map<Slot, std::optional<movie::Member>> changed;
    for (const auto& [id, image] : m_world.memberImages) {
        if (const movie::Member* member = m_world.movie.member(id))
            images[member->slot] = image;
    }
    for (const MemberId id : m_world.movie.diff(authored).members) {
        const movie::Member* before = authored.member(id);
        if (!m_world.movie.member(id)) {
            changed.try_emplace(before->slot);
            continue;
        }
        // A live image reaches its member whenever anyone asks for a picture, so only the image counts.
        movie::Member member = *m_world.movie.member(id);
        if (auto* bitmap = member.as<movie::Bitmap>(); bitmap && images.contains(member.slot))
            bitmap->drawn = before && before->as<movie::Bitmap>() ? before->as<movie::Bitmap>()->drawn : nullptr;
        if (const Slot slot = member.slot; !before || member != *before)
            changed[slot] = std::move(member);
    }
    m_hash.add(images, changed.size());
    for (const auto& [slot, member] : changed) {
        m_hash.add(slot, member.has_value());
        if (member)
            addMember(*member);
    }
}

void WorldHash::addMember(const movie::Member& member)
{
    m_hash.add(member.type(), member.name, member.comments,
               member.script ? member.script->contents() : std::string_view());
    member.visit(
        [&](const movie::Bitmap& bitmap) {
            const auto& [file, regPoint, drawn, alphaThreshold] = bitmap;
            m_hash.add(file.contents().size(), regPoint, alphaThreshold);
            if (drawn)
                m_hash.add(drawn->size, drawn->argb);
        },
        [&](const movie::Shape& shape) {
            const auto& [kind, size, filled, lineSize, lineDirection] = shape;
            m_hash.add(kind, size, filled, lineSize, lineDirection);
        },
        [&](const movie::Text& writing) {
            const auto& [kind, text, size, adjustsHeight, wordWrap, font, fontSize, bold, italic, underline, alignment,
                         lineSpacing, charSpacing, color, background, border, margin, scrollTop, editable, hilite, runs]
                = writing;
            m_hash.add(kind, text, size, adjustsHeight, wordWrap, font, fontSize, bold, italic, underline, alignment,
                       lineSpacing, charSpacing, color, background, border, margin, scrollTop, editable, hilite);
            for (const movie::TextRun& run : runs)
                m_hash.add(run.start, run.font, run.fontSize, run.bold, run.italic, run.underline, run.color);
        },
        [&](const movie::Sound& sound) {
            const auto& [file, loops] = sound;
            m_hash.add(file.contents().size(), loops);
        },
        [&](const movie::FilmLoop& loop) {
            const auto& [sprites, size, loops] = loop;
            m_hash.add(sprites.size(), size, loops);
        },
        [&](const movie::Transition& transition) {
            const auto& [type, duration, chunkSize, changeArea] = transition;
            m_hash.add(type, duration, chunkSize, changeArea);
        },
        [](const movie::OneOf<movie::Script, movie::Other> auto&) {});
}

void WorldHash::addSound(const SoundChannel& channel)
{
    const auto& [voice, queue, pending, isPaused, isPuppet, volume, pan, fadeTarget, fadeFramesLeft,
                 volumeBeforeFadeOut]
        = channel;
    m_hash.add(queue.size(), isPaused, isPuppet, withoutMixingNoise(volume), pan, fadeTarget, fadeFramesLeft,
               withoutMixingNoise(volumeBeforeFadeOut.value_or(-1)));
    addVoice(voice ? &*voice : nullptr);
    addVoice(pending ? &*pending : nullptr);
    for (const Voice& queued : queue)
        addVoice(&queued);
}

void WorldHash::addVoice(const Voice* voice)
{
    m_hash.add(voice != nullptr);
    if (!voice)
        return;
    const auto& [samples, slot, start, end, loopStart, loopEnd, loopCount, speed, position, loopsPlayed, elapsedFrames,
                 isScored]
        = *voice;
    m_hash.add(slot, start, end, loopStart, loopEnd, loopCount, speed, withoutMixingNoise(position), loopsPlayed,
               elapsedFrames, isScored);
}

} // namespace footlight::runtime

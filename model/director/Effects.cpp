#include "model/director/Effects.h"

#include "model/base/Translation.h"
#include "model/director/AddedMembers.h"
#include "model/director/CueClock.h"
#include "model/director/Members.h"

namespace footlight::director {

namespace {

class EffectsImporter {
public:
    EffectsImporter(Draft& draft, const FrameStream& stream, const SpanMaker& maker)
        : m_draft(draft)
        , m_stream(stream)
        , m_maker(maker)
    {
    }

    void addAll()
    {

        forEachRun(transitionChannel, &EffectsCell::transitionMember, &EffectsImporter::addPlayed);
        forEachRun(transitionChannel, &EffectsCell::transition, &EffectsImporter::addOldTransition);
        forEachRun(sound1Channel, [](const EffectsCell& cell) { return cell.sounds[0]; }, &EffectsImporter::addPlayed);
        forEachRun(sound2Channel, [](const EffectsCell& cell) { return cell.sounds[1]; }, &EffectsImporter::addPlayed);
        forEachRun(tempoChannel, &EffectsCell::tempo, &EffectsImporter::addTempo);
        forEachRun(
            m_draft.movie.score().lastChannel() + 1,
            [](const EffectsCell& cell) { return std::pair(cell.palette, cell.paletteEffect); },
            &EffectsImporter::addFade);
        notePalettes();
    }

    std::vector<movie::Span> sounds(int ownCast)
    {
        std::vector<movie::Span> spans;
        const auto add = [&](const EffectsImporter*, movie::Span span, Slot slot) {
            slot.cast = slot.cast < 1 || slot.cast > movie::maxCasts ? ownCast : slot.cast;
            if (slot.number <= 0)
                return;
            span.keyframes.front().pose.member = m_draft.memberAt(slot);
            spans.push_back(std::move(span));
        };
        for (const int index : {0, 1})
            forEachRun(sound1Channel + index, [index](const EffectsCell& cell) { return cell.sounds[index]; }, add);
        return spans;
    }

private:
    /// Calls `add` with a span for each run of frames in which `part` stays the same.
    template <typename Part, typename Add>
    void forEachRun(Channel channel, Part part, Add add)
    {
        const auto& changes = m_stream.effects;
        for (std::size_t first = 0, next = 0; first < changes.size(); first = next) {
            const auto value = std::invoke(part, changes[first].cell);
            while (next < changes.size() && std::invoke(part, changes[next].cell) == value)
                ++next;
            const Frame end = next < changes.size() ? changes[next].frame - 1 : m_stream.frameCount;
            std::invoke(add, this, movie::Span{.channel = channel, .start = changes[first].frame, .end = end}, value);
        }
    }

    Notebook notesOn(const movie::Span& span) const { return m_maker.notesOn(span.channel, span.start, span.end); }

    void put(movie::Span span)
    {
        // Director plays a transition on each frame that has it, and Footlight on entering a span.
        constexpr int longestSplit = 64;
        const Frame end = span.end;
        const bool isSplit = span.channel == transitionChannel && span.length() <= longestSplit;
        for (; span.start <= end; span.start = span.end + 1) {
            span.end = isSplit ? span.start : end;
            span.id = m_draft.movie.nextSpanId();
            if (const Result<void> done = m_draft.movie.put(span); !done)
                notesOn(span).dropped(done.error().message);
        }
    }

    void addTempo(movie::Span span, const EffectsCell::Tempo& tempo)
    {
        using Stored = EffectsCell::Tempo::Kind;
        using Kind = movie::TempoCue::Kind;
        if (tempo.kind == Stored::None)
            return;
        m_clock.reach(span.start);
        const bool isForSound = tempo.kind == Stored::Sound1 || tempo.kind == Stored::Sound2;
        if (tempo.kind == Stored::Sprite || (isForSound && tempo.value != EffectsCell::Tempo::endOfMedia)) {
            const Channel sound = tempo.kind == Stored::Sound1 ? sound1Channel : sound2Channel;
            if (addWait(span, isForSound ? sound : std::max(tempo.sprite, 1), tempo.value))
                return notesOn(span).approximated(translated("a delay of the same length stands in for its wait"));
            if (!isForSound)
                return notesOn(span).dropped(translated("the wait for a video or other sprite is left out"));
            notesOn(span).approximated(translated("it waits for the end of the sound in place of a cue point"));
        }
        if (tempo.kind == Stored::Rate)
            span.tempo.rate = std::clamp(tempo.value, 1, movie::maxTempo);
        else if (tempo.kind == Stored::Seconds)
            span.tempo = {.kind = Kind::Delay, .delay = std::clamp(tempo.value * 1000, 0, movie::maxDelay)};
        else if (tempo.kind == Stored::Input)
            span.tempo.kind = Kind::WaitForInput;
        else
            span.tempo.kind = tempo.kind == Stored::Sound1 ? Kind::WaitForSound1 : Kind::WaitForSound2;
        if (tempo.kind == Stored::Rate)
            m_clock.setRate(span.tempo.rate);
        else if (tempo.kind == Stored::Seconds)
            m_clock.delay(span.tempo.delay);
        put(std::move(span));
    }

    /// False if what it waits for is not there.
    bool addWait(const movie::Span& span, Channel channel, int cuePoint)
    {
        for (Frame frame = span.start; frame <= span.end; ++frame) {
            m_clock.reach(frame);
            const std::optional<int> delay = m_clock.timeUntil(m_draft.movie, channel, cuePoint);
            if (delay.value_or(0) == 0)
                return delay || frame > span.start;
            m_clock.delay(*delay);
            put({.channel = tempoChannel,
                 .start = frame,
                 .end = frame,
                 .tempo = {.kind = movie::TempoCue::Kind::Delay, .delay = *delay}});
        }
        return true;
    }

    void addPlayed(movie::Span span, Slot slot)
    {
        if (slot.number <= 0)
            return;
        span.keyframes.front().pose.member = m_draft.memberAt(slot);
        if (!m_draft.movie.member(span.memberAt(span.start)))
            notesOn(span).add(Note::Kind::Missing, translated("its member, %1, is not there", slot.number));
        put(std::move(span));
    }

    void addOldTransition(movie::Span span, const EffectsCell::Transition& stored)
    {
        if (stored.type == 0)
            return;
        const movie::Transition transition
            = transitionOf(stored.type, stored.milliseconds, stored.chunkSize, stored.isWholeStage, notesOn(span));
        addTransition(std::move(span), transition);
    }

    void addTransition(movie::Span span, const movie::Transition& transition)
    {
        MemberId& id
            = m_transitions[{transition.type, transition.duration, transition.chunkSize, !transition.changeArea}];
        const Result<MemberId> member = id ? id : addMember(m_draft, "Transitions", {.content = transition});
        if (!member)
            return notesOn(span).dropped(member.error().message);
        span.keyframes.front().pose.member = id = *member;
        put(std::move(span));
    }

    /// The span is in a channel in front of all the sprites.
    void addFade(movie::Span span, const std::pair<Slot, EffectsCell::PaletteEffect>& stored)
    {
        constexpr int crossFade = movie::lastDirectorTransition + 1;
        const auto& [palette, effect] = stored;
        if (palette.number == 0 || !effect.fades())
            return;
        const Notebook notes = m_draft.notesOn(translated("the palette channel"));
        if (effect.isOverTime() && span.length() >= 3) {
            notes.approximated(translated("a sprite that covers the stage stands in for each fade over time"));
            return addCover(std::move(span), effect.fadeColor());
        }
        notes.approximated(
            translated("a cross-fade, or the frame's own transition, stands in for each fade between frames"));
        if (!m_draft.movie.score().spanAt(transitionChannel, span.start))
            addTransition({.channel = transitionChannel, .start = span.start, .end = span.start},
                          {.type = crossFade, .duration = 100 * (31 - std::clamp(effect.speed, 1, 30))});
    }

    void addCover(movie::Span span, Color color)
    {
        const movie::Shape shape{.size = m_draft.movie.settings().stageSize};
        const Result<MemberId> member
            = m_cover ? m_cover : addMember(m_draft, "Transitions", {.name = "Palette Fade", .content = shape});
        if (!member)
            return notesOn(span).dropped(member.error().message);
        m_cover = *member;
        const auto keyframe = [&](int offset, int blend) {
            return movie::Keyframe{offset, {.member = m_cover, .blend = blend, .color = color}};
        };
        span.keyframes = {keyframe(0, 0), keyframe(span.length() / 2, 100), keyframe(span.length() - 1, 0)};
        put(std::move(span));
    }

    void notePalettes()
    {
        const Notebook notes = m_draft.notesOn(translated("the palette channel"));
        for (const auto& [frame, cell] : m_stream.effects) {
            if (cell.palette.number == 0)
                continue;
            if (cell.paletteEffect.cycles())
                notes.dropped(translated("its color cycling is left out"));
            if (cell.palette.number != m_draft.config.palette.number)
                notes.approximated(translated("it gives sprites their colors, but each picture keeps its own palette"));
        }
    }

    Draft& m_draft;
    const FrameStream& m_stream;
    const SpanMaker& m_maker;
    std::map<EffectsCell::Transition, MemberId> m_transitions;
    MemberId m_cover;
    CueClock m_clock{m_draft.movie.settings().tempo};
};

} // namespace

std::vector<movie::Span> soundsOfFilmLoop(const FrameStream& stream, const SpanMaker& maker, Draft& draft, int cast)
{
    return EffectsImporter(draft, stream, maker).sounds(cast);
}

void importEffects(const FrameStream& stream, const SpanMaker& maker, Draft& draft)
{
    EffectsImporter(draft, stream, maker).addAll();
}

} // namespace footlight::director

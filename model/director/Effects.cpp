#include "model/director/Effects.h"

#include "model/base/Translation.h"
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
        forEachRun(tempoChannel, &EffectsCell::tempo, &EffectsImporter::addTempo);
        forEachRun(transitionChannel, &EffectsCell::transitionMember, &EffectsImporter::addMember);
        forEachRun(transitionChannel, &EffectsCell::transition, &EffectsImporter::addOldTransition);
        forEachRun(sound1Channel, [](const EffectsCell& cell) { return cell.sounds[0]; }, &EffectsImporter::addMember);
        forEachRun(sound2Channel, [](const EffectsCell& cell) { return cell.sounds[1]; }, &EffectsImporter::addMember);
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
        if (tempo.kind == Stored::Sprite)
            return notesOn(span).dropped(translated("the wait for a video or other sprite is left out"));
        if (tempo.isForCuePoint)
            notesOn(span).approximated(translated("it waits for the end of the sound in place of a cue point"));
        if (tempo.kind == Stored::Rate)
            span.tempo.rate = std::clamp(tempo.value, 1, movie::maxTempo);
        else if (tempo.kind == Stored::Seconds)
            span.tempo = {.kind = Kind::Delay, .delay = std::clamp(tempo.value * 1000, 0, movie::maxDelay)};
        else if (tempo.kind == Stored::Input)
            span.tempo.kind = Kind::WaitForInput;
        else
            span.tempo.kind = tempo.kind == Stored::Sound1 ? Kind::WaitForSound1 : Kind::WaitForSound2;
        put(std::move(span));
    }

    void addMember(movie::Span span, Slot slot)
    {
        if (slot.number <= 0)
            return;
        span.keyframes.front().pose.member = m_draft.memberAt(slot);
        if (!m_draft.movie.member(span.memberAt(span.start)))
            notesOn(span).add(Note::Kind::Missing, translated("its member, %1, is not there", slot.number));
        put(std::move(span));
    }

    /// The members that these need go in a cast of their own, where scripts that count members do not meet them.
    void addOldTransition(movie::Span span, const EffectsCell::Transition& stored)
    {
        if (stored.type == 0)
            return;
        if (m_transitions.empty()) {
            movie::Settings settings = m_draft.movie.settings();
            settings.casts.push_back({.name = "Transitions"});
            if (Result<movie::Movie> grown = m_draft.movie.withSettings(std::move(settings)))
                m_draft.movie = *std::move(grown);
        }
        const auto [known, isNew] = m_transitions.try_emplace(stored, m_draft.movie.nextMemberId());
        const Slot slot{static_cast<int>(m_draft.movie.settings().casts.size()),
                        static_cast<int>(m_transitions.size())};
        const movie::Member member{.id = known->second,
                                   .slot = slot,
                                   .content = transitionOf(stored.type, stored.milliseconds, stored.chunkSize,
                                                           stored.isWholeStage, notesOn(span))};
        if (const Result<void> done = isNew ? m_draft.movie.put(member) : Result<void>(); !done) {
            m_transitions.erase(known);
            return notesOn(span).dropped(done.error().message);
        }
        span.keyframes.front().pose.member = known->second;
        put(std::move(span));
    }

    void notePalettes()
    {
        const Notebook notes = m_draft.notesOn(translated("the palette channel"));
        for (const auto& [frame, cell] : m_stream.effects) {
            if (cell.palette.number == 0)
                continue;
            if (cell.hasPaletteEffect)
                notes.dropped(translated("its fades and color cycling are left out"));
            if (cell.palette.number != m_draft.config.palette.number)
                notes.approximated(translated("it gives sprites their colors, but each picture keeps its own palette"));
        }
    }

    Draft& m_draft;
    const FrameStream& m_stream;
    const SpanMaker& m_maker;
    std::map<EffectsCell::Transition, MemberId> m_transitions;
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

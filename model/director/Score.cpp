#include "model/director/Score.h"

#include "model/director/Members.h"
#include "model/director/SpanMaker.h"

namespace footlight::director {

namespace {

std::vector<StoredSpan> listedSpans(const ScoreChunk& chunk, const Notebook& notes)
{
    std::vector<StoredSpan> spans;
    for (std::size_t index = 0, count = chunk.spanCount(); index < count; ++index) {
        try {
            if (std::optional<StoredSpan> span = chunk.span(index))
                spans.push_back(*std::move(span));
        } catch (const Damage&) {
            notes.add(Note::Kind::Damaged, "a span cannot be read, so it is rebuilt without its behaviors");
        }
    }
    return spans;
}

std::vector<movie::Marker> readMarkers(const SourceFile& file)
{
    const Reader chunk = file.container.child(Container::movieOwner, "VWLB", "list of markers");
    const std::size_t count = chunk.isEmpty() ? 0 : chunk.u16(0);
    std::vector<movie::Marker> markers;
    for (std::size_t index = 0; index < count; ++index) {
        const Reader entry = chunk.part(2 + 4 * index, 8);
        const std::string_view text = chunk.from(6 + 4 * count).between(entry.u16(2), entry.u16(6)).terminatedString();
        // What follows the first line is a comment.
        markers.push_back({std::max(entry.u16(0), 1), file.charset.decode(text.substr(0, text.find('\r')))});
    }
    return markers;
}

/// Fills the channels above the script channel.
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
            return notesOn(span).dropped("the wait for a video or other sprite is left out");
        if (tempo.isForCuePoint)
            notesOn(span).approximated("it waits for the end of the sound in place of a cue point");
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
            notesOn(span).add(Note::Kind::Missing, "its member, " + std::to_string(slot.number) + ", is not there");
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
        const Notebook notes = m_draft.notesOn("the palette channel");
        for (const auto& [frame, cell] : m_stream.effects) {
            if (cell.palette.number == 0)
                continue;
            if (cell.hasPaletteEffect)
                notes.dropped("its fades and color cycling are left out");
            if (cell.palette.number != m_draft.config.palette.number)
                notes.approximated("it gives sprites their colors, but each picture keeps its own palette");
        }
    }

    Draft& m_draft;
    const FrameStream& m_stream;
    const SpanMaker& m_maker;
    std::map<EffectsCell::Transition, MemberId> m_transitions;
};

} // namespace

void importScore(const SourceFile& file, Draft& draft)
{
    const ScoreChunk chunk(file.container, file.container.child(Container::movieOwner, "VWSC", "score"));
    const FrameStream stream = readFrameStream(chunk.frameStream());

    movie::Settings settings = draft.movie.settings();
    const bool hasOpeningPalette = !stream.effects.empty() && stream.effects.front().frame == 1
                                   && stream.effects.front().cell.palette.number != 0;
    const Slot opening = hasOpeningPalette ? stream.effects.front().cell.palette : draft.config.palette;
    if (opening.number != macPaletteId)
        settings.palette = draft.paletteAt(opening, 1, 8, draft.notesOn("the score"));
    const StoredColor& stage = draft.config.stageColor;
    settings.stageColor = stage.rgb.value_or(Color::fromPaletteIndex(stage.index, settings.palette));
    try {
        settings.markers = readMarkers(file);
    } catch (const Damage& damage) {
        draft.notesOn("the markers").add(Note::Kind::Damaged, damage.what());
    }
    draft.movie = *draft.movie.withSettings(std::move(settings));

    SpanMaker maker(draft, file.charset, stream, nullptr);
    for (movie::Span& span : maker.make(listedSpans(chunk, draft.notesOn("the score")))) {
        const Notebook notes = maker.notesOn(span.channel, span.start, span.end);
        span.id = draft.movie.nextSpanId();
        if (const Result<void> done = draft.movie.put(std::move(span)); !done)
            notes.dropped(done.error().message);
    }
    EffectsImporter(draft, stream, maker).addAll();
}

void importFilmLoop(const MemberRecord& record, movie::Member member, Draft& draft)
{
    const Notebook notes = draft.notesOn(member);
    const ScoreChunk chunk(record.file.container, record.media("SCVW", "film loop"));
    const FrameStream stream = readFrameStream(chunk.frameStream());
    const Point corner = record.data.rect(0).topLeft();
    for (movie::Span& span : SpanMaker(draft, record.file.charset, stream, &member).make(listedSpans(chunk, notes))) {
        if (!std::exchange(span.behaviors, {}).empty())
            notes.dropped("the behaviors in a film loop are left out");
        for (movie::Keyframe& keyframe : span.keyframes)
            keyframe.pose.loc = keyframe.pose.loc - corner;
        if (span.isSprite())
            member.as<movie::FilmLoop>()->sprites.push_back(std::move(span));
    }
    for (const auto& [frame, cell] : stream.effects) {
        if (cell.sounds[0].number > 0 || cell.sounds[1].number > 0)
            notes.dropped("the sounds in a film loop are left out");
    }
    if (const Result<void> done = draft.movie.put(std::move(member)); !done)
        throw Damage(done.error().message);
}

} // namespace footlight::director

#include "model/director/Score.h"

#include "model/base/Translation.h"
#include "model/director/Effects.h"
#include "model/director/Patterns.h"
#include "model/director/SpanMaker.h"
#include "model/movie/score/ClipEdits.h"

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
            notes.add(Note::Kind::Damaged, translated("a span cannot be read, so it is rebuilt without its behaviors"));
        }
    }
    return spans;
}

/// The palette that is in force for the most frames, which is the one that scripts will mean.
Slot usualPalette(const FrameStream& stream, Slot current)
{
    std::map<Slot, int> frames;
    Frame since = 1;
    for (const auto& [frame, cell] : stream.effects) {
        if (cell.palette.number != 0)
            frames[std::exchange(current, cell.palette)] += frame - std::exchange(since, frame);
    }
    frames[current] += stream.frameCount + 1 - since;
    return std::ranges::max_element(frames, {}, [](const auto& each) { return each.second; })->first;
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
        settings.palette = draft.paletteAt(opening, 1, 8, draft.notesOn(translated("the score")));
    const StoredColor& stage = draft.config.stageColor;
    settings.stageColor = stage.rgb.value_or(Color::fromPaletteIndex(stage.index, settings.palette));
    if (const Slot usual = usualPalette(stream, opening); usual != opening)
        settings.palette = draft.paletteAt(usual, 1, 8, draft.notesOn(translated("the score")));
    draft.movie = *draft.movie.withSettings(std::move(settings));
    try {
        draft.movie = *draft.movie.withScoreSettings({.markers = readMarkers(file)});
    } catch (const Damage& damage) {
        draft.notesOn(translated("the markers")).add(Note::Kind::Damaged, damage.what());
    }

    SpanMaker maker(draft, file.charset, stream, nullptr);
    for (movie::Span& span : maker.make(listedSpans(chunk, draft.notesOn(translated("the score"))))) {
        const Notebook notes = maker.notesOn(span.channel, span.start, span.end);
        span.id = draft.movie.nextSpanId();
        if (const Result<void> done = draft.movie.put(std::move(span)); !done)
            notes.dropped(done.error().message);
    }
    importEffects(stream, maker, draft);
    givePatterns(file, draft);
    draft.movie = movie::withClipsUntinted(draft.movie);
}

void importFilmLoop(const MemberRecord& record, movie::Member member, Draft& draft)
{
    const Notebook notes = draft.notesOn(member);
    const ScoreChunk chunk(record.file.container, record.media("SCVW", "film loop"));
    const FrameStream stream = readFrameStream(chunk.frameStream());
    const Point corner = record.data.rect(0).topLeft();
    SpanMaker maker(draft, record.file.charset, stream, &member);
    std::vector<movie::Span> spans = maker.make(listedSpans(chunk, notes));
    // Director runs no frame script of a film loop.
    std::erase_if(spans, [](const movie::Span& span) { return !span.isSprite(); });
    for (movie::Span& span : spans) {
        for (movie::Keyframe& keyframe : span.keyframes)
            keyframe.pose.loc = keyframe.pose.loc - corner;
    }
    std::ranges::move(soundsOfFilmLoop(stream, maker, draft, member.slot.cast), std::back_inserter(spans));
    member.as<movie::Clip>()->score = movie::Clip::of(std::move(spans), {}).score;
    if (const Result<void> done = draft.movie.put(std::move(member)); !done)
        throw Damage(done.error().message);
}

} // namespace footlight::director

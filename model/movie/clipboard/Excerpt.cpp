#include "model/movie/clipboard/Excerpt.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/cast/MemberIds.h"
#include "model/movie/cast/MemberNeeds.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpanCommands.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>
#include <set>

namespace footlight::movie {

namespace {

Period excerptPeriod(const Excerpt& excerpt)
{
    const std::vector<Span> spans = spansWithIds(excerpt.source, excerpt.spans);
    return excerpt.frames.value_or(spans.empty() ? Period() : periodOf(spans));
}

std::vector<Span> spansToPaste(const Excerpt& excerpt, Frame frame)
{
    std::vector<Span> spans = spansWithIds(excerpt.source, excerpt.spans);
    const int shift = frame - excerptPeriod(excerpt).first;
    for (Span& span : spans) {
        span.start += shift;
        span.end += shift;
    }
    return spans;
}

bool hasRoomFor(const Movie& movie, const Span& span, Channel channel)
{
    return spansBetween(movie, channel, span.start, span.end).empty();
}

void continueFromFrameBefore(const Movie& movie, std::vector<Span>& spans, Frame frame, const Poser& poser)
{
    std::map<Channel, Point> offsets;
    for (const Span& span : spans) {
        const Span* before
            = span.isSprite() && span.start == frame ? movie.score().spanAt(span.channel, frame - 1) : nullptr;
        if (before)
            offsets[span.channel] = (poser.poseAt(*before, frame - 1).loc - span.keyframes.front().pose.loc).rounded();
    }
    for (Span& span : spans) {
        if (!span.isSprite() || offsets.empty())
            continue;
        const Point by = offsets.contains(span.channel) ? offsets[span.channel] : offsets.begin()->second;
        for (Keyframe& keyframe : span.keyframes)
            movePose(keyframe.pose, by);
    }
}

void truncateToFit(const Movie& movie, std::vector<Span>& spans, const Poser& poser)
{
    std::vector<Span> fitting;
    for (const Span& span : spans) {
        Frame first = span.start;
        while (const Span* other = movie.score().spanAt(span.channel, first))
            first = other->end + 1;
        if (first <= span.end)
            fitting.push_back(
                poser.part(span, {first, first + roomAt(movie, {span.channel, first}, span.length()) - 1}));
    }
    spans = std::move(fitting);
}

Result<Movie> insertRoom(const Movie& movie, std::vector<Span>& spans, Period period, const PasteOptions& options)
{
    const auto runningAcross = [&](const Span& span) {
        const Span* other = movie.score().spanAt(span.channel, period.first);
        return other && other->start < period.first ? other : nullptr;
    };
    // Music that plays on through the new frames is not made to start over for a piece of itself.
    std::erase_if(spans, [&](const Span& span) {
        const Span* other = runningAcross(span);
        return other && isSoundChannel(span.channel) && other->keyframes == span.keyframes;
    });
    std::set<SpanId> inTheWay;
    for (const Span& span : spans) {
        if (const Span* other = runningAcross(span))
            inTheWay.insert(other->id);
    }
    const Result<Placed> split
        = splitSpans(movie, std::vector(inTheWay.begin(), inTheWay.end()), period.first, options.sizer);
    return split ? insertFramesBefore(split->movie, period.first, period.length(), options.movieKeys) : split.error();
}

/// Moves the sounds whose own channels are taken, out of the way of each other too.
void findSoundRows(Movie movie, std::vector<Span>& spans)
{
    std::vector<Span*> sounds;
    for (Span& span : spans) {
        if (isSoundChannel(span.channel))
            sounds.push_back(&span);
    }
    std::ranges::stable_partition(sounds, [&](const Span* sound) { return hasRoomFor(movie, *sound, sound->channel); });
    for (Span* sound : sounds) {
        if (!hasRoomFor(movie, *sound, sound->channel))
            sound->channel = roomiestSoundRow(movie, sound->start, sound->length());
        if (Result<Placed> taken = addSpans(movie, {*sound}))
            movie = std::move(taken->movie);
    }
}

Result<Movie> makeRoom(Result<Movie> movie, std::vector<Span>& spans, Period period, const PasteOptions& options)
{
    if (options.crowding == Crowding::InsertFrames)
        return insertRoom(*movie, spans, period, options);
    if (options.crowding == Crowding::Truncate) {
        const bool hadSpans = !spans.empty();
        truncateToFit(*movie, spans, Poser(*movie, options.sizer));
        return hadSpans && spans.empty() ? Error{translated("None of the frames to paste into is free.")} : movie;
    }
    if (options.crowding != Crowding::Overwrite) {
        findSoundRows(*movie, spans);
        return movie;
    }
    for (const Span& span : spans) {
        if (movie)
            movie = clearCells(*movie, span.channel, {span.start, span.end}, options.sizer);
    }
    return movie;
}

/// "Level1" gives "Level2", "Page 09" gives "Page 10", and "Intro" gives "Intro 2".
std::string nameAfter(std::string name)
{
    const std::size_t first = name.find_last_not_of("0123456789") + 1;
    if (first == name.size())
        return name + " 2";
    for (std::size_t at = name.size(); at-- > first;) {
        if (name[at]++ != '9')
            return name;
        name[at] = '0';
    }
    return name.insert(first, "1");
}

/// Adds the markers of whole frames, and makes `spans` lead to them.
Result<Movie> pasteMarkers(const Movie& movie, const Excerpt& excerpt, Frame frame, std::vector<Span>& spans,
                           const TimeKeys& keys)
{
    const int shift = frame - excerpt.frames->first;
    Result<Movie> result = movie;
    std::vector<std::pair<std::string, std::string>> newNames;
    for (const Marker& original : excerpt.source.score().markers()) {
        if (!excerpt.frames->covers(original.frame))
            continue;
        ScoreSettings settings = result->score().settings();
        auto marker = std::ranges::find(settings.markers, original.frame + shift, &Marker::frame);
        if (marker == settings.markers.end()) {
            marker = settings.markers.insert(marker, original);
            marker->frame += shift;
            while (!original.name.empty() && result->score().markerNamed(marker->name))
                marker->name = nameAfter(marker->name);
        }
        newNames.emplace_back(original.name, marker->name);
        result = result->withScoreSettings(std::move(settings));
        if (!result)
            return result;
    }
    for (Span& span : spans) {
        visitTimeParameters(span, keys, [&](Literal& value) {
            const auto renamed = std::ranges::find_if(newNames, [&](const auto& names) {
                return value.as<std::string>() && equalFolded(*value.as<std::string>(), names.first);
            });
            if (renamed != newNames.end())
                value = {renamed->second};
            else if (const int* number = value.as<int>(); number && excerpt.frames->covers(*number))
                value = {*number + shift};
        });
    }
    return result;
}

Result<Placed> addPastedSpans(const Movie& movie, std::vector<Span> spans, Origin origin)
{
    if (origin == Origin::OtherMovie) {
        cutOutsideLinks(spans);
        return addSpans(movie, std::move(spans));
    }
    // This is the order in which they are added.
    std::ranges::stable_sort(spans, {}, &Span::channel);
    Result<Placed> placed = addSpans(movie, spans);
    if (!placed)
        return placed;
    // To cut a sprite and paste it is to move it.
    Heirs heirs;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        if (!movie.span(spans[index].id))
            heirs[spans[index].id] = {placed->spans[index]};
    }
    placed->movie = withLinksPassedOn(placed->movie, heirs);
    return placed;
}

} // namespace

Excerpt excerptOfFrames(const Movie& movie, Period frames, const MemberSizer& sizer)
{
    const Poser poser(movie, sizer);
    Excerpt excerpt{.source = movie, .frames = frames};
    for (const Span* span : movie.score().spans()) {
        if (span->start <= frames.last && span->end >= frames.first) {
            // Each is linked by itself, while the parts of its targets are uncut and still meet.
            const Movie linked = withPiecesLinked(*movie.withSpan(poser.part(*span, frames)), {&span->id, 1});
            excerpt.source = *excerpt.source.withSpan(*linked.span(span->id));
            if (Result<Movie> morphed = withMorphsKept(excerpt.source, span->id, *span))
                excerpt.source = *std::move(morphed);
            excerpt.spans.push_back(span->id);
        }
    }
    return excerpt;
}

Movie trimmedSource(const Excerpt& excerpt)
{
    const Movie& source = excerpt.source;
    ScoreSettings settings;
    for (const Marker& marker : source.score().markers()) {
        if (excerpt.frames && excerpt.frames->covers(marker.frame))
            settings.markers.push_back(marker);
    }
    Movie trimmed = *source.withSettings({.casts = source.settings().casts})->withScoreSettings(std::move(settings));
    const std::set<SpanId> spans(excerpt.spans.begin(), excerpt.spans.end());
    for (const Span* span : source.score().spans()) {
        if (!spans.contains(span->id))
            trimmed = trimmed.withoutSpan(span->id);
    }
    const MemberNeeds needs = needsOf(source, excerpt.spans, excerpt.members);
    const std::set<MemberId> needed(needs.members.begin(), needs.members.end());
    for (const Member* member : source.members()) {
        if (!needed.contains(member->id))
            trimmed = trimmed.withoutMember(member->id);
    }
    return trimmed;
}

Period pastedPeriod(const Excerpt& excerpt, Frame frame)
{
    return {frame, frame + excerptPeriod(excerpt).length() - 1};
}

bool isCrowded(const Movie& movie, const Excerpt& excerpt, Frame frame)
{
    std::vector<Span> spans = spansToPaste(excerpt, frame);
    // One sound channel is as good as another, but whole frames may be meant to replace what is there.
    if (!excerpt.frames)
        findSoundRows(movie, spans);
    return std::ranges::any_of(spans, [&](const Span& span) { return !hasRoomFor(movie, span, span.channel); });
}

Result<Placed> pasteSpans(const Movie& movie, const Excerpt& excerpt, Origin origin, Frame frame,
                          const PasteOptions& options)
{
    std::vector<Span> spans = spansToPaste(excerpt, frame);
    Result<TransferredMembers> members
        = transferMembers(movie, excerpt.source, excerpt.spans, {}, origin, options.cast);
    if (!members)
        return members.error();
    for (Span& span : spans)
        visitMemberIds(span, [&](MemberId& id) { id = members->ids[id]; });
    if (options.isRelative)
        continueFromFrameBefore(movie, spans, frame, Poser(movie, options.sizer));

    Result<Movie> result = makeRoom(members->movie, spans, pastedPeriod(excerpt, frame), options);
    if (result && excerpt.frames) {
        TimeKeys keys;
        for (const auto& [script, names] : options.sourceKeys)
            keys[members->ids[script]] = names;
        result = pasteMarkers(*result, excerpt, frame, spans, keys);
    }
    return result ? addPastedSpans(*result, std::move(spans), origin) : result.error();
}

Result<PastedMembers> pasteMembers(const Movie& movie, const Excerpt& excerpt, Origin origin, int cast)
{
    std::vector<MemberId> copied = excerpt.members;
    std::erase_if(copied, [&](MemberId id) { return !excerpt.source.member(id); });
    Result<TransferredMembers> transferred = transferMembers(movie, excerpt.source, {}, copied, origin, cast);
    if (!transferred)
        return transferred.error();
    PastedMembers pasted{transferred->movie};
    for (const MemberId id : copied)
        pasted.members.push_back(transferred->ids[id]);
    return pasted;
}

} // namespace footlight::movie

#include "model/movie/score/ClipEdits.h"

#include "model/base/Translation.h"
#include "model/movie/NestedValues.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/ClipUses.h"
#include "model/movie/score/MaskEdits.h"
#include "model/movie/score/PoseEdits.h"
#include "model/movie/score/SpriteLinks.h"

namespace footlight::movie {

namespace {

/// Of the sprites in the movie's present score.
Rect boxAround(const Movie& movie, const SpriteBounds& bounds)
{
    constexpr int mostLooks = 300;
    Rect box;
    for (const Span* sprite : movie.score().spans()) {
        const Frame last = sprite->keyframes.size() == 1 && !sprite->parent.sprite ? sprite->start : sprite->end;
        for (Frame frame = sprite->start; sprite->isSprite() && frame <= last;
             frame += 1 + sprite->length() / mostLooks) {
            if (const Rect rect = bounds(movie, *sprite, frame); !rect.isEmpty())
                box = box.isEmpty() ? rect : box.united(rect);
        }
    }
    return box;
}

/// One sprite that stays put keeps its own registration point.
std::optional<Point> sharedLocOf(const std::vector<Span>& parts)
{
    const Point loc = parts.front().keyframes.front().pose.loc.rounded();
    const auto staysPut = [&](const Keyframe& each) { return each.pose.loc == PointF(loc); };
    return parts.size() == 1 && std::ranges::all_of(parts.front().keyframes, staysPut) ? std::optional(loc)
                                                                                       : std::nullopt;
}

/// What points outside the clip comes to mean any sprite of that member.
void loosenOutsideLinks(const Movie& movie, Span& part, const std::vector<Span>& parts)
{
    const auto isOutside = [&](SpanId id) { return std::ranges::count(parts, id, &Span::id) == 0; };
    if (isOutside(part.parent.sprite))
        part.parent = {};
    loosenLinks(movie.score(), part.behaviors, isOutside);
}

Result<Clip> clipOfParts(const Movie& movie, const std::vector<Span>& parts, bool takesMarkers)
{
    const Period period = periodOf(parts);
    const Channel back = std::ranges::find_if(parts, &Span::isSprite)->channel;
    Clip clip{.origin = sharedLocOf(parts)};
    for (Span part : parts) {
        for (const auto& [inner, depth] : clipsWithin(movie, part)) {
            if (depth + std::ssize(movie.openings()) >= deepestClip)
                return Error{translated("Clips can be at most %1 deep.", deepestClip)};
        }
        loosenOutsideLinks(movie, part, parts);
        part.channel -= part.isSprite() ? back - 1 : 0;
        part.start -= period.first - 1;
        part.end -= period.first - 1;
        if (const Result<void> done = clip.score.put(std::move(part)); !done)
            return done.error();
    }
    ScoreSettings settings;
    for (const Marker& marker : movie.score().markers()) {
        if (takesMarkers && period.covers(marker.frame))
            settings.markers.push_back({marker.frame - period.first + 1, marker.name});
    }
    (void)clip.score.setSettings(std::move(settings));
    return clip;
}

/// Puts a part where a use of its clip shows it.
void placeAsIn(Span& part, const Span& use, const Clip& clip)
{
    const Pose& pose = use.keyframes.front().pose;
    const Size size = pose.size.value_or(clip.box.size());
    const double growth
        = pose.scale / 100 * (clip.box.isEmpty() ? 1 : static_cast<double>(size.width) / clip.box.width());
    const Transform map = Transform::shift(Point() - clip.regPoint() - pose.pivot)
                              .then(Transform::scale(growth, growth))
                              .then(Transform::placing(pose.loc, pose.rotation, 0, use.flipH, use.flipV));
    const double turn = use.flipH == use.flipV ? 1 : -1;
    const auto place = [&](auto& posed) {
        posed.loc = map.map(posed.loc);
        posed.rotation = posed.rotation * turn + pose.rotation;
        posed.scale *= growth;
    };
    for (Keyframe& keyframe : part.keyframes) {
        place(keyframe.pose);
        keyframe.pose.skew *= turn;
        keyframe.pose.blend = keyframe.pose.blend * pose.blend / 100;
        InkStyle style{part.ink, keyframe.pose.color, keyframe.pose.bgColor};
        style = styleWithin(style, {use.ink, pose.color, pose.bgColor});
        keyframe.pose.color = style.foreground;
        keyframe.pose.bgColor = style.background;
    }
    part.ink = styleWithin({part.ink}, {use.ink}).ink;
    if (part.parent.sprite)
        place(part.parent);
    part.flipH ^= use.flipH;
    part.flipV ^= use.flipV;
}

/// The clip's spans for each stretch of the use's frames in which the clip's own go by in order.
std::vector<std::vector<Span>> roundsOf(const Span& use, const Clip& clip, const Poser& poser)
{
    const auto isStill
        = [&](const Span* part) { return part->keyframes.size() == 1 && part->length() == clip.length(); };
    const bool allAreStill = std::ranges::all_of(clip.score.spans(), isStill);
    std::vector<std::vector<Span>> rounds;
    for (Frame frame = use.start; frame <= use.end;) {
        const Clip::Moment moment = clip.momentAfter(clip.startOf(use.animation), frame - use.start);
        const int left = use.end - frame + 1;
        const int played = std::min(moment.last - moment.frame + 1, left);
        const int length = moment.isHeld || allAreStill ? left : played;
        std::vector<Span>& parts = rounds.emplace_back();
        for (const Span* span : clip.score.spans()) {
            if (span->end < moment.frame || span->start >= moment.frame + played || span->channel < sound1Channel)
                continue;
            Span& part = parts.emplace_back(poser.part(*span, {moment.frame, moment.frame + played - 1}));
            part.start += frame - moment.frame;
            part.end += frame - moment.frame + length - played;
            if (part.isSprite()) {
                part.channel += use.channel - 1;
                placeAsIn(part, use, clip);
            }
        }
        frame += length;
    }
    return rounds;
}

} // namespace

Movie withEverySpan(const Movie& original, const std::function<void(Span&)>& change)
{
    const Movie before = original.whole();
    Movie movie = before;
    for (const Span* span : before.score().spans()) {
        Span changed = *span;
        change(changed);
        if (changed != *span)
            (void)movie.put(std::move(changed));
    }
    for (const Member* member : before.members()) {
        if (!member->as<Clip>())
            continue;
        Member changed = *member;
        changed.as<Clip>()->editSpans(change);
        if (changed != *member)
            (void)movie.put(std::move(changed));
    }
    for (const Opening& opening : original.openings()) {
        if (const Result<Movie> inner = movie.opened(opening))
            movie = *inner;
    }
    return movie;
}

Result<Placed> makeClip(const Movie& movie, std::span<const SpanId> spans, std::optional<Period> within,
                        const std::string& name, const MemberSizer& sizer, const SpriteBounds& bounds)
{
    const Poser poser(movie, sizer);
    const Period wanted = within.value_or(Period{1, maxFrame});
    std::vector<Span> parts;
    // A tempo and a transition are the whole movie's.
    for (const Span& span : spansWithIds(movie, spans)) {
        if (span.start <= wanted.last && span.end >= wanted.first && span.channel >= sound1Channel)
            parts.push_back(poser.part(span, wanted));
    }
    std::ranges::sort(parts, {}, &Span::channel);
    Span use;
    if (const Result<void> kept = handMaskingUp(movie.score(), parts, use); !kept)
        return kept.error();
    const Error empty{translated("A clip needs at least one sprite that shows something.")};
    const auto back = std::ranges::find_if(parts, &Span::isSprite);
    const Result<Clip> clip = back == parts.end() ? empty : clipOfParts(movie, parts, within.has_value());
    const Result<AddedMember> added = clip ? addMember(movie, {.name = name, .content = *clip}) : clip.error();
    if (!added)
        return added.error();

    Result<Movie> result = closedAndFitted(*added->movie.opened({added->id}), bounds);
    const Clip fitted = *result->member(added->id)->as<Clip>();
    if (fitted.box.isEmpty())
        return empty;
    for (const Span& part : parts)
        result = result ? clearCells(*result, part.channel, {part.start, part.end}, sizer) : result;
    const Period period = periodOf(parts);
    use.channel = back->channel;
    use.start = period.first;
    use.end = period.last;
    use.keyframes.front().pose = {.member = added->id, .loc = fitted.regPoint()};
    Result<Placed> placed = result ? addSpans(*result, {use}) : result.error();
    if (placed) {
        Heirs heirs;
        for (const Span& part : parts)
            heirs[part.id] = placed->spans;
        placed->movie = withLinksPassedOn(placed->movie, heirs);
    }
    return placed;
}

Movie closedAndFitted(const Movie& movie, const SpriteBounds& bounds)
{
    Movie result = movie.closed();
    const Member* open = movie.openings().empty() ? nullptr : result.member(movie.openings().back().clip);
    const Rect box = open ? boxAround(movie, bounds) : Rect();
    if (!open || !open->as<Clip>() || box.isEmpty() || box == open->as<Clip>()->box)
        return result;

    Member member = *open;
    Clip& clip = *member.as<Clip>();
    const Rect before = clip.box;
    if (!before.isEmpty())
        clip.origin = clip.regPoint();
    clip.box = box;
    (void)result.put(member);
    const auto keepScale = [&](Span& use) {
        for (Keyframe& keyframe : use.keyframes) {
            if (keyframe.pose.member == member.id && keyframe.pose.size)
                scalePose(keyframe.pose, box.size(), before.size(), box.size());
        }
    };
    return withEverySpan(result, keepScale);
}

Result<Movie> makeUnique(const Movie& movie, std::span<const SpanId> sprites)
{
    const Span* first = sprites.empty() ? nullptr : movie.span(sprites.front());
    const Member* shared = first ? movie.member(first->memberAt(first->start)) : nullptr;
    if (!shared)
        return Error{translated("That sprite shows no member.")};
    Member copy = *shared;
    copy.name = unusedMemberName(movie, shared->name);
    const Result<AddedMember> added = addMember(movie, std::move(copy), shared->slot);
    if (!added)
        return added.error();
    return editSprites(added->movie, sprites, [&](Span& sprite) {
        for (Keyframe& keyframe : sprite.keyframes)
            keyframe.pose.member = keyframe.pose.member == shared->id ? added->id : keyframe.pose.member;
    });
}

Result<Placed> breakApart(const Movie& movie, SpanId sprite, const MemberSizer& sizer)
{
    constexpr int mostRounds = 200;
    const Span* use = movie.span(sprite);
    const Member* member = use ? movie.member(use->memberAt(use->start)) : nullptr;
    if (!member || !member->as<Clip>())
        return Error{translated("That sprite does not show a clip.")};
    if (use->keyframes.size() > 1 || !use->behaviors.empty() || use->parent.sprite)
        return Error{translated("Its parts could not keep this sprite's keyframes, parent or behaviors. Take those off "
                                "first, or use Make Unique.")};
    const Member own = withChoices(*member, use->chosen);
    const std::vector<std::vector<Span>> rounds = roundsOf(*use, *own.as<Clip>(), Poser(movie, sizer));
    if (std::ssize(rounds) > mostRounds)
        return Error{
            translated("The clip goes round more than %1 times in this sprite. Shorten it first.", mostRounds)};

    const Result<Movie> without = replaceSpans(movie, {}, {&sprite, 1});
    if (!without)
        return without.error();
    Placed all{*without};
    for (std::vector<Span> parts : rounds) {
        cutOutsideLinks(parts);
        if (const Result<void> kept = handMaskingDown(movie.score(), *use, parts); !kept)
            return kept.error();
        const Result<Placed> placed = addSpans(all.movie, parts);
        if (!placed)
            return placed;
        all.movie = placed->movie;
        all.spans.insert(all.spans.end(), placed->spans.begin(), placed->spans.end());
    }
    all.movie = withLinksPassedOn(all.movie, {{sprite, all.spans}});
    return all;
}

Movie withClipsUntinted(const Movie& movie)
{
    return withEverySpan(movie, [&](Span& span) {
        bool showsOnlyClips = true;
        for (Keyframe& keyframe : span.keyframes) {
            const Member* shown = movie.member(keyframe.pose.member);
            showsOnlyClips = showsOnlyClips && shown && shown->as<Clip>();
            if (shown && shown->as<Clip>()) {
                keyframe.pose.color = black;
                keyframe.pose.bgColor = white;
            }
        }
        if (showsOnlyClips && styleWithin({}, {span.ink}).ink != Ink::Copy)
            span.ink = Ink::Copy;
    });
}

} // namespace footlight::movie

#include "model/movie/score/MarkerEdits.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/score/ClipEdits.h"
#include "model/movie/score/TextEdits.h"

#include <utility>

namespace footlight::movie {

namespace {

Result<void> checkMarkerName(const Movie& movie, Frame frame, const std::string& name)
{
    if (name.empty())
        return Error{translated("A marker needs a name.")};
    if (const Marker* other = movie.score().markerNamed(name); other && other->frame != frame)
        return Error{translated("There is already a marker named “%1”, at frame %2.", other->name, other->frame)};
    return {};
}

Error frameIsMarked(const Marker& marker)
{
    return {translated("Frame %1 already has the marker “%2”.", marker.frame, marker.name)};
}

Result<Movie> changeMarker(const Movie& movie, Frame frame, const std::function<void(Marker&)>& change)
{
    ScoreSettings settings = movie.score().settings();
    const auto found = std::ranges::find(settings.markers, frame, &Marker::frame);
    if (found == settings.markers.end())
        return Error{translated("There is no marker at frame %1.", frame)};
    change(*found);
    return movie.withScoreSettings(std::move(settings));
}

void followMarker(Attachment& attachment, const std::vector<Parameter>& candidates, const std::string& from,
                  const std::string& to)
{
    for (const Parameter& candidate : candidates) {
        const Literal* stored = attachment.parameter(candidate.key);
        const auto* text = (stored ? *stored : candidate.value).as<std::string>();
        if (text && !from.empty() && equalFolded(*text, from))
            attachment.setParameter(candidate.key, {to});
    }
}

/// Markers that lead to it follow, and so do the uses of the open clip that begin with it.
Result<Movie> withAnimationRenamed(const Movie& movie, const std::string& from, const std::string& to)
{
    ScoreSettings settings = movie.score().settings();
    for (Marker& marker : settings.markers)
        marker.leadsTo = equalFolded(marker.leadsTo, from) ? to : marker.leadsTo;
    return withEverySpan(movie,
                         [&](Span& use) {
                             if (use.memberAt(use.start) == movie.openings().back().clip
                                 && equalFolded(use.animation, from))
                                 use.animation = to;
                         })
        .withScoreSettings(std::move(settings));
}

} // namespace

const Marker* markerOn(const Movie& movie, Frame frame)
{
    const Marker* next = markerAfter(movie, frame - 1);
    return next && next->frame == frame ? next : nullptr;
}

const Marker* markerAfter(const Movie& movie, Frame frame)
{
    const std::vector<Marker>& markers = movie.score().markers();
    const auto found = std::ranges::upper_bound(markers, frame, {}, &Marker::frame);
    return found == markers.end() ? nullptr : &*found;
}

const Marker* markerBefore(const Movie& movie, Frame frame)
{
    const std::vector<Marker>& markers = movie.score().markers();
    const auto found = std::ranges::lower_bound(markers, frame, {}, &Marker::frame);
    return found == markers.begin() ? nullptr : &*(found - 1);
}

Period sceneAt(const Movie& movie, Frame frame)
{
    const Marker* opening = markerBefore(movie, frame + 1);
    const Marker* next = markerAfter(movie, frame);
    return {opening ? opening->frame : 1, next ? next->frame - 1 : movie.score().lastFrame()};
}

int lengthWithinScene(const Movie& movie, Frame first, int length)
{
    const Span* backdrop = nullptr;
    for (Channel channel = 1, last = movie.score().lastChannel(); !backdrop && channel <= last; ++channel)
        backdrop = movie.score().spanAt(channel, first);
    if (backdrop)
        length = std::max(length, backdrop->end - first + 1);
    const Marker* next = markerAfter(movie, first);
    return next ? std::min(length, next->frame - first) : length;
}

Result<Movie> addMarker(const Movie& movie, Frame frame, std::string name)
{
    if (const Marker* present = markerOn(movie, frame))
        return frameIsMarked(*present);
    if (const Result<void> checked = checkMarkerName(movie, frame, name); !checked)
        return checked.error();
    ScoreSettings settings = movie.score().settings();
    settings.markers.push_back({.frame = frame, .name = std::move(name)});
    return movie.withScoreSettings(std::move(settings));
}

Result<Movie> moveMarker(const Movie& movie, Frame from, Frame to)
{
    if (const Marker* present = markerOn(movie, to); present && from != to)
        return frameIsMarked(*present);
    return changeMarker(movie, from, [to](Marker& marker) { marker.frame = to; });
}

Result<Movie> setEnding(const Movie& movie, Frame frame, Marker::Ending ending, const std::string& leadsTo)
{
    return changeMarker(movie, frame, [&](Marker& marker) {
        marker.ending = ending;
        marker.leadsTo = leadsTo;
    });
}

Result<Movie> removeMarker(const Movie& movie, Frame frame)
{
    ScoreSettings settings = movie.score().settings();
    if (const auto found = std::ranges::find(settings.markers, frame, &Marker::frame); found != settings.markers.end())
        settings.markers.erase(found);
    return movie.withScoreSettings(std::move(settings));
}

Result<Movie> renameMarker(const Movie& movie, Frame frame, const std::string& name, const MarkerParameters& describe)
{
    if (const Result<void> checked = checkMarkerName(movie, frame, name); !checked)
        return checked.error();
    std::string old;
    Result<Movie> result = changeMarker(movie, frame, [&](Marker& marker) { old = std::exchange(marker.name, name); });
    if (result)
        result = movie.openings().empty() ? withLinksRenamed(*result, old, name)
                                          : withAnimationRenamed(*result, old, name);
    std::map<MemberId, std::optional<std::vector<Parameter>>> described;
    for (const Span* span : movie.score().spans()) {
        if (!result || old == name || span->behaviors.empty())
            continue;
        Span followed = *span;
        for (Attachment& attachment : followed.behaviors) {
            const auto [known, isNew] = described.try_emplace(attachment.script);
            if (isNew)
                known->second = describe(attachment.script, *span);
            followMarker(attachment, known->second.value_or(attachment.parameters), old, name);
        }
        if (followed != *span)
            result = result->withSpan(std::move(followed));
    }
    return result;
}

} // namespace footlight::movie

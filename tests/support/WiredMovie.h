#pragma once

#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/ScoreEdits.h"

namespace footlight::tests {

inline constexpr const char* seekScript = R"(property pSpeed, pOrigin, pTarget, pSound, pMarker
on beginSprite me
  put pSpeed && pTarget
end
on getPropertyDescriptionList me
  d = [:]
  d[#pSpeed] = [#comment: "Speed:", #format: #integer, #default: 5, #range: [#min: 1, #max: 10]]
  d[#pOrigin] = [#comment: "Origin:", #format: #point, #default: point(1, 2)]
  d[#pTarget] = [#comment: "Target:", #format: #sprite, #default: 0]
  d[#pSound] = [#comment: "Sound:", #format: #sound, #default: "slurp"]
  d[#pMarker] = [#comment: "Then go to:", #format: #marker, #default: #next]
  return d
end
)";

/// A fox in channel 1 whose behavior points at a den in channel 2, both over frames 1 to 30.
struct WiredMovie {
    WiredMovie()
    {
        movie = movie::attachToSpans(movie, {&fox, 1}, seek)->movie;
        set("pTarget", {den});
    }

    MemberId add(movie::Member member)
    {
        const movie::AddedMember added = *movie::addMember(movie, std::move(member));
        movie = added.movie;
        return added.id;
    }

    SpanId addSprite(const char* name, Channel channel)
    {
        movie::Span span = movie::stillSprite({.member = box}, {channel, 1});
        span.name = name;
        const movie::Placed placed = *movie::addSpans(movie, {span});
        movie = placed.movie;
        return placed.spans.front();
    }

    void set(const char* key, Literal value)
    {
        const movie::AttachmentRef ref{fox, 0};
        const movie::Parameter parameter{key, std::move(value)};
        movie = *movie::setParameters(movie, {&ref, 1}, {&parameter, 1});
    }

    movie::Movie movie;
    MemberId box = add({.name = "box", .content = movie::Shape{}});
    MemberId slurp = add({.name = "slurp", .content = movie::Sound{.file = movie::File::of("media/slurp.wav", "x")}});
    MemberId seek
        = add({.name = "Seek", .content = movie::Script{}, .script = movie::File::of("scripts/Seek.ls", seekScript)});
    SpanId fox = addSprite("Fox", 1);
    SpanId den = addSprite("Den", 2);
    std::vector<SpanId> both{fox, den};
};

/// A value of the first behavior on the sprite in this cell; VOID if there is none.
inline Literal valueAt(const movie::Movie& movie, movie::Cell cell, const char* key)
{
    const movie::Span* span = movie.score().spanAt(cell.channel, cell.frame);
    const Literal* value = span && !span->behaviors.empty() ? span->behaviors.front().parameter(key) : nullptr;
    return value ? *value : Literal{};
}

} // namespace footlight::tests

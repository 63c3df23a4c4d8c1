#pragma once

#include "model/movie/cast/CastEdits.h"

namespace footlight::tests {

/// A movie of 50 by 50 boxes with behaviors, which are added one by one.
struct TracedMovie {
    MemberId add(movie::Member member)
    {
        const movie::AddedMember added = *movie::addMember(movie, std::move(member));
        movie = added.movie;
        return added.id;
    }

    MemberId addScript(const std::string& name, const std::string& text,
                       movie::ScriptType type = movie::ScriptType::Behavior)
    {
        return add({.name = name, .content = movie::Script{type}, .script = movie::File::of(name + ".ls", text)});
    }

    SpanId addSprite(const std::string& name, Channel channel, Point loc, const std::vector<MemberId>& scripts = {})
    {
        movie::Span span{.id = movie.nextSpanId(), .channel = channel, .name = name};
        span.keyframes.front().pose = {.member = box, .loc = loc, .size = Size{50, 50}};
        for (const MemberId script : scripts)
            span.behaviors.push_back({script});
        movie = *movie.withSpan(span);
        return span.id;
    }

    movie::Movie movie;
    MemberId box = add({.name = "box", .content = movie::Shape{}});
};

} // namespace footlight::tests

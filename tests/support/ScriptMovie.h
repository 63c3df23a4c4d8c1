#pragma once

#include "model/movie/Movie.h"

namespace footlight::tests {

/// A movie of that many empty frames, with one movie script.
inline movie::Movie scriptMovie(const std::string& source, Frame frames = 1)
{
    return *movie::Movie()
                .withScoreSettings({.markers = {{.frame = frames, .name = "End"}}})
                ->withMember({.id = {1},
                              .slot = {1, 1},
                              .content = movie::Script{movie::ScriptType::Movie},
                              .script = movie::File::of("main.ls", source)});
}

} // namespace footlight::tests

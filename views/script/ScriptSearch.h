#pragma once

#include "model/lingo/editing/TextSearch.h"
#include "model/movie/Movie.h"

namespace footlight::views {

struct ScriptHits {
    MemberId script;
    std::vector<lingo::TextRange> ranges; ///< Never empty.
};

/// In the cast's order. Without `only`, in every script, cast member scripts too.
std::vector<ScriptHits> findInScripts(const movie::Movie& movie, const lingo::TextQuery& query,
                                      std::optional<MemberId> only);

/// The hits must be this movie's.
Result<movie::Movie> replaceInScripts(const movie::Movie& movie, const std::vector<ScriptHits>& hits,
                                      std::string_view replacement);

} // namespace footlight::views

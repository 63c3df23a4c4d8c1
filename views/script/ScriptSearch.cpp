#include "views/script/ScriptSearch.h"

#include "model/movie/cast/CastEdits.h"

namespace footlight::views {

std::vector<ScriptHits> findInScripts(const movie::Movie& movie, const lingo::TextQuery& query,
                                      std::optional<MemberId> only)
{
    std::vector<ScriptHits> hits;
    for (const movie::Member* member : movie.members()) {
        if (!member->script || only.value_or(member->id) != member->id)
            continue;
        if (std::vector<lingo::TextRange> ranges = lingo::findText(member->script->contents(), query); !ranges.empty())
            hits.push_back({member->id, std::move(ranges)});
    }
    return hits;
}

Result<movie::Movie> replaceInScripts(const movie::Movie& movie, const std::vector<ScriptHits>& hits,
                                      std::string_view replacement)
{
    Result<movie::Movie> edited = movie;
    for (const ScriptHits& each : hits) {
        const std::string_view source = movie.member(each.script)->script->contents();
        edited = movie::setScriptText(*edited, each.script, lingo::withReplacements(source, each.ranges, replacement));
        if (!edited)
            break;
    }
    return edited;
}

} // namespace footlight::views

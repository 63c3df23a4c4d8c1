#include "model/runtime/checks/Check.h"

#include "model/runtime/checks/Problems.h"
#include "model/runtime/scene/MediaSource.h"

namespace footlight::runtime {

std::vector<Diagnostic> checkScript(const movie::File& script)
{
    return compileAlone({.content = movie::Script{}, .script = script});
}

std::vector<Diagnostic> omissionsIn(const movie::Movie& movie, MediaSource& media)
{
    std::vector<Diagnostic> warnings;
    std::set<std::string> ofTexts;
    for (const movie::Member* member : movie.members()) {
        const std::string omissions = media.omissions(*member);
        if (omissions.empty() || (member->as<movie::Text>() && !ofTexts.insert(omissions).second))
            continue;
        warnings.push_back({.severity = Severity::Warning,
                            .message = translated("“%1” is drawn without %2.", member->displayName(), omissions),
                            .file = member->definingFile() ? member->definingFile()->path : "movie.json",
                            .member = member->id});
    }
    return warnings;
}

std::vector<Diagnostic> checkMovie(const movie::Movie& movie, MediaSource* media, bool isWholeMovie)
{
    std::vector<Diagnostic> diagnostics;
    for (Problem& problem : ProblemFinder(media, isWholeMovie).find(movie))
        diagnostics.push_back(std::move(problem.diagnostic));
    return diagnostics;
}

} // namespace footlight::runtime

#include "model/runtime/checks/Check.h"

#include "model/runtime/checks/Problems.h"

namespace footlight::runtime {

std::vector<Diagnostic> checkScript(const movie::File& script)
{
    return compileAlone({.content = movie::Script{}, .script = script});
}

std::vector<Diagnostic> checkMovie(const movie::Movie& movie, MediaSource* media, bool isWholeMovie)
{
    std::vector<Diagnostic> diagnostics;
    for (Problem& problem : ProblemFinder(media, isWholeMovie).find(movie))
        diagnostics.push_back(std::move(problem.diagnostic));
    return diagnostics;
}

} // namespace footlight::runtime

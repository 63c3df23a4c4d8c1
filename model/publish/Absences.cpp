#include "model/publish/Absences.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/media/MediaCache.h"
#include "model/runtime/checks/BrokenReferences.h"
#include "model/runtime/checks/Check.h"

#include <set>

namespace footlight::publish {

std::vector<Diagnostic> absencesIn(const movie::Movie& movie)
{
    std::vector<Diagnostic> warnings;
    for (const movie::Member* member : movie.members())
        std::ranges::move(runtime::brokenReferencesOf(movie, *member), std::back_inserter(warnings));
    for (const movie::Span* span : movie.score().spans()) {
        const auto warn = [&](std::string message) {
            warnings.push_back({.severity = Severity::Warning,
                                .message = std::move(message),
                                .file = "movie.json",
                                .channel = span->channel,
                                .frame = span->start});
        };
        if (std::optional<std::string> message = runtime::missingMemberOf(movie, *span))
            warn(*std::move(message));
        for (const movie::Attachment& attachment : span->behaviors)
            std::ranges::for_each(runtime::brokenReferencesOf(movie, *span, attachment, {}), warn);
    }
    return warnings;
}

std::vector<Diagnostic> unreadableIn(const movie::Movie& movie, MemberType type, media::MediaCache& media)
{
    std::vector<Diagnostic> warnings;
    for (const movie::Member* member : movie.members()) {
        const movie::File* file = member->type() == type ? member->mediaFile() : nullptr;
        if (const auto problem = file && !file->isMissing() ? media.problem(*member) : std::nullopt)
            warnings.push_back({Severity::Warning,
                                translated("“%1” cannot be used: %2", member->displayName(), *problem), file->path});
    }
    return warnings;
}

std::vector<Diagnostic> missingFontsIn(const movie::Movie& movie, media::MediaCache& media)
{
    std::vector<Diagnostic> warnings = runtime::omissionsIn(movie, media);
    std::erase_if(warnings,
                  [&](const Diagnostic& warning) { return !movie.member(warning.member)->as<movie::Text>(); });
    return warnings;
}

Diagnostic inOtherMovie(const std::string& name, const Diagnostic& warning)
{
    return {Severity::Warning, translated("In the movie “%1”: %2", name, warning.message)};
}

void warnOfAbsencesOnTheWay(runtime::SimulationOptions& options)
{
    if (!options.openMovie || !options.onWarning)
        return;
    options.openMovie = [open = options.openMovie, warn = options.onWarning,
                         seen = std::set{foldCase(options.playback.movieName)}](const std::string& name) mutable {
        Result<movie::Movie> movie = open(name);
        if (movie && seen.insert(foldCase(name)).second) {
            for (const Diagnostic& warning : absencesIn(*movie))
                warn(inOtherMovie(name, warning));
        }
        return movie;
    };
}

} // namespace footlight::publish

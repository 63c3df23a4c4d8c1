#include "app/commands/Console.h"
#include "app/commands/Subject.h"
#include "model/media/MediaCache.h"
#include "model/runtime/Check.h"
#include "model/runtime/Probe.h"
#include "model/storage/MovieFile.h"
#include "model/storage/Reports.h"

namespace footlight::app {

namespace {

/// Pictures and sounds that are there but cannot be read.
void reportDamagedMedia(const Subject& subject, media::MediaCache& media)
{
    for (const movie::Member* member : subject.movie.members()) {
        const auto* bitmap = member->as<movie::Bitmap>();
        const auto* sound = member->as<movie::Sound>();
        const movie::File* file = bitmap ? &bitmap->file : sound ? &sound->file : nullptr;
        if (const auto problem = file && file->bytes ? media.problem(*member) : std::nullopt) {
            subject.report({.severity = Severity::Warning,
                            .message = "“" + member->displayName() + "” cannot be used: " + *problem,
                            .file = file->path});
        }
    }
}

ExitStatus checkFile(const QString& path)
{
    const bool isScript = Subject::isScriptPath(path);
    const auto subject
        = isScript ? Subject::openScripts({path}, movie::ScriptType::Behavior) : Subject::openMovie(path);
    if (!subject)
        return ExitStatus::Unusable;
    media::MediaCache media;
    const std::vector<Diagnostic> diagnostics = runtime::checkMovie(subject->movie, &media, !isScript);
    subject->report(diagnostics);
    subject->reportUnknownTypes();
    reportDamagedMedia(*subject, media);
    return hasErrors(diagnostics) ? ExitStatus::ScriptFailed : ExitStatus::Done;
}

/// Puts a plain bitmap in the first slot, and on the stage in channel 1.
movie::Movie withSampleSprite(const movie::Movie& movie)
{
    const movie::Bitmap bitmap{.drawn = std::make_shared<const Pixels>(Size{32, 32}, black.argb())};
    const movie::Member member{.id = movie.nextMemberId(), .slot = {1, 1}, .name = "bitmap", .content = bitmap};
    movie::Span span{.id = movie.nextSpanId()};
    span.keyframes.front().pose = {.member = member.id, .loc = {320, 240}};
    return *movie.withMember(member)->withSpan(span);
}

} // namespace

ExitStatus checkCommand(const Call& call)
{
    ExitStatus worst = ExitStatus::Done;
    for (const QString& path : call.files)
        worst = std::max(worst, checkFile(path));
    return worst;
}

ExitStatus describeCommand(const Call& call)
{
    const auto subject = Subject::openScripts(call.files, movie::ScriptType::Behavior, 2);
    if (!subject)
        return ExitStatus::Unusable;
    const movie::Movie movie = withSampleSprite(subject->movie);
    media::MediaCache media;
    const runtime::BehaviorDescription found = runtime::describeBehavior(movie, media, movie.memberAt({1, 2})->id, {});
    subject->report(found.errors);
    if (hasErrors(found.errors))
        return ExitStatus::ScriptFailed;
    printLine(storage::behaviorReport(movie, found.description, found.tooltip, found.parameters));
    return ExitStatus::Done;
}

ExitStatus infoCommand(const Call& call)
{
    const auto subject = Subject::openMovie(call.files[0]);
    if (!subject)
        return ExitStatus::Unusable;
    printLine(storage::movieReport(subject->movie));
    return ExitStatus::Done;
}

ExitStatus convertCommand(const Call& call)
{
    if (director::isDirectorFile(call.files[1]))
        return refuse(call.files[1], {"it is a Director file, and those are never written"});
    const auto subject = Subject::openMovie(call.files[0], call.options.value(QStringLiteral("encoding")));
    if (!subject)
        return ExitStatus::Unusable;
    subject->reportImport();
    const Result<void> saved = storage::saveMovie(subject->movie, call.files[1]);
    return saved ? ExitStatus::Done : refuse(call.files[1], saved.error());
}

} // namespace footlight::app

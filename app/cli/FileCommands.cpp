#include "app/cli/Console.h"
#include "app/cli/Subject.h"
#include "model/format/Reports.h"
#include "model/media/MediaCache.h"
#include "model/publish/Absences.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/probe/Probe.h"
#include "model/storage/InputFiles.h"
#include "model/storage/MovieFile.h"

#include <QFileInfo>

namespace footlight::app {

namespace {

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
    for (const MemberType type : {MemberType::Bitmap, MemberType::Sound, MemberType::Video, MemberType::Font})
        subject->report(publish::unreadableIn(subject->movie, type, media));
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
    printLine(format::behaviorReport(movie, found.description, found.tooltip, found.parameters));
    return ExitStatus::Done;
}

ExitStatus infoCommand(const Call& call)
{
    const auto subject = Subject::openMovie(call.files[0]);
    if (!subject)
        return ExitStatus::Unusable;
    printLine(format::movieReport(subject->movie));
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
    subject->report(publish::absencesIn(subject->movie));
    // A movie may be saved over itself, but not over one of its own files.
    storage::InputFiles inputs;
    const QString location = storage::movieLocation(call.files[1]);
    if (QFileInfo(storage::movieLocation(subject->path)) != QFileInfo(location))
        inputs.addMovie(subject->path);
    Result<void> saved = inputs.checkOutput(location);
    if (saved)
        saved = storage::saveMovie(subject->movie, call.files[1]);
    return saved ? ExitStatus::Done : refuse(call.files[1], saved.error());
}

} // namespace footlight::app

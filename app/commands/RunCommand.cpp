#include "app/commands/Console.h"
#include "app/commands/RunPlan.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/media/SoundFile.h"
#include "model/storage/Disk.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace footlight::app {

namespace {

QByteArray formatOfScreenshot(const QString& path)
{
    return QFileInfo(path).suffix().toLower().toLatin1();
}

Result<void> saveScreenshot(const QImage& image, const QString& path)
{
    QBuffer buffer;
    if (!image.save(&buffer, formatOfScreenshot(path).constData()))
        return Error{"the stage cannot be stored in that format"};
    return storage::writeFile(path, buffer.data().toStdString());
}

std::optional<Subject> openMovieOrScripts(const QStringList& files)
{
    if (std::ranges::all_of(files, Subject::isScriptPath))
        return Subject::openScripts(files, movie::ScriptType::Movie);
    if (files.size() == 1)
        return Subject::openMovie(files[0]);
    refuseCall(QStringLiteral("run takes one movie, or any number of .ls scripts"));
    return std::nullopt;
}

} // namespace

ExitStatus runCommand(const Call& call)
{
    // All that could be wrong with the call is found out before anything is played.
    const QString screenshot = call.options.value(QStringLiteral("screenshot"));
    if (!screenshot.isEmpty() && !QImageWriter::supportedImageFormats().contains(formatOfScreenshot(screenshot)))
        return refuse(screenshot, {"the extension must name a picture format, such as .png, .jpg or .ppm"});
    const std::optional<Subject> subject = openMovieOrScripts(call.files);
    std::optional<RunPlan> plan = subject ? RunPlan::of(call, *subject) : std::nullopt;
    if (!plan)
        return ExitStatus::Unusable;
    const QString audioPath = call.options.value(QStringLiteral("audio"));
    Result<media::WavWriter> audio = audioPath.isEmpty() ? Error{} : media::WavWriter::create(audioPath);
    if (audio)
        plan->options.onSound = [&](std::span<const float> samples) { audio->write(samples); };
    else if (!audioPath.isEmpty())
        return refuse(audioPath, audio.error());

    subject->reportUnknownTypes();
    media::MediaCache media;
    runtime::Simulation simulation(subject->movie, media, plan->options);
    simulation.schedule(plan->input);
    simulation.play(std::max(plan->frames, 1));
    if (simulation.errors().empty()) {
        if (!screenshot.isEmpty()) {
            if (const Result<void> saved = saveScreenshot(media::renderStage(simulation.picture(), media), screenshot);
                !saved)
                return refuse(screenshot, saved.error());
        }
        simulation.stop();
    }
    subject->report(simulation.errors());
    if (const Result<void> finished = audio ? audio->finish() : Result<void>(); !finished)
        return refuse(audioPath, finished.error());
    return simulation.errors().empty() ? ExitStatus::Done : ExitStatus::ScriptFailed;
}

} // namespace footlight::app

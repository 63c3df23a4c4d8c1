#include "app/cli/Console.h"
#include "app/cli/RunPlan.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/media/SoundFile.h"
#include "model/publish/Absences.h"
#include "model/storage/Disk.h"
#include "model/storage/InputFiles.h"

#include <QBuffer>
#include <QDir>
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

/// Any name will do for a sound, so a slip of the hand could cost another movie or a document.
Result<void> checkAudioPath(const QString& path, const QString& screenshot)
{
    const auto realPath = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    };
    if (!screenshot.isEmpty() && realPath(QFileInfo(path)) == realPath(QFileInfo(screenshot)))
        return Error{"the sound and the screenshot need a file each"};
    QFile old(path);
    if (path.endsWith(u".wav", Qt::CaseInsensitive) || old.size() == 0 || !old.open(QIODevice::ReadOnly)
        || old.read(12).endsWith("WAVE"))
        return {};
    return Error{"it is not a WAV file, and would be replaced. Choose another name"};
}

/// Prints the reason when an output would take the place of something else.
bool outputsAreFree(const Call& call, const QString& screenshot, const QString& audio)
{
    if (screenshot.isEmpty() && audio.isEmpty())
        return true;
    storage::InputFiles inputs;
    for (const QString& path : call.files)
        inputs.addMovie(path);
    inputs.add(call.options.value(QStringLiteral("input")));
    for (const QString& path : {screenshot, audio}) {
        Result<void> free = path.isEmpty() ? Result<void>() : inputs.checkOutput(path);
        if (free && !path.isEmpty() && path == audio)
            free = checkAudioPath(audio, screenshot);
        if (!free) {
            refuse(path, free.error());
            return false;
        }
    }
    return true;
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
    const QString audioPath = call.options.value(QStringLiteral("audio"));
    if (!plan || !outputsAreFree(call, screenshot, audioPath))
        return ExitStatus::Unusable;
    // Scripts are also run for their results, which may take long to work out.
    plan->options.limitsCalculation = call.options.contains(QStringLiteral("time-limit"));
    Result<media::WavWriter> audio = audioPath.isEmpty() ? Error{} : media::WavWriter::create(audioPath);
    if (audio)
        plan->options.onSound = [&](std::span<const float> samples) { audio->write(samples); };
    else if (!audioPath.isEmpty())
        return refuse(audioPath, audio.error());

    subject->reportUnknownTypes();
    subject->report(publish::absencesIn(subject->movie));
    publish::warnOfAbsencesOnTheWay(plan->options);
    media::MediaCache media;
    if (!screenshot.isEmpty()) {
        for (const MemberType type : {MemberType::Bitmap, MemberType::Video})
            subject->report(publish::unreadableIn(subject->movie, type, media));
    }
    if (audio)
        subject->report(publish::unreadableIn(subject->movie, MemberType::Sound, media));
    // The time limit is looked at between budgets.
    plan->options.budget = 1 << 20;
    runtime::Simulation simulation(subject->movie, media, plan->options);
    simulation.schedule(plan->input);
    simulation.play(plan->frames > 0 ? plan->frames : plan->input.empty() ? 1 : plan->input.back().frame);
    const Result<void> shot = screenshot.isEmpty()
                                  ? Result<void>()
                                  : saveScreenshot(media::renderStage(simulation.picture(), media), screenshot);
    if (simulation.errors().empty())
        simulation.stop();
    else
        simulation.playback().mixSound();
    subject->report(simulation.errors());
    if (simulation.isStuck()) {
        printProblem(std::string("note: the run was given up") + (audio ? ", and its endless sound was not saved" : "")
                     + ". See --input and --time-limit");
    } else if (const Result<void> finished = audio ? audio->finish() : Result<void>(); !finished) {
        return refuse(audioPath, finished.error());
    }
    if (!shot)
        return refuse(screenshot, shot.error());
    return simulation.errors().empty() ? ExitStatus::Done : ExitStatus::ScriptFailed;
}

} // namespace footlight::app

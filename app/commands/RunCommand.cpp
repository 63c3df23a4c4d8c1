#include "app/commands/Console.h"
#include "app/commands/Subject.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/media/SoundFile.h"
#include "model/runtime/Simulation.h"
#include "model/runtime/Tape.h"
#include "model/storage/Disk.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace footlight::app {

namespace {

constexpr std::int64_t maxInputBytes = std::int64_t{64} << 20;

/// One use of `run`. Each step prints the reason when it fails.
class Run {
public:
    explicit Run(const Call& call)
        : m_call(call)
        , m_screenshotPath(call.options.value(QStringLiteral("screenshot")))
        , m_audioPath(call.options.value(QStringLiteral("audio")))
    {
    }

    /// Finds out all that could be wrong with the call before anything is played.
    bool prepare()
    {
        return readNumber(QStringLiteral("frames"), m_frames, 1, std::numeric_limits<int>::max())
               && readNumber(QStringLiteral("seed"), m_seed, std::numeric_limits<int>::min(),
                             std::numeric_limits<std::uint32_t>::max())
               && checkScreenshot() && openSubject() && readInput() && createAudio();
    }

    ExitStatus play()
    {
        media::MediaCache media;
        runtime::Simulation simulation(m_subject->movie, media, simulationOptions());
        simulation.schedule(m_input);
        simulation.play(static_cast<int>(m_frames));
        if (simulation.errors().empty()) {
            if (!m_screenshotPath.isEmpty() && !saveScreenshot(media::renderStage(simulation.picture(), media)))
                return ExitStatus::Unusable;
            simulation.stop();
        }
        m_subject->report(simulation.errors());
        if (m_audio && !succeeds(m_audioPath, m_audio->finish()))
            return ExitStatus::Unusable;
        return simulation.errors().empty() ? ExitStatus::Done : ExitStatus::ScriptFailed;
    }

private:
    template <typename T>
    static bool succeeds(const QString& path, const Result<T>& result)
    {
        if (!result)
            refuse(path, result.error());
        return static_cast<bool>(result);
    }

    bool readNumber(const QString& name, qint64& value, qint64 least, qint64 most) const
    {
        if (!m_call.options.contains(name))
            return true;
        bool isNumber = false;
        value = m_call.options[name].toLongLong(&isNumber);
        if (isNumber && value >= least && value <= most)
            return true;
        refuseCall(QStringLiteral("--%1 takes a whole number from %2 to %3, not “%4”")
                       .arg(name, QString::number(least), QString::number(most), m_call.options[name]));
        return false;
    }

    QByteArray screenshotFormat() const { return QFileInfo(m_screenshotPath).suffix().toLower().toLatin1(); }

    bool checkScreenshot() const
    {
        if (m_screenshotPath.isEmpty() || QImageWriter::supportedImageFormats().contains(screenshotFormat()))
            return true;
        refuse(m_screenshotPath, {"the extension must name a picture format, such as .png, .jpg or .ppm"});
        return false;
    }

    bool saveScreenshot(const QImage& image) const
    {
        QBuffer buffer;
        if (!image.save(&buffer, screenshotFormat().constData()))
            return succeeds<void>(m_screenshotPath, Error{"the stage cannot be stored in that format"});
        return succeeds(m_screenshotPath, storage::writeFile(m_screenshotPath, buffer.data().toStdString()));
    }

    bool openSubject()
    {
        if (std::ranges::all_of(m_call.files, Subject::isScriptPath))
            m_subject = Subject::openScripts(m_call.files, movie::ScriptType::Movie);
        else if (m_call.files.size() == 1)
            m_subject = Subject::openMovie(m_call.files[0]);
        else
            refuseCall(QStringLiteral("run takes one movie, or any number of .ls scripts"));
        return m_subject.has_value();
    }

    bool readInput()
    {
        const QString path = m_call.options.value(QStringLiteral("input"));
        if (path.isEmpty())
            return true;
        const Result<std::string> bytes = storage::readFile(path, maxInputBytes);
        if (!succeeds(path, bytes))
            return false;
        if (runtime::isRecording(*bytes))
            return readRecording(*bytes, path);
        auto events = runtime::parseInputScript(*bytes, path.toStdString());
        if (!events) {
            printProblem(events.error().message);
            return false;
        }
        m_input = *std::move(events);
        return true;
    }

    /// The recording's seed and length hold unless the call gives others.
    bool readRecording(const std::string& bytes, const QString& path)
    {
        Result<runtime::Tape> tape = runtime::parseRecording(bytes, path.toStdString());
        if (!tape) {
            printProblem(tape.error().message);
            return false;
        }
        if (m_call.options.contains(QStringLiteral("seed")))
            tape->options.seed = static_cast<std::uint32_t>(m_seed);
        if (!m_call.options.contains(QStringLiteral("frames")))
            m_frames = tape->frames;
        m_tape = std::make_shared<const runtime::Tape>(*std::move(tape));
        return true;
    }

    bool createAudio()
    {
        if (m_audioPath.isEmpty())
            return true;
        const Result<media::WavWriter> writer = media::WavWriter::create(m_audioPath);
        if (writer)
            m_audio = *writer;
        return succeeds(m_audioPath, writer);
    }

    runtime::SimulationOptions simulationOptions()
    {
        runtime::SimulationOptions options{
            .playback = {.seed = static_cast<std::uint32_t>(m_seed)},
            .onPrint = printLine,
            .onWarning = [this](const Diagnostic& warning) { m_subject->report(warning); },
            .onAlert = [](const std::string& text) { printProblem("alert: " + text); },
        };
        if (m_tape) {
            options.playback = m_tape->options;
            options.tape = m_tape;
        }
        if (m_audio)
            options.onSound = [this](std::span<const float> samples) { m_audio->write(samples); };
        if (!m_subject->path.isEmpty()) {
            options.playback.movieName = m_subject->name().toStdString();
            options.openMovie = std::bind_front(director::openSiblingMovie, m_subject->path);
        }
        return options;
    }

    const Call& m_call;
    QString m_screenshotPath;
    QString m_audioPath;
    qint64 m_frames = 1;
    qint64 m_seed = runtime::PlaybackOptions().seed;
    std::optional<Subject> m_subject;
    std::vector<runtime::ScriptedEvent> m_input;
    std::shared_ptr<const runtime::Tape> m_tape;
    std::optional<media::WavWriter> m_audio;
};

} // namespace

ExitStatus runCommand(const Call& call)
{
    Run run(call);
    return run.prepare() ? run.play() : ExitStatus::Unusable;
}

} // namespace footlight::app

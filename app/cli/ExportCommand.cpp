#include "app/cli/Console.h"
#include "app/cli/RunPlan.h"
#include "model/publish/Job.h"

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace footlight::app {

namespace {

/// A signal's handler can reach nothing but a global.
volatile std::sig_atomic_t isInterrupted = 0;

/// Shows a percentage on a terminal, and turns Ctrl+C into a cancellation, which leaves nothing half made.
class ConsoleProgress {
public:
    ConsoleProgress()
    {
        for (const int signal : {SIGINT, SIGTERM})
            std::signal(signal, [](int) { isInterrupted = 1; });
#ifdef Q_OS_UNIX
        m_isShown = isatty(STDERR_FILENO) != 0;
#endif
    }
    ~ConsoleProgress() { std::fputs(m_percent < 0 ? "" : "    \r", stderr); }
    ConsoleProgress(const ConsoleProgress&) = delete;
    ConsoleProgress& operator=(const ConsoleProgress&) = delete;

    bool advance(double done)
    {
        if (const auto percent = static_cast<int>(100 * done);
            m_isShown && std::exchange(m_percent, percent) != percent)
            std::fprintf(stderr, "%3d%%\r", percent);
        return isInterrupted == 0;
    }

private:
    bool m_isShown = false;
    int m_percent = -1;
};

/// An option for the other kind of export would otherwise silently do nothing.
bool optionsSuit(const Call& call, bool isProgram)
{
    const QStringList ofPrograms{"title", "icon", "fullscreen", "kiosk"};
    for (const QString& name : call.options.keys()) {
        if (ofPrograms.contains(name) == isProgram)
            continue;
        refuseCall(isProgram ? QStringLiteral("--%1 is for video and pictures, but OUT names a folder").arg(name)
                             : QStringLiteral("--%1 is for a stand-alone program, whose OUT is a folder").arg(name));
        return false;
    }
    return true;
}

} // namespace

ExitStatus exportCommand(const Call& call)
{
    const QString& out = call.files[1];
    const Result<publish::Format> format = publish::formatOf(out);
    if (!format)
        return refuse(out, format.error());
    if (!optionsSuit(call, *format == publish::Format::Program))
        return ExitStatus::Unusable;
    const std::optional<storage::PlayerSettings> settings = playerSettingsOf(call);
    const std::optional<qint64> rate = numberOption(call, QStringLiteral("rate"), 0, 1, publish::maxPictureRate);
    const std::optional<Subject> subject = settings && rate ? Subject::openMovie(call.files[0]) : std::nullopt;
    const std::optional<RunPlan> plan = subject ? RunPlan::of(call, *subject) : std::nullopt;
    if (!plan)
        return ExitStatus::Unusable;

    subject->reportUnknownTypes();
    const bool runsScripts = !call.options.contains(QStringLiteral("no-scripts"));
    const publish::Job job{.format = *format,
                           .destination = out,
                           .film = {runsScripts ? subject->movie : publish::withoutScripts(subject->movie),
                                    plan->options, plan->input, plan->frames, static_cast<int>(*rate)},
                           .name = subject->name(),
                           .home = subject->path,
                           .settings = *settings,
                           .icon = call.options.value(QStringLiteral("icon")),
                           .inputFile = call.options.value(QStringLiteral("input"))};
    const Result<publish::Outcome> outcome = [&] {
        ConsoleProgress progress;
        return publish::carryOut(job, std::bind_front(&ConsoleProgress::advance, &progress));
    }();
    if (!outcome) {
        const ExitStatus status = refuse(out, outcome.error());
        return outcome.error().kind == Error::Kind::ScriptFailed ? ExitStatus::ScriptFailed : status;
    }
    for (const QString& name : outcome->companions)
        printLine("With the movie " + name.toStdString());
    for (const QString& name : outcome->addedMovies)
        printLine("Kept your copy of the movie " + name.toStdString());
    return ExitStatus::Done;
}

} // namespace footlight::app

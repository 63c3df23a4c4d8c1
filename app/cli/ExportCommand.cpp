#include "app/cli/Console.h"
#include "app/cli/RunPlan.h"
#include "model/publish/WebPage.h"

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

/// An option for another kind of export would otherwise silently do nothing.
bool optionsSuit(const Call& call, publish::Format format)
{
    const auto refusalOf = [format](const QString& name) -> const char* {
        if (name == u"title" || name == u"icon")
            return publish::isFilm(format) ? "is for a web page or a stand-alone program" : nullptr;
        if (name == u"fullscreen" || name == u"kiosk")
            return format != publish::Format::Program ? "is for a stand-alone program, whose OUT is a folder" : nullptr;
        if (name == u"web" || name == u"page-color" || name == u"fit" || name == u"embed")
            return !publish::isWeb(format)
                       ? "is for a web page, whose OUT is an .html or .zip file, or a folder with --web"
                       : nullptr;
        return !publish::isFilm(format) ? "is for video and pictures, which OUT does not name" : nullptr;
    };
    return std::ranges::all_of(call.options.keys(), [&](const QString& name) {
        if (refusalOf(name))
            refuseCall(QStringLiteral("--%1 %2").arg(name, refusalOf(name)));
        return !refusalOf(name);
    });
}

std::optional<publish::PageLook> pageLookOf(const Call& call)
{
    const QString colorName = call.options.value("page-color", QString::fromStdString(publish::PageLook().color.hex()));
    const QString fit = call.options.value("fit", "window");
    const std::optional<Color> color = Color::fromHex(colorName.toStdString());
    if (!color)
        refuseCall(QStringLiteral("--page-color takes a color such as #203040, not “%1”").arg(colorName));
    else if (fit != u"window" && fit != u"shrink")
        refuseCall(QStringLiteral("--fit takes window or shrink, not “%1”").arg(fit));
    else
        return publish::PageLook{*color, fit == u"window"};
    return std::nullopt;
}

} // namespace

ExitStatus exportCommand(const Call& call)
{
    const QString& out = call.files[1];
    Result<publish::Format> format = publish::formatOf(out);
    if (!format)
        return refuse(out, format.error());
    if (*format == publish::Format::Program && call.options.contains(QStringLiteral("web")))
        format = publish::Format::PageFolder;
    const std::optional<publish::PageLook> page = optionsSuit(call, *format) ? pageLookOf(call) : std::nullopt;
    if (!page)
        return ExitStatus::Unusable;
    const std::optional<storage::PlayerSettings> settings = playerSettingsOf(call);
    const std::optional<qint64> rate = numberOption(call, QStringLiteral("rate"), 0, 1, publish::maxPictureRate);
    const std::optional<qint64> height = numberOption(call, QStringLiteral("height"), 0, 1, movie::maxStageSide);
    const std::optional<Subject> subject
        = settings && rate && height ? Subject::openMovie(call.files[0]) : std::nullopt;
    const std::optional<RunPlan> plan = subject ? RunPlan::of(call, *subject) : std::nullopt;
    if (!plan)
        return ExitStatus::Unusable;

    subject->reportUnknownTypes();
    const bool runsScripts = !call.options.contains(QStringLiteral("no-scripts"));
    const publish::Job job{.format = *format,
                           .destination = out,
                           .film
                           = {runsScripts ? subject->movie : publish::withoutScripts(subject->movie), plan->options,
                              plan->input, plan->frames, static_cast<int>(*rate), static_cast<int>(*height)},
                           .name = subject->name(),
                           .home = subject->path,
                           .settings = *settings,
                           .icon = call.options.value(QStringLiteral("icon")),
                           .page = *page,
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
    if (call.options.contains(QStringLiteral("embed")))
        printLine(publish::embeddingOf(job).toStdString());
    return ExitStatus::Done;
}

} // namespace footlight::app

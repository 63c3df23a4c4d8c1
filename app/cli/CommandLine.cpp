#include "app/cli/CommandLine.h"

#include "app/cli/Console.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <clocale>
#include <csignal>
#include <cstdio>

namespace footlight::app {

namespace {

/// Pictures and text need a GUI application, though not a display.
enum class Needs { Nothing, Painting, Display };

struct CommandOption {
    const char* name;
    const char* value; ///< Empty for a switch.
    const char* help;
};

struct Command {
    QString name;
    const char* files;
    qsizetype fileCount; ///< Or `anyFileCount`.
    const char* help;
    Needs needs;
    ExitStatus (*perform)(const Call&);
    std::vector<CommandOption> options;
};

constexpr qsizetype anyFileCount = -1;

std::vector<Command> allCommands()
{
    const std::vector<CommandOption> playOptions{
        {"fullscreen", "", "Fill the screen; Escape quits"},
        {"kiosk", "KEY", "Fill the screen; only KEY, such as Ctrl+Shift+Q, quits"},
    };
    const CommandOption timeLimit{"time-limit", "N",
                                  "Give up on an endless frame after N seconds (default 10; 0 for never)"};
    const std::vector<CommandOption> exportOptions{
        {"title", "TEXT", "A page's or a program's title"},
        {"icon", "IMAGE", "Its icon"},
        {"web", "", "Make the folder OUT a web site, rather than a program"},
        {"page-color", "COLOR", "The color around the stage, as #rrggbb"},
        {"fit", "HOW", "window: fill the window (default); shrink: never enlarge"},
        {"embed", "", "Print HTML that shows the page inside another"},
        playOptions[0],
        playOptions[1],
        {"frames", "N", "Film N frames (default: the score's, or the recording's)"},
        {"rate", "N", "Take N pictures a second (default: the fastest tempo)"},
        {"height", "N", "Make it N pixels high (default: the stage's height)"},
        {"input", "FILE", "Film a recording, or take mouse and key events from FILE"},
        {"seed", "N", "Seed the random numbers (default 1)"},
        {"no-scripts", "", "Film the score alone"},
        timeLimit,
    };
    const std::vector<CommandOption> convertOptions{
        {"encoding", "NAME", "Read a Director file's text as NAME, such as Shift_JIS"}};
    const std::vector<CommandOption> runOptions{
        {"frames", "N", "Play N frames (default 1, or up to the last input)"},
        {"input", "FILE", "Take mouse and key events, or a recording, from FILE"},
        {"seed", "N", "Seed the random numbers (default 1)"},
        {"screenshot", "IMAGE", "Save the stage after the last frame"},
        {"audio", "WAV", "Save the mixed sound"},
        timeLimit,
    };
    return {
        {"play", "MOVIE", 1, "Play a movie alone in a window", Needs::Display, playCommand, playOptions},
        {"run", "MOVIE | SCRIPT.ls...", anyFileCount, "Play with no window, on a simulated clock", Needs::Painting,
         runCommand, runOptions},
        {"check", "FILE...", anyFileCount, "Compile scripts or movies, and check references", Needs::Painting,
         checkCommand},
        {"describe", "SCRIPT.ls", 1, "Print a behavior's parameters as JSON", Needs::Painting, describeCommand},
        {"info", "MOVIE", 1, "Print a summary of a movie as JSON", Needs::Nothing, infoCommand},
        {"convert", "IN OUT", 2, "Save a movie or a Director file as a .footlight file or a folder", Needs::Nothing,
         convertCommand, convertOptions},
        {"export", "MOVIE OUT", 2, "Make a web page (.html, .zip), a program (a folder), .mp4, .webm, .gif or .png",
         Needs::Painting, exportCommand, exportOptions},
    };
}

QString helpRow(const QString& usage, const char* help)
{
    return usage.leftJustified(38) + QLatin1String(help) + u'\n';
}

QString helpFor(const Command& command)
{
    QString text = helpRow(QStringLiteral("  footlight %1 %2").arg(command.name, command.files), command.help);
    for (const CommandOption& option : command.options)
        text += helpRow(QStringLiteral("      --%1 %2").arg(option.name, option.value), option.help);
    return text;
}

ExitStatus printHelp(const QString& usages)
{
    printLine("Usage:\n" + usages.toStdString()
              + "\nMOVIE is a .footlight file, a movie's folder, the movie.json in it, or a Director file.\n"
                "Exit status: 0 done; 1 a script failed; 2 a wrong call or an unusable file.");
    return ExitStatus::Done;
}

ExitStatus printOverview()
{
    printLine("Footlight makes interactive movies and games with a stage, a score and a cast.\n");
    QString usages = helpRow(QStringLiteral("  footlight [MOVIE]"), "Open the editor");
    for (const Command& command : allCommands())
        usages += helpFor(command);
    return printHelp(usages + helpRow(QStringLiteral("  footlight --help | --version"), "Print this, or the version"));
}

Result<Call> parseCall(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    for (const CommandOption& option : command.options)
        parser.addOption({QLatin1String(option.name), QString(), QLatin1String(option.value)});
    if (!parser.parse(arguments))
        return Error{parser.errorText().toStdString()};
    Call call{parser.positionalArguments()};
    for (const CommandOption& option : command.options) {
        const QString name = QLatin1String(option.name);
        const bool takesValue = *option.value != '\0';
        if (!parser.isSet(name))
            continue;
        call.options[name] = takesValue ? parser.value(name) : QString();
        if (takesValue && call.options[name].isEmpty())
            return Error{std::string("--") + option.name + " takes " + option.value};
    }
    if (call.files.isEmpty() || (command.fileCount != anyFileCount && call.files.size() != command.fileCount))
        return Error{command.name.toStdString() + " takes " + command.files};
    return call;
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int& argc, char** argv)
{
    if (needs == Needs::Nothing)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == Needs::Display)
        return std::make_unique<QApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    // On a server Qt remarks on the missing desktop as it starts, and standard error is for the movie's problems.
    const QtMessageHandler usual = qInstallMessageHandler([](QtMsgType type, const auto&, const QString& text) {
        if (type != QtWarningMsg || !text.contains(u"XDG_RUNTIME_DIR"))
            printProblem(text.toStdString());
    });
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

template <typename Work>
ExitStatus withApplication(Needs needs, char** argv, Work work)
{
    if (needs == Needs::Display && !hasDisplay()) {
        return refuseCall(QStringLiteral("there is no display to open a window on. To play a movie without one, use\n"
                                         "  footlight run MOVIE --frames 30 --screenshot stage.png"));
    }
    QCoreApplication::setOrganizationName(QStringLiteral("Footlight"));
    QCoreApplication::setApplicationName(QStringLiteral("Footlight"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FOOTLIGHT_VERSION));
    // Qt is shown no arguments, so that it cannot take a file's name for one of its own options.
    int argc = 1;
    const std::unique_ptr<QCoreApplication> application = makeApplication(needs, argc, argv);
    // Qt has just taken up the user's locale, but Lingo's decimal point is the same everywhere.
    std::setlocale(LC_NUMERIC, "C");
    return work();
}

ExitStatus performCommand(const Command& command, const QStringList& arguments, char** argv)
{
    if (arguments.contains(u"--help") || arguments.contains(u"-h"))
        return printHelp(helpFor(command));
    const Result<Call> call = parseCall(command, arguments);
    if (!call) {
        return refuseCall(QString::fromStdString(call.error().message) + QStringLiteral("\nUsage:\n")
                          + helpFor(command).chopped(1));
    }
    const ExitStatus status = withApplication(command.needs, argv, [&] { return command.perform(*call); });
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return refuseCall(QStringLiteral("standard output cannot be written"));
    return status;
}

ExitStatus dispatch(const QStringList& arguments, char** argv, EditorLauncher launchEditor)
{
    const QString first = arguments.value(0);
    if (first == u"--help" || first == u"-h" || first == u"help")
        return printOverview();
    if (first == u"--version" || first == u"-v") {
        printLine("Footlight " FOOTLIGHT_VERSION);
        return ExitStatus::Done;
    }
    for (const Command& command : allCommands()) {
        if (first == command.name)
            return performCommand(command, arguments, argv);
    }
    if (!arguments.isEmpty() && !QFileInfo::exists(first))
        return refuseCall(QStringLiteral("“%1” is neither a command nor a movie; see footlight --help").arg(first));
    if (arguments.size() > 1)
        return refuseCall(QStringLiteral("the editor takes one movie and no options; see footlight --help"));
    return withApplication(Needs::Display, argv, [&] { return static_cast<ExitStatus>(launchEditor(first)); });
}

} // namespace

int runCommandLine(int argc, char** argv, EditorLauncher launchEditor)
{
#ifdef SIGXFSZ
    // A file that grows past the system's limit is then a failed write like any other, and not the program's end.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments.append(QString::fromLocal8Bit(argv[index]));
    try {
        return static_cast<int>(dispatch(arguments, argv, launchEditor));
    } catch (const std::bad_alloc&) {
        return static_cast<int>(refuseCall(QStringLiteral("there is not enough memory")));
    }
}

} // namespace footlight::app

#include "app/cli/Console.h"
#include "app/cli/Subject.h"
#include "model/publish/Absences.h"
#include "views/player/PlayerWindow.h"

#include <QApplication>

#include <cstdio>

namespace footlight::app {

std::optional<storage::PlayerSettings> playerSettingsOf(const Call& call)
{
    storage::PlayerSettings settings{.title = call.options.value(QStringLiteral("title")),
                                     .isFullScreen = call.options.contains(QStringLiteral("fullscreen")),
                                     .kioskKey = call.options.value(QStringLiteral("kiosk"))};
    if (settings.kioskKey.isEmpty() || !player::keyNamed(settings.kioskKey).isEmpty())
        return settings;
    refuseCall(QStringLiteral("--kiosk takes one key, such as Ctrl+Shift+Q, not “%1”").arg(settings.kioskKey));
    return std::nullopt;
}

ExitStatus playCommand(const Call& call)
{
    using player::Player;
    std::optional<storage::PlayerSettings> settings = playerSettingsOf(call);
    const auto subject = settings ? Subject::openMovie(call.files[0]) : std::nullopt;
    if (!subject)
        return ExitStatus::Unusable;
    subject->report(publish::absencesIn(subject->movie));
    settings->movie = subject->name();
    ExitStatus status = ExitStatus::Done;
    player::PlayerWindow window(subject->movie, subject->path, *settings);
    window.setWindowIcon(QIcon(QStringLiteral(":/icons/footlight.svg")));
    Player& player = window.player();
    player.setSiblingOpener(director::openSiblingMovie);
    QObject::connect(&player, &Player::printed, [](const QString& line) {
        printLine(line.toStdString());
        std::fflush(stdout);
    });
    QObject::connect(&player, &Player::warned, [&](const Diagnostic& warning) {
        subject->report(warning);
        status = warning.severity == Severity::Error ? ExitStatus::ScriptFailed : status;
    });
    QObject::connect(&player, &Player::failed, [&](const std::vector<Diagnostic>& errors) { subject->report(errors); });
    window.open();
    QApplication::exec();
    return window.hasFailed() ? ExitStatus::ScriptFailed : status;
}

} // namespace footlight::app

#include "app/commands/Console.h"
#include "app/commands/Subject.h"
#include "model/media/MediaCache.h"
#include "views/player/Player.h"
#include "views/player/PlayerView.h"

#include <QApplication>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QScreen>
#include <QShortcut>

#include <cstdio>

namespace footlight::app {

namespace {

using player::Player;

template <typename Then>
void showPlayerMessage(QWidget& window, QMessageBox::Icon icon, const QString& text, Then then)
{
    auto* box = new QMessageBox(icon, window.windowTitle(), text, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, &window, then);
    box->open();
}

void showPlayerWindow(QWidget& window, bool isFullScreen)
{
    const auto toggle = [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); };
    new QShortcut(Qt::Key_F11, &window, toggle);
    new QShortcut(Qt::CTRL | Qt::Key_Q, &window, [&window] { window.close(); });
    const QSize room = window.screen()->availableSize() * 0.9;
    const QSize stage = window.sizeHint();
    window.resize(stage.boundedTo(room) == stage ? stage : stage.scaled(room, Qt::KeepAspectRatio));
    if (isFullScreen) {
        // With no title bar to close it by, the key that everyone tries must work.
        new QShortcut(Qt::Key_Escape, &window, [&window] { window.close(); });
        window.showFullScreen();
    } else {
        window.show();
    }
}

} // namespace

ExitStatus playCommand(const Call& call)
{
    const auto subject = Subject::openMovie(call.files[0]);
    if (!subject)
        return ExitStatus::Unusable;
    ExitStatus status = ExitStatus::Done;
    media::MediaCache media;
    Player player(media);
    player::PlayerView window(player, media);
    const QString name = subject->name();
    window.setWindowTitle(QString(name).replace(QLatin1String("[*]"), QLatin1String("[*][*]")));
    window.setWindowIcon(QIcon(QStringLiteral(":/icons/footlight.svg")));

    QObject::connect(&player, &Player::printed, [](const QString& line) {
        printLine(line.toStdString());
        std::fflush(stdout);
    });
    QObject::connect(&player, &Player::warned, [&](const Diagnostic& warning) {
        subject->report(warning);
        status = warning.severity == Severity::Error ? ExitStatus::ScriptFailed : status;
    });
    QObject::connect(&player, &Player::alerted, [&](const QString& text) {
        showPlayerMessage(window, QMessageBox::Information, text, [&] { player.resume(); });
    });
    QObject::connect(&player, &Player::failed, [&](const std::vector<Diagnostic>& errors) {
        subject->report(errors);
        status = ExitStatus::ScriptFailed;
        const QString text = player::PlayerView::tr("The movie stopped because of a script error.\n\n%1");
        showPlayerMessage(window, QMessageBox::Critical, text.arg(QString::fromStdString(toString(errors.front()))),
                          [&] { window.close(); });
    });
    // Queued, because a movie that fails to compile stops just before it says why.
    const auto closeWhenOver = [&](Player::State state) {
        if (state == Player::State::Stopped && status == ExitStatus::Done)
            window.close();
    };
    QObject::connect(&player, &Player::stateChanged, &window, closeWhenOver, Qt::QueuedConnection);

    player.start(subject->movie, {.movieName = name.toStdString(), .seed = QRandomGenerator::global()->generate()},
                 subject->path);
    showPlayerWindow(window, call.options.contains(QStringLiteral("fullscreen")));
    QApplication::exec();
    player.stop();
    return status;
}

} // namespace footlight::app

#include "model/storage/MovieFile.h"
#include "model/storage/PublishedFolder.h"
#include "views/player/PlayerWindow.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>

#include <clocale>
#include <cstdio>

using namespace footlight;

namespace {

void printTo(std::FILE* stream, const std::string& line)
{
    std::fputs((line + '\n').c_str(), stream);
    std::fflush(stream);
}

int refuse(const Error& error)
{
    printTo(stderr, "error: " + error.message);
    QMessageBox box(QMessageBox::Critical, player::PlayerWindow::tr("The movie cannot be played"),
                    QString::fromStdString(error.message));
    box.setTextFormat(Qt::PlainText);
    if (QGuiApplication::platformName() != u"offscreen")
        box.exec();
    return 2;
}

int playPublishedMovie()
{
    // Qt has just taken up the user's locale, but Lingo's decimal point is the same everywhere.
    std::setlocale(LC_NUMERIC, "C");
    const QDir folder(QCoreApplication::applicationDirPath());
    const Result<storage::PlayerSettings> settings = storage::readPlayerSettings(folder.path());
    if (!settings)
        return refuse(settings.error());
    const QString path = QDir::cleanPath(folder.filePath("../" + storage::published::placeOfMovie(settings->movie)));
    std::vector<Diagnostic> warnings;
    const Result<movie::Movie> movie = storage::loadMovie(path, &warnings);
    if (!movie)
        return refuse({path.toStdString() + ": " + movie.error().message});

    QApplication::setWindowIcon(QIcon(folder.filePath(storage::published::iconName)));
    player::PlayerWindow window(*movie, path, *settings);
    const auto report = [](const Diagnostic& problem) { printTo(stderr, toString(problem)); };
    std::ranges::for_each(warnings, report);
    QObject::connect(&window.player(), &player::Player::printed,
                     [](const QString& line) { printTo(stdout, line.toStdString()); });
    QObject::connect(&window.player(), &player::Player::warned, report);
    QObject::connect(&window.player(), &player::Player::failed,
                     [&](const std::vector<Diagnostic>& errors) { std::ranges::for_each(errors, report); });
    window.open();
    QApplication::exec();
    return window.hasFailed() ? 1 : 0;
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    return playPublishedMovie();
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return 2;
}

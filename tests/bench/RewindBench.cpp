// Measures what recording adds to a frame of the monster example, and seeks in ten minutes of it. Both playings get the
// same uneven clock and the same restless pointer, and take turns, so that a busy machine slows them alike.

#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/runtime/replay/InputScript.h"
#include "model/runtime/replay/Recording.h"
#include "model/storage/MovieFile.h"
#include "tests/model/runtime/RestlessHost.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPainter>
#include <QTextStream>

#include <algorithm>
#include <ctime>

using namespace footlight;

namespace {

constexpr std::chrono::minutes playedLength(10);
constexpr int framesInATurn = 300;
constexpr int seekCount = 300;

double processorMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// One playing, which repaints what changes as the stage does.
struct Playing {
    explicit Playing(Size size)
        : stage(size.width, size.height, QImage::Format_RGB32)
    {
    }

    template <typename Player>
    bool takeTurn(Player& player, runtime::Playback& playback)
    {
        for (int frame = 0; frame < framesInATurn; ++frame) {
            const double start = processorMilliseconds();
            if (!host.playFrame(player))
                return false;
            const double played = processorMilliseconds();
            paint(playback);
            playTime += played - start;
            wholeTime += processorMilliseconds() - start;
        }
        return true;
    }

    void paint(runtime::Playback& playback)
    {
        QPainter painter(&stage);
        painter.setClipRegion(media::regionOf(playback.takeChanges()));
        media::paintStage(painter, playback.picture(), media);
    }

    tests::RestlessHost host{1};
    media::MediaCache media;
    QImage stage;
    double playTime = 0;
    double wholeTime = 0;
};

QString costRow(const char* name, double plain, double recorded, int frames)
{
    return QString::asprintf("| %s | %.3f ms | %.3f ms | %+.1f%% |\n", name, plain / frames, recorded / frames,
                             100 * (recorded / plain - 1));
}

} // namespace

int main(int argc, char** argv)
try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QTextStream out(stdout);
    const Result<movie::Movie> movie
        = storage::loadMovie(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/resources/examples/monster"));
    if (!movie) {
        out << "The monster cannot be opened: " << QString::fromStdString(movie.error().message) << '\n';
        return 1;
    }
    Playing plain(movie->settings().stageSize);
    Playing recorded(movie->settings().stageSize);
    runtime::Playback playback(*movie, plain.host, plain.media);
    runtime::Recording recording(*movie, recorded.host, recorded.media);
    while (recording.duration() < playedLength) {
        if (!plain.takeTurn(playback, playback) || !recorded.takeTurn(recording, *recording.playback())) {
            out << "The monster stopped early.\n";
            return 1;
        }
    }
    const int frames = recording.lastFrame();
    out << "| A frame of the monster | Not recorded | Recorded | Addition |\n|---|--:|--:|--:|\n"
        << costRow("With painting", plain.wholeTime, recorded.wholeTime, frames)
        << costRow("Scripts and sprites alone", plain.playTime, recorded.playTime, frames);

    // The frame before a checkpoint is the farthest from the last, so those come first; the rest are at random.
    std::vector<int> places;
    const Result<std::string> file = recording.inputFile();
    const Result<runtime::Tape> tape = file ? runtime::parseRecording(*file) : file.error();
    if (!tape) {
        out << QString::fromStdString(tape.error().message) << '\n';
        return 1;
    }
    for (const auto& [frame, hash] : tape->hashes)
        places.push_back(frame - 1);
    std::mt19937 random(static_cast<unsigned>(frames));
    std::generate_n(std::back_inserter(places), seekCount, [&] { return 1 + static_cast<int>(random() % frames); });
    std::vector<double> times;
    for (const int place : places) {
        QElapsedTimer timer;
        timer.start();
        recording.seek(place);
        recorded.paint(*recording.playback());
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    const std::vector<std::string> reports = recording.takeReports();
    out << QString::asprintf("\n| Ten minutes, %d frames | |\n|---|--:|\n| Median of %zu seeks | %.1f ms |\n"
                             "| Slowest seek | %.1f ms |\n| History | %.1f MB of %zu MB |\n| Divergences | %zu |\n",
                             frames, times.size(), times[times.size() / 2], times.back(),
                             static_cast<double>(recording.size()) / (1 << 20), recording.limits().bytes >> 20,
                             reports.size());
    return reports.empty() ? 0 : 1;
} catch (const std::exception& failure) {
    qFatal("%s", failure.what());
}

// Plays each example for a night of its own time, on the desktop and in a page, and watches the memory.
// `night_bench [desktop|page] [EXAMPLE]` takes a part.

#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/publish/Job.h"
#include "model/storage/MovieFile.h"
#include "tests/bench/Heap.h"
#include "tests/support/Browsers.h"
#include "tests/support/Files.h"

#include <QGuiApplication>
#include <QTextStream>

#include <random>

using namespace footlight;
using namespace std::chrono_literals;

namespace {

constexpr int hours = 8;
/// Drawing every frame would take much of a real night, so only the start of each stretch is drawn, and in a page
/// heard.
constexpr std::chrono::milliseconds stretch = 10min;
constexpr std::chrono::milliseconds watchedPart = 4s;

/// The most megabytes that were in use in each hour.
using Peaks = std::array<double, hours>;

Peaks playOnDesktop(const movie::Movie& movie)
{
    using enum runtime::InputEvent::Kind;
    namespace keys = runtime::keys;
    const Size stage = movie.settings().stageSize;
    const double base = bench::megabytesInUse();
    Peaks peaks{};
    media::MediaCache media;
    const auto draw = [&](const runtime::DisplayList& picture, runtime::Time time) {
        if (time % stretch >= watchedPart || time >= std::chrono::hours(hours))
            return;
        media::renderStage(picture, media, 1280.0 / stage.width);
        peaks.at(time / 1h) = std::max(peaks.at(time / 1h), bench::megabytesInUse() - base);
    };
    runtime::Simulation simulation(movie, media, {.onPrint = [](std::string_view) {}, .onDraw = draw});
    std::mt19937 random(3);
    while (simulation.elapsed() < std::chrono::hours(hours)) {
        const char32_t key = std::array{U' ', keys::left, keys::right, keys::up, keys::down}[random() % 5];
        simulation.click({static_cast<int>(random() % stage.width), static_cast<int>(random() % stage.height)});
        simulation.send({.kind = KeyDown, .key = key});
        if (!simulation.play(15))
            qFatal("The movie stopped");
        simulation.send({.kind = KeyUp, .key = key});
    }
    return peaks;
}

/// Goes among the page's own scripts, and takes over their clock.
constexpr auto nightScript = R"(
let night = 0;
let chance = 3;
const below = (limit) => Math.floor((chance = chance * 48271 % 2147483647) / 2147483647 * limit);
console.log = () => {};
window.playFor = async (milliseconds, isWatched) => {
    night = performance.now();
    performance.now = () => (night += 0.001);
    player.setHeard(isWatched);
    for (const end = night + milliseconds; night < end;) {
        const key = [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][below(5)];
        player.movePointer(below(player.stageWidth()), below(player.stageHeight()));
        for (const isDown of [true, false]) {
            if (!isPlaying)
                throw new Error("The movie stopped");
            player.setButton(false, isDown);
            pass(key, key.trim() || "Space");
            player.setKey(isDown);
            for (const until = night + (isDown ? 400 : 100); night < until;) {
                const rest = player.runTurn();
                night += rest > 9.9 ? 16.7 : rest;
                if (!isWatched || !player.hasChanged())
                    continue;
                drawStage();
                // Videos are decoded meanwhile.
                await new Promise((done) => setTimeout(done));
            }
        }
    }
    player.describe();
    return player.memory.buffer.byteLength;
};
)";

Peaks playInPage(const movie::Movie& movie)
{
    const tests::Scratch folder;
    const publish::Job job{.destination = folder.filePath("night.html"), .film = {movie}, .name = "Night"};
    if (const Result<publish::Outcome> made = publish::carryOut(job, [](double) { return true; }); !made)
        qFatal("%s", made.error().message.c_str());
    const QByteArray last = "window.footlight = {";
    tests::Chromium browser;
    browser.resize({1280, 720});
    browser.open(
        QUrl::fromLocalFile(folder.put("night.html", folder.get("night.html").replace(last, nightScript + last))));
    Peaks peaks{};
    for (std::chrono::milliseconds time{}; time < std::chrono::hours(hours); time += stretch) {
        browser.evaluate(QString("playFor(%1, true)").arg(watchedPart.count()));
        const double own
            = browser.evaluate(QString("playFor(%1, false)").arg((stretch - watchedPart).count())).toDouble();
        if (own == 0)
            qFatal("The movie stopped");
        browser.call("HeapProfiler.collectGarbage");
        const double all = own + browser.call("Runtime.getHeapUsage")["usedSize"].toDouble();
        peaks.at(time / 1h) = std::max(peaks.at(time / 1h), all / (1 << 20));
    }
    return peaks;
}

} // namespace

int main(int argc, char** argv)
try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QDir examples(FOOTLIGHT_SOURCE_DIR "/resources/examples");
    QTextStream out(stdout);
    for (const auto& [place, play] : {std::pair{"desktop", &playOnDesktop}, {"page", &playInPage}}) {
        if (QCoreApplication::arguments().value(1, place) != place)
            continue;
        out << "| Hours of the " << place << " | 1 to 2 | 3 to 4 | 5 to 6 | 7 to 8 |\n|---|--:|--:|--:|--:|\n";
        for (const QString& name :
             examples.entryList({QCoreApplication::arguments().value(2, "*")}, QDir::Dirs | QDir::NoDotAndDotDot)) {
            const Peaks peaks = play(*storage::loadMovie(examples.filePath(name)));
            out << "| " << name;
            for (std::size_t hour = 0; hour < hours; hour += 2)
                out << QString::asprintf(" | %.0f", std::max(peaks.at(hour), peaks.at(hour + 1)));
            out << " |\n" << Qt::flush;
        }
    }
    return 0;
} catch (const std::exception& failure) {
    qFatal("%s", failure.what());
}

// Measures 2,000 uses of a five-part clip beside the same 10,000 sprites laid out flat, and a drag inside that clip.

#include "model/movie/score/Rigs.h"
#include "tests/bench/Scenes.h"
#include "tests/support/TestEditor.h"
#include "views/stage/StageView.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTextStream>

using namespace footlight;

namespace {

constexpr QSize stageSize(1280, 720);
constexpr int useCount = 2000;

movie::Span drifting(MemberId member, Point from)
{
    return {.end = 1000, .keyframes = {{0, {member, from}}, {999, {member, from + Point{999, 0}}}}};
}

/// A score has 1,000 channels, so either kind of sprite is put on the stage in clips of that many.
movie::Movie crowd(bool isFlat)
{
    bench::SceneMaker scene(stageSize);
    const MemberId picture = scene.addPicture(bench::glow(16, 30));
    const std::array<Point, 5> offsets{{{8, 8}, {24, 8}, {16, 16}, {8, 24}, {24, 24}}};
    std::vector<movie::Span> parts;
    parts.reserve(offsets.size());
    for (const Point offset : offsets)
        parts.push_back({.end = 10, .keyframes = {{0, {picture, offset}}}});
    const MemberId clip = scene.add({.name = "five", .content = movie::Clip::of(parts, {32, 32})});
    QRandomGenerator random(1);
    std::vector<movie::Span> sprites;
    for (int use = 0; use < useCount; ++use) {
        const Point place{random.bounded(1100), random.bounded(680)};
        for (std::size_t part = 0; part < (isFlat ? offsets.size() : 1); ++part) {
            sprites.push_back(isFlat ? drifting(picture, place + offsets.at(part))
                                     : drifting(clip, place + Point{16, 16}));
            sprites.back().channel = static_cast<Channel>(sprites.size());
        }
        if (std::ssize(sprites) == movie::maxChannel) {
            movie::Clip layer = movie::Clip::of(std::exchange(sprites, {}), {stageSize.width(), stageSize.height()});
            scene.place(
                {scene.add({.content = std::move(layer)}), Point{stageSize.width() / 2, stageSize.height() / 2}});
        }
    }
    return scene.movie;
}

double timeDragStep(const movie::Movie& movie)
{
    constexpr int steps = 30;
    tests::TestEditor editor;
    views::Document& document = editor.document();
    document.reset(movie);
    for (int depth = 0; depth < 2; ++depth) {
        const movie::Span use = *document.movie().score().spanAt(1, 1);
        document.openClip(use.memberAt(1), use.id);
    }
    document.select({.spans = {document.movie().score().spanAt(1, 1)->id}});
    document.beginGesture();
    QCoreApplication::processEvents();
    QElapsedTimer clock;
    clock.start();
    for (int step = 1; step <= steps; ++step) {
        document.preview(movie::transformSprites(document.settledMovie(), document.selection().spans,
                                                 editor.panels().stage->scene().scope(),
                                                 Transform::shift(Point{step, 0})));
        QCoreApplication::processEvents();
    }
    return static_cast<double>(clock.nsecsElapsed()) / 1e6 / steps;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const movie::Movie nested = crowd(false);
    const movie::Movie flat = crowd(true);
    const auto times = bench::medians(
        3, {[&] { return bench::timePlayer(nested, 40); }, [&] { return bench::timePlayer(flat, 40); }});
    QTextStream(stdout) << "| A frame of 2,000 uses | The same laid out flat | Ratio | A step of a drag in the clip "
                           "|\n|--:|--:|--:|--:|\n"
                        << QString::asprintf("| %.1f ms | %.1f ms | %.2f | %.1f ms |\n", times[0].processor,
                                             times[1].processor, times[0].processor / times[1].processor,
                                             timeDragStep(nested));
    return 0;
}

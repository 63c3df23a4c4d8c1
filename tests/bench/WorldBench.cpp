// Measures how collisions, tile maps, physics and particles grow, each beside a scene a tenth of its size or less.

#include "tests/bench/Scenes.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTextStream>

using namespace footlight;

namespace {

constexpr QSize stageSize(1280, 720);

movie::Span spriteOf(MemberId member, Point loc, std::vector<movie::Attachment> behaviors)
{
    return {.keyframes = {{0, {member, loc}}}, .behaviors = std::move(behaviors)};
}

movie::Movie walkers(int count)
{
    bench::SceneMaker scene(stageSize);
    const MemberId picture = scene.addPicture(bench::glow(16, 30));
    const MemberId solid = scene.addFromLibrary("Game/Solid.ls");
    const MemberId patrol = scene.addFromLibrary("Characters/Patrol.ls");
    QRandomGenerator random(1);
    for (int index = 0; index < count; ++index)
        scene.place(spriteOf(picture, {random.bounded(40, 1240), random.bounded(40, 680)}, {{patrol}}));
    for (int index = 0; index < 10 * count; ++index)
        scene.place(spriteOf(picture, {8 + index % 80 * 16, 700 - index / 80 * 56}, {{solid}}));
    return scene.movie;
}

/// Full of tiles, under a camera that sways.
movie::Movie tiles(Size size)
{
    bench::SceneMaker scene(stageSize);
    movie::TileMap map{.picture = scene.addFromLibrary("Pictures/Meadow Tiles.svg"),
                       .columns = 8,
                       .tiles = {{0, {movie::Tile::Surface::Solid}}},
                       .size = size};
    for (int index = 0; index < size.width * size.height; ++index)
        map.cells.set({index % size.width, index / size.width},
                      movie::TileCell::of((index % size.width + index / size.width) % 4));
    scene.place(spriteOf(scene.add({.content = map}), {}, {}));
    const MemberId sway = scene.addBehavior(" s.locH = 640 + (s.locH + 1) mod 32");
    scene.place(
        spriteOf(scene.add({.content = movie::Camera{{stageSize.width(), stageSize.height()}}}), {640, 360}, {{sway}}));
    return scene.movie;
}

movie::Movie heap(int count)
{
    bench::SceneMaker scene(stageSize);
    const MemberId picture = scene.addPicture(bench::glow(20, 30));
    const MemberId body = scene.addFromLibrary("Physics/Physics Body.ls");
    for (int index = 0; index < count; ++index)
        scene.place(spriteOf(picture, {40 + index % 50 * 24 + index / 50 % 2 * 9, 500 - index / 50 * 24},
                             {{body, {{"pBounce", {90}}}}}));
    return scene.movie;
}

movie::Movie confetti(double rate)
{
    bench::SceneMaker scene(stageSize);
    movie::Emitter emitter = movie::Emitter::of(movie::Emitter::Preset::Confetti);
    emitter.rate = rate;
    emitter.life = 40;
    scene.place(spriteOf(scene.add({.content = emitter}), {640, 500}, {}));
    return scene.movie;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::tuple<const char*, movie::Movie, movie::Movie> pairs[] = {
        {"90 patrolling among 900 solids, and a tenth of both", walkers(90), walkers(9)},
        {"1,000 × 1,000 tiles, and a map that fills the screen", tiles({1000, 1000}), tiles({41, 23})},
        {"500 bouncing bodies, and 50", heap(500), heap(50)},
        {"100 new particles a frame, and 10", confetti(100), confetti(10)},
    };
    QTextStream out(stdout);
    out << "| Scene | Large | Small | Ratio |\n|---|--:|--:|--:|\n";
    for (const auto& [name, large, small] : pairs) {
        const auto times = bench::medians(
            3, {std::bind_front(bench::timePlayer, large, 90), std::bind_front(bench::timePlayer, small, 90)});
        out << QString::asprintf("| %s | %.2f ms | %.2f ms | %.2f |\n", name, times[0].processor, times[1].processor,
                                 times[0].processor / times[1].processor)
            << Qt::flush;
    }
    return 0;
}

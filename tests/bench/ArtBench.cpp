// Measures vector shapes, effects, masks, rich text, video and languages in the player and in the editor, each beside
// a baseline.

#include "model/movie/VectorGeometry.h"
#include "model/movie/cast/Translating.h"
#include "tests/bench/Scenes.h"
#include "tests/support/TestEditor.h"
#include "tests/support/TestFootage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QTextStream>

using namespace footlight;

namespace {

constexpr QSize stageSize(1280, 720);
constexpr int shapeCount = 1000;
constexpr int length = 400;

/// The benchmarks' scenes hold on their first frame, and these must move on.
bench::SceneMaker runningScene(QSize size = stageSize)
{
    bench::SceneMaker scene(size);
    scene.movie = scene.movie.withoutMember(scene.movie.members().front()->id);
    return scene;
}

/// Stars, and blobs with curved sides, at one end or the other of their change.
movie::VectorShape shapeAt(int index, bool isLast)
{
    const double radius = 14 + index % 17 + (isLast ? 8 : 0);
    movie::Curve curve = movie::curveOfPolygon({5 + index % 3, isLast ? 55 : 15}, {-radius, -radius, radius, radius});
    for (movie::Vertex& vertex : curve.vertices) {
        vertex.out = index % 2 == 0 ? PointF() : PointF{-vertex.point.y, vertex.point.x} * 0.2;
        vertex.in = vertex.out * -1;
    }
    return {{curve}, {.color = Color::fromArgb(QColor::fromHsv(index % 360, 180, 240).rgb())}};
}

Point placeOf(int index)
{
    QRandomGenerator random(index + 1);
    return {random.bounded(stageSize.width()), random.bounded(stageSize.height())};
}

movie::Movie morphs()
{
    bench::SceneMaker scene = runningScene();
    for (int index = 0; index < shapeCount; ++index) {
        scene.place({.end = length,
                     .keyframes = {{0, {scene.add({.content = shapeAt(index, false)}), placeOf(index)}},
                                   {length - 1, {scene.add({.content = shapeAt(index, true)}), placeOf(index)}}}});
    }
    return scene.movie;
}

bench::FrameTime timeMorphsInQt(int frames)
{
    std::vector<std::tuple<movie::VectorShape, movie::VectorShape, Point>> shapes;
    shapes.reserve(shapeCount);
    for (int index = 0; index < shapeCount; ++index)
        shapes.emplace_back(shapeAt(index, false), shapeAt(index, true), placeOf(index));
    return bench::timePainter(stageSize, frames, [&](QPainter& painter, int frame) {
        painter.fillRect(QRect({}, stageSize), Qt::white);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(movie::Stroke().color.argb()), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const auto& [first, last, place] : shapes) {
            QPainterPath path;
            for (std::size_t index = 0; index < first.curves.front().vertices.size(); ++index) {
                const auto from = movie::Segment::of(first.curves.front(), index).points;
                const auto to = movie::Segment::of(last.curves.front(), index).points;
                const auto at = [&, place = place](std::size_t which) {
                    const PointF point
                        = from.at(which) + (to.at(which) - from.at(which)) * (1.0 * frame / length) + place;
                    return QPointF(point.x, point.y);
                };
                if (index == 0)
                    path.moveTo(at(0));
                if (from[0] == from[1])
                    path.lineTo(at(3));
                else
                    path.cubicTo(at(1), at(2), at(3));
            }
            path.closeSubpath();
            painter.setBrush(QColor(first.fill.color.argb()));
            painter.drawPath(path);
        }
    });
}

/// Over a backdrop that changes, so that all of them are drawn in every frame.
movie::Movie stills(const movie::Effects& effects)
{
    bench::SceneMaker scene = runningScene();
    const MemberId backdrop = scene.add({.content = movie::Shape{.size = {stageSize.width(), stageSize.height()}}});
    scene.place({.end = 200, .keyframes = {{0, {backdrop}}, {199, {.member = backdrop, .color = white}}}});
    // The plain ones are as large as the others are with their effects.
    const int side = 96 + 2 * toCoordinate(movie::Effects{.outline = 2, .shadow = 50}.reach() - effects.reach());
    for (int index = 0; index < 200; ++index)
        scene.place(
            {.end = 200,
             .keyframes
             = {{0,
                 {.member = scene.addPicture(bench::glow(side, index)), .loc = placeOf(index), .effects = effects}}}});
    return scene.movie;
}

/// A large photograph that moves, or stands behind a mask that does.
movie::Movie spotlight(bool isMasked)
{
    bench::SceneMaker scene = runningScene();
    const MemberId picture = scene.addPicture(bench::photograph(stageSize, 1), "BMP");
    const MemberId moving
        = isMasked ? scene.add({.content = movie::Shape{movie::ShapeKind::Oval, {600, 600}}}) : picture;
    const Point start = isMasked ? Point{0, 60} : Point{440, 360};
    scene.place({.end = length,
                 .keyframes = {{0, {moving, start}}, {length - 1, {moving, start + Point{length - 1, 0}}}},
                 .isMask = isMasked});
    if (isMasked)
        scene.place(
            {.end = length, .keyframes = {{0, {picture, {640, 360}}}}, .maskedBy = scene.movie.score().lastSpanId()});
    return scene.movie;
}

movie::Movie scrollingText(bool isRich)
{
    bench::SceneMaker scene(stageSize, " member(2).scrollTop = g * 3");
    movie::Text text{.size = {900, 700}, .adjustsHeight = false, .fontSize = 18};
    for (int index = 0; index < 20'000; ++index) {
        if (isRich && index % 5 == 0)
            text.runs.push_back({.start = static_cast<int>(text.text.size()),
                                 .fontSize = 18,
                                 .bold = index % 2 == 0,
                                 .color = {static_cast<std::uint8_t>(index), 0, 90}});
        text.text += index % 60 == 59 ? "end.\n" : "lantern ";
    }
    text.alignment = isRich ? movie::Alignment::Justified : movie::Alignment::Left;
    text.overflow = isRich ? movie::Overflow::Scroll : movie::Overflow::Cut;
    scene.place(movie::Pose{scene.add({.content = text})});
    return scene.movie;
}

/// Its rate is made the tempo, so that each frame of the movie has one of its own.
movie::Movie film(movie::Video video)
{
    bench::SceneMaker scene = runningScene({1920, 1080});
    video.frameRate = scene.movie.settings().tempo;
    video.loop = true;
    scene.place({.end = length, .keyframes = {{0, {scene.add({.content = video}), {960, 540}}}}});
    return scene.movie;
}

/// By the clock, from one frame of the Score to the next.
double timeScrubbing(const movie::Movie& movie)
{
    constexpr int steps = 30;
    tests::TestEditor editor;
    editor.document().reset(movie);
    QElapsedTimer clock;
    for (int step = -5; step <= steps; ++step) {
        if (step == 1)
            clock.start();
        editor.document().setFrame(10 + step);
        QCoreApplication::processEvents();
    }
    return static_cast<double>(clock.nsecsElapsed()) / 1e6 / steps;
}

double timeChangeOfLanguage(int texts)
{
    bench::SceneMaker scene(stageSize);
    movie::Settings settings = scene.movie.settings();
    settings.languages = {{"English"}, {"Español"}};
    for (int index = 0; index < texts; ++index) {
        const std::string number = std::to_string(index);
        scene.add({.content = movie::Text{.text = "Page " + number}});
        settings.languages.back().words["Page " + number] = "Página " + number;
    }
    const movie::Movie movie = *scene.movie.withSettings(settings);
    QElapsedTimer clock;
    clock.start();
    const movie::Movie translated = movie::inLanguage(movie, "Español");
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    constexpr int frames = 60;
    const auto playing = [](const movie::Movie& movie) {
        return std::function(([movie] { return bench::timePlayer(movie, frames); }));
    };
    const std::tuple<const char*, movie::Movie, std::function<bench::FrameTime()>> scenes[] = {
        {"1,000 morphing shapes | QPainter", morphs(), [] { return timeMorphsInQt(frames); }},
        {"200 still sprites with a shadow and an outline | Plain, and as large", stills({.outline = 2, .shadow = 50}),
         playing(stills({}))},
        {"A mask of 600 pixels moves over a photograph | The photograph moves", spotlight(true),
         playing(spotlight(false))},
        {"20,000 styled, justified words scroll | Plain words", scrollingText(true), playing(scrollingText(false))},
        {"1080p video at 8 Mbit/s | 360p", film(tests::testFootage({1920, 1080}, 90, 8000)),
         playing(film(tests::testFootage({640, 360}, 90)))},
    };
    QTextStream out(stdout);
    out << "| Scene | Baseline | Player | Baseline | Ratio | Scrubbing in the editor |\n|---|---|--:|--:|--:|--:|\n";
    for (const auto& [name, movie, baseline] : scenes) {
        const auto times = bench::medians(3, {playing(movie), baseline});
        out << QString::asprintf("| %s | %.1f ms | %.1f ms | %.2f | %.1f ms |\n", name, times[0].processor,
                                 times[1].processor, times[0].processor / times[1].processor, timeScrubbing(movie))
            << Qt::flush;
    }
    out << QString::asprintf("\nChanging the language of 500 texts: %.1f ms; of 5,000: %.1f ms\n",
                             timeChangeOfLanguage(500), timeChangeOfLanguage(5000));
    return 0;
}

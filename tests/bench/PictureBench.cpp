// Measures whole frames of large scenes in Footlight's player, each beside the plainest QPainter code that draws the
// same, and the export of photographs beside ffmpeg.

#include "model/media/Conversions.h"
#include "model/publish/Job.h"
#include "tests/bench/Scenes.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QProcess>
#include <QRandomGenerator>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextStream>

using namespace footlight;

namespace {

constexpr QSize fullHd(1920, 1080);
constexpr QSize twelveMegapixels(4032, 3024);
constexpr Point middle{960, 540};

struct Contest {
    movie::Movie movie;
    std::function<void(QPainter&, int)> paint;
};

QRect aroundMiddle(int width, int height)
{
    return {middle.x - width / 2, middle.y - height / 2, width, height};
}

/// Three layers that scroll at their own speeds, under 2,000 sprites. The score has 1,000 channels, so the sprites are
/// 500 clips of four, each loop with its own behavior.
Contest scrollingScene()
{
    constexpr int loops = 500;
    bench::SceneMaker scene(fullHd);
    std::vector<QImage> layers;
    for (int depth = 0; depth < 3; ++depth) {
        QImage layer = bench::photograph({2400, 1080}, depth);
        if (depth > 0)
            layer.setAlphaChannel(bench::photograph(layer.size(), 9).mirrored(depth == 1, false));
        layers.push_back(layer.convertToFormat(depth > 0 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32));
        movie::Span span{.end = 1000};
        const MemberId picture = scene.addPicture(layer);
        span.keyframes = {{0, {picture, {1200, 540}}}, {999, {picture, {1200 - 130.0 * (depth + 1), 540}}}};
        scene.place(span);
    }
    movie::Member hold = *scene.movie.memberAt({1, 1});
    hold.script = movie::File::of("nothing.ls", "");
    scene.movie = *scene.movie.withMember(hold);
    const QImage ball = bench::glow(48, 30);
    const MemberId picture = scene.addPicture(ball);
    std::vector<movie::Span> four(4);
    four[0].keyframes[0].pose = {picture, {30, 30}};
    four[1].keyframes[0].pose = {.member = picture, .loc = {90, 30}, .rotation = 25};
    four[2].keyframes[0].pose = {picture, {30, 90}, Size{60, 60}};
    four[3].keyframes[0].pose = {picture, {90, 90}};
    four[3].ink = Ink::Screen;
    const MemberId loop = scene.add({.content = movie::Clip::of(four, {120, 120})});
    const MemberId drift = scene.addBehavior(" s.locH = (s.locH + 3) mod 1920");
    QRandomGenerator random(1);
    std::vector<Point> places(loops);
    for (Point& place : places) {
        place = {random.bounded(1920), random.bounded(1080)};
        movie::Span span{.end = 1000};
        span.keyframes[0].pose = {loop, place};
        span.behaviors = {{drift}};
        scene.place(span);
    }
    return {scene.movie, [=](QPainter& painter, int frame) {
                painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
                for (int depth = 0; depth < 3; ++depth)
                    painter.drawImage(QPointF(-0.13 * (depth + 1) * frame, 0), layers[depth]);
                for (const Point place : places) {
                    const QTransform corner
                        = QTransform::fromTranslate((place.x + 3 * frame) % 1920 - 60, place.y - 60);
                    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
                    painter.setTransform(QTransform(corner).translate(90, 30).rotate(25));
                    painter.drawImage(-24, -24, ball);
                    painter.setTransform(corner);
                    painter.drawImage(6, 6, ball);
                    painter.drawImage(QRect(0, 60, 60, 60), ball);
                    painter.setCompositionMode(QPainter::CompositionMode_Screen);
                    painter.drawImage(66, 66, ball);
                }
            }};
}

const char* const zoomScript = " s.width = 1920 + 16 * g\n s.height = 1080 + 9 * g";

Contest svgZoom()
{
    QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="1080">)";
    QRandomGenerator random(2);
    for (int count = 0; count < 300; ++count) {
        svg += QString(R"(<circle cx="%1" cy="%2" r="%3" fill="%4" stroke="black"/>)")
                   .arg(random.bounded(1920))
                   .arg(random.bounded(1080))
                   .arg(random.bounded(20, 200))
                   .arg(QColor(random.generate()).name())
                   .toUtf8();
    }
    svg += "</svg>";
    bench::SceneMaker scene(fullHd);
    scene.place({scene.add({.content = movie::Bitmap{movie::File::of("a.svg", svg.toStdString())}}), middle},
                scene.addBehavior(zoomScript));
    return {scene.movie, [renderer = std::make_shared<QSvgRenderer>(svg)](QPainter& painter, int frame) {
                painter.fillRect(QRect({}, fullHd), Qt::white);
                renderer->render(&painter, aroundMiddle(1920 + 16 * frame, 1080 + 9 * frame));
            }};
}

Contest photoZoom()
{
    const QImage photo = bench::photograph(twelveMegapixels, 1);
    bench::SceneMaker scene(fullHd);
    scene.place({scene.addPicture(photo, "JPEG"), middle}, scene.addBehavior(zoomScript));
    return {scene.movie, [=](QPainter& painter, int frame) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawImage(aroundMiddle(1920 + 16 * frame, 1080 + 9 * frame), photo);
            }};
}

/// Another photograph in each frame. Both have read each once before the timing begins.
Contest slideShow()
{
    bench::SceneMaker scene(fullHd);
    std::vector<QImage> photos(12);
    for (int index = 0; index < 12; ++index)
        scene.addPicture(photos[index] = bench::photograph(twelveMegapixels, index), "JPEG");
    scene.place({scene.movie.memberAt({1, 2})->id, middle, media::fromQt(fullHd)},
                scene.addBehavior(" s.memberNum = 2 + g mod 12"));
    return {scene.movie, [=](QPainter& painter, int frame) {
                painter.setRenderHint(QPainter::SmoothPixmapTransform);
                painter.drawImage(QRect({}, fullHd), photos[frame % 12]);
            }};
}

Contest stageImage()
{
    const bench::SceneMaker scene(
        fullHd, "(the stage).image.fill(g * 7 mod 1800, 300, g * 7 mod 1800 + 90, 390, rgb(g mod 256, 0, 0))");
    auto image = std::make_shared<QImage>(bench::photograph(fullHd, 1));
    return {scene.movie, [=](QPainter& painter, int frame) {
                QPainter(image.get()).fillRect(frame * 7 % 1800, 300, 90, 90, QColor(frame % 256, 0, 0));
                painter.drawImage(0, 0, *image);
            }};
}

Contest quadCopy()
{
    const QImage photo = bench::photograph(fullHd, 1);
    bench::SceneMaker scene(fullHd, "member(3).image.copyPixels(member(2).image, [point(g, 0), point(1920, 90), "
                                    "point(1800, 1080), point(0, 990)], member(2).rect)");
    scene.addPicture(photo, "JPEG");
    scene.place({scene.addPicture(photo, "JPEG"), middle});
    auto image = std::make_shared<QImage>(photo);
    return {scene.movie, [=](QPainter& painter, int frame) {
                QTransform map;
                QTransform::quadToQuad(QPolygonF({{0, 0}, {1920, 0}, {1920, 1080}, {0, 1080}}),
                                       QPolygonF({{1.0 * frame, 0}, {1920, 90}, {1800, 1080}, {0, 990}}), map);
                QPainter own(image.get());
                own.setTransform(map);
                own.drawImage(0, 0, photo);
                own.end();
                painter.drawImage(0, 0, *image);
            }};
}

/// QPainter has no dissolve, so it cross-fades for every type.
template <int Type>
Contest transition()
{
    const QImage from = bench::photograph(fullHd, 1);
    const QImage to = from.mirrored();
    bench::SceneMaker scene(fullHd,
                            "if g = 1 then puppetTransition " + std::to_string(Type) + ", 40\nsprite(1).memberNum = 3");
    scene.place({scene.addPicture(from, "JPEG"), middle});
    scene.addPicture(to, "JPEG");
    return {scene.movie, [=](QPainter& painter, int frame) {
                painter.drawImage(0, 0, from);
                painter.setOpacity((frame % 90 + 1) / 100.0);
                painter.drawImage(0, 0, to);
            }};
}

Contest longText()
{
    QString story;
    for (int line = 0; line < 10'000; ++line)
        story += QString("Line %1 of the story, which goes on for a little while.\n").arg(line);
    bench::SceneMaker scene(fullHd, "member(2).scrollTop = 3 * g");
    scene.place(
        {scene.add({.content = movie::Text{
                        .text = story.toStdString(), .size = {600, 1080}, .adjustsHeight = false, .fontSize = 16}})});
    auto document = std::make_shared<QTextDocument>(story);
    QFont font("Open Sans");
    font.setPixelSize(16);
    document->setDefaultFont(font);
    document->setTextWidth(600);
    return {scene.movie, [=](QPainter& painter, int frame) {
                painter.fillRect(0, 0, 600, 1080, Qt::white);
                painter.translate(0, -3 * frame);
                document->drawContents(&painter, QRect(0, 3 * frame, 600, 1080));
            }};
}

void timeExports(QTextStream& out)
{
    constexpr int count = 10;
    bench::SceneMaker scene(fullHd);
    scene.place({scene.addPicture(bench::photograph({2000, 1080}, 1), "JPEG"), middle},
                scene.addBehavior(" s.locH = 960 + g"));
    const QTemporaryDir folder;
    const auto perPicture = [](const std::function<bool()>& work) {
        QElapsedTimer clock;
        clock.start();
        return work() ? static_cast<double>(clock.elapsed()) / count : qQNaN();
    };
    const auto exporting = [&](publish::Format format) {
        publish::Job job;
        job.film.frames = count;
        job.format = format;
        job.destination = folder.filePath("film" + publish::extensionOf(format));
        movie::Settings settings = scene.movie.settings();
        settings.tempo = 25;
        job.film.movie = *scene.movie.withSettings(settings);
        return perPicture([&] { return static_cast<bool>(publish::carryOut(job, [](double) { return true; })); });
    };
    const auto ffmpeg = [&](const QStringList& arguments) {
        return perPicture(
            [&] { return QProcess::execute("ffmpeg", QStringList{"-v", "error", "-y"} + arguments) == 0; });
    };
    const double png = exporting(publish::Format::Pictures);
    const double gif = exporting(publish::Format::Gif);
    const QStringList input{"-i", folder.filePath("raw%d.bmp")};
    ffmpeg({"-i", folder.filePath("film-%04d.png"), folder.filePath("raw%d.bmp")});
    const double peerPng = ffmpeg(input + QStringList{"-pred", "mixed", folder.filePath("peer%d.png")});
    const double peerGif = ffmpeg(
        input
        + QStringList{"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
                      folder.filePath("peer.gif")});
    out << "\n| Exporting a 1920 × 1080 photograph | Footlight | ffmpeg | Ratio |\n|---|--:|--:|--:|\n"
        << QString::asprintf("| PNG | %.0f ms | %.0f ms | %.2f |\n| GIF | %.0f ms | %.0f ms | %.2f |\n", png, peerPng,
                             png / peerPng, gif, peerGif, gif / peerGif);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::pair<const char*, Contest (*)()> contests[] = {
        {"Three scrolling layers and 2,000 sprites", scrollingScene},
        {"Zooming an SVG", svgZoom},
        {"Zooming a 12-megapixel photograph", photoZoom},
        {"A slide show of twelve of those", slideShow},
        {"Drawing on the stage's image", stageImage},
        {"`copyPixels` to a quad", quadCopy},
        {"A cross-fade", transition<53>},
        {"A dissolve", transition<51>},
        {"Scrolling 10,000 lines", longText},
    };
    constexpr int frames = 40;
    const QString only = QCoreApplication::arguments().value(1);
    QTextStream out(stdout);
    out << "| 1920 × 1080 | Footlight | QPainter | Ratio | Footlight, by the clock |\n|---|--:|--:|--:|--:|\n";
    for (const auto& [name, make] : contests) {
        if (!QString(name).contains(only))
            continue;
        const Contest contest = make();
        const auto times = bench::medians(3, {[&] { return bench::timePlayer(contest.movie, frames); },
                                              [&] { return bench::timePainter(fullHd, frames, contest.paint); }});
        out << QString::asprintf("| %s | %.1f ms | %.1f ms | %.2f | %.1f ms |\n", name, times[0].processor,
                                 times[1].processor, times[0].processor / times[1].processor, times[0].clock)
            << Qt::flush;
    }
    if (QString("Exporting").contains(only))
        timeExports(out);
    return 0;
}

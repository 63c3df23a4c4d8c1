// Measures the processor time of a whole frame of 1,000 sprites, in Footlight's player and in a bare QPainter loop.

#include "tests/bench/Scenes.h"

#include <QApplication>
#include <QPainter>
#include <QRandomGenerator>
#include <QTextStream>

using namespace footlight;

namespace {

constexpr QSize stageSize(1280, 720);
constexpr int spriteCount = 1000;
constexpr int pictureCount = 8;
constexpr int timedFrames = 40;
constexpr int rounds = 5;

const char* const bounceScript = " h = s.locH + pH\n v = s.locV + pV\n"
                                 " if h < 0 or h > 1280 then pH = -pH\n if v < 0 or v > 720 then pV = -pV\n"
                                 " s.loc = point(h, v)\n";

struct Ball {
    QPoint place;
    QPoint speed;

    /// As the script does.
    void move()
    {
        place += speed;
        if (place.x() < 0 || place.x() > stageSize.width())
            speed.rx() = -speed.x();
        if (place.y() < 0 || place.y() > stageSize.height())
            speed.ry() = -speed.y();
    }
};

struct Variant {
    const char* name;
    const char* script = ""; ///< After the bouncing. `n` counts frames from a different start for each sprite.
    Ink ink = Ink::Copy;
    std::function<void(QPainter&, const QImage&, QPoint center, int n)> paint;
};

void paintUpright(QPainter& painter, const QImage& image, QPoint center, int /*n*/)
{
    painter.drawImage(center - QPoint(image.width(), image.height()) / 2, image);
}

void paintRotated(QPainter& painter, const QImage& image, QPoint center, int n)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(QTransform::fromTranslate(center.x(), center.y()).rotate(3 * n));
    paintUpright(painter, image, {}, n);
}

void paintScaled(QPainter& painter, const QImage& image, QPoint center, int n)
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int side = image.width() * (48 + n % 40) / 64;
    painter.drawImage(QRect(center - QPoint(side, side) / 2, QSize(side, side)), image);
}

template <QPainter::CompositionMode Mode>
void paintInked(QPainter& painter, const QImage& image, QPoint center, int n)
{
    painter.setCompositionMode(Mode);
    paintUpright(painter, image, center, n);
}

std::vector<Ball> makeBalls()
{
    QRandomGenerator random(1);
    std::vector<Ball> balls(spriteCount);
    for (Ball& ball : balls)
        ball = {{random.bounded(stageSize.width()), random.bounded(stageSize.height())},
                {random.bounded(1, 5), random.bounded(1, 5)}};
    return balls;
}

movie::Movie makeMovie(const std::vector<QImage>& images, const Variant& variant)
{
    bench::SceneMaker scene(stageSize);
    const MemberId behavior = scene.addBehavior(
        bounceScript + QString(variant.script).replace("SIDE", QString::number(images[0].width())).toStdString());
    std::vector<MemberId> pictures(images.size());
    std::ranges::transform(images, pictures.begin(), [&](const QImage& image) { return scene.addPicture(image); });
    int index = 0;
    for (const Ball& ball : makeBalls()) {
        movie::Span span;
        span.keyframes[0].pose = {pictures[++index % pictureCount], Point{ball.place.x(), ball.place.y()}};
        span.ink = variant.ink;
        span.behaviors = {{behavior, {{"pH", {ball.speed.x()}}, {"pV", {ball.speed.y()}}}}};
        scene.place(span);
    }
    return scene.movie;
}

bench::FrameTime timePainting(const std::vector<QImage>& images, const Variant& variant)
{
    std::vector<Ball> balls = makeBalls();
    return bench::timePainter(stageSize, timedFrames, [&](QPainter& painter, int frame) {
        painter.fillRect(QRect({}, stageSize), Qt::white);
        int index = 0;
        for (Ball& ball : balls) {
            ball.move();
            ++index;
            variant.paint(painter, images[index % pictureCount], ball.place, frame + index);
        }
    });
}

/// The limit: the stage is filled, and each sprite's rows are copied with no blending.
bench::FrameTime timeCopying(const std::vector<QImage>& images)
{
    const int side = images[0].width();
    const std::ptrdiff_t stride = stageSize.width() + 2 * side;
    std::vector<QRgb> stage(stride * (stageSize.height() + 2 * side));
    std::vector<Ball> balls = makeBalls();
    return bench::timePainter(stageSize, timedFrames, [&](QPainter&, int) {
        std::fill_n(stage.begin(), stageSize.width() * stageSize.height(), ~0U);
        std::size_t index = 0;
        for (Ball& ball : balls) {
            ball.move();
            const auto* pixels = reinterpret_cast<const QRgb*>(images[++index % pictureCount].constBits());
            for (std::ptrdiff_t y = 0; y < side; ++y)
                std::copy_n(pixels + y * side, side,
                            &stage[(ball.place.y() + side / 2 + y) * stride + ball.place.x() + side / 2]);
        }
    });
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Variant variants[] = {
        {"Upright", "", Ink::Copy, paintUpright},
        {"Rotated", " s.rotation = 3 * (g + spriteNum)", Ink::Copy, paintRotated},
        {"Scaled", " w = SIDE * (48 + (g + spriteNum) mod 40) / 64\n s.width = w\n s.height = w", Ink::Copy,
         paintScaled},
        {"Darkest", "", Ink::Darkest, paintInked<QPainter::CompositionMode_Darken>},
        {"Multiply", "", Ink::Multiply, paintInked<QPainter::CompositionMode_Multiply>},
        {"Overlay", "", Ink::Overlay, paintInked<QPainter::CompositionMode_Overlay>},
        {"Add Pin", "", Ink::AddPin, paintInked<QPainter::CompositionMode_Plus>},
    };
    const QString only = QCoreApplication::arguments().value(1);
    QTextStream out(stdout);
    out << "| 1,000 sprites | Footlight | QPainter | Ratio | Copying the pixels |\n|---|--:|--:|--:|--:|\n";
    for (const int side : {32, 64}) {
        std::vector<QImage> images(pictureCount);
        for (int index = 0; index < pictureCount; ++index)
            images[index] = bench::glow(side, index * 360 / pictureCount);
        for (const Variant& variant : variants) {
            const QString name = QString("%1, %2 px").arg(variant.name).arg(side);
            if (!name.contains(only))
                continue;
            const movie::Movie movie = makeMovie(images, variant);
            const auto times = bench::medians(rounds, {[&] { return bench::timePlayer(movie, timedFrames); },
                                                       [&] { return timePainting(images, variant); },
                                                       [&] { return timeCopying(images); }});
            out << QString::asprintf("| %s | %.2f ms | %.2f ms | %.2f | %.2f ms |\n", qPrintable(name),
                                     times[0].processor, times[1].processor, times[0].processor / times[1].processor,
                                     times[2].processor)
                << Qt::flush;
        }
    }
    return 0;
}

// Measures the processor time of a whole frame of 1,000 sprites, in Footlight's player and in two baselines. Each is a
// window that is driven by a timer at the same rate and repainted through the event loop.

#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "views/player/Player.h"
#include "views/player/PlayerView.h"

#include <QApplication>
#include <QBuffer>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>
#include <QPainter>
#include <QRandomGenerator>
#include <QTextStream>
#include <QTimer>

#include <algorithm>
#include <ctime>

using namespace footlight;

namespace {

constexpr QSize stageSize(1280, 720);
constexpr int spriteCount = 1000;
constexpr int spriteSide = 32;
constexpr int pictureCount = 8;
constexpr int benchTempo = 200;
constexpr int warmFrames = 10;
constexpr int timedFrames = 100;
constexpr int rounds = 9;

struct Ball {
    QPoint place;
    QPoint speed;

    /// As the behavior below does.
    void move()
    {
        place += speed;
        if (place.x() < 0 || place.x() > stageSize.width())
            speed.rx() = -speed.x();
        if (place.y() < 0 || place.y() > stageSize.height())
            speed.ry() = -speed.y();
    }
};

const char* const bounceScript = "property spriteNum, pH, pV\n"
                                 "on exitFrame me\n"
                                 "  s = sprite(spriteNum)\n"
                                 "  h = s.locH + pH\n"
                                 "  v = s.locV + pV\n"
                                 "  if h < 0 or h > 1280 then pH = -pH\n"
                                 "  if v < 0 or v > 720 then pV = -pV\n"
                                 "  s.loc = point(h, v)\n"
                                 "end\n";

std::vector<Ball> makeBalls()
{
    QRandomGenerator random(1);
    std::vector<Ball> balls(spriteCount);
    for (Ball& ball : balls)
        ball = {{random.bounded(stageSize.width()), random.bounded(stageSize.height())},
                {random.bounded(1, 5), random.bounded(1, 5)}};
    return balls;
}

std::vector<QImage> makePictures()
{
    std::vector<QImage> pictures;
    for (int index = 0; index < pictureCount; ++index) {
        QImage& image = pictures.emplace_back(spriteSide, spriteSide, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QRadialGradient glow(image.rect().center(), spriteSide / 2.0);
        glow.setStops({{0, QColor::fromHsv(index * 360 / pictureCount, 255, 255)}, {1, Qt::transparent}});
        QPainter(&image).fillRect(image.rect(), glow);
    }
    return pictures;
}

movie::Movie makeMovie(int movingCount)
{
    movie::Movie movie
        = *movie::Movie().withSettings({.stageSize = {stageSize.width(), stageSize.height()}, .tempo = benchTempo});
    const auto add = [&](movie::Member member) {
        const movie::AddedMember added = *movie::addMember(movie, std::move(member));
        movie = added.movie;
        return added.id;
    };
    const MemberId bounce = add({.content = movie::Script{}, .script = movie::File::of("bounce.ls", bounceScript)});
    add({.content = movie::Script{movie::ScriptType::Movie},
         .script = movie::File::of("hold.ls", "on exitFrame\n go the frame\nend")});
    std::vector<MemberId> pictures;
    for (const QImage& image : makePictures()) {
        QBuffer png;
        image.save(&png, "PNG");
        pictures.push_back(add({.content = movie::Bitmap{movie::File::of("ball.png", png.data().toStdString())}}));
    }
    int index = 0;
    for (const Ball& ball : makeBalls()) {
        movie::Span span{.id = movie.nextSpanId(), .channel = ++index};
        span.keyframes[0].pose = {pictures[index % pictureCount], Point{ball.place.x(), ball.place.y()}};
        if (index <= movingCount)
            span.behaviors = {{bounce, {{"pH", {ball.speed.x()}}, {"pV", {ball.speed.y()}}}}};
        movie = *movie.withSpan(span);
    }
    return movie;
}

/// Runs the event loop until the widget has been painted often enough, and gives the milliseconds for each time.
double timePaints(QWidget& widget)
{
    struct Counter : QObject {
        int paints = 0;
        std::clock_t start = 0;
        std::clock_t end = 0;
        QEventLoop loop;

        bool eventFilter(QObject*, QEvent* event) override
        {
            if (event->type() != QEvent::Paint)
                return false;
            if (++paints == warmFrames)
                start = std::clock();
            if (paints == warmFrames + timedFrames) {
                end = std::clock();
                loop.quit();
            }
            return false;
        }
    } counter;
    widget.installEventFilter(&counter);
    widget.window()->setFixedSize(stageSize);
    widget.window()->show();
    counter.loop.exec();
    return 1000.0 * static_cast<double>(counter.end - counter.start) / CLOCKS_PER_SEC / timedFrames;
}

double timeTicks(QWidget& widget, const std::function<void()>& tick)
{
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout(tick);
    timer.start(1000 / benchTempo);
    return timePaints(widget);
}

double timeBarePainter()
{
    struct Window : QWidget {
        std::vector<Ball> balls = makeBalls();
        std::vector<QImage> pictures = makePictures();

        void paintEvent(QPaintEvent*) override
        {
            QPainter painter(this);
            painter.fillRect(rect(), Qt::white);
            std::size_t index = 0;
            for (const Ball& ball : balls)
                painter.drawImage(ball.place - QPoint(spriteSide, spriteSide) / 2, pictures[++index % pictureCount]);
        }
    } window;
    window.setAttribute(Qt::WA_OpaquePaintEvent);
    return timeTicks(window, [&] {
        std::ranges::for_each(window.balls, &Ball::move);
        window.update();
    });
}

double timeGraphicsView()
{
    QGraphicsScene scene(QRect(QPoint(), stageSize));
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    std::vector<QPixmap> pixmaps;
    for (const QImage& image : makePictures())
        pixmaps.push_back(QPixmap::fromImage(image));
    std::vector<std::pair<Ball, QGraphicsPixmapItem*>> sprites;
    for (const Ball& ball : makeBalls()) {
        QGraphicsPixmapItem* item = scene.addPixmap(pixmaps[(sprites.size() + 1) % pictureCount]);
        item->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        item->setOffset(-spriteSide / 2.0, -spriteSide / 2.0);
        sprites.emplace_back(ball, item);
    }
    QGraphicsView view(&scene);
    view.setFrameShape(QFrame::NoFrame);
    view.setInteractive(false);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    view.setOptimizationFlags(QGraphicsView::DontSavePainterState | QGraphicsView::DontAdjustForAntialiasing);
    return timeTicks(*view.viewport(), [&] {
        for (auto& [ball, item] : sprites) {
            ball.move();
            item->setPos(ball.place);
        }
    });
}

double timePlayer(int movingCount)
{
    media::MediaCache media;
    player::Player player(media);
    player.start(makeMovie(movingCount));
    player::PlayerView view(player, media);
    return timePaints(view);
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    struct Contender {
        const char* name;
        std::function<double()> time;
        std::vector<double> times;
    };
    Contender contenders[] = {
        {"A bare QPainter loop", timeBarePainter},
        {"A tuned QGraphicsView", timeGraphicsView},
        {"Footlight, all moving", [] { return timePlayer(spriteCount); }},
        {"Footlight, one moving", [] { return timePlayer(1); }},
    };
    for (int round = 0; round < rounds; ++round) {
        for (Contender& contender : contenders)
            contender.times.push_back(contender.time());
    }
    QTextStream out(stdout);
    out << "| 1,000 sprites | A frame | Ratio |\n|---|--:|--:|\n";
    for (Contender& contender : contenders) {
        std::ranges::sort(contender.times);
        const double median = contender.times[rounds / 2];
        out << QString::asprintf("| %s | %.2f ms | %.2f |\n", contender.name, median,
                                 median / contenders[0].times[rounds / 2]);
    }
    return 0;
}

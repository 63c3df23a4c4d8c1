#include "tests/bench/Scenes.h"

#include "model/media/Conversions.h"
#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "views/player/Player.h"
#include "views/player/PlayerView.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QEvent>
#include <QEventLoop>
#include <QPainter>
#include <QRandomGenerator>
#include <QTimer>

#include <ctime>

namespace footlight::bench {

namespace {

constexpr int benchTempo = 200;
constexpr int warmFrames = 15;

FrameTime timePaints(QWidget& widget, QSize size, int frames)
{
    struct Counter : QObject {
        int paints = 0;
        int frames = 0;
        std::clock_t start = 0;
        QElapsedTimer clock;
        FrameTime time;
        QEventLoop loop;

        bool eventFilter(QObject*, QEvent* event) override
        {
            if (event->type() != QEvent::Paint)
                return false;
            if (++paints == warmFrames) {
                start = std::clock();
                clock.start();
            }
            if (paints == warmFrames + frames) {
                time = {1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames,
                        static_cast<double>(clock.nsecsElapsed()) / 1e6 / frames};
                loop.quit();
            }
            return false;
        }
    } counter;
    counter.frames = frames;
    widget.installEventFilter(&counter);
    widget.window()->setFixedSize(size);
    widget.window()->show();
    counter.loop.exec();
    return counter.time;
}

} // namespace

SceneMaker::SceneMaker(QSize stage, const std::string& eachFrame)
    : movie(*movie::Movie().withSettings({.stageSize = media::fromQt(stage), .tempo = benchTempo}))
{
    add({.content = movie::Script{movie::ScriptType::Movie},
         .script
         = movie::File::of("hold.ls", "global g\non exitFrame\n g = g + 1\n" + eachFrame + "\n go the frame\nend")});
}

MemberId SceneMaker::add(movie::Member member)
{
    const movie::AddedMember added = *movie::addMember(movie, std::move(member));
    movie = added.movie;
    return added.id;
}

MemberId SceneMaker::addPicture(const QImage& image, const char* format)
{
    QBuffer file;
    image.save(&file, format);
    return add({.content = movie::Bitmap{movie::File::of("picture", file.data().toStdString())}});
}

MemberId SceneMaker::addFromLibrary(const QString& path)
{
    return add(*media::importFile(FOOTLIGHT_SOURCE_DIR "/resources/library/" + path));
}

MemberId SceneMaker::addBehavior(const std::string& body)
{
    const std::string source
        = "global g\nproperty spriteNum, pH, pV\non exitFrame me\n s = sprite(spriteNum)\n" + body + "\nend\n";
    return add({.content = movie::Script{}, .script = movie::File::of("behavior.ls", source)});
}

void SceneMaker::place(movie::Span sprite)
{
    sprite.id = movie.nextSpanId();
    sprite.channel = movie.score().lastChannel() + 1;
    movie = *movie.withSpan(std::move(sprite));
}

void SceneMaker::place(const movie::Pose& pose, MemberId behavior, Ink ink)
{
    movie::Span sprite;
    sprite.keyframes.front().pose = pose;
    sprite.ink = ink;
    if (behavior)
        sprite.behaviors = {{behavior}};
    place(std::move(sprite));
}

QImage glow(int side, int hue)
{
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QRadialGradient gradient(image.rect().center(), side / 2.0);
    gradient.setStops({{0, QColor::fromHsv(hue, 255, 255)}, {1, Qt::transparent}});
    QPainter(&image).fillRect(image.rect(), gradient);
    return image;
}

QImage photograph(QSize size, int seed)
{
    QRandomGenerator random(seed);
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x)
            row[x] = qRgb(x * 230 / size.width(), y * 230 / size.height(), (x + y) / 9 % 230)
                     + (random.generate() & 0x0f0f0f);
    }
    return image;
}

FrameTime timePlayer(const movie::Movie& movie, int frames)
{
    media::MediaCache media;
    player::Player player(media);
    player.start(movie);
    player::PlayerView view(player, media);
    return timePaints(view, media::toQt(movie.settings().stageSize), frames);
}

FrameTime timeWidget(QWidget& widget, QSize size, int frames, const std::function<void()>& tick)
{
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout(tick);
    timer.start(1000 / benchTempo);
    return timePaints(widget, size, frames);
}

FrameTime timePainter(QSize size, int frames, const std::function<void(QPainter&, int)>& paint)
{
    struct Window : QWidget {
        std::function<void(QPainter&, int)> paint;
        int frame = 0;

        void paintEvent(QPaintEvent*) override
        {
            QPainter painter(this);
            paint(painter, frame++);
        }
    } window;
    window.paint = paint;
    window.setAttribute(Qt::WA_OpaquePaintEvent);
    return timeWidget(window, size, frames, [&] { window.update(); });
}

std::vector<FrameTime> medians(int rounds, const std::vector<std::function<FrameTime()>>& contenders)
{
    std::vector<std::vector<FrameTime>> times(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < contenders.size(); ++index)
            times[index].push_back(contenders[index]());
    }
    std::vector<FrameTime> middles;
    for (std::vector<FrameTime>& own : times) {
        std::ranges::sort(own, {}, &FrameTime::processor);
        middles.push_back(own[rounds / 2]);
    }
    return middles;
}

} // namespace footlight::bench

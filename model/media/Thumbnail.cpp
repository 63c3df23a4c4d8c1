#include "model/media/Thumbnail.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"

#include <QPainter>

#include <cmath>

namespace footlight::media {

namespace {

/// `natural` centered in `room`, shrunk to fit, or enlarged by `mostScale` at most.
Rect fittedRect(Size natural, const QRectF& room, double mostScale)
{
    const double scale
        = std::min({room.width() / std::max(natural.width, 1), room.height() / std::max(natural.height, 1), mostScale});
    QRectF rect(0, 0, std::round(natural.width * scale), std::round(natural.height * scale));
    rect.moveCenter(room.center());
    return Rect::at(fromQt(rect.topLeft().toPoint()), fromQt(rect.size().toSize()));
}

void paintWaveform(QPainter& painter, const runtime::Samples& samples, const QRectF& room, const QColor& color)
{
    constexpr int pitch = 3;
    const std::size_t bars = std::max(static_cast<int>(room.width()) / pitch, 1);
    std::vector<float> peaks(bars);
    // Looking only at the beginning of each bar keeps a long sound as quick as a short one.
    constexpr std::size_t mostFrames = 4096;
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t count = std::min(samples.frameCount() / bars + 1, mostFrames);
        for (const float sample : samples.frames(bar * samples.frameCount() / bars, count))
            peaks[bar] = std::max(peaks[bar], std::abs(sample));
    }
    const double scale = room.height() * 0.4 / std::max(std::ranges::max(peaks), 0.05F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const double half = std::max(peaks[bar] * scale, 1.0);
        painter.drawRoundedRect(QRectF(static_cast<double>(bar * pitch), room.center().y() - half, 2, 2 * half), 1, 1);
    }
}

void paintMember(QPainter& painter, const movie::Member& member, const Rect& rect, MediaCache& media,
                 Color color = black)
{
    const runtime::DisplayItem item{
        .member = std::make_shared<const movie::Member>(member), .rect = rect, .style = {.foreground = color}};
    paintItems(painter, {&item, 1}, media);
}

/// In the middle of the room's height.
void paintText(QPainter& painter, movie::Text text, MediaCache& media, const QRectF& room)
{
    text.size = fromQt(room.size().toSize());
    const Size size = media.naturalSize({.content = text});
    paintMember(painter, {.content = text}, Rect::at({0, std::max(text.size.height - size.height, 0) / 2}, size),
                media);
}

void paintFontSample(QPainter& painter, const movie::Font& font, MediaCache& media, const QRectF& room, Color color)
{
    const movie::Text sample{.text = "Aa",
                             .wordWrap = false,
                             .font = "sample",
                             .fontSize = static_cast<int>(std::min(room.width(), room.height()) * 0.6),
                             .alignment = movie::Alignment::Center,
                             .color = color,
                             .fonts = movie::CastFonts({{"sample", font.file}})};
    paintText(painter, sample, media, room);
}

/// The largest size, up to `most`, at which no word is broken in a line that wide.
int sizeForWholeWords(const movie::Text& text, int most, double width, MediaCache& media)
{
    constexpr int least = 4;
    movie::Text words{.text = text.text,
                      .size = {},
                      .font = text.font,
                      .fontSize = most,
                      .bold = text.bold || std::ranges::any_of(text.runs, &movie::TextRun::bold),
                      .fonts = text.fonts};
    std::ranges::replace(words.text, ' ', '\n');
    const int needed = media.naturalSize({.content = words}).width;
    const int fitting = static_cast<int>(most * width / std::max(needed, 1));
    // Letters that small could not be read, and some languages have no spaces to break at.
    return fitting < least ? most : std::min(fitting, most);
}

void paintTextSample(QPainter& painter, movie::Text text, MediaCache& media, const QRectF& room)
{
    // Shrunk to fit, text would be unreadable, so it is set again in a small size, on a card that contrasts with it.
    const bool isPale = qGray(text.color.argb()) > 160;
    const bool isPushButton = text.kind == movie::TextKind::PushButton;
    constexpr std::size_t enoughBytes = 400;
    text.text.resize(std::min(text.text.size(), enoughBytes));
    const int usualSize = std::clamp(static_cast<int>(room.height()) / 4, 6, 13);
    const int sides = 8 + (text.kind > movie::TextKind::Field ? usualSize : 0);
    text.fontSize = sizeForWholeWords(text, usualSize, room.width() - sides, media);
    for (movie::TextRun& run : text.runs) {
        run.fontSize = text.fontSize;
        run.lineSpacing.reset();
    }
    text.adjustsHeight = true;
    text.wordWrap = true;
    text.lineSpacing = text.charSpacing = text.scrollTop = 0;
    text.border = std::min(text.border, 1);
    text.margin = isPushButton ? 0 : 3;
    text.alignment = movie::Alignment::Center;
    if (!isPushButton)
        painter.fillRect(room, toQt(text.background.value_or(isPale ? Color{0x3a, 0x3a, 0x44} : white)));
    paintText(painter, std::move(text), media, room);
}

QImage clearThumbnail(QSize size, qreal devicePixelRatio)
{
    QImage image(size * devicePixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(devicePixelRatio);
    image.fill(Qt::transparent);
    return image;
}

/// A little stage on its way from night to day.
QImage transitionSample(movie::Transition transition, double progress, MediaCache& media, QSize size, qreal ratio)
{
    const Rect place = fittedRect({4, 3}, QRectF(QPointF(), size), size.width());
    const Size stage{std::max(place.width(), 1), std::max(place.height(), 1)};
    const auto disc
        = std::make_shared<const movie::Member>(movie::Member{.content = movie::Shape{.kind = movie::ShapeKind::Oval}});
    const int side = stage.height / 2;
    const auto scene = [&](Color sky, Color light) {
        const Rect rect = Rect::at({(stage.width - side) / 2, side / 2}, {side, side});
        return runtime::DisplayList{stage, sky, {{.member = disc, .rect = rect, .style = {Ink::Copy, light, white}}}};
    };
    transition.chunkSize = std::min(transition.chunkSize, 4);
    runtime::DisplayList day = scene({0x8e, 0xcd, 0xf5}, {0xff, 0xc8, 0x3d});
    day.transition = {std::make_shared<const runtime::DisplayList>(scene({0x2b, 0x2f, 0x5e}, {0xe8, 0xea, 0xf6})),
                      transition, progress};
    QImage image = clearThumbnail(size, ratio);
    QPainter(&image).drawImage(toQt(place), renderStage(day, media, ratio));
    return image;
}

/// The middle of where an emitter's particles are, small enough for each to be seen in a thumbnail.
Rect thickOfParticles(const runtime::DisplayItem& item, QSize size)
{
    constexpr int mostShrinking = 3;
    const Rect all = item.paintedBounds();
    return all.intersected(
        Rect::at(RectF::of(all).center().rounded() - fromQt(QPoint(size.width(), size.height()) * mostShrinking / 2),
                 fromQt(size * mostShrinking)));
}

} // namespace

QImage thumbnail(const movie::Member& member, MediaCache& media, QSize size, qreal devicePixelRatio,
                 const QColor& foreground)
{
    if (size.isEmpty())
        return {};
    const QRectF room(QPointF(), size);
    const auto painted = [&](const auto& paint) {
        QImage image = clearThumbnail(size, devicePixelRatio);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return image;
    };
    return member.visit(
        [&](const movie::Video& video) {
            // Many videos begin in black.
            const runtime::DisplayItem item{.member = std::make_shared<const movie::Member>(member),
                                            .rect = fittedRect(video.size, room, 2),
                                            .elapsed = video.frameAt(std::min(video.duration() / 2, 1000.0))};
            return painted([&](QPainter& painter) { paintItems(painter, {&item, 1}, media); });
        },
        [&](const movie::OneOf<movie::Bitmap, movie::VectorShape> auto&) {
            const Rect place = fittedRect(media.naturalSize(member), room, 2);
            movie::Member whole{.content = member.content};
            if (auto* bitmap = whole.as<movie::Bitmap>())
                bitmap->slices = {};
            return painted([&](QPainter& painter) { paintMember(painter, whole, place, media); });
        },
        [&](const movie::Shape& shape) {
            movie::Shape sample = shape;
            sample.lineSize = std::clamp(shape.lineSize, 1, std::max(size.height() / 8, 1));
            const double inset = sample.lineSize / 2.0 + 2;
            const Rect place = fittedRect(shape.size, room.adjusted(inset, inset, -inset, -inset), 4);
            return painted([&](QPainter& painter) {
                paintMember(painter, {.content = sample}, place, media, fromQt(foreground));
            });
        },
        [&](const movie::Text& text) {
            return painted([&](QPainter& painter) { paintTextSample(painter, text, media, room); });
        },
        [&](const movie::Sound&) {
            const auto samples = media.samples(member);
            return samples ? painted([&](QPainter& painter) { paintWaveform(painter, *samples, room, foreground); })
                           : QImage();
        },
        [&](const movie::Transition& transition) {
            return transitionSample(transition, 0.5, media, size, devicePixelRatio);
        },
        [&](const movie::Font& font) {
            return media.problem(member) ? QImage() : painted([&](QPainter& painter) {
                paintFontSample(painter, font, media, room, fromQt(foreground));
            });
        },
        [](const movie::OneOf<movie::Clip, movie::TileMap, movie::Emitter, movie::Camera, movie::Script,
                              movie::Other> auto&) { return QImage(); });
}

QImage thumbnail(const movie::Movie& movie, MemberId id, int elapsed, MediaCache& media, QSize size,
                 qreal devicePixelRatio, const QColor& foreground)
{
    const movie::Member* member = movie.member(id);
    if (!member || size.isEmpty())
        return {};
    if (const auto* transition = member->as<movie::Transition>()) {
        const double passes = elapsed * 1000.0 / movie.settings().tempo / std::max(transition->duration, 500);
        return transitionSample(*transition, std::fmod(0.5 + passes, 1), media, size, devicePixelRatio);
    }
    const auto* map = member->as<movie::TileMap>();
    const auto* emitter = member->as<movie::Emitter>();
    if (!member->as<movie::Clip>() && !map && !emitter)
        return thumbnail(*member, media, size, devicePixelRatio, foreground);
    if (map && map->cells == movie::TileCells())
        return movie.member(map->picture)
                   ? thumbnail(*movie.member(map->picture), media, size, devicePixelRatio, foreground)
                   : QImage();
    const auto item
        = runtime::displayItem(movie, media, {.member = id}, {.elapsed = elapsed + (emitter ? emitter->life : 0)});
    if (!item || item->rect.size().isEmpty())
        return {};
    const Rect shown = emitter ? thickOfParticles(*item, size) : item->rect;
    const Rect place = fittedRect(shown.size(), QRectF(QPointF(), size), 2);
    // Tiles that would be tiny are not all drawn, so a map is drawn larger and then shrunk.
    constexpr double sideOfMap = 256;
    const double detail
        = map ? std::max(sideOfMap / std::max(size.width(), size.height()), devicePixelRatio) : devicePixelRatio;
    QImage image = clearThumbnail(size, detail);
    QPainter painter(&image);
    painter.setTransform(toQt(Transform::fitting(RectF::of(shown), RectF::of(place))));
    paintItems(painter, {&*item, 1}, media);
    painter.end();
    image = image.scaled(size * devicePixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio);
    return image;
}

} // namespace footlight::media

#include "views/library/Demo.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace footlight::views {

namespace {

constexpr QColor demoChipColor{0x22, 0x1c, 0x38, 0xe0};
constexpr QColor demoAccentColor{0xff, 0xc8, 0x3d};
constexpr int demoStripHeight = 48;

void paintDemoChip(QPainter& painter, const QRectF& rect, const QString& text, const QColor& ground = demoChipColor,
                   const QColor& ink = Qt::white)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect, 12, 12);
    painter.setPen(ink);
    painter.drawText(rect.adjusted(10, 0, -10, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void paintDemoPointer(QPainter& painter, QPointF at, Cursor cursor, bool isPressing)
{
    if (isPressing) {
        painter.setPen(QPen(demoChipColor, 2));
        painter.setBrush(QColor(0xff, 0xc8, 0x3d, 0xb0));
        painter.drawEllipse(at, 24, 24);
    }
    if (cursor == Cursor::Blank)
        return;
    const bool isHand = cursor == Cursor::Finger || cursor == Cursor::Hand || cursor == Cursor::ClosedHand;
    QPainterPath shape;
    if (isHand) {
        shape.addRoundedRect(QRectF(-5, 17, 32, 29), 9, 9);
        QPainterPath finger;
        finger.addRoundedRect(QRectF(-5, cursor == Cursor::ClosedHand ? 12 : -2, 11, 32), 5, 5);
        QPainterPath thumb;
        thumb.addPolygon({{{-15, 26}, {-11, 22}, {2, 30}, {0, 44}, {-15, 26}}});
        shape = shape.united(finger).united(thumb);
    } else {
        shape.addPolygon({{{0, 0}, {0, 38}, {9, 30}, {16, 45}, {23, 42}, {16, 27}, {28, 27}, {0, 0}}});
    }
    painter.setPen(QPen(Qt::black, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPath(shape.translated(at));
    const auto* named = std::ranges::find(cursorNames, cursor, &CursorName::cursor);
    if (!isHand && cursor != Cursor::Arrow && named != std::end(cursorNames)) {
        const QString label = cursorTitle(*named);
        paintDemoChip(painter, {at + QPointF(30, 30), QSizeF(painter.fontMetrics().horizontalAdvance(label) + 30, 40)},
                      label);
    }
}

void paintDemoKey(QPainter& painter, const QString& key, QPointF bottomLeft)
{
    const qsizetype arrow = QStringList{"left", "up", "right", "down"}.indexOf(key);
    const QString label = arrow >= 0 ? QString(QChar(u'←' + static_cast<int>(arrow))) : capitalized(key);
    const int width = std::max(painter.fontMetrics().horizontalAdvance(label) + 44, 68);
    const QRectF cap(bottomLeft + QPointF(16, -84), QSizeF(width, 68));
    paintDemoChip(painter, cap, {});
    paintDemoChip(painter, cap.adjusted(3, 3, -3, -9), label, Qt::white, Qt::black);
}

/// A speaker, and a bar each for left and right.
void paintDemoSound(QPainter& painter, std::array<float, 2> meters)
{
    paintDemoChip(painter, {16, 16, 210, 64}, {});
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF({{32, 40}, {43, 40}, {59, 27}, {59, 69}, {43, 56}, {32, 56}}));
    for (int side = 0; side < 2; ++side) {
        painter.setBrush(QColor(255, 255, 255, 50));
        painter.drawRoundedRect(QRectF(74, 31 + side * 20, 136, 14), 4, 4);
        painter.setBrush(demoAccentColor);
        painter.drawRoundedRect(QRectF(74, 31 + side * 20, 136 * std::sqrt(meters[side]), 14), 4, 4);
    }
}

void paintDemoPlayhead(QPainter& painter, const movie::Movie& movie, Frame frame)
{
    const Size stage = movie.settings().stageSize;
    const double step = static_cast<double>(stage.width) / movie.score().lastFrame();
    const double top = stage.height - demoStripHeight;
    painter.fillRect(QRectF(0, top, stage.width, demoStripHeight), demoChipColor);
    for (const movie::Marker& marker : movie.score().markers()) {
        const QRectF scene((marker.frame - 1) * step + 4, top + 6, DemoScene::sceneLength * step - 8,
                           demoStripHeight - 12);
        const bool isHere = frame >= marker.frame && frame < marker.frame + DemoScene::sceneLength;
        paintDemoChip(painter, scene, QString::fromStdString(marker.name), QColor(255, 255, 255, isHere ? 90 : 25));
    }
    painter.fillRect(QRectF((frame - 1) * step, top, step, demoStripHeight), QColor(0xff, 0x4d, 0x4d));
}

/// Stands for whichever movie a script goes to: the demo's first scene, with that name for its title.
movie::Movie pretendMovie(const movie::Movie& demo, const std::string& name)
{
    movie::Movie other = demo;
    for (const movie::Span* span : demo.score().spans()) {
        const movie::Member* shown = span->start == 1 ? demo.member(span->memberAt(1)) : nullptr;
        if (shown && shown->as<movie::Text>()) {
            movie::Member title = *shown;
            title.as<movie::Text>()->text = name;
            other = *other.withMember(std::move(title));
        }
    }
    return other;
}

} // namespace

Demo::Demo(DemoScene scene, media::MediaCache& media)
    : m_scene(std::move(scene))
    , m_media(media)
    , m_playing(m_scene.movie, media, DemoScene::firstFrame,
                [this](const std::string& name) { return pretendMovie(m_scene.movie, name); })
    , m_hand(m_scene.moves, m_scene.movie)
{
    m_playing.tick();
}

bool Demo::tick()
{
    const bool goesOn = m_hand.act(m_playing);
    m_playing.tick();
    for (int side = 0; side < 2; ++side)
        m_meters[side] = std::max(m_playing.levels()[side], m_meters[side] * 0.75F);
    return goesOn;
}

void Demo::paint(QPainter& painter, const QRectF& place) const
{
    const runtime::Playback& playback = m_playing.playback();
    const QRectF stage({}, media::toQt(m_scene.movie.settings().stageSize));
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(place, Qt::IntersectClip);
    painter.translate(place.topLeft());
    painter.scale(place.width() / stage.width(), place.height() / stage.height());
    media::paintStage(painter, playback.picture(), m_media);

    QFont font = painter.font();
    font.setPixelSize(24);
    font.setBold(true);
    painter.setFont(font);
    const bool showsPlayhead = m_scene.showsPlayhead || playback.frame() != DemoScene::firstFrame;
    if (showsPlayhead)
        paintDemoPlayhead(painter, m_scene.movie, playback.frame());
    if (std::ranges::max(m_meters) > 0.002F)
        paintDemoSound(painter, m_meters);
    if (!m_hand.key().isEmpty())
        paintDemoKey(painter, m_hand.key(), stage.bottomLeft() - QPointF(0, showsPlayhead ? demoStripHeight : 0));
    if (m_playing.hasEnded() && m_playing.problem().empty())
        paintDemoChip(painter, stage.adjusted(150, 200, -150, -200),
                      QCoreApplication::translate("Demo", "The movie has ended"));
    else if (!m_playing.alert().empty())
        paintDemoChip(painter, stage.adjusted(90, 160, -90, -160), QString::fromStdString(m_playing.alert()));
    if (const std::optional<QPointF> pointer = m_hand.pointer())
        paintDemoPointer(painter, *pointer, playback.cursor(), m_hand.isPressing());
    painter.restore();
}

} // namespace footlight::views

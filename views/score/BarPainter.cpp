#include "views/score/BarPainter.h"

#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/score/SoundPainter.h"

#include <QPainter>

namespace footlight::views {

BarPainter::BarPainter(QPainter& painter, const ScoreGeometry& geometry, const Document& document, ScoreLook& look,
                       QPalette palette)
    : m_painter(painter)
    , m_geometry(geometry)
    , m_document(document)
    , m_movie(document.movie())
    , m_look(look)
    , m_palette(std::move(palette))
    , m_clock(m_movie)
{
}

void BarPainter::paint(const movie::Span& span)
{
    const Selection& selection = m_document.selection();
    const bool isSelected = !selection.frames && m_look.selected.contains(span.id);
    const bool isWhole = isSelected && !selection.isFrameOnly;
    const QColor hue = spanColor(m_movie, span);
    const QColor fill = mixed(tone(0), hue, isWhole ? 0.62 : 0.34);
    const QRectF bar = barOf(m_geometry.spanRect(span));
    m_painter.setOpacity(m_movie.score().isChannelOn(span.channel) ? 1 : 0.4);
    m_painter.setPen(isWhole ? QPen(tone(0.95), 1.5) : QPen(isSelected ? tone(0.7) : mixed(tone(0), hue, 0.75), 1));
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(bar, radius, radius);
    if (m_movie.score().isLocked(span)) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QBrush(mixed(fill, tone(1), 0.22), Qt::BDiagPattern));
        m_painter.drawRoundedRect(bar.adjusted(1, 1, -1, -1), radius, radius);
    }
    // The words stay in view when the span begins to the left of it.
    QRect shown = bar.toRect();
    shown.setLeft(std::max(shown.left(), m_geometry.headerWidth));
    std::optional<SoundBar> heard;
    std::optional<SoundPainter> sound;
    if (movie::playsSoundOrVideo(m_movie, span)) {
        // A video's waveform lies behind its words, and so is fainter.
        const QColor wave = mixed(fill, mixed(hue, tone(1), isWhole ? 0.5 : 0.3), span.isSprite() ? 0.5 : 1);
        heard.emplace(m_movie, m_geometry, span, m_clock);
        sound.emplace(m_painter, m_movie, span, *heard, shown, SoundPainter::Colors{fill, wave, tone(0.95)});
        sound->paintMedia(m_look.waveforms);
    }
    if (span.isSprite()) {
        paintTweens(span, bar);
        paintSpriteWords(span, shown);
        paintKeyframes(span, bar, isSelected && !isWhole && span.covers(m_document.frame()));
    } else {
        paintEffectWords(span, shown, fill);
        if (sound)
            sound->paintLevels(isSelected);
    }
    m_painter.setOpacity(1);
}

QRectF BarPainter::barOf(const QRect& cells) const
{
    const QRect nearView(0, cells.top(), m_geometry.viewport.width() + 20, cells.height());
    QRectF bar = QRectF(cells & nearView).adjusted(0.5, 1.5, -1.5, -1.5);
    bar.setWidth(std::max(bar.width(), 1.0));
    return bar;
}

int BarPainter::paintText(const QRect& room, const QString& text, const QColor& color)
{
    if (room.width() < 12)
        return 0;
    const QStaticText& shown = shaped(text, room.width());
    m_painter.setPen(color);
    m_painter.drawStaticText(QPointF(room.left(), room.top() + (room.height() - 1 - shown.size().height()) / 2), shown);
    return qRound(shown.size().width());
}

const QStaticText& BarPainter::shaped(const QString& text, int room)
{
    if (std::exchange(m_look.font, m_painter.font()) != m_painter.font())
        m_look.texts.clear();
    if (const QStaticText* known = m_look.texts.object({text, room}))
        return *known;
    auto* made = new QStaticText(m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room));
    made->setTextFormat(Qt::PlainText);
    made->prepare({}, m_look.font);
    m_look.texts.insert({text, room}, made);
    return *m_look.texts.object({text, room});
}

QColor BarPainter::tone(double amount) const
{
    return mixed(m_palette.color(QPalette::Base), m_palette.color(QPalette::Text), amount);
}

std::span<const movie::Keyframe> BarPainter::visibleKeyframes(const movie::Span& span) const
{
    const auto [first, last] = m_geometry.visibleFrames();
    return {std::ranges::lower_bound(span.keyframes, first - span.start, {}, &movie::Keyframe::offset),
            std::ranges::upper_bound(span.keyframes, last - span.start, {}, &movie::Keyframe::offset)};
}

void BarPainter::paintTweens(const movie::Span& span, const QRectF& bar)
{
    const auto [first, last] = m_geometry.visibleFrames();
    for (std::size_t index = span.keyframeIndexAt(first); index + 1 < span.keyframes.size(); ++index) {
        const Frame from = span.start + span.keyframes[index].offset;
        const Frame to = span.start + span.keyframes[index + 1].offset;
        if (from > last)
            break;
        const double left = std::max(m_geometry.frameMiddle(from) + 2, bar.left() + radius);
        const double right = std::min(m_geometry.frameMiddle(to) - 1, bar.right() - radius);
        if (to - from > 1 && right > left && movie::isTweened(m_movie, span, index))
            m_painter.fillRect(QRectF(left, bar.bottom() - 2.5, right - left, 1), translucent(tone(1), 130));
    }
}

void BarPainter::paintKeyframes(const movie::Span& span, const QRectF& bar, bool hasPickedFrame)
{
    const Frame playhead = m_document.frame();
    if (hasPickedFrame) {
        const double half = std::max(m_geometry.frameWidth - 2, 8) / 2.0;
        m_painter.setPen(QPen(tone(0.95), 1.5));
        m_painter.setBrush(m_palette.color(QPalette::Active, QPalette::Highlight));
        m_painter.drawRoundedRect(QRectF(m_geometry.frameMiddle(playhead) - half, bar.top(), 2 * half, bar.height()), 3,
                                  3);
    }
    // A behavior's badge needs all of a short bar.
    if (bar.width() < 8 || (span.length() == 1 && !span.behaviors.empty()))
        return;
    const double size = std::clamp(m_geometry.frameWidth / 3.0, 2.0, 3.25);
    const auto centerOf = [&](Frame frame) {
        const double x = m_geometry.frameMiddle(frame);
        return QPointF(std::min(std::max(x, bar.left() + size + 2), bar.right() - size - 2), bar.center().y());
    };
    m_painter.setPen(Qt::NoPen);
    for (const movie::Keyframe& keyframe : visibleKeyframes(span)) {
        const Frame frame = span.start + keyframe.offset;
        const bool isPicked = hasPickedFrame && frame == playhead;
        m_painter.setBrush(isPicked ? m_palette.color(QPalette::Active, QPalette::HighlightedText) : tone(0.92));
        m_painter.drawEllipse(centerOf(frame), size, size);
    }
    if (span.start + span.keyframes.back().offset < span.end && span.end <= m_geometry.visibleFrames().last) {
        m_painter.setBrush(tone(0.7));
        m_painter.drawRoundedRect(QRectF(centerOf(span.end).toPoint() - QPointF(1, 4), QSizeF(2, 8)), 1, 1);
    }
}

QRect BarPainter::roomForWords(const movie::Span& span, const QRect& bar, int wanted) const
{
    constexpr int margin = 9;
    QRect best(bar.topLeft(), QSize(0, bar.height()));
    int left = bar.left() + 5;
    const auto consider = [&](double dot) {
        const int width = std::min(qRound(dot) - margin, m_geometry.viewport.width()) - left;
        if (best.width() < wanted && width > best.width())
            best.setRect(left, bar.top(), width, bar.height());
        left = qRound(dot) + margin;
    };
    for (const movie::Keyframe& keyframe : visibleKeyframes(span))
        consider(m_geometry.frameMiddle(span.start + keyframe.offset));
    consider(m_geometry.frameMiddle(span.end));
    return best;
}

void BarPainter::paintSpriteWords(const movie::Span& span, const QRect& bar)
{
    constexpr int signRoom = 18;
    const bool hasBadge = !span.behaviors.empty();
    if (bar.width() < 2 * signRoom) {
        if (hasBadge && bar.width() > 8)
            paintBehaviorBadge(m_painter, QRectF(bar).center());
        return;
    }
    const QString label = spriteLabel(m_movie, span, m_look.labels);
    QStringList signs;
    if (span.locked)
        signs << QStringLiteral("channel-locked");
    if (span.isMask)
        signs << QStringLiteral("bar-mask");
    if (m_movie.span(span.maskedBy))
        signs << QStringLiteral("bar-masked");
    const int signsRoom = (hasBadge + static_cast<int>(signs.size())) * signRoom;
    QRect room = roomForWords(span, bar, qRound(shaped(label).size().width()) + signsRoom + 1);
    for (const QString& sign : signs) {
        if (room.width() < signRoom)
            break;
        icon(sign).paint(&m_painter, {room.left(), room.center().y() - 6, 13, 13});
        room.setLeft(room.left() + signRoom - 2);
    }
    const int taken = paintText(room.adjusted(0, 0, hasBadge ? -signRoom : 0, 0), label, tone(1));
    if (!hasBadge || room.width() < signRoom)
        return;
    paintBehaviorBadge(m_painter, {room.left() + taken + 11.0, QRectF(room).center().y() - 0.5});
    if (m_look.labels.testFlag(BarLabel::Behaviors))
        paintText(room.adjusted(taken + signRoom + 4, 0, 0, 0), behaviorNames(m_movie, span).join(u", "), tone(0.8));
}

void BarPainter::paintEffectWords(const movie::Span& span, const QRect& bar, const QColor& fill)
{
    const QString label = spanLabel(m_movie, span);
    const int width = qRound(shaped(label).size().width()) + 1;
    const bool isSound = isSoundChannel(span.channel);
    const QRect inside = bar.adjusted(7, 0, -4, 0);
    // Most effects are one frame long and waveforms fill their bars, so words run on over the empty cells that follow.
    const auto later = movie::spansBetween(m_movie, span.channel, span.end + 1, m_geometry.visibleFrames().last);
    QRect after = bar;
    after.setLeft(bar.right() + 6);
    after.setRight(later.empty() ? m_geometry.viewport.width()
                                 : m_geometry.frameLeft(m_movie.span(later[0])->start) - 4);
    if (span.channel == scriptChannel && inside.width() < width) {
        // Words in the next scene would seem to be its own, so those of a hold at a scene's end go before it.
        const movie::Period scene = movie::sceneAt(m_movie, span.end);
        if (movie::markerAfter(m_movie, span.end))
            after.setRight(std::min(after.right(), m_geometry.frameLeft(scene.last + 1) - 4));
        QRect before = bar;
        before.setRight(bar.left() - 5);
        before.setLeft(
            std::max({m_geometry.frameLeft(scene.first) + 4, m_geometry.headerWidth, before.right() - width}));
        if (after.width() < std::min(width, before.width()) && inside.width() < before.width()
            && movie::spansBetween(m_movie, scriptChannel, scene.first, span.start - 1).empty())
            after = before;
    }
    if ((isSound || inside.width() < width) && after.width() > std::min(inside.width(), width)) {
        paintText(after, label, tone(0.9));
        return;
    }
    const QColor veil(fill.red(), fill.green(), fill.blue(), 190);
    if (isSound && inside.width() >= 12) {
        QRect patch(inside.left() - 3, 0, std::min(width, inside.width()) + 6, m_painter.fontMetrics().height());
        patch.moveTop(bar.top() + (bar.height() - patch.height()) / 2);
        m_painter.fillRect(patch, veil);
    }
    paintText(inside, label, tone(1));
}

} // namespace footlight::views

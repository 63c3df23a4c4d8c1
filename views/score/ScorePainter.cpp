#include "views/score/ScorePainter.h"

#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/drops/Drops.h"

#include <QPainter>

#include <cstdlib>

namespace footlight::views {

namespace {

constexpr QColor playheadColor(0xe8, 0x48, 0x55);

/// Frames between the ruler's numbers: 5, 10, 50, 100 and so on, the first that leaves them room.
int rulerStep(int frameWidth, int labelWidth)
{
    int step = 5;
    for (bool doubles = true; step * frameWidth < labelWidth; doubles = !doubles)
        step *= doubles ? 2 : 5;
    return step;
}

QString channelSwitchIcon(Channel channel, ChannelSwitch which, bool isOn)
{
    if (which == ChannelSwitch::Mute && isSoundChannel(channel))
        return isOn ? QStringLiteral("channel-silent") : QStringLiteral("sound");
    if (which == ChannelSwitch::Solo)
        return QStringLiteral("channel-solo");
    if (which == ChannelSwitch::Mute)
        return isOn ? QStringLiteral("channel-muted") : QStringLiteral("channel-on");
    return isOn ? QStringLiteral("channel-locked") : QStringLiteral("channel-unlocked");
}

} // namespace

ScorePainter::ScorePainter(QPainter& painter, const ScoreGeometry& geometry, const Document& document, ScoreLook& look,
                           const QPalette& palette)
    : m_painter(painter)
    , m_geometry(geometry)
    , m_document(document)
    , m_movie(document.movie())
    , m_look(look)
    , m_palette(palette)
    , m_bars(painter, geometry, document, look, palette)
    , m_playhead(document.frame())
    , m_lastFrame(m_movie.score().lastFrame())
    , m_frames(geometry.visibleFrames())
{
}

void ScorePainter::paint(const QRect& area)
{
    const auto isOutside = [&](Channel channel) { return !m_geometry.rowRect(channel).intersects(area); };
    ScoreGeometry::Range sprites = m_geometry.visibleSpriteChannels();
    while (sprites.first < sprites.last && isOutside(sprites.first))
        ++sprites.first;
    while (sprites.first < sprites.last && isOutside(sprites.last))
        --sprites.last;
    paintChannels(sprites, Zone::Sprites);
    for (const Channel channel : m_geometry.effects) {
        if (!isOutside(channel))
            paintChannels({channel, channel}, Zone::Effects);
    }
    paintStrip(Zone::Markers);
    paintStrip(Zone::Ruler);
    m_painter.setClipRect(QRect({m_geometry.headerWidth, 0}, m_geometry.viewport));
    paintEmptyHints();
    paintSelectedFrames();
    paintRuler();
    paintMarkers();
    m_painter.setClipping(false);
    paintPlayhead();
}

void ScorePainter::paintDrop(const DropPlan& plan, const QColor& color)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(color, 2));
    m_painter.setBrush(translucent(color, 60));
    const auto outline = [&](const movie::Span& span) {
        if (!m_geometry.shows(span))
            return;
        m_painter.setClipRect(cellsOf(span.isSprite() ? Zone::Sprites : Zone::Effects));
        m_painter.drawRoundedRect(m_bars.barOf(m_geometry.spanRect(span)), BarPainter::radius, BarPainter::radius);
    };
    for (const SpanId id : plan.spans) {
        if (const movie::Span* span = m_movie.span(id))
            outline(*span);
    }
    std::ranges::for_each(plan.newSpans, outline);
}

void ScorePainter::paintChannels(ScoreGeometry::Range channels, Zone zone)
{
    m_painter.save();
    m_painter.setClipRect(m_geometry.zoneRect(zone));
    for (Channel channel = channels.first; channel <= channels.last; ++channel)
        paintHeader(channel);
    m_painter.setClipRect(cellsOf(zone));
    paintGrid(channels, zone == Zone::Effects ? cellsOf(zone) & m_geometry.rowRect(channels.first) : cellsOf(zone));
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (Channel channel = channels.first; channel <= channels.last; ++channel) {
        if (m_geometry.rowRect(channel).isEmpty())
            continue;
        for (const SpanId id : movie::spansBetween(m_movie, channel, m_frames.first, m_frames.last))
            m_bars.paint(*m_movie.span(id));
    }
    m_painter.restore();
}

void ScorePainter::paintGrid(ScoreGeometry::Range channels, const QRect& area)
{
    m_painter.fillRect(area, tone(0));
    const int pastTheEnd = std::max(m_geometry.frameLeft(m_lastFrame + 1), area.left());
    if (pastTheEnd <= area.right())
        m_painter.fillRect(QRect(QPoint(pastTheEnd, area.top()), area.bottomRight()),
                           mixed(tone(0), m_palette.color(QPalette::Window), 0.55));
    const auto rule = [&](Frame before, const QColor& color) {
        m_painter.fillRect(m_geometry.frameLeft(before) - 1, area.top(), 1, area.height(), color);
    };
    const int step = rulerStep(m_geometry.frameWidth, 14);
    for (Frame frame = m_frames.first; frame <= m_frames.last; ++frame) {
        if (frame % step == 0 || m_geometry.frameWidth >= 8)
            rule(frame + 1, tone(frame % step == 0 ? 0.12 : 0.05));
    }
    for (const movie::Marker* marker = movie::markerAfter(m_movie, m_frames.first);
         marker && marker->frame <= m_frames.last; marker = movie::markerAfter(m_movie, marker->frame))
        rule(marker->frame, mixed(tone(0), accent(), 0.7));
    for (Channel channel = channels.first; channel <= channels.last; ++channel) {
        const QRect row = m_geometry.rowRect(channel);
        if (m_movie.score().channelSettings(channel).locked)
            m_painter.fillRect(row, QBrush(tone(0.13), Qt::BDiagPattern));
        m_painter.fillRect(row.left(), row.bottom(), row.width(), 1, tone(0.09));
    }
}

void ScorePainter::paintHeader(Channel channel)
{
    QRect header = m_geometry.rowRect(channel);
    if (header.isEmpty())
        return;
    header.setWidth(m_geometry.headerWidth);
    const movie::Span* present = m_movie.score().spanAt(channel, m_playhead);
    const bool isSelected = present && !m_document.selection().frames && m_look.selected.contains(present->id);
    m_painter.fillRect(header, tone(0.13));
    m_painter.fillRect(header.adjusted(0, 0, -1, -1),
                       mixed(m_palette.color(QPalette::Window), accent(), isSelected ? 0.25 : 0));
    const QColor color
        = tone(m_movie.score().spansIn(channel).empty() || !m_movie.score().isChannelOn(channel) ? 0.6 : 1);
    const QRect name = m_geometry.nameRect(channel);
    const movie::ChannelSettings& settings = m_movie.score().channelSettings(channel);
    if (!settings.folder.empty())
        m_painter.fillRect(0, header.top(), 3, header.height(), accent());
    if (movie::beginsFolder(m_movie.score(), channel)) {
        m_bars.paintText(name, QString::fromStdString(settings.folder), tone(1));
        icon(settings.isFolded ? QStringLiteral("chevron-right") : QStringLiteral("chevron-down"))
            .paint(&m_painter, QRect(name.left() - 19, name.center().y() - 6, 14, 14));
    } else {
        m_bars.paintText(name, channelLabel(m_movie, channel), color);
        m_painter.setPen(color);
        m_painter.drawText(QRect(0, name.top(), name.left() - (channel < 1000 ? 7 : 1), name.height() - 1),
                           Qt::AlignRight | Qt::AlignVCenter,
                           isSpriteChannel(channel) ? QString::number(channel) : QString());
    }
    if (isSpriteChannel(channel))
        paintSwitch(channel, ChannelSwitch::Solo);
    paintSwitch(channel, ChannelSwitch::Mute);
    paintSwitch(channel, ChannelSwitch::Lock);
}

void ScorePainter::paintSwitch(Channel channel, ChannelSwitch which)
{
    const bool isOn = m_movie.score().channelSettings(channel).*settingOf(which);
    QRect place(0, 0, 13, 13);
    place.moveCenter(m_geometry.switchRect(channel, which).center());
    m_painter.save();
    if (isOn) {
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(accent());
        m_painter.drawRoundedRect(place.adjusted(-1, -1, 1, 1), 3, 3);
    } else {
        m_painter.setOpacity(m_look.hoveredHeader == channel ? 0.9 : 0.25);
    }
    icon(channelSwitchIcon(channel, which, isOn))
        .paint(&m_painter, place, Qt::AlignCenter, isOn ? QIcon::Selected : QIcon::Normal);
    m_painter.restore();
}

void ScorePainter::paintEmptyHints()
{
    const auto hint = [this](const QRect& row, const QString& text) {
        m_bars.paintText(row.adjusted(m_geometry.headerWidth + 28, 0, 0, 0), text,
                         m_palette.color(QPalette::PlaceholderText));
    };
    if (m_movie.score().markers().empty())
        hint(m_geometry.zoneRect(Zone::Markers),
             m_document.isInClip() ? tr("Click here to name an animation") : tr("Click here to add a marker"));
    if (m_movie.score().spansIn(scriptChannel).empty())
        hint(m_geometry.rowRect(scriptChannel), tr("Drop frame behaviors here, such as Hold on Current Frame"));
    if (m_movie.score().lastChannel() == 0 && m_geometry.scroll.y() == 0)
        hint(m_geometry.rowRect(1), tr("Drop pictures here to choose when they appear"));
}

void ScorePainter::paintStrip(Zone zone)
{
    const QRect strip = m_geometry.zoneRect(zone);
    m_painter.fillRect(strip, m_palette.color(QPalette::Window));
    m_painter.fillRect(0, strip.bottom(), strip.width(), 1, tone(0.22));
    m_painter.fillRect(0, strip.top() - 1, strip.width(), 1, tone(0.22));
}

void ScorePainter::paintMarkers()
{
    static constexpr QPointF pin[] = {{-4.5, -6}, {4.5, -6}, {4.5, 1.5}, {0, 6.5}, {-4.5, 1.5}};
    m_painter.setRenderHint(QPainter::Antialiasing);
    const movie::Marker* marker = movie::markerBefore(m_movie, m_frames.first);
    for (marker = marker ? marker : movie::markerAfter(m_movie, 0); marker && marker->frame <= m_frames.last;
         marker = movie::markerAfter(m_movie, marker->frame)) {
        const QRect rect = m_geometry.markerRect(m_movie, *marker, m_painter.fontMetrics());
        const bool isPicked = m_look.isMarkerPicked && marker->frame == m_playhead;
        const QColor pickedText = m_palette.color(QPalette::Active, QPalette::HighlightedText);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(accent());
        if (isPicked)
            m_painter.drawRoundedRect(rect.adjusted(-2, 1, 0, -2), 4, 4);
        m_painter.setBrush(isPicked ? pickedText : accent());
        const QPointF center(m_geometry.frameMiddle(marker->frame), rect.center().y() + 1);
        m_painter.translate(center);
        m_painter.drawPolygon(pin, std::size(pin));
        m_painter.translate(-center);
        m_bars.paintText(rect.adjusted(14, 0, -2, 0), QString::fromStdString(marker->name),
                         isPicked ? pickedText : tone(1));
    }
}

void ScorePainter::paintRuler()
{
    const QRect ruler = m_geometry.zoneRect(Zone::Ruler);
    const int labelWidth = m_painter.fontMetrics().horizontalAdvance(QString::number(m_frames.last)) + 16;
    const int step = rulerStep(m_geometry.frameWidth, labelWidth);
    m_painter.setPen(tone(0.65));
    for (Frame frame = m_frames.first; frame <= m_frames.last; ++frame) {
        if (frame % step != 0 && (frame != 1 || m_geometry.frameWidth < 6))
            continue;
        const int middle = static_cast<int>(m_geometry.frameMiddle(frame));
        m_painter.fillRect(middle, ruler.bottom() - 2, 1, 2, tone(0.45));
        // The playhead's own number would hide half of this one.
        if (std::abs(frame - m_playhead) * m_geometry.frameWidth < labelWidth - 12)
            continue;
        m_painter.drawText(QRect(middle - labelWidth / 2, ruler.top(), labelWidth, ruler.height() - 2), Qt::AlignCenter,
                           QString::number(frame));
    }
}

void ScorePainter::paintSelectedFrames()
{
    const std::optional<FrameRange>& frames = m_document.selection().frames;
    if (!frames)
        return;
    const int left = std::max(m_geometry.frameLeft(frames->first) - 1, 0);
    const int right = std::min(m_geometry.frameLeft(frames->last + 1) - 1, m_geometry.viewport.width());
    if (right <= left)
        return;
    const QRect band(left, 0, right - left + 1, m_geometry.viewport.height());
    QColor wash = accent();
    wash.setAlpha(70);
    m_painter.fillRect(band, wash);
    m_painter.fillRect(band & m_geometry.zoneRect(Zone::Ruler), wash);
    for (const int x : {left, right})
        m_painter.fillRect(x, 0, 1, band.height(), accent());
}

void ScorePainter::paintPlayhead()
{
    if (m_playhead < m_frames.first || m_playhead > m_frames.last)
        return;
    const QString number = QString::number(m_playhead);
    const QRect ruler = m_geometry.zoneRect(Zone::Ruler);
    const int middle = std::max(static_cast<int>(m_geometry.frameMiddle(m_playhead)), m_geometry.headerWidth);
    const double width = std::max(m_painter.fontMetrics().horizontalAdvance(number) + 8, 15);
    const QRectF flag(std::max<double>(middle + 0.5 - width / 2, m_geometry.headerWidth), ruler.top() + 1, width,
                      ruler.height() - 3);
    m_painter.fillRect(middle, m_geometry.zoneRect(Zone::Effects).top(), 1, m_geometry.viewport.height(),
                       playheadColor);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(playheadColor);
    m_painter.drawRoundedRect(flag, BarPainter::radius, BarPainter::radius);
    m_painter.setPen(Qt::white);
    m_painter.drawText(flag, Qt::AlignCenter, number);
}

} // namespace footlight::views

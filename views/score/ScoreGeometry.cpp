#include "views/score/ScoreGeometry.h"

#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"

#include <QFontMetrics>

#include <cmath>

namespace footlight::views {

namespace {

constexpr int channelSwitchWidth = 17;
constexpr int markerPinReach = 6;

} // namespace

std::vector<ScoreGeometry::Range> ScoreGeometry::foldsOf(const movie::Score& score)
{
    std::vector<Range> found;
    for (const auto& [channel, settings] : score.settings().channels) {
        if (settings.isFolded && movie::beginsFolder(score, channel))
            found.push_back({channel + 1, movie::folderAround(score, channel).second});
    }
    return found;
}

QRect ScoreGeometry::rowRect(Channel channel) const
{
    if (isSpriteChannel(channel)) {
        int above = channel - 1;
        bool isHidden = false;
        for (const Range fold : folds) {
            above -= std::clamp(channel, fold.first, fold.last + 1) - fold.first;
            isHidden = isHidden || (channel >= fold.first && channel <= fold.last);
        }
        return {0, spritesTop() + above * rowHeight - scroll.y(), viewport.width(), isHidden ? 0 : rowHeight};
    }
    return {0, effectTop(channel), viewport.width(),
            std::ranges::binary_search(effects, channel) ? effectHeight(channel) : 0};
}

int ScoreGeometry::effectHeight(Channel channel) const
{
    if (!std::ranges::binary_search(sounding, channel))
        return rowHeight - 2;
    // The effects channels do not scroll, so many sounds must not leave the sprites without room.
    return std::clamp(5 * rowHeight / static_cast<int>(sounding.size()), rowHeight + 2, rowHeight + 14);
}

int ScoreGeometry::effectTop(Channel channel) const
{
    int top = rowHeight;
    for (const Channel above : effects)
        top += above < channel ? effectHeight(above) : 0;
    return top;
}

QRect ScoreGeometry::zoneRect(Zone zone) const
{
    const int tops[] = {0, rowHeight, rulerTop(), spritesTop(), std::max(viewport.height(), spritesTop())};
    const int index = static_cast<int>(zone);
    return {0, tops[index], viewport.width(), tops[index + 1] - tops[index]};
}

ScoreGeometry::Zone ScoreGeometry::zoneAt(int y) const
{
    if (y < rulerTop())
        return y < rowHeight ? Zone::Markers : Zone::Effects;
    return y < spritesTop() ? Zone::Ruler : Zone::Sprites;
}

Frame ScoreGeometry::frameAt(int x) const
{
    return std::clamp((x - headerWidth + scroll.x()) / frameWidth + 1, 1, movie::maxFrame);
}

Channel ScoreGeometry::channelAt(int y) const
{
    if (y < rulerTop())
        return *std::ranges::partition_point(effects, [&](Channel each) { return effectTop(each + 1) <= y; });
    Channel channel = (std::max(y - spritesTop(), 0) + scroll.y()) / rowHeight + 1;
    for (const Range fold : folds)
        channel += channel >= fold.first ? fold.last - fold.first + 1 : 0;
    return std::min(channel, movie::maxChannel);
}

bool ScoreGeometry::isInChannel(QPoint position) const
{
    const Zone zone = zoneAt(position.y());
    return zone == Zone::Effects || zone == Zone::Sprites;
}

ScoreGeometry::Range ScoreGeometry::visibleSpriteChannels() const
{
    return {channelAt(spritesTop()), channelAt(std::max(viewport.height() - 1, spritesTop()))};
}

bool ScoreGeometry::shows(const movie::Span& span) const
{
    const QRect zone = zoneRect(span.isSprite() ? Zone::Sprites : Zone::Effects);
    return spanRect(span).intersects(zone.adjusted(headerWidth, 0, 0, 0));
}

QRect ScoreGeometry::cellsRect(movie::Cell first, int length) const
{
    const QRect row = rowRect(first.channel);
    return {frameLeft(first.frame), row.top(), length * frameWidth, row.height()};
}

const movie::Span* ScoreGeometry::spanAt(const movie::Movie& movie, QPoint position) const
{
    const bool isInCell = isInChannel(position) && !isInHeader(position);
    return isInCell ? movie.score().spanAt(channelAt(position.y()), frameAt(position.x())) : nullptr;
}

ScoreGeometry::Grip ScoreGeometry::gripAt(const movie::Span& span, QPoint position) const
{
    constexpr int dotReach = 5;
    const QRect bar = spanRect(span);
    Grip grip;
    // Above and below the dots there is always some bar to take hold of.
    if (span.isSprite() && span.length() > 1 && std::abs(position.y() - bar.center().y()) <= dotReach) {
        double nearest = dotReach + 1;
        for (const movie::Keyframe& keyframe : span.keyframes) {
            const double distance = std::abs(frameMiddle(span.start + keyframe.offset) - position.x());
            if (distance < nearest) {
                nearest = distance;
                grip.keyframe = span.start + keyframe.offset;
            }
        }
    }
    // Even a span of one frame keeps a middle to be moved by.
    const int reach = std::min(std::clamp(frameWidth, 6, 14), bar.width() / 4);
    if (grip.keyframe ? grip.keyframe == span.end : position.x() > bar.right() - reach)
        grip.edge = movie::SpanEdge::End;
    else if (grip.keyframe ? grip.keyframe == span.start : position.x() < bar.left() + reach)
        grip.edge = movie::SpanEdge::Start;
    return grip;
}

QRect ScoreGeometry::switchRect(Channel channel, ChannelSwitch which) const
{
    if (which == ChannelSwitch::Solo && !isSpriteChannel(channel))
        return {};
    const QRect row = rowRect(channel);
    return {headerWidth - 3 - (3 - static_cast<int>(which)) * channelSwitchWidth, row.top(), channelSwitchWidth,
            row.height()};
}

std::optional<ChannelSwitch> ScoreGeometry::switchAt(QPoint position) const
{
    for (const ChannelSwitch which : {ChannelSwitch::Solo, ChannelSwitch::Mute, ChannelSwitch::Lock}) {
        if (isInChannel(position) && switchRect(channelAt(position.y()), which).contains(position))
            return which;
    }
    return std::nullopt;
}

QRect ScoreGeometry::nameRect(Channel channel) const
{
    const bool isSprite = isSpriteChannel(channel);
    QRect name = rowRect(channel);
    name.setLeft(isSprite ? headerWidth / 4 - 4 : 8);
    name.setRight(switchRect(channel, isSprite ? ChannelSwitch::Solo : ChannelSwitch::Mute).left() - 1);
    return name;
}

QRect ScoreGeometry::markerRect(const movie::Movie& movie, const movie::Marker& marker,
                                const QFontMetrics& metrics) const
{
    const int left = qRound(frameMiddle(marker.frame)) - markerPinReach;
    int width = 2 * markerPinReach + metrics.horizontalAdvance(QString::fromStdString(marker.name)) + 8;
    if (const movie::Marker* next = movie::markerAfter(movie, marker.frame))
        width = std::min(width, (next->frame - marker.frame) * frameWidth);
    return {left, 0, width, rowHeight};
}

const movie::Marker* ScoreGeometry::markerAt(const movie::Movie& movie, QPoint position,
                                             const QFontMetrics& metrics) const
{
    if (isInHeader(position) || zoneAt(position.y()) != Zone::Markers)
        return nullptr;
    const movie::Marker* before = movie::markerBefore(movie, frameAt(position.x() + markerPinReach) + 1);
    if (before && markerRect(movie, *before, metrics).contains(position))
        return before;
    return movie::markerOn(movie, frameAt(position.x()));
}

QPoint ScoreGeometry::scrollShowing(movie::Cell cell) const
{
    const QRect rect = cellsRect(cell, 1);
    QPoint wanted = scroll;
    // A page at a time, so that the score stands still for most of a playing movie.
    if (rect.right() < headerWidth || rect.left() >= viewport.width())
        wanted.setX(std::max(cell.frame - 3, 0) * frameWidth);
    if (isSpriteChannel(cell.channel))
        wanted.ry() += std::min(rect.top() - spritesTop(), std::max(rect.bottom() + 1 - viewport.height(), 0));
    return wanted;
}

movie::Cell ScoreGeometry::nearestCell(const movie::Span& span) const
{
    return {span.channel, std::clamp(visibleFrames().first, span.start, span.end)};
}

std::optional<movie::Cell> ScoreGeometry::unseenChange(const movie::Movie& before, const movie::Movie& after) const
{
    std::optional<movie::Cell> cell;
    for (const SpanId id : before.diff(after).spans) {
        const movie::Span& span = after.span(id) ? *after.span(id) : *before.span(id);
        if (shows(span))
            return std::nullopt;
        cell = cell.value_or(nearestCell(span));
    }
    const movie::ScoreSettings& old = before.score().settings();
    const movie::ScoreSettings& now = after.score().settings();
    if (old.markers != now.markers) {
        const auto [was, is] = std::ranges::mismatch(old.markers, now.markers);
        return movie::Cell{scriptChannel, now.markers.size() < old.markers.size() ? was->frame : is->frame};
    }
    for (Channel channel = topChannel; !cell && channel <= movie::maxChannel; ++channel) {
        if (before.score().channelSettings(channel) != after.score().channelSettings(channel))
            cell = {channel, visibleFrames().first};
    }
    return cell;
}

} // namespace footlight::views

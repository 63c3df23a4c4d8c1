#pragma once

#include "model/movie/score/ScoreEdits.h"

#include <QRect>

class QFontMetrics;

namespace footlight::views {

/// The switches in a channel's header, from left to right.
enum class ChannelSwitch { Solo, Mute, Lock };

/// Where frames and channels lie in the score's viewport. From the top: the marker strip, the effects channels and the
/// ruler, which stay put, then the sprite channels, which scroll. The headers run down the left.
struct ScoreGeometry {
    /// From `first` to `last`, both included.
    struct Range {
        int first = 0;
        int last = 0;

        bool operator==(const Range&) const = default;
    };
    enum class Zone { Markers, Effects, Ruler, Sprites };
    /// What a press on a bar takes hold of. With neither, it is the whole span.
    struct Grip {
        std::optional<movie::SpanEdge> edge;
        std::optional<Frame> keyframe;
    };

    static constexpr int minFrameWidth = 1;
    static constexpr int maxFrameWidth = 48;

    QSize viewport;
    QPoint scroll;
    int frameWidth = 14;
    int rowHeight = 20;
    int headerWidth = 148;
    /// The effects channels that are not folded away, from the top. The script channel never is.
    std::vector<Channel> effects{scriptChannel};
    std::vector<Channel> sounding; ///< Those of them with sounds, which are taller.
    std::vector<Range> folds; ///< The sprite channels that folded folders hide, in order.

    static std::vector<Range> foldsOf(const movie::Score& score);

    /// Its height is zero when the channel is folded away.
    QRect rowRect(Channel channel) const;
    QRect zoneRect(Zone zone) const;
    Zone zoneAt(int y) const;
    int frameLeft(Frame frame) const { return headerWidth + (frame - 1) * frameWidth - scroll.x(); }
    double frameMiddle(Frame frame) const { return frameLeft(frame) + (frameWidth - 1) / 2.0; }
    /// These give the nearest frame, channel or cell that there is.
    Frame frameAt(int x) const;
    Channel channelAt(int y) const;
    movie::Cell cellAt(QPoint position) const { return {channelAt(position.y()), frameAt(position.x())}; }

    bool isInHeader(QPoint position) const { return position.x() < headerWidth; }
    /// Whether it is in a channel, header and all, and not in the marker strip or the ruler.
    bool isInChannel(QPoint position) const;
    Range visibleFrames() const { return {frameAt(headerWidth), frameAt(viewport.width())}; }
    Range visibleSpriteChannels() const;
    bool shows(const movie::Span& span) const;

    QRect cellsRect(movie::Cell first, int length) const;
    QRect spanRect(const movie::Span& span) const { return cellsRect({span.channel, span.start}, span.length()); }
    const movie::Span* spanAt(const movie::Movie& movie, QPoint position) const;
    Grip gripAt(const movie::Span& span, QPoint position) const;
    /// Empty for a switch that the channel does not have.
    QRect switchRect(Channel channel, ChannelSwitch which) const;
    std::optional<ChannelSwitch> switchAt(QPoint position) const;
    /// The part of a header that holds the channel's name.
    QRect nameRect(Channel channel) const;
    /// A marker's pin and as much of its name as there is room for.
    QRect markerRect(const movie::Movie& movie, const movie::Marker& marker, const QFontMetrics& metrics) const;
    const movie::Marker* markerAt(const movie::Movie& movie, QPoint position, const QFontMetrics& metrics) const;
    /// The scroll position nearest to the present one that shows the cell.
    QPoint scrollShowing(movie::Cell cell) const;
    /// The cell of the span that takes the least scrolling to show.
    movie::Cell nearestCell(const movie::Span& span) const;
    /// A cell that shows how two versions of a movie differ; none when a span that differs is in view already.
    std::optional<movie::Cell> unseenChange(const movie::Movie& before, const movie::Movie& after) const;

private:
    int effectHeight(Channel channel) const;
    /// Of that effects channel, or of the next one if it is folded away.
    int effectTop(Channel channel) const;
    int rulerTop() const { return effectTop(scriptChannel + 1); }
    int spritesTop() const { return rulerTop() + rowHeight; }
};

} // namespace footlight::views

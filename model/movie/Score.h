#pragma once

#include "model/base/Result.h"
#include "model/movie/SharedTable.h"
#include "model/movie/Span.h"

#include <map>
#include <span>

namespace footlight::movie {

inline constexpr Channel maxChannel = 1000;
inline constexpr Frame maxFrame = 1'000'000;
inline constexpr int maxTempo = 999;
inline constexpr int maxDelay = 3'600'000; ///< Milliseconds.

/// In a clip, it names an animation, which lasts until the next marker.
struct Marker {
    enum class Ending { Loop, Hold, Lead };

    Frame frame = 1;
    std::string name;
    UnknownKeys unknownKeys;
    Ending ending = Ending::Loop;
    std::string leadsTo; ///< Another animation's name.

    bool operator==(const Marker&) const = default;
};

/// What the header of a channel holds.
struct ChannelSettings {
    std::string name;
    bool muted = false;
    bool solo = false; ///< For a sprite channel. While any is solo, the others are off.
    bool locked = false; ///< Its spans cannot be edited. It has no effect on playing.
    UnknownKeys unknownKeys;
    std::string folder; ///< Neighboring sprite channels with the same one are in a folder of that name.
    bool isFolded = false; ///< The first channel's says whether its folder is.

    bool operator==(const ChannelSettings&) const = default;
};

/// Everything about a score but its spans.
struct ScoreSettings {
    std::vector<Marker> markers; ///< In order of frame.
    std::map<Channel, ChannelSettings> channels; ///< Only those that differ from the default.
    UnknownKeys unknownKeys;

    bool operator==(const ScoreSettings&) const = default;
};

/// What happens in each frame: spans in channels, and markers. It is a value that is cheap to copy, and a change to one
/// copy never reaches another. It knows members only by their ids.
class Score {
public:
    const ScoreSettings& settings() const { return *m_settings; }
    /// Nothing changes on failure.
    Result<void> setSettings(ScoreSettings settings);

    /// These lookups give null when there is no such span.
    const Span* span(SpanId id) const { return m_spans.find(id.value); }
    const Span* spanAt(Channel channel, Frame frame) const;
    /// The same, but null in a channel that is off.
    const Span* activeSpanAt(Channel channel, Frame frame) const;
    /// In order of time.
    std::span<const SpanId> spansIn(Channel channel) const;
    /// In order of channel, then time.
    std::vector<const Span*> spans() const;
    /// The highest channel with a sprite, or zero.
    Channel lastChannel() const { return m_lastChannel; }
    /// The last frame with a span or a marker; at least 1.
    Frame lastFrame() const { return std::max(m_lastSpanEnd, markers().empty() ? 1 : markers().back().frame); }
    /// No span that it has held had a higher id.
    SpanId lastSpanId() const { return m_lastSpanId; }
    /// Adds the span, or replaces the one with its id. Fails if it would overlap another or leave the score.
    Result<void> put(Span span);
    void remove(SpanId id);
    /// Those that were added, removed or changed, in time proportional to their number.
    std::vector<SpanId> spansDifferingFrom(const Score& other) const
    {
        return m_spans.changedIds<SpanId>(other.m_spans);
    }

    const ChannelSettings& channelSettings(Channel channel) const;
    /// Whether the channel shows or plays: it is not muted, and no other is solo in its stead.
    bool isChannelOn(Channel channel) const;
    /// Whether the span or its channel is locked.
    bool isLocked(const Span& span) const { return span.locked || channelSettings(span.channel).locked; }
    /// Frames a second: the last rate in the tempo channel up to this frame, if there is one.
    std::optional<int> rateAt(Frame frame) const;

    const std::vector<Marker>& markers() const { return m_settings->markers; }
    /// Ignores case. Null when there is no such marker.
    const Marker* markerNamed(std::string_view name) const;

    bool operator==(const Score& other) const;

private:
    using Row = std::vector<SpanId>;

    std::shared_ptr<const ScoreSettings> m_settings = std::make_shared<const ScoreSettings>();
    SharedTable<Span> m_spans; ///< By id.
    SharedTable<Row> m_channels; ///< From `topChannel`.
    bool m_hasSolo = false;
    Channel m_lastChannel = 0;
    Frame m_lastSpanEnd = 1;
    SpanId m_lastSpanId;
};

/// "channel 3" or "the tempo channel", for messages.
std::string channelTitle(Channel channel);

} // namespace footlight::movie

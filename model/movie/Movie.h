#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"
#include "model/movie/SharedTable.h"

#include <map>
#include <span>

namespace footlight::movie {

inline constexpr Channel maxChannel = 1000;
inline constexpr Frame maxFrame = 1'000'000;
inline constexpr int maxMemberNumber = 32'000;
inline constexpr int maxCasts = 1000;
inline constexpr int maxStageSide = 8192;
inline constexpr int maxTempo = 999;
inline constexpr int maxDelay = 3'600'000; ///< Milliseconds.

struct Marker {
    Frame frame = 1;
    std::string name;
    UnknownKeys unknownKeys;

    bool operator==(const Marker&) const = default;
};

struct Cast {
    std::string name;
    /// The name of the Director file that it is a copy of, when that lay outside the movie.
    std::string link;
    /// Its members answer to their bare numbers where the first cast has none, as those of a Director 4 shared cast.
    bool isShared = false;
    UnknownKeys unknownKeys;

    bool operator==(const Cast&) const = default;
};

/// What the header of a channel holds.
struct ChannelSettings {
    std::string name;
    bool muted = false;
    bool solo = false; ///< For a sprite channel. While any is solo, the others are off.
    bool locked = false; ///< Its spans cannot be edited. It has no effect on playing.
    UnknownKeys unknownKeys;

    bool operator==(const ChannelSettings&) const = default;
};

/// A line across the stage that sprites snap to while editing.
struct Guide {
    bool isVertical = false;
    int position = 0;

    bool operator==(const Guide&) const = default;
};

/// Everything about a movie but its members and spans.
struct Settings {
    Size stageSize{640, 480};
    Color stageColor = white;
    int tempo = 30; ///< Frames a second.
    std::vector<Cast> casts{{.name = "Internal"}}; ///< Never empty.
    std::vector<Marker> markers; ///< In order of frame.
    std::map<Channel, ChannelSettings> channels; ///< Only those that differ from the default.
    std::vector<Guide> guides;
    /// What a number means as a color to scripts. Empty for the Macintosh system palette.
    std::vector<Color> palette;
    UnknownKeys unknownKeys;
    UnknownKeys unknownStageKeys;
    UnknownKeys unknownScoreKeys;

    bool operator==(const Settings&) const = default;
};

/// What differs between two versions of a movie. The ids are of things added, removed or changed.
struct Diff {
    bool settings = false;
    std::vector<MemberId> members;
    std::vector<SpanId> spans;

    bool isEmpty() const { return !settings && members.empty() && spans.empty(); }
};

/// A whole movie as an immutable value that is cheap to copy. Each `with` gives a new movie that shares all else with
/// this one. Pointers that it hands out stay valid while any movie holds the same item.
class Movie {
public:
    const Settings& settings() const { return *m_settings; }
    Result<Movie> withSettings(Settings settings) const;

    /// These lookups give null when there is no such member.
    const Member* member(MemberId id) const { return m_members.find(id.value); }
    std::shared_ptr<const Member> shareMember(MemberId id) const { return m_members.share(id.value); }
    const Member* memberAt(Slot slot) const;
    /// Ignores case, and the lowest number wins. Cast 0 searches every cast in order.
    const Member* memberNamed(std::string_view name, int cast = 0) const;
    /// In order of cast and number. Cast 0 gives every cast's.
    std::vector<const Member*> members(int cast = 0) const;
    /// The first slot at or after `from` that is empty and that no missing member left.
    Slot freeSlot(Slot from = {1, 1}) const;
    /// The member's slot; for a missing member, the slot that it left, while that is empty.
    std::optional<Slot> slotOf(MemberId id) const;
    /// The id to give the next new member.
    MemberId nextMemberId() const { return {m_lastMemberId + 1}; }
    /// Adds the member, or replaces the one with its id. Fails if its slot is another's or out of range. When a text
    /// has changed and its runs have not, they follow the change.
    Result<Movie> withMember(Member member) const;
    /// Spans and parameters that name the member keep its id, and it counts as missing.
    Movie withoutMember(MemberId id) const;
    /// Gives `nextMemberId()` to a member that a file names but does not hold, so that the reference can be saved
    /// again.
    Movie withMissingMember(Slot slot) const;

    const Span* span(SpanId id) const { return m_spans.find(id.value); }
    const Span* spanAt(Channel channel, Frame frame) const;
    /// In order of time.
    std::span<const SpanId> spansIn(Channel channel) const;
    /// In order of channel, then time.
    std::vector<const Span*> spans() const;
    /// The highest channel with a sprite, or zero.
    Channel lastChannel() const;
    /// The last frame with a span or a marker; at least 1.
    Frame lastFrame() const;
    SpanId nextSpanId() const { return {m_lastSpanId + 1}; }
    /// Adds the span, or replaces the one with its id. Fails if it would overlap another or leave the score.
    Result<Movie> withSpan(Span span) const;
    Movie withoutSpan(SpanId id) const;

    /// For building a movie in linear time: as `withMember`, `withMissingMember` and `withSpan`, but in place. Copies
    /// are not affected, and nothing changes on failure.
    Result<void> put(Member member);
    MemberId putMissingMember(Slot slot);
    Result<void> put(Span span);

    const ChannelSettings& channelSettings(Channel channel) const;
    /// Whether the channel shows or plays: it is not muted, and no other is solo in its stead.
    bool isChannelOn(Channel channel) const;
    /// Whether the span or its channel is locked.
    bool isLocked(const Span& span) const { return span.locked || channelSettings(span.channel).locked; }
    /// Frames a second: the last rate in the tempo channel up to this frame, or else the movie's own.
    int tempoAt(Frame frame) const;

    /// Ignores case. Null when there is no such marker.
    const Marker* markerNamed(std::string_view name) const;

    /// Takes time in proportion to what changed when one movie was made from the other.
    Diff diff(const Movie& other) const;
    bool operator==(const Movie& other) const { return diff(other).isEmpty(); }

private:
    using Row = std::vector<SpanId>;

    void vacate(Slot slot);
    void remove(MemberId id);
    void remove(SpanId id);

    std::shared_ptr<const Settings> m_settings = std::make_shared<const Settings>();
    SharedTable<Member> m_members; ///< By id.
    SharedTable<Slot> m_missingMembers; ///< By id.
    std::vector<SharedTable<MemberId>> m_slots; ///< By cast, then number. Missing members' ids stay here.
    SharedTable<Span> m_spans; ///< By id.
    SharedTable<Row> m_channels; ///< From `topChannel`.
    bool m_hasSolo = false;
    std::uint32_t m_lastMemberId = 0;
    std::uint32_t m_lastSpanId = 0;
};

/// "channel 3" or "the tempo channel", for messages.
std::string channelTitle(Channel channel);

} // namespace footlight::movie

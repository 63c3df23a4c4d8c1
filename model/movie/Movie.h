#pragma once

#include "model/base/Result.h"
#include "model/movie/Controls.h"
#include "model/movie/Languages.h"
#include "model/movie/Member.h"
#include "model/movie/Score.h"
#include "model/movie/SharedTable.h"
#include "model/movie/Variables.h"

#include <utility>

namespace footlight::movie {

inline constexpr int maxMemberNumber = 32'000;
inline constexpr int maxCasts = 1000;
inline constexpr int maxStageSide = 8192;

struct Cast {
    std::string name;
    /// The name of the Director file that it is a copy of, when that lay outside the movie.
    std::string link;
    /// Its members answer to their bare numbers where the first cast has none, as those of a Director 4 shared cast.
    bool isShared = false;
    UnknownKeys unknownKeys;

    bool operator==(const Cast&) const = default;
};

/// A line across the stage that sprites snap to while editing.
struct Guide {
    bool isVertical = false;
    int position = 0;

    bool operator==(const Guide&) const = default;
};

/// Everything about a movie but its members and its score.
struct Settings {
    Size stageSize{640, 480};
    Color stageColor = white;
    int tempo = 30; ///< Frames a second.
    std::vector<Cast> casts{{.name = "Internal"}}; ///< Never empty.
    std::vector<Guide> guides;
    /// What a number means as a color to scripts. Empty for the Macintosh system palette.
    std::vector<Color> palette;
    std::vector<Variable> variables;
    UnknownKeys unknownKeys;
    UnknownKeys unknownStageKeys;
    std::vector<Control> controls = usualControls();
    std::vector<Color> swatches; ///< The colors that its pickers offer first.
    /// Empty for a movie of one language. Otherwise the first is the one that it is written in, and has no words.
    std::vector<Language> languages;
    std::string startLanguage; ///< Empty for its own.

    bool operator==(const Settings&) const = default;
};

/// What differs between two versions of a movie. The ids are of things added, removed or changed.
struct Diff {
    bool settings = false; ///< The movie's, its score's, or which clips are open.
    std::vector<MemberId> members;
    std::vector<SpanId> spans;

    bool isEmpty() const { return !settings && members.empty() && spans.empty(); }
};

/// A clip that is being edited, and where it was opened from.
struct Opening {
    MemberId clip;
    SpanId use; ///< In the score around it. None if it was opened from the cast.
    Frame frame = 1; ///< The playhead there.

    bool operator==(const Opening&) const = default;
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
    const CastFonts& fonts() const { return m_fonts; }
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

    const Score& score() const { return m_score; }
    Result<Movie> withScoreSettings(ScoreSettings settings) const;

    /// A span's id is the movie's to give, so these need not name its score.
    const Span* span(SpanId id) const { return m_score.span(id); }
    SpanId nextSpanId() const { return {m_lastSpanId + 1}; }
    /// Adds the span, or replaces the one with its id. Fails if it would overlap another or leave the score.
    Result<Movie> withSpan(Span span) const;
    Movie withoutSpan(SpanId id) const;

    /// For building a movie in linear time: as `withMember`, `withMissingMember` and `withSpan`, but in place. Copies
    /// are not affected, and nothing changes on failure.
    Result<void> put(Member member);
    MemberId putMissingMember(Slot slot);
    /// A sprite is given its member's behaviors. Where it had them, and they have changed, the member takes the change.
    Result<void> put(Span span);
    /// Leaves it with an empty one.
    Score takeScore() { return std::exchange(m_score, {}); }

    /// The movie with a clip's score in place of its own, so that every edit of a score can be made to the clip. The
    /// member gets that score back on closing, so save and play only what is `whole`.
    Result<Movie> opened(Opening opening) const;
    Movie closed() const;
    Movie whole() const;
    /// The outermost first.
    const std::vector<Opening>& openings() const { return m_openings; }

    /// Frames a second: the last rate in the tempo channel up to this frame, or else the movie's own.
    int tempoAt(Frame frame) const { return m_score.rateAt(frame).value_or(settings().tempo); }

    /// Takes time in proportion to what changed when one movie was made from the other.
    Diff diff(const Movie& other) const;
    bool operator==(const Movie& other) const { return diff(other).isEmpty(); }

private:
    void vacate(Slot slot);
    void remove(MemberId id);
    void handOutFonts();
    void dress(Span& span) const;
    void handOutBehaviors(MemberId id);
    Result<void> checkNesting(const Span& span) const;

    std::shared_ptr<const Settings> m_settings = std::make_shared<const Settings>();
    SharedTable<Member> m_members; ///< By id.
    SharedTable<Slot> m_missingMembers; ///< By id.
    std::vector<SharedTable<MemberId>> m_slots; ///< By cast, then number. Missing members' ids stay here.
    CastFonts m_fonts;
    Score m_score;
    std::vector<Opening> m_openings;
    std::vector<Score> m_outerScores; ///< One for each opening.
    std::uint32_t m_lastMemberId = 0;
    std::uint32_t m_lastSpanId = 0;
};

/// The clips that the span shows, and those in them, each with how many clips deep it goes itself.
std::map<MemberId, int> clipsWithin(const Movie& movie, const Span& span);

} // namespace footlight::movie

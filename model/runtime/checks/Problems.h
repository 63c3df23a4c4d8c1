#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/checks/OrphanedValues.h"
#include "model/runtime/checks/ScriptFix.h"
#include "model/runtime/checks/ScriptNames.h"
#include "model/runtime/probe/Probe.h"

namespace footlight::runtime {

class MediaSource;

/// Other values for a behavior's parameters.
struct ValueFix {
    movie::AttachmentRef attachment;
    std::vector<movie::Parameter> values;

    bool operator==(const ValueFix&) const = default;
};

/// Another first frame for a span.
struct StartFix {
    SpanId span;
    Frame start = 1;

    bool operator==(const StartFix&) const = default;
};

/// What one click does about a problem.
struct Fix {
    std::string title;
    std::variant<ScriptFix, CarryOver, ValueFix, StartFix> edit;
    MemberId clip; ///< The one whose score it edits, if it does not edit the movie's.

    bool operator==(const Fix&) const = default;
};

/// The result has the fix's clip open, and no other.
Result<movie::Movie> applyFix(const movie::Movie& movie, const Fix& fix);

/// A place in the table of languages.
struct LanguageCell {
    std::string language;
    std::string source; ///< The row of a text,
    MemberId member; ///< or else of a picture, a sound or a video.

    bool operator==(const LanguageCell&) const = default;
};

/// Something that will not work when the movie plays.
struct Problem {
    /// With a line, it is in the script of `member`.
    Diagnostic diagnostic;
    /// The span that has it, if any.
    SpanId span;
    int behavior = -1; ///< Which of the span's behaviors, if it is in one.
    std::optional<Fix> fix;
    MemberId clip; ///< The one whose score has the span, if the movie's does not.

    std::optional<LanguageCell> cell;

    bool operator==(const Problem&) const = default;
};

/// The errors and warnings of a member's script, outside any movie.
std::vector<Diagnostic> compileAlone(const movie::Member& member);

/// Finds the problems of a movie as it is edited. What it learns of a script is kept until an edit could change it.
class ProblemFinder {
public:
    /// Without media no behavior is asked for its parameters, so their kinds and defaults go unchecked.
    /// Scripts that only stand in a movie of their own have nothing to match their names with: `isWholeMovie` is false.
    explicit ProblemFinder(MediaSource* media, bool isWholeMovie = true);

    /// Those of members in the cast's order, then those of spans. Only a script that does not compile is an error.
    std::vector<Problem> find(const movie::Movie& movie);

private:
    class Search;

    void forgetWhatChanges(const movie::Movie& movie);

    MediaSource* m_media;
    bool m_isWholeMovie;
    movie::Movie m_movie;
    FoldedNames m_builtins;
    std::map<MemberId, ScriptNames> m_names;
    std::map<MemberId, std::vector<Diagnostic>> m_compiled;
    /// By script, then by the member that the sprite shows. Unlike a BehaviorDescriber's, these outlast edits of the
    /// score: a long one has too many spans to ask again.
    std::map<MemberId, std::map<MemberId, BehaviorDescription>> m_described;
};

} // namespace footlight::runtime

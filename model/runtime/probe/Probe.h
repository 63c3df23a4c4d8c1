#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"
#include "model/runtime/play/Placement.h"
#include "model/runtime/scene/DisplayList.h"
#include "model/runtime/scene/MediaSource.h"

#include <set>

/// Asks behaviors about themselves while the movie is stopped. Their handlers are arbitrary code, so each question runs
/// in a throwaway playback that can read the cast and score, with a hard budget and no sound or files.
namespace footlight::runtime {

class Prober;

struct BehaviorDescription {
    std::optional<std::string> description; ///< Lines end in LF.
    std::optional<std::string> tooltip;
    std::vector<PropertySpec> parameters;
    std::set<std::string> properties; ///< The folded names that the script declares.
    bool findsProblems = false; ///< It defines getProblem.
    bool hasOwnDialog = false; ///< It defines runPropertyDialog.
    /// Compile errors, script errors and handlers that never finished. The rest holds what could still be learned.
    std::vector<Diagnostic> errors;
};

/// Runs getPropertyDescriptionList, getBehaviorDescription and getBehaviorTooltip. For the movie being edited, ask the
/// document's BehaviorDescriber instead.
BehaviorDescription describeBehavior(const movie::Movie& movie, MediaSource& media, MemberId script,
                                     Placement placement);
/// The same in a playback that is used again, for asking about every behavior of a movie.
BehaviorDescription describeBehavior(Prober& prober, MemberId script, Placement placement);

/// Runs isOKToAttach. A refusal says why: in the behavior's own words if it has a getRefusalReason handler.
/// A script that is broken has no say, and is allowed.
Result<void> mayAttach(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement);
Result<void> mayAttach(Prober& prober, MemberId script, Placement placement);

/// Why a behavior cannot work where it is, in its own words.
struct OwnProblem {
    std::string text;
    std::string fixTitle;
    std::vector<movie::Parameter> fixValues;
};

/// Runs getProblem, with the attachment's values in the behavior's properties.
std::optional<OwnProblem> ownProblemOf(Prober& prober, const movie::Attachment& attachment, Placement placement);

inline constexpr std::string_view editingLookHandler = "showWhileEditing";
/// Runs that handler in the same way, and gives the sprite as it is then. None if there is no such handler, or it
/// fails.
std::optional<DisplayItem> lookWhileEditing(const movie::Movie& movie, MediaSource& media,
                                            const movie::Attachment& attachment, Placement placement);

struct OwnDialogOutcome {
    std::vector<movie::Parameter> values;
    std::vector<std::string> alerts; ///< What the handler wanted to tell the designer.
    std::vector<Diagnostic> errors; ///< When there are any, `values` are those passed in.
};

/// Runs runPropertyDialog on the current values.
OwnDialogOutcome runPropertyDialog(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement,
                                   const std::vector<movie::Parameter>& values);

/// Evaluates what a designer typed as a Lingo expression. Unlike Lingo's `value`, it says what is wrong.
Result<Literal> readLiteral(const movie::Movie& movie, MediaSource& media, std::string_view text);

} // namespace footlight::runtime

#pragma once

#include "model/movie/Movie.h"

/// Edits to the behaviors on spans.
namespace footlight::movie {

/// Names one behavior on one span.
struct AttachmentRef {
    SpanId span;
    int index = 0; ///< In firing order, from 0.

    bool operator==(const AttachmentRef&) const = default;
};

/// Null when there is no such attachment.
const Attachment* findAttachment(const Movie& movie, AttachmentRef ref);

/// Whether the member has this name, perhaps with the number that a second copy gets.
bool isNamedAfter(const Member& member, std::string_view name);
bool hasBehaviorNamed(const Movie& movie, const Span& span, std::string_view name);

struct AttachedBehavior {
    Movie movie;
    std::vector<AttachmentRef> refs;
};

/// Adds the behavior last on each sprite. A frame takes only one, so in the script channel it replaces what is there.
/// Fails if `script` is not a behavior.
Result<AttachedBehavior> attachToSpans(const Movie& movie, std::span<const SpanId> spans, MemberId script);

/// Attaches to the script channel's span at this frame, or to a new span one frame long.
Result<AttachedBehavior> attachToFrame(const Movie& movie, Frame frame, MemberId script);

/// A span in the script channel goes with its last behavior.
Result<Movie> detachBehavior(const Movie& movie, AttachmentRef ref);

/// Gives the behavior another place in the firing order.
Result<Movie> reorderBehavior(const Movie& movie, AttachmentRef ref, int index);

/// Makes the behavior its member's, in place of that script on the member's other sprites, or else this sprite's alone.
Result<Movie> shareBehavior(const Movie& movie, AttachmentRef ref, bool isMembers);

/// Stores these values on each of the attachments, and leaves their other values alone.
Result<Movie> setParameters(const Movie& movie, std::span<const AttachmentRef> refs, std::span<const Parameter> values);

/// On every attachment of the script, moves the value stored for one property to another. Where that one already has a
/// value other than `unchosen`, it is the newer choice, and stays.
Movie carryParameterOver(const Movie& movie, MemberId script, std::string_view from, std::string_view to,
                         const Literal& unchosen);

/// Drops the value stored for a property from every attachment of the script.
Movie discardParameter(const Movie& movie, MemberId script, std::string_view key);

} // namespace footlight::movie

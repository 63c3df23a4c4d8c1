#pragma once

#include "model/builder/Rules.h"
#include "model/movie/score/BehaviorEdits.h"

/// Puts rules into a movie, and takes them out again.
namespace footlight::builder {

/// The script's rules, showing the values that this attachment has.
Result<Behavior> openRules(const movie::Movie& movie, movie::AttachmentRef attachment);

/// Adds a behavior to the cast and attaches it to the spans, or if there are none to the frame.
Result<movie::AttachedBehavior> attachNewRules(const movie::Movie& movie, const Behavior& behavior,
                                               const std::string& name, std::span<const SpanId> spans, Frame frame);

/// Rewrites the script of these attachments, and gives them the values that were chosen. Other sprites with the
/// behavior keep their values, and get only those of new parameters. The movie gains any variable that it lacks.
Result<movie::Movie> replaceRules(const movie::Movie& movie, const Behavior& behavior,
                                  std::span<const movie::AttachmentRef> attachments);

} // namespace footlight::builder

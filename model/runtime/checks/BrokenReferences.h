#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"

/// What members, spans and behaviors name and cannot have, each in a sentence. No script is run.
namespace footlight::runtime {

/// Its missing files, and the missing members that a tile map, particles, a button or a
/// video needs.
std::vector<Diagnostic> brokenReferencesOf(const movie::Movie& movie, const movie::Member& member);

/// A text's links to markers that are not there.
std::vector<Diagnostic> brokenLinksOf(const movie::Movie& movie, const movie::Member& member);
/// Names in braces that no variable has, which a text would show as they are.
std::vector<Diagnostic> unknownVariablesOf(const movie::Movie& movie, const movie::Member& member);
std::optional<std::string> missingMemberOf(const movie::Movie& movie, const movie::Span& span);

/// Its script and its parameters. With no `specs`, the stored values are all that is checked.
std::vector<std::string> brokenReferencesOf(const movie::Movie& movie, const movie::Span& span,
                                            const movie::Attachment& attachment, std::span<const PropertySpec> specs);

/// In quotes, without its colon.
std::string labelInWords(const PropertySpec& spec);
/// A sprite goes by its own name, or else by its member's.
std::string spanInWords(const movie::Movie& movie, const movie::Span& span);

/// “Catchable” on “fly”.
std::string behaviorInWords(const movie::Movie& movie, const movie::Span& span, const movie::Member& script);

} // namespace footlight::runtime

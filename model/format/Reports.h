#pragma once

#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"

/// Facts about a movie as JSON, with values in the form that movie.json uses.
namespace footlight::format {

/// The stage, tempo, length and markers, and counts of members, spans and attachments.
std::string movieReport(const movie::Movie& movie);

std::string behaviorReport(const movie::Movie& movie, const std::optional<std::string>& description,
                           const std::optional<std::string>& tooltip, std::span<const PropertySpec> parameters);

} // namespace footlight::format

#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

namespace footlight::runtime {

class MediaSource;

/// Compiles one script without running it.
std::vector<Diagnostic> checkScript(const movie::File& script);

/// What pictures and texts are drawn without. A font that many texts lack is named once.
std::vector<Diagnostic> omissionsIn(const movie::Movie& movie, MediaSource& media);

/// Compiles every script and warns of broken references: all that a new `ProblemFinder` made with these finds.
std::vector<Diagnostic> checkMovie(const movie::Movie& movie, MediaSource* media = nullptr, bool isWholeMovie = true);

} // namespace footlight::runtime

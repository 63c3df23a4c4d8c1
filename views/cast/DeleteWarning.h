#pragma once

#include "model/movie/Movie.h"

#include <QString>

namespace footlight::views {

/// Lists what in the score needs these members, a line to each, in plain text. Empty when nothing does.
QString describeUses(const movie::Movie& movie, const std::vector<MemberId>& members);

} // namespace footlight::views

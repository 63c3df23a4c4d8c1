#pragma once

#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"

#include <functional>

namespace footlight::runtime {

/// A sprite that begins after a frame that holds, where no jump leads.
struct Unreached {
    SpanId sprite;
    Frame hold = 1;
};

using SpecFinder = std::function<std::span<const PropertySpec>(const movie::Span&, const movie::Attachment&)>;

/// Every marker counts as reached, since another movie can go there. None is found in a movie whose scripts work out
/// where they go.
std::vector<Unreached> unreachedSprites(const movie::Movie& movie, const SpecFinder& specsOf);

} // namespace footlight::runtime

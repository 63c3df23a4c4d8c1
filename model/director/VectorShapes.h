#pragma once

#include "model/director/Reader.h"
#include "model/movie/VectorShape.h"

namespace footlight::director {

/// The member's size, which unlike that of a shape of Footlight's takes in its line and a margin.
Size sizeOfVectorShape(const Reader& data);

/// From the member's own data. Throws Damage, also for more than `movie::maxVertices` points.
movie::VectorShape readVectorShape(const Reader& data);

} // namespace footlight::director

#pragma once

#include "model/media/SvgTree.h"

namespace footlight::media {

/// Refuses a drawing whose references, such as `use` and `url(#mask)`, lead too deep, or repeat its elements so often
/// that a small file would take minutes to draw.
Result<void> checkSvgLimits(const SvgNode& root);

} // namespace footlight::media

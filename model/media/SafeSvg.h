#pragma once

#include "model/media/SvgPictures.h"
#include "model/media/SvgTree.h"

#include <QStringList>

namespace footlight::media {

/// Rewrites a drawing so that nothing in it reaches outside it, in words that librsvg 2.54 knows. Gives the things that
/// it had to leave out, such as `the linked picture “a.png”`.
Result<QStringList> makeSafeToDraw(SvgNode& root, EmbeddingRoom& room);

} // namespace footlight::media

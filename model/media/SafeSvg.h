#pragma once

#include "model/base/Result.h"

#include <QByteArray>

namespace footlight::media {

/// Whether the bytes are XML whose root is `svg`.
bool isSvg(const QByteArray& bytes);

/// The same drawing with nothing that could reach outside it: no linked pictures, style sheets or entities.
/// Embedded pictures are kept unless they are SVG themselves.
Result<QByteArray> selfContainedSvg(const QByteArray& bytes);

} // namespace footlight::media

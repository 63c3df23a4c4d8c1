#pragma once

#include "model/base/Result.h"

#include <QImage>

namespace footlight::publish {

/// The picture at that path, or Footlight's own for an empty one, fitted into the middle of a clear square.
Result<QImage> iconAt(const QString& path, int side);

/// The bytes of a file that holds the picture.
std::string encoded(const QImage& image, const char* format = "PNG", int quality = -1);

} // namespace footlight::publish

#pragma once

#include "model/base/Result.h"

#include <QByteArray>

namespace footlight::media {

/// Unpacks gzip or zlib data, and stops once it has `most` bytes.
Result<QByteArray> inflated(QByteArrayView packed, qsizetype most);

} // namespace footlight::media

#pragma once

#include <QImage>

/// Truevision TGA. Qt's plug-in reads only uncompressed files that have a footer, and few programs write those.
namespace footlight::media {

/// Empty unless the bytes begin with a header that makes sense.
QSize tgaSize(const QByteArray& bytes);
/// Null for a damaged file. The caller has checked the size.
QImage decodeTga(const QByteArray& bytes);

} // namespace footlight::media

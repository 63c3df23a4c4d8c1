#pragma once

#include "model/base/Pixels.h"
#include "model/base/Result.h"

#include <QDir>

#include <optional>

/// The pictures inside an SVG, and those that it links to.
namespace footlight::media {

/// What the pictures inside one SVG file may still use up, counting those inside embedded SVGs.
struct EmbeddingRoom {
    std::int64_t pixels = 2 * maxPicturePixels;
    int levels = 4;
};

/// The `data:` link to a picture of any kind, as one that librsvg shows rightly with no plug-in.
Result<QString> plainPictureLink(const QString& dataLink, EmbeddingRoom& room);

/// The name of the file that a link leads to, for messages.
QString linkedFileName(const QString& link);

/// The SVG with the pictures that it links to copied into it, or none if there were none to copy. They are taken only
/// from `folder` and below, so that a stranger's drawing cannot carry off other pictures from this computer.
std::optional<QByteArray> withLinkedPictures(const QByteArray& svg, const QDir& folder);

} // namespace footlight::media

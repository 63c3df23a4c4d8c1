#pragma once

#include "model/movie/Member.h"

#include <QColor>
#include <QImage>

namespace footlight::media {

class MediaCache;

/// A member's picture, shape, text or waveform, centred on a clear image of `size` device-independent pixels. Shapes
/// and waveforms, which have no colour of their own, are drawn in `foreground`. Null for a script, a member of an
/// unknown type and a sound that cannot be read, which have nothing to show but an icon.
QImage thumbnail(const movie::Member& member, MediaCache& media, QSize size, qreal devicePixelRatio = 1,
                 const QColor& foreground = Qt::darkGray);

} // namespace footlight::media

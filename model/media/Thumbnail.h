#pragma once

#include "model/movie/Movie.h"

#include <QColor>
#include <QImage>

namespace footlight::media {

class MediaCache;

/// A member's picture, shape, text, letters or waveform, centered on a clear image of `size` device-independent pixels.
/// Shapes and waveforms, which have no color of their own, are drawn in `foreground`. A transition is shown half way.
/// Null for a script, a camera, a member of an unknown type and a sound that cannot be read; and for a clip, a tile map
/// and particles, which need their movie.
QImage thumbnail(const movie::Member& member, MediaCache& media, QSize size, qreal devicePixelRatio = 1,
                 const QColor& foreground = Qt::darkGray);

/// The same for a member of a movie, those three included. A clip or a transition is shown as it is after
/// `elapsed` frames at the movie's tempo.
QImage thumbnail(const movie::Movie& movie, MemberId id, int elapsed, MediaCache& media, QSize size,
                 qreal devicePixelRatio = 1, const QColor& foreground = Qt::darkGray);

} // namespace footlight::media

#pragma once

#include "model/runtime/scene/SceneChanges.h"

#include <QImage>
#include <QRegion>

class QPainter;

/// Shows what the compositor draws, in Qt's windows and images.
namespace footlight::media {

class MediaCache;

/// Paints the stage's color and its sprites, clipped to the stage. The painter's coordinates are the stage's, under
/// any zoom and device pixel ratio, and only its transform and its clip count.
void paintStage(QPainter& painter, const runtime::DisplayList& picture, MediaCache& media);

/// Paints sprites alone, wherever they lie.
void paintItems(QPainter& painter, std::span<const runtime::DisplayItem> items, MediaCache& media);

/// The stage as an opaque image, `scale` times its own size.
QImage renderStage(const runtime::DisplayList& picture, MediaCache& media, double scale = 1);

QRegion regionOf(const runtime::SceneChanges& changes);

} // namespace footlight::media

#pragma once

#include "model/runtime/scene/SceneChanges.h"

#include <QImage>
#include <QRegion>

class QPainter;

/// Turns display lists into pixels, for the stage, the player and screenshots alike.
namespace footlight::media {

class MediaCache;

/// Paints the stage's color and its sprites, clipped to the stage. The painter's coordinates are the stage's, under
/// any zoom and device pixel ratio; shapes, text and SVG pictures are drawn at the device's true resolution. Sprites
/// outside the painter's clip cost next to nothing. The painter's state is left as it was.
void paintStage(QPainter& painter, const runtime::DisplayList& picture, MediaCache& media);

/// Paints one sprite, wherever it lies. An ink that reads what is behind it does so only when the painter's device is
/// a QImage; `paintStage` has no such limit.
void paintItem(QPainter& painter, const runtime::DisplayItem& item, MediaCache& media);

/// The stage as an opaque image, `scale` times its own size.
QImage renderStage(const runtime::DisplayList& picture, MediaCache& media, double scale = 1);

QRegion regionOf(const runtime::SceneChanges& changes);

} // namespace footlight::media

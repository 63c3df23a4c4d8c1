#pragma once

#include "model/base/Result.h"

#include <QImage>
#include <QPolygon>

#include <optional>

namespace footlight::views {

/// The selected part of a picture. Once it is lifted it floats: it can move on without harming what it passed over.
struct PaintSelection {
    QPolygon outline; ///< Runs between pixels. Empty when nothing is selected.
    QImage lifted; ///< The pixels that float, which fill `bounds()`; null until they are lifted.
    QImage under; ///< The picture without them.

    static PaintSelection of(const QRect& rect);

    bool isEmpty() const { return bounds().isEmpty(); }
    QRect bounds() const;
    bool contains(QPointF point) const;
};

/// A picture as Paint works on it. Every image in it is in `format`.
struct Artwork {
    static constexpr QImage::Format format = QImage::Format_ARGB32_Premultiplied;

    QImage image;
    std::optional<QPoint> chosenRegPoint; ///< None while it follows the center.
    PaintSelection selection;

    QPoint regPoint() const { return chosenRegPoint.value_or(QPoint(image.width() / 2, image.height() / 2)); }
};

enum class Turn { FlipHorizontal, FlipVertical, Right, Left };

QImage clearImage(QSize size);

/// The selected pixels, on a clear ground the size of the selection's bounds.
QImage selectedPixels(const Artwork& art);
Artwork withoutSelectedPixels(Artwork art);
Artwork withSelectionMoved(Artwork art, QPoint by, bool leavesCopy);
/// Floats `pixels` over the picture as its selection. The canvas grows if they are larger than it.
Result<Artwork> withPasted(Artwork art, const QImage& pixels, QPoint corner);
/// Turns the selection about its center, or else the whole picture with its registration point.
Artwork turned(Artwork art, Turn turn);

/// Makes `rect` the whole picture, cutting or adding clear pixels. The registration point stays on its pixel.
Result<Artwork> withCanvas(const Artwork& art, const QRect& rect);
/// Cuts off the clear margins.
Result<Artwork> trimmed(const Artwork& art);

} // namespace footlight::views

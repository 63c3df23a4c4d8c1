#include "views/paint/Artwork.h"

#include "model/base/Pixels.h"

#include <QCoreApplication>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace footlight::views {

namespace {

/// Draws the floating pixels on what is under them.
Artwork withSelectionShown(Artwork art)
{
    art.image = art.selection.under;
    QPainter(&art.image).drawImage(art.selection.bounds().topLeft(), art.selection.lifted);
    return art;
}

Artwork withSelectionLifted(Artwork art, bool leavesCopy)
{
    art.selection.under = leavesCopy ? art.image : withoutSelectedPixels(art).image;
    art.selection.lifted = selectedPixels(art);
    return art;
}

/// Where a turn takes the points of an image of this size.
QTransform mapOfTurn(Turn turn, QSize size)
{
    const QTransform maps[] = {QTransform::fromScale(-1, 1), QTransform::fromScale(1, -1), QTransform().rotate(90),
                               QTransform().rotate(-90)};
    return QImage::trueMatrix(maps[static_cast<int>(turn)], size.width(), size.height());
}

QImage turnedImage(const QImage& image, Turn turn)
{
    return image.transformed(mapOfTurn(turn, image.size()));
}

} // namespace

PaintSelection PaintSelection::of(const QRect& rect)
{
    return {.outline = QPolygon(rect)};
}

QRect PaintSelection::bounds() const
{
    return outline.boundingRect().adjusted(0, 0, -1, -1);
}

bool PaintSelection::contains(QPointF point) const
{
    return QPolygonF(outline).containsPoint(point, Qt::WindingFill);
}

QImage clearImage(QSize size)
{
    QImage image(size, Artwork::format);
    image.fill(Qt::transparent);
    return image;
}

QImage selectedPixels(const Artwork& art)
{
    if (art.selection.isEmpty() || !art.selection.lifted.isNull())
        return art.selection.lifted;
    QImage pixels = clearImage(art.selection.bounds().size());
    QPainter painter(&pixels);
    painter.translate(-art.selection.bounds().topLeft());
    painter.setClipRegion(QRegion(art.selection.outline, Qt::WindingFill));
    painter.drawImage(0, 0, art.image);
    painter.end();
    return pixels;
}

Artwork withoutSelectedPixels(Artwork art)
{
    if (art.selection.lifted.isNull()) {
        QPainter painter(&art.image);
        painter.setClipRegion(QRegion(art.selection.outline, Qt::WindingFill));
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(art.selection.bounds(), Qt::transparent);
    } else {
        art.image = art.selection.under;
    }
    art.selection = {};
    return art;
}

Artwork withSelectionMoved(Artwork art, QPoint by, bool leavesCopy)
{
    if (art.selection.isEmpty() || by.isNull())
        return art;
    art = withSelectionLifted(std::move(art), leavesCopy);
    art.selection.outline.translate(by);
    return withSelectionShown(std::move(art));
}

Result<Artwork> withPasted(Artwork art, const QImage& pixels, QPoint corner)
{
    QRect place(corner, pixels.size());
    if (const QSize needed = art.image.size().expandedTo(pixels.size()); needed != art.image.size()) {
        Result<Artwork> grown = withCanvas(art, {QPoint(), needed});
        if (!grown)
            return grown;
        art = *grown;
    }
    place.moveTo(std::clamp(place.x(), 0, art.image.width() - place.width()),
                 std::clamp(place.y(), 0, art.image.height() - place.height()));
    art.selection = PaintSelection::of(place);
    art.selection.lifted = pixels.convertToFormat(Artwork::format);
    art.selection.lifted.setDevicePixelRatio(1);
    art.selection.under = art.image;
    return withSelectionShown(std::move(art));
}

Artwork turned(Artwork art, Turn turn)
{
    if (art.selection.isEmpty()) {
        const QPointF reg = mapOfTurn(turn, art.image.size()).map(art.regPoint() + QPointF(0.5, 0.5));
        if (art.chosenRegPoint)
            art.chosenRegPoint = QPoint(qFloor(reg.x()), qFloor(reg.y()));
        art.image = turnedImage(art.image, turn);
        return art;
    }
    art = withSelectionLifted(std::move(art), false);
    PaintSelection& selection = art.selection;
    const QRect before = selection.bounds();
    selection.lifted = turnedImage(selection.lifted, turn);
    const QSize spare = before.size() - selection.lifted.size();
    selection.outline = mapOfTurn(turn, before.size())
                            .map(selection.outline.translated(-before.topLeft()))
                            .translated(before.topLeft() + QPoint(spare.width() / 2, spare.height() / 2));
    return withSelectionShown(std::move(art));
}

Result<Artwork> withCanvas(const Artwork& art, const QRect& rect)
{
    if (rect.isEmpty() || !Pixels::isWithinLimits({rect.width(), rect.height()})) {
        return Error{QCoreApplication::translate(
                         "Artwork", "A picture can be from 1 to %1 pixels a side, and at most %2 megapixels.")
                         .arg(maxPictureSide)
                         .arg(maxPicturePixels >> 20)
                         .toStdString()};
    }
    if (rect == art.image.rect())
        return art;
    return Artwork{.image = art.image.copy(rect), .chosenRegPoint = art.regPoint() - rect.topLeft()};
}

Result<Artwork> trimmed(const Artwork& art)
{
    QRect painted;
    for (int y = 0; y < art.image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(art.image.constScanLine(y));
        int first = 0;
        int end = art.image.width();
        while (first < end && qAlpha(row[first]) == 0)
            ++first;
        while (first < end && qAlpha(row[end - 1]) == 0)
            --end;
        if (first < end)
            painted |= QRect(first, y, end - first, 1);
    }
    if (painted.isEmpty())
        return Error{
            QCoreApplication::translate("Artwork", "The picture is blank, so nothing would be left.").toStdString()};
    return withCanvas(art, painted);
}

} // namespace footlight::views

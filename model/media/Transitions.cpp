#include "model/media/Transitions.h"

#include "model/media/TransitionPieces.h"

#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace footlight::media {

namespace {

/// A cell's turn to change is a number of this many bits.
constexpr int turnBits = 10;
constexpr std::uint32_t turnCount = 1U << turnBits;

/// Bits that look random, and are always the same for a cell.
std::uint32_t scatteredBits(std::uint32_t column, std::uint32_t row)
{
    std::uint32_t bits = (row << 16) + column + 1;
    bits *= 0x9e3779b1U;
    bits ^= bits >> 15;
    bits *= 0x85ebca77U;
    bits ^= bits >> 13;
    bits *= 0x9e3779b1U;
    return bits ^ (bits >> 16);
}

/// The order of an 8 by 8 ordered dither, in which each cell is far from those just before it.
std::uint32_t patternedTurn(std::uint32_t column, std::uint32_t row)
{
    const auto spread = [](std::uint32_t bits) { return (bits & 1) << 4 | (bits & 2) << 1 | (bits & 4) >> 2; };
    return (spread(column ^ row) << 1 | spread(row)) << (turnBits - 6);
}

/// For each cell of a row, which bits of its pixels are the new picture's by turn `now`.
void markChangedCells(std::vector<QRgb>& cells, TransitionFamily family, std::uint32_t row, std::uint32_t now)
{
    const auto ifDue = [now](std::uint32_t turn, QRgb bits) { return turn % turnCount < now ? bits : 0; };
    const auto mark = [&cells](auto bitsAt) {
        for (std::size_t column = 0; column < cells.size(); ++column)
            cells[column] = bitsAt(static_cast<std::uint32_t>(column));
    };
    if (family == TransitionFamily::Patterns) {
        mark([&](std::uint32_t column) { return ifDue(patternedTurn(column, row), ~0U); });
    } else if (family == TransitionFamily::Bits) {
        mark([&](std::uint32_t column) {
            const std::uint32_t turns = scatteredBits(column, row);
            return ifDue(turns, 0xffff0000) | ifDue(turns >> turnBits, 0xff00) | ifDue(turns >> 2 * turnBits, 0xff);
        });
    } else {
        mark([&](std::uint32_t column) { return ifDue(scatteredBits(column, row), ~0U); });
    }
}

/// Changes the cells of `frame` whose turn has come to those of `to`, in which the frame lies at `corner`.
void dissolveInto(QImage& frame, const QImage& to, QPoint corner, const TransitionType& type, int chunk,
                  double progress)
{
    constexpr int smallestBox = 16;
    const int side = type.family == TransitionFamily::Boxes ? smallestBox + chunk - 1 : chunk;
    const auto cellAt = [&](int pixel, int chunks) {
        return chunks == 0 ? 0 : static_cast<int>((pixel + 0.5) / (to.devicePixelRatio() * side * chunks));
    };
    const int width = frame.width();
    std::vector<int> columns(width);
    for (int x = 0; x < width; ++x)
        columns[x] = cellAt(x, type.direction.x());

    std::vector<QRgb> cells(columns.back() + 1);
    int markedRow = -1;
    for (int y = 0; y < frame.height(); ++y) {
        if (const int row = cellAt(y, type.direction.y()); row != markedRow) {
            markChangedCells(cells, type.family, row, static_cast<std::uint32_t>(progress * turnCount));
            markedRow = row;
        }
        auto* line = reinterpret_cast<QRgb*>(frame.scanLine(y));
        const QRgb* fresh = reinterpret_cast<const QRgb*>(to.constScanLine(corner.y() + y)) + corner.x();
        for (int x = 0; x < width; ++x)
            line[x] ^= (line[x] ^ fresh[x]) & cells[columns[x]];
    }
}

/// The `pixels` of the two pictures mixed, for an area of `size` on the stage. Working in the pictures' own pixels
/// leaves no seams at any zoom.
QImage transitionFrame(const QImage& from, const QImage& to, const QRect& pixels, QSize size,
                       const movie::Transition& transition, double progress)
{
    const TransitionType& type = transitionType(transition.type);
    const int chunk = std::clamp(transition.chunkSize, 1, movie::maxChunkSize);
    QImage frame = from.copy(pixels).convertToFormat(QImage::Format_RGB32);
    if (frame.isNull())
        return frame;
    frame.setDevicePixelRatio(1);
    const std::vector<TransitionPiece> pieces = transitionPieces(type, size, chunk, progress);
    if (pieces.empty()) {
        dissolveInto(frame, to.convertToFormat(QImage::Format_RGB32), pixels.topLeft(), type, chunk, progress);
        return frame;
    }

    const auto pixelAt = [&](QPoint point) {
        return QPoint(qRound(1.0 * point.x() * pixels.width() / size.width()),
                      qRound(1.0 * point.y() * pixels.height() / size.height()));
    };
    const auto pixelsOf = [&](const QRect& rect) {
        return QRect(pixelAt(rect.topLeft()), pixelAt(rect.bottomRight() + QPoint(1, 1)) - QPoint(1, 1));
    };
    QPainter painter(&frame);
    for (const TransitionPiece& piece : pieces) {
        const bool isScaled = piece.target.size() != piece.source.size();
        const QRect source = pixelsOf(piece.source);
        const QRect target = isScaled ? pixelsOf(piece.target) : QRect(pixelAt(piece.target.topLeft()), source.size());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, isScaled);
        if (!target.isEmpty())
            painter.drawImage(target, piece.isNew ? to : from, source.translated(pixels.topLeft()));
    }
    painter.end();
    return frame;
}

} // namespace

void paintTransition(QPainter& painter, const QImage& from, const QImage& to, const QRect& area,
                     const movie::Transition& transition, double progress)
{
    const double zoom = to.devicePixelRatio();
    const QTransform toPixels = QTransform::fromScale(zoom, zoom);
    const QRect pixels = toPixels.mapRect(QRectF(area)).toAlignedRect() & to.rect();
    if (area.isEmpty() || pixels.isEmpty())
        return;
    const QRectF place = toPixels.inverted().mapRect(QRectF(pixels));
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (progress > 0 && progress < 1)
        painter.drawImage(place, transitionFrame(from, to, pixels, area.size(), transition, progress));
    else
        painter.drawImage(place, progress >= 1 ? to : from, pixels);
    painter.restore();
}

} // namespace footlight::media

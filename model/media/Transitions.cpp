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

/// Bits that look random, and are always the same for a number.
std::uint32_t scatteredBits(std::uint32_t number)
{
    std::uint32_t bits = (number + 1) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca77U;
    bits = (bits ^ bits >> 13) * 0x9e3779b1U;
    return bits ^ bits >> 16;
}

/// The order of an 8 by 8 ordered dither, in which each cell is far from those just before it.
std::uint32_t patternedTurn(std::uint32_t column, std::uint32_t row)
{
    const auto spread = [](std::uint32_t bits) { return (bits & 1) << 4 | (bits & 2) << 1 | (bits & 4) >> 2; };
    return (spread(column ^ row) << 1 | spread(row)) << (turnBits - 6);
}

/// Says for each cell of a dissolve which bits of its pixels are the new picture's. Working that out for every cell of
/// a large stage would be too slow, so each row is some stretch of one table.
class DissolveMask {
public:
    DissolveMask(TransitionFamily family, std::uint32_t columns, double progress)
        : m_isPatterned(family == TransitionFamily::Patterns)
        , m_columns(columns)
        , m_table(m_isPatterned ? patternSide * columns : rowStarts + columns)
    {
        const auto now = static_cast<std::uint32_t>(progress * turnCount);
        const auto ifDue = [now](std::uint32_t turn, QRgb bits) { return turn % turnCount < now ? bits : 0; };
        for (std::uint32_t index = 0; index < m_table.size(); ++index) {
            const std::uint32_t turns
                = m_isPatterned ? patternedTurn(index % columns, index / columns) : scatteredBits(index);
            m_table[index]
                = family == TransitionFamily::Bits
                      ? ifDue(turns, 0xffff0000) | ifDue(turns >> turnBits, 0xff00) | ifDue(turns >> 2 * turnBits, 0xff)
                      : ifDue(turns, ~0U);
        }
    }

    const QRgb* row(std::uint32_t number) const
    {
        return &m_table[m_isPatterned ? number % patternSide * m_columns : scatteredBits(number) % rowStarts];
    }

private:
    static constexpr std::size_t patternSide = 8;
    static constexpr std::size_t rowStarts = 32768;

    bool m_isPatterned;
    std::size_t m_columns;
    std::vector<QRgb> m_table;
};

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

    const DissolveMask mask(type.family, columns.back() + 1, progress);
    for (int y = 0; y < frame.height(); ++y) {
        const QRgb* cells = mask.row(cellAt(y, type.direction.y()));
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
        // Smoothing costs too much over more pixels than this, where the picture shrinks least and needs it least.
        constexpr double mostSmoothed = 400'000;
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              isScaled && 1.0 * target.width() * target.height() < mostSmoothed);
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

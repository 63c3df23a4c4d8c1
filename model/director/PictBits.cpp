#include "model/director/PictBits.h"

#include "model/base/Pixels.h"
#include "model/base/Translation.h"
#include "model/director/Bitmaps.h"
#include <bit>

namespace footlight::director {

namespace {

/// The ways of packing other than in runs.
constexpr int unpackedRows = 1;
constexpr int withoutSpareByte = 2;

} // namespace

PictBits::PictBits(PictCursor& cursor, bool isDirect)
{
    const int first = cursor.word();
    m_pitch = first & 0x7fff;
    bounds = cursor.take(8).rect(0);
    if (first >= 0x8000) {
        const Reader map = cursor.take(36);
        m_packing = map.u16(2);
        m_depth = map.u16(18);
        m_planes = map.u16(20);
    }
    if (first >= 0x8000 && !isDirect) {
        const Reader head = cursor.take(8);
        const bool isInOrder = head.u16(4) >= 0x8000;
        const Reader table = cursor.take(8 * static_cast<std::size_t>(std::max(head.s16(6) + 1, 0)));
        for (std::size_t at = 0; at < table.size(); at += 8) {
            const std::size_t index = (isInOrder ? at / 8 : table.u16(at)) & 0xff;
            m_colors.resize(std::max(m_colors.size(), index + 1), 0xff000000);
            m_colors[index] = table.wideColor(at + 2).argb();
        }
    }
    if (bounds.size().isEmpty() || !Pixels::isWithinLimits(bounds.size()) || !std::has_single_bit(m_depth)
        || m_depth > 32 || m_pitch * 8 < bounds.width() * m_depth || m_pitch > bounds.width() * m_depth / 8 + 64
        || (m_depth == 32 && m_planes != 3 && m_planes != 4))
        cursor.bytes.fail(translated("the size of a bitmap in it makes no sense"));
}

QImage PictBits::pixels(PictCursor& cursor, bool mayBePacked) const
{
    const auto width = static_cast<std::size_t>(bounds.width());
    const bool isWide = mayBePacked && m_pitch >= 8;
    const bool isTight = isWide && m_depth == 32 && m_packing == withoutSpareByte;
    const bool isPacked = isWide && !isTight && (m_depth <= 8 || m_packing != unpackedRows);
    const bool isPlanar = isPacked && m_depth == 32;
    const std::size_t size = isPlanar ? width * m_planes : isTight ? width * 3 : m_pitch;
    // Two bytes unpack to 128 at most, and three to 256.
    if (!cursor.bytes.has(cursor.at, size * bounds.height() / (isPacked ? 86 : 1)))
        cursor.bytes.fail(translated("a bitmap in it is cut short"));
    QImage image(bounds.width(), bounds.height(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        const std::string bytes = row(cursor, isPacked, size);
        const Reader stored = cursor.bytes.alike(bytes);
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (std::size_t x = 0; x < width; ++x)
            line[x] = isTight ? stored.color(3 * x, 3 * x + 1, 3 * x + 2).argb() : colorAt(stored, x, isPlanar);
    }
    return image;
}

std::string PictBits::row(PictCursor& cursor, bool isPacked, std::size_t size) const
{
    if (!isPacked)
        return std::string(cursor.take(size).bytes());
    const Reader packed = cursor.take(m_pitch > 250 ? cursor.word() : cursor.take(1).u8(0));
    const std::size_t unit = m_depth == 16 ? 2 : 1;
    std::string bytes;
    for (std::size_t at = 0; packed.has(at, 2) && bytes.size() < size;) {
        const auto control = static_cast<std::size_t>(packed.u8(at++));
        if (control == 128)
            continue;
        const std::size_t count = control < 128 ? (control + 1) * unit : unit;
        for (std::size_t times = control < 128 ? 1 : 257 - control; times > 0; --times)
            bytes += packed.from(at).bytes().substr(0, count);
        at += count;
    }
    bytes.resize(size);
    return bytes;
}

QRgb PictBits::colorAt(const Reader& row, std::size_t x, bool isPlanar) const
{
    if (m_depth <= 8) {
        const std::size_t index = row.u8(x * m_depth / 8) >> (8 - m_depth - x * m_depth % 8) & ((1 << m_depth) - 1);
        return index < m_colors.size() ? m_colors[index] : 0xff000000;
    }
    if (m_depth == 16)
        return colorOfFifteenBits(row.u16(2 * x));
    // QuickDraw takes no notice of alpha.
    const std::size_t step = isPlanar ? bounds.width() : 1;
    const std::size_t red = isPlanar ? (m_planes - 3) * step + x : 4 * x + 1;
    return row.color(red, red + step, red + 2 * step).argb();
}

} // namespace footlight::director

#pragma once

#include "model/director/Reader.h"
#include <QImage>

namespace footlight::director {

/// A place in a QuickDraw picture, which is read in order.
struct PictCursor {
    /// Throws Damage past the end.
    Reader take(std::size_t count) { return bytes.part(std::exchange(at, at + count), count); }
    int word() { return take(2).u16(0); }
    /// Passes a region or a polygon, whose size counts itself.
    void skipSized() { take(std::max(bytes.u16(at), 2)); }

    Reader bytes;
    std::size_t at = 0;
};

/// Reads a bitmap or a pixel map, from its row's length up to the end of its colors.
class PictBits {
public:
    /// A direct one has no table of colors. Throws Damage.
    PictBits(PictCursor& cursor, bool isDirect);

    /// Reads the rows. Throws Damage.
    QImage pixels(PictCursor& cursor, bool mayBePacked) const;

    Rect bounds;

private:
    std::string row(PictCursor& cursor, bool isPacked, std::size_t size) const;
    QRgb colorAt(const Reader& row, std::size_t x, bool isPlanar) const;

    std::size_t m_pitch = 0;
    int m_packing = 0;
    std::size_t m_depth = 1;
    std::size_t m_planes = 1;
    std::vector<QRgb> m_colors{0xffffffff, 0xff000000};
};

} // namespace footlight::director

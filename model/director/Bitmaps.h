#pragma once

#include "model/director/MemberRecord.h"
#include "model/director/Palettes.h"

class QImage;

namespace footlight::director {

/// What a bitmap member's record says of it.
struct BitmapHeader {
    explicit BitmapHeader(const MemberRecord& record);

    Size size;
    Point regPoint;
    int pitch = 0; ///< Bytes in a row.
    int depth = 1;
    bool usesAlpha = false;
    Slot palette{-1, macPaletteId}; ///< Cast -1 is the bitmap's own.
};

/// A PNG file of Director's own pixels. Throws Damage.
std::string pictureOfPixels(const BitmapHeader& header, const Reader& stored, const Palette& palette);

/// A PNG file of a picture file that Director kept, with the alpha that it kept apart; or the file as it is, if that
/// hides nothing. Throws Damage.
std::string pictureWithAlpha(std::string_view file, Size size, const Reader& alpha);

/// Five bits each of red, green and blue, as opaque ARGB.
std::uint32_t colorOfFifteenBits(int bits);

/// Throws Damage.
std::string pngOf(const QImage& image);

/// An SVG file with nothing in it.
std::string blankPicture(Size size);

} // namespace footlight::director

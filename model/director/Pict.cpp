#include "model/director/Pict.h"

#include "model/base/Translation.h"
#include "model/director/Bitmaps.h"
#include "model/director/PictBits.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include <QPainter>

namespace footlight::director {

namespace {

bool isFirstPictVersion(const Reader& bytes)
{
    return bytes.u16(10) == 0x1101;
}

class PictPainter {
public:
    PictPainter(const Reader& bytes, const Notebook& notes)
        : m_cursor{bytes, 10}
        , m_notes(notes)
        , m_frame(bytes.rect(2))
        , m_space(m_frame)
    {
    }

    QImage paint()
    {
        constexpr int end = 0xff;
        const bool hasShortCodes = isFirstPictVersion(m_cursor.bytes);
        for (int code = 0; code != end && m_cursor.bytes.has(m_cursor.at);) {
            code = hasShortCodes ? m_cursor.take(1).u8(0) : m_cursor.word();
            follow(code);
            m_cursor.at += hasShortCodes ? 0 : m_cursor.at % 2;
        }
        return m_canvas;
    }

private:
    void follow(int code)
    {
        if (code == 0x90 || code == 0x91 || (code >= 0x98 && code <= 0x9b)) {
            drawBits(code);
        } else if (code == 0x8200) {
            drawCompressed(m_cursor.take(m_cursor.take(4).u32(0)));
        } else if (code == 0xc00) {
            // A picture of another resolution draws in a space of its own.
            if (const Reader header = m_cursor.take(24); header.s16(0) == -2 && !header.rect(12).isEmpty())
                m_space = header.rect(12);
        } else {
            skip(code);
            noteDrawing(code);
        }
    }

    void noteDrawing(int code) const
    {
        // What follows a compressed picture is a message for computers that cannot show it.
        if (m_hasCompressed)
            return;
        if (code >= 0x28 && code <= 0x2b)
            m_notes.dropped(translated("the text in the picture is left out"));
        else if ((code >= 0x20 && code <= 0x23) || (code >= 0x30 && code <= 0x8f))
            m_notes.dropped(translated("the lines and shapes in the picture are left out"));
    }

    void skip(int code)
    {
        // Below zero, so many bytes come before a text and its length.
        constexpr int sizes[] = {0, 0, 8, 2, 1, 2, 4, 4, 2, 8, 8, 4, 4, 2, 4, 4, 8, 1, 0,  0,  0,  2,
                                 2, 0, 0, 0, 6, 6, 0, 6, 0, 6, 8, 4, 6, 2, 0, 0, 0, 0, -4, -1, -1, -2};
        const auto isIn = [code](int first, int last) { return code >= first && code <= last; };
        if (code == 0x01 || isIn(0x70, 0x77) || isIn(0x80, 0x87)) {
            m_cursor.skipSized();
        } else if (isIn(0x12, 0x14)) {
            skipPattern();
        } else if (isIn(0x24, 0x27) || isIn(0x2c, 0x2f) || isIn(0x92, 0x9f) || isIn(0xa1, 0xaf)) {
            m_cursor.take(code == 0xa1 ? 2 : 0);
            m_cursor.take(m_cursor.word());
        } else if (code < std::ssize(sizes)) {
            m_cursor.take(std::abs(sizes[code]));
            m_cursor.take(sizes[code] < 0 ? m_cursor.take(1).u8(0) : 0);
        } else if (code < 0x70) {
            // The second eight of each kind use the rectangle before, and an arc has two angles.
            m_cursor.take((code % 16 < 8 ? 8 : 0) + (code >= 0x60 ? 4 : 0));
        } else if (isIn(0xd0, 0xfe) || code >= 0x8100) {
            m_cursor.take(m_cursor.take(4).u32(0));
        } else {
            m_cursor.take(code == 0xa0 ? 2 : code < 0x8000 ? code / 256 * 2 : 0);
        }
    }

    void skipPattern()
    {
        constexpr int dithered = 2;
        if (m_cursor.take(10).u16(0) == dithered)
            m_cursor.take(6);
        else
            PictBits(m_cursor, false).pixels(m_cursor, true);
    }

    void drawBits(int code)
    {
        const bool isDirect = code >= 0x9a;
        m_cursor.take(isDirect ? 4 : 0);
        const PictBits bits(m_cursor, isDirect);
        const Reader places = m_cursor.take(18);
        if (code % 2 != 0) {
            m_cursor.skipSized();
            m_notes.approximated(translated("a bitmap in the picture is drawn without its mask"));
        }
        const QImage image = bits.pixels(m_cursor, code >= 0x98);
        if (!m_hasCompressed)
            draw(image, media::toQt(places.rect(0)).translated(-bits.bounds.left, -bits.bounds.top), places.rect(8));
    }

    /// QuickTime's, of which JPEG and the other formats of files can be read. A tall one comes in bands.
    void drawCompressed(const Reader& data)
    {
        const Reader description = data.from(68 + data.u32(38) + data.u32(64));
        const QByteArray file = media::borrowedBytes(description.from(description.u32(0)).bytes());
        const Result<Size> size = media::measureRaster(file);
        if (size)
            spend(*size);
        const Result<QImage> image = size ? media::decodeRaster(file) : size.error();
        m_hasCompressed = true;
        if (image)
            draw(*image, image->rect(), Rect::at({data.s16(26), data.s16(30)}, *size));
        else
            m_notes.dropped(translated("what QuickTime compressed in the picture is left out"));
    }

    void draw(const QImage& image, const QRect& source, const Rect& target)
    {
        if (m_canvas.isNull()) {
            spend(m_frame.size());
            m_canvas = QImage(media::toQt(m_frame.size()), QImage::Format_ARGB32_Premultiplied);
            if (m_canvas.isNull())
                throw Damage(translated("there is not enough memory for the picture"));
            m_canvas.fill(Qt::transparent);
        }
        const Rect whole = Rect::at({}, m_frame.size());
        const Rect place = Transform::fitting(RectF::of(m_space), RectF::of(whole)).bounds(RectF::of(target)).snapped();
        spend(place.intersected(whole).size());
        QPainter painter(&m_canvas);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < source.width());
        painter.drawImage(media::toQt(place), image, source);
    }

    /// A few bytes can ask for a vast picture, any number of times.
    void spend(Size size)
    {
        constexpr std::int64_t freePixels = 1 << 20;
        constexpr std::int64_t pixelsAByte = 2048;
        m_spent += std::int64_t{size.width} * size.height;
        if (m_spent > freePixels + pixelsAByte * std::ssize(m_cursor.bytes.bytes()))
            m_cursor.bytes.fail(translated("it draws far more than it holds"));
    }

    PictCursor m_cursor;
    const Notebook& m_notes;
    Rect m_frame;
    Rect m_space;
    QImage m_canvas;
    bool m_hasCompressed = false;
    std::int64_t m_spent = 0;
};

} // namespace

bool isPict(const Reader& bytes)
{
    return bytes.has(10, 4) && (isFirstPictVersion(bytes) || bytes.u32(10) == 0x001102ff);
}

std::string pictureOfPict(const Reader& bytes, const Notebook& notes)
{
    if (!isPict(bytes))
        bytes.fail(translated("it is not a PICT"));
    const Size size = bytes.rect(2).size();
    if (size.isEmpty() || !Pixels::isWithinLimits(size))
        bytes.fail(translated("it says that it is %1 × %2", size.width, size.height));
    const QImage image = PictPainter(bytes, notes).paint();
    return image.isNull() ? blankPicture(size) : pngOf(image);
}

} // namespace footlight::director

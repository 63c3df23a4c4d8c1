#include "model/director/DrawnText.h"

#include "model/base/Pixels.h"
#include "model/base/Translation.h"

#include <QBuffer>
#include <QImage>

namespace footlight::director {

std::string pictureOfRichText(const MemberRecord& record)
{
    constexpr int newColor = 0x1f;
    const Reader chunk = record.media("RTE2", "text's picture");
    const Size size{chunk.u16(0), chunk.u16(2)};
    const int bits = chunk.u16(4);
    if (size.isEmpty() || !Pixels::isWithinLimits(size) || bits < 1 || bits > 4 || !chunk.has(6, size.height))
        throw Damage(translated("the picture of its text is damaged"));
    record.file.container.spend(static_cast<std::size_t>(size.width) * size.height / 16);
    const int solid = (1 << bits) - 1;
    Color color = record.data.has(25, 3) ? record.data.color(25, 26, 27) : black;
    QImage image(size.width, size.height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    Point pen;
    for (std::size_t at = 6; chunk.has(at) && pen.y < image.height();) {
        const int level = chunk.u8(at++);
        if (level == newColor) {
            color = chunk.color(at, at + 1, at + 2);
            at += 3;
            continue;
        }
        const int count = level == 0 || level == solid ? chunk.u8(at++) : 1;
        if (level == 0 && count == 0)
            pen = {0, pen.y + 1};
        for (const int end = std::min(pen.x + count, size.width); pen.x < end; ++pen.x)
            image.setPixel(pen.x, pen.y,
                           qRgba(color.red, color.green, color.blue, std::min(level, solid) * 255 / solid));
    }
    QBuffer file;
    image.save(&file, "png");
    return file.data().toStdString();
}

} // namespace footlight::director

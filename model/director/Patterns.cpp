#include "model/director/Patterns.h"

#include "model/base/Translation.h"
#include "model/director/Bitmaps.h"
#include "model/director/MediaMembers.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/movie/VectorGeometry.h"
#include <QPainter>

namespace footlight::director {

namespace {

/// Director's patterns are not described anywhere. These are shades from dark to light, and then hatchings.
bool isInked(int pattern, int x, int y)
{
    constexpr int shades = 15;
    if (pattern <= shades + 1) {
        constexpr int order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
        return order[y % 4][x % 4] < shades + 2 - pattern;
    }
    const int index = pattern - shades - 2;
    constexpr std::pair<int, int> lines[] = {{4, 1}, {4, 2}, {8, 1}, {8, 2}, {8, 4}};
    const int period = lines[index / 8 % 5].first;
    const int thickness = lines[index / 8 % 5].second;
    const auto isOn = [&](int place) { return place % period < thickness; };
    const bool across = isOn(y);
    const bool down = isOn(x);
    const bool rising = isOn(x + y);
    const bool falling = isOn(x + 8 - y);
    const bool kinds[]
        = {across, down, rising, falling, across || down, rising || falling, across && down, across != down};
    return kinds[index % 8];
}

QImage ownPattern(int pattern)
{
    const bool isTile = pattern >= firstTile;
    QImage image(8, 8, QImage::Format_RGB32);
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x)
            image.setPixel(
                x, y, isInked(pattern, x, y) ? (isTile ? 0xff999999 : 0xff000000) : (isTile ? 0xffcccccc : 0xffffffff));
    }
    return image;
}

/// The part of a bitmap that the movie chose for a tile. Null if it chose none.
QImage chosenTile(const SourceFile& file, Draft& draft, int pattern)
{
    const bool hasCasts = file.config.version > 4;
    const std::size_t size = hasCasts ? 16 : 14;
    const Reader table = file.container.child(Container::movieOwner, "VWTL", "list of tiles");
    if (pattern < firstTile || !table.has((pattern - firstTile) * size, size))
        return {};
    const Reader entry = table.part((pattern - firstTile) * size, size);
    const movie::Member* member = draft.movie.member(draft.memberAt(hasCasts ? entry.slot(4) : Slot{1, entry.s16(4)}));
    const auto* bitmap = member ? member->as<movie::Bitmap>() : nullptr;
    const Result<QImage> image
        = media::decodeRaster(bitmap ? media::borrowedBytes(bitmap->file.contents()) : QByteArray());
    const QRect part = image ? media::toQt(entry.rect(size - 8)) & image->rect() : QRect();
    return part.isEmpty() ? QImage() : image->copy(part);
}

QImage filledShape(movie::ShapeKind kind, Size size, const QImage& pattern)
{

    QImage image(media::toQt(size), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pattern);
    const double radius = kind == movie::ShapeKind::RoundRect ? movie::roundRectRadius : 0;
    if (kind == movie::ShapeKind::Oval)
        painter.drawEllipse(QRectF(image.rect()));
    else
        painter.drawRoundedRect(QRectF(image.rect()), radius, radius);
    painter.end();
    return image;
}

/// For each member, how many frames its sprites have each width and height.
using SizeTally = std::map<MemberId, std::map<std::pair<int, int>, std::int64_t>>;

SizeTally sizesInScore(const Draft& draft)
{
    SizeTally tally;
    for (const movie::Span* span : draft.movie.score().spans()) {
        int end = span->length();
        for (auto keyframe = span->keyframes.rbegin(); keyframe != span->keyframes.rend(); ++keyframe) {
            const int length = std::exchange(end, keyframe->offset) - keyframe->offset;
            if (const movie::Pose& pose = keyframe->pose; pose.size && draft.patterns.contains(pose.member))
                tally[pose.member][{pose.size->width, pose.size->height}] += length;
        }
    }
    return tally;
}

} // namespace

void drawPatterns(const SourceFile& file, Draft& draft)
{
    std::int64_t pixelsLeft = 32 << 20;
    SizeTally tally = sizesInScore(draft);
    std::map<int, QImage> tiles;
    for (const auto& [id, pattern] : draft.patterns) {
        const movie::Member* found = draft.movie.member(id);
        if (!found || !found->as<movie::Shape>())
            continue;
        movie::Member member = *found;
        const movie::Shape shape = *member.as<movie::Shape>();
        const Notebook notes = draft.notesOn(member);
        const auto& sizes = tally[id];
        const auto usual = std::ranges::max_element(sizes, {}, [](const auto& each) { return each.second; });
        const Size size = sizes.empty() ? shape.size : Size{usual->first.first, usual->first.second};
        const std::int64_t area = std::int64_t{size.width} * size.height;
        if (size.isEmpty() || !Pixels::isWithinLimits(size) || area > pixelsLeft) {
            notes.approximated(translated("it is filled with a plain color in place of pattern %1", pattern));
            continue;
        }
        pixelsLeft -= area;
        try {
            if (!tiles.contains(pattern))
                tiles[pattern] = chosenTile(file, draft, pattern);
            const QImage& tile = tiles[pattern];
            const QImage image = filledShape(shape.kind, size, tile.isNull() ? ownPattern(pattern) : tile);
            member.content = movie::Bitmap{.file = fileFor(member, "png", pngOf(image)), .regPoint = Point()};
            notes.approximated(
                tile.isNull()
                    ? translated("it has become a picture, with a pattern of Footlight's in place of pattern %1",
                                 pattern)
                    : translated("it has become a picture, whose tiles stretch when its sprite is resized"));
            if (const Result<void> done = draft.movie.put(std::move(member)); !done)
                throw Damage(done.error().message);
        } catch (const Damage& damage) {
            notes.add(Note::Kind::Damaged, damage.what());
        }
    }
}

} // namespace footlight::director

#include "model/director/Patterns.h"

#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"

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

constexpr int largestTile = 128;

/// The part of a bitmap that the movie chose for a tile. Null if it chose none. Of one that is too large, just enough
/// is kept to show that.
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
    return part.isEmpty()
               ? QImage()
               : image->copy(QRect(part.topLeft(), part.size().boundedTo({largestTile + 1, largestTile + 1})));
}

} // namespace

void givePatterns(const SourceFile& file, Draft& draft)
{
    std::int64_t pixelsLeft = 1 << 20;
    std::map<int, QImage> tiles;
    for (const auto& [id, pattern] : draft.patterns) {
        const movie::Member* found = draft.movie.member(id);
        if (!found || !found->as<movie::Shape>())
            continue;
        movie::Member member = *found;
        const Notebook notes = draft.notesOn(member);
        try {
            if (!tiles.contains(pattern))
                tiles[pattern] = chosenTile(file, draft, pattern);
            const QImage whole = tiles[pattern].isNull() ? ownPattern(pattern) : tiles[pattern];
            const QImage tile = whole.copy(whole.rect() & QRect(0, 0, largestTile, largestTile));
            pixelsLeft -= std::int64_t{tile.width()} * tile.height();
            if (pixelsLeft < 0) {
                notes.approximated(translated("it is filled with a plain color in place of pattern %1", pattern));
                continue;
            }
            if (tiles[pattern].isNull())
                notes.approximated(translated("it has a pattern of Footlight's in place of pattern %1", pattern));
            if (tile.size() != whole.size())
                notes.approximated(translated("its tile is cut down to at most %1 × %1 pixels", largestTile));
            movie::Shape& shape = *member.as<movie::Shape>();
            shape.patternWidth = tile.width();
            shape.pattern.reserve(static_cast<std::size_t>(tile.width()) * tile.height());
            for (int at = 0; at < tile.width() * tile.height(); ++at)
                shape.pattern.push_back(media::fromQt(tile.pixelColor(at % tile.width(), at / tile.width())));
            if (const Result<void> done = draft.movie.put(std::move(member)); !done)
                throw Damage(done.error().message);
        } catch (const Damage& damage) {
            notes.add(Note::Kind::Damaged, damage.what());
        }
    }
}

} // namespace footlight::director

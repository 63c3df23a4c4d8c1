#include "model/media/Animation.h"

#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/PictureTags.h"
#include "model/media/Raster.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <algorithm>

namespace footlight::media {

Result<Animation> readAnimation(const std::string& bytes, const std::function<bool()>& isCancelled)
{
    constexpr std::int64_t mostPixels = std::int64_t{1} << 30;
    QBuffer buffer;
    buffer.setData(borrowedBytes(bytes));
    buffer.open(QIODevice::ReadOnly);
    const QByteArray format = rasterFormat(buffer.data());
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    const int count = format == "gif" || format == "webp" ? reader.imageCount() : 1;
    if (count < 2)
        return Animation{};
    const PictureTags tags = pictureTags(buffer.data(), format);
    const Result<Size> size = measureRaster(buffer.data());
    if (!size)
        return size.error();
    Animation animation{.size = *size, .loops = reader.loopCount() != 0};
    if (count > mostStills || std::int64_t{count} * animation.size.width * animation.size.height > mostPixels) {
        return Error{translated("its %1 frames are past the limits of %2 frames and %3 megapixels in all", count,
                                mostStills, mostPixels >> 20)};
    }
    for (int frame = 1; frame <= count; ++frame) {
        if (isCancelled && isCancelled())
            return Error::cancellation();
        QBuffer png;
        if (!asShown(reader.read(), tags).save(&png, "png"))
            return Error{translated("frame %1 of the animation is damaged", frame)};
        // Files with next to no delay were made for browsers, which show such a frame for a tenth of a second.
        const int delay = reader.nextImageDelay();
        animation.stills.push_back({png.data().toStdString(), delay <= 10 ? 100 : delay});
    }
    return animation;
}

Result<movie::AddedMember> addAnimation(const movie::Movie& movie, const std::string& name, const Animation& animation,
                                        Slot from)
{
    Result<movie::AddedMember> added = movie::addMember(movie, {.name = name, .content = movie::Clip{}}, from);
    if (!added)
        return added;
    movie::Member loop = *added->movie.member(added->id);
    const std::string castName = translated("Clip Pictures");
    const std::vector<movie::Cast>& casts = movie.settings().casts;
    const int cast = static_cast<int>(std::ranges::find(casts, castName, &movie::Cast::name) - casts.begin()) + 1;
    const Result<movie::Movie> withCast
        = cast > std::ssize(casts) ? movie::addCast(added->movie, castName) : added->movie;
    if (!withCast)
        return withCast.error();
    added->movie = *withCast;
    movie::ScoreSettings animations;
    const auto frameAt = [&](std::int64_t time) {
        return static_cast<int>(
            std::min<std::int64_t>((time * movie.settings().tempo + 500) / 1000, movie::maxFrame - 1));
    };
    movie::Span sprite;
    sprite.keyframes.clear();
    std::int64_t time = 0;
    int number = 0;
    for (const Animation::Still& still : animation.stills) {
        const std::string stillName = name + ' ' + std::to_string(++number);
        const movie::Bitmap picture{.file = movie::File::of("media/" + stillName + ".png", still.png)};
        added = movie::addMember(added->movie, {.name = stillName, .content = picture}, {cast, 1});
        if (!added)
            return added;
        // A picture that is over before the next frame gives way to the one after it.
        if (!sprite.keyframes.empty() && sprite.keyframes.back().offset == frameAt(time))
            sprite.keyframes.pop_back();
        const Point center{animation.size.width / 2, animation.size.height / 2};
        sprite.keyframes.push_back({frameAt(time), {.member = added->id, .loc = center}});
        if (!still.begins.empty() && (animations.markers.empty() || animations.markers.back().frame <= frameAt(time)))
            animations.markers.push_back({frameAt(time) + 1, still.begins});
        time += still.milliseconds;
    }
    sprite.end = std::max(frameAt(time), 1);
    std::erase_if(sprite.keyframes, [&](const movie::Keyframe& keyframe) { return keyframe.offset >= sprite.end; });
    loop.content = movie::Clip::of({sprite}, animation.size, animation.loops);
    (void)loop.as<movie::Clip>()->score.setSettings(std::move(animations));
    const Result<movie::Movie> whole = added->movie.withMember(loop);
    if (!whole)
        return whole.error();
    return movie::AddedMember{*whole, loop.id};
}

} // namespace footlight::media

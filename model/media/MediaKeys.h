#pragma once

#include "model/base/Ink.h"
#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QHash>

/// What MediaCache files its entries under.
namespace footlight::media {

/// A picture's or a sound's bytes never change, so their address names them for as long as they are held.
using Source = std::shared_ptr<const void>;

inline Source sourceOf(const movie::Bitmap& bitmap)
{
    return bitmap.drawn ? Source(bitmap.drawn) : Source(bitmap.file.bytes);
}

struct ImageKey {
    Source source;
    Size size;
    InkStyle style;
    Source mask;
    Point maskOffset;

    bool operator==(const ImageKey&) const = default;
};

inline std::size_t qHash(const ImageKey& key, std::size_t seed)
{
    return qHashMulti(seed, key.source.get(), key.size.width, key.size.height, static_cast<int>(key.style.ink),
                      key.style.foreground.argb(), key.style.background.argb());
}

struct TextKey {
    movie::Text text;

    bool operator==(const TextKey&) const = default;
};

inline std::size_t qHash(const TextKey& key, std::size_t seed)
{
    return qHashMulti(seed, key.text.text, key.text.size.width, key.text.fontSize, key.text.color.argb());
}

/// A file once it has been read. Holding the source keeps another file from being given its address.
template <typename T>
struct Opened {
    Source source;
    Result<T> content;
};

} // namespace footlight::media

#pragma once

#include "model/base/Ink.h"
#include "model/base/RecentValues.h"
#include "model/draw/Texture.h"
#include "model/movie/Member.h"

/// Turns display lists into drawing commands, for the Stage, the player, thumbnails and films alike.
namespace footlight::compose {

/// How a platform reads picture files. One that cannot be read is a placeholder, which is a vector picture.
class PictureDecoder {
public:
    struct Facts {
        Size size;
        bool isVector = false;
        int halvings = 0; ///< A photograph that is only shown small may be stored so.

        Size storedSize() const { return {((size.width - 1) >> halvings) + 1, ((size.height - 1) >> halvings) + 1}; }
    };

    /// That of a picture which cannot be read.
    static constexpr Size placeholderSize{64, 64};

    virtual ~PictureDecoder() = default;

    virtual Facts measure(const movie::File& file) = 0;
    /// Never null. A vector picture is stretched over `size`; for any other, that is its own or its stored size.
    virtual draw::SharedTexture decode(const movie::File& file, Size size) = 0;
    /// A frame that is to be drawn over `wanted` pixels. It may have any size, and is null if there is none to show.
    /// The same frame is the same texture for as long as it is asked for.
    virtual draw::SharedTexture videoFrame(const movie::Video&, int /*frame*/, Size /*wanted*/) { return nullptr; }
};

/// Members' pictures as textures and as pixels, found by content and kept within a fixed amount of memory.
class Pictures {
public:
    /// What is taken out of a picture before it is drawn. All else that an ink does happens as it is drawn.
    struct Cutout {
        InkStyle style;
        const movie::Bitmap* mask = nullptr;
    };

    struct Ready {
        draw::SharedTexture texture; ///< Null for a picture of no size.
        bool isPixelArt = false;
        bool isKeyed = false; ///< See `compose::isKeyed`.

        Tint tint(InkStyle style) const
        {
            style.background = isKeyed ? white : style.background;
            return style == InkStyle{} ? Tint{} : style.tint();
        }
    };

    /// It must outlive this.
    explicit Pictures(PictureDecoder& decoder);

    PictureDecoder& decoder() { return m_decoder; }
    PictureDecoder::Facts facts(const movie::Bitmap& bitmap);
    /// For drawing over `wanted` pixels. A vector picture has just that size, up to a limit. Any other is halved while
    /// it stays at least that large, since a filter that looks at four pixels shrinks well only down to a half.
    Ready ready(const movie::Bitmap& bitmap, Size wanted, const Cutout& cutout);
    /// At its natural size, with straight alpha.
    std::shared_ptr<const Pixels> pixels(const movie::Bitmap& bitmap, bool isMatted);
    void age();

private:
    /// A picture's bytes never change, so their address names them for as long as they are held.
    using Held = std::shared_ptr<const void>;

    struct Key {
        const void* source = nullptr;
        Size size;
        InkStyle style;
        const void* mask = nullptr;
        Point maskOffset;

        std::size_t hash() const { return hashOf(source, size.width, size.height, style.ink, style.background.argb()); }
        bool operator==(const Key&) const = default;
    };

    template <typename T>
    struct Entry {
        T value;
        Held source;
        Held mask;
    };

    struct Shelf {
        RecentValues<Key, Entry<Ready>> textures;
        RecentValues<Key, Entry<std::shared_ptr<const Pixels>>> pixels;
    };

    Shelf& shelfFor(const movie::Bitmap& bitmap) { return bitmap.drawn ? m_fromScripts : m_fromFiles; }
    Ready readyAt(const movie::Bitmap& bitmap, const Key& key, const Cutout& cutout, bool isWorthKeeping);
    Ready make(const movie::Bitmap& bitmap, const Key& key, const Cutout& cutout);

    PictureDecoder& m_decoder;
    RecentValues<const void*, Entry<PictureDecoder::Facts>> m_facts{512};
    Shelf m_fromFiles{decltype(Shelf::textures)(512), decltype(Shelf::pixels)(128)};
    /// Apart, so that a script that draws a new picture every frame cannot push out the rest.
    Shelf m_fromScripts{decltype(Shelf::textures)(48, 4), decltype(Shelf::pixels)(16)};
    /// Vector pictures, which come in any number of sizes.
    decltype(Shelf::textures) m_drawings{512, 48};
};

} // namespace footlight::compose

#include "model/runtime/play/PictureCursor.h"

#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Pointer.h"
#include "model/runtime/play/SceneBuilder.h"

namespace footlight::runtime {

namespace {

constexpr std::uint32_t cursorListBit = PictureCursor::idLimit * PictureCursor::idLimit;
constexpr std::uint32_t cursorPictureBit = 2 * cursorListBit;

std::optional<DisplayItem> itemOfCursor(lingo::Vm& vm, Cursor shown)
{
    const std::optional<PictureCursor> cursor = PictureCursor::in(shown);
    // The pointer rests in the corner until it is first moved, and in a film it always does.
    if (!cursor || inputOf(vm).pointer == Point())
        return std::nullopt;
    std::optional<DisplayItem> item
        = displayItem(movieOf(vm), mediaOf(vm), {.member = cursor->picture, .loc = inputOf(vm).pointer},
                      {.ink = cursor->isFromList ? Ink::BackgroundTransparent : Ink::Copy});
    if (const movie::Member* mask = movieOf(vm).member(cursor->mask); item && mask && mask->as<movie::Bitmap>()) {
        item->style.ink = Ink::Mask;
        item->mask = movieOf(vm).shareMember(mask->id);
    }
    return item;
}

} // namespace

std::optional<PictureCursor> PictureCursor::in(Cursor cursor)
{
    const auto bits = static_cast<std::uint32_t>(cursor);
    if (bits / cursorPictureBit != 1)
        return std::nullopt;
    return PictureCursor{{bits % idLimit}, {bits / idLimit % idLimit}, (bits & cursorListBit) != 0};
}

Cursor PictureCursor::packed() const
{
    return static_cast<Cursor>(cursorPictureBit | (isFromList ? cursorListBit : 0) | mask.value * idLimit
                               | picture.value);
}

bool drawPictureCursor(lingo::Vm& vm)
{
    return sceneOf(vm).expectsCursor() && sceneOf(vm).setCursor(itemOfCursor(vm, cursorShown(vm)));
}

Cursor systemCursor(lingo::Vm& vm)
{
    const Cursor shown = cursorShown(vm);
    if (!PictureCursor::in(shown))
        return shown;
    return sceneOf(vm).showsCursor() ? Cursor::Blank : Cursor::Arrow;
}

} // namespace footlight::runtime

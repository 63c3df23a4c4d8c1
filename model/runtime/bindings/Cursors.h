#pragma once

#include "model/base/Translation.h"
#include "model/runtime/play/PictureCursor.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/SceneBuilder.h"

namespace footlight::runtime {

/// A cursor's number, a picture, or a list of a picture and its mask. With no picture it gives the arrow and a warning.
inline Cursor toCursor(Vm& vm, Value cursor)
{
    if (!cursor.isList() && !cursor.isImmediate(types::member))
        return static_cast<Cursor>(lingo::toInteger(vm, cursor));
    const std::span<const Value> members
        = cursor.isList() ? std::span<const Value>(cursor.asList()->values()) : std::span<const Value>(&cursor, 1);
    const auto pictureAt = [&](std::size_t index) {
        const movie::Member* member
            = index < members.size() ? movieOf(vm).memberAt(toSlot(vm, members[index])) : nullptr;
        return member && member->as<movie::Bitmap>() && member->id.value < PictureCursor::idLimit ? member->id
                                                                                                  : MemberId();
    };
    const PictureCursor made{pictureAt(0), pictureAt(1), cursor.isList()};
    if (!made.picture) {
        warn(vm, translated("A cursor can be made only of a bitmap member, so the arrow is shown."));
        return Cursor::Arrow;
    }
    sceneOf(vm).expectCursor();
    return made.packed();
}

/// What a script could give to have that cursor again.
inline Value fromCursor(Vm& vm, Cursor cursor)
{
    const std::optional<PictureCursor> made = PictureCursor::in(cursor);
    if (!made)
        return Value::integer(static_cast<int>(cursor));
    const movie::Member* picture = movieOf(vm).member(made->picture);
    const movie::Member* mask = movieOf(vm).member(made->mask);
    if (!picture || !made->isFromList)
        return picture ? memberValue(picture->slot) : Value::integer(0);
    const Value numbers[]
        = {Value::integer(numberOfSlot(picture->slot)), Value::integer(mask ? numberOfSlot(mask->slot) : 0)};
    return listOf(vm, std::span(numbers).first(mask ? 2 : 1));
}

} // namespace footlight::runtime

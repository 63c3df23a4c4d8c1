#include "model/director/FrameStream.h"

#include "model/base/Translation.h"
#include "model/movie/Movie.h"

#include <set>

namespace footlight::director {

namespace {

using TempoKind = EffectsCell::Tempo::Kind;

/// Where a sprite's fields are in its record.
struct Layout {
    int version;
    std::size_t recordSize;
    std::size_t effectRecords;
    std::size_t type, ink, colors, loc, size, options, blend, line;
};

constexpr Layout layouts[] = {
    {4, 20, 2, 1, 5, 2, 8, 12, 18, 19, 4},
    {5, 24, 2, 0, 1, 10, 12, 16, 20, 21, 22},
    {6, 24, 6, 0, 1, 2, 12, 16, 20, 21, 22},
    {7, 48, 6, 0, 1, 2, 12, 16, 20, 21, 22},
};

const Layout& layoutOf(const Reader& header)
{
    const int recordSize = header.u16(14);
    if (recordSize != 20 && recordSize != 24 && recordSize != 48)
        header.fail(translated("it says that a sprite takes %1 bytes", recordSize));
    return layouts[recordSize == 20 ? 0 : recordSize == 48 ? 3 : header.u16(12) <= 7 ? 1 : 2];
}

SpriteCell spriteCellOf(const Reader& record, const Layout& layout)
{
    constexpr int blendInk = 32;
    const auto flag = [&](std::size_t at, int bit) { return (record.u8(at) & bit) != 0; };
    SpriteCell cell{.member = layout.version == 4 ? Slot{-1, record.u16(6)} : record.slot(layout.version == 5 ? 2 : 4),
                    .script = layout.version == 4   ? Slot{-1, record.u16(16)}
                              : layout.version == 5 ? record.slot(6)
                                                    : Slot{},
                    .loc = {record.s16(layout.loc + 2), record.s16(layout.loc)},
                    .size = {std::max(record.s16(layout.size + 2), 0), std::max(record.s16(layout.size), 0)},
                    .isStretched = flag(layout.ink, 0x80),
                    .ink = record.u8(layout.ink) & 0x3f,
                    .color = {record.u8(layout.colors)},
                    .bgColor = {record.u8(layout.colors + 1)},
                    .trails = flag(layout.ink, 0x40),
                    .moveable = flag(layout.options, 0x80),
                    .editable = flag(layout.options, 0x40)};
    cell.isEmpty = record.u8(layout.type) == 0 || cell.member.number <= 0;
    if (flag(layout.line, 0x10) || cell.ink == blendInk)
        cell.blend = ((255 - record.u8(layout.blend)) * 100 + 127) / 255;
    if (layout.version < 7)
        return cell;
    if (flag(layout.options, 0x10))
        cell.color.rgb = record.color(layout.colors, 24, 26);
    if (flag(layout.options, 0x20))
        cell.bgColor.rgb = record.color(layout.colors + 1, 25, 27);
    cell.flipH = flag(layout.line, 0x20);
    cell.flipV = flag(layout.line, 0x40);
    cell.rotation = record.s32(28) / 100.0;
    cell.skew = record.s32(32) / 100.0;
    return cell;
}

EffectsCell::Tempo tempoOfByte(int code)
{
    if (code <= 120)
        return {code == 0 ? TempoKind::None : TempoKind::Rate, code};
    if (code >= 196)
        return {TempoKind::Seconds, 256 - code};
    if (code == 134 || code == 135)
        return {code == 135 ? TempoKind::Sound1 : TempoKind::Sound2, EffectsCell::Tempo::endOfMedia};
    if (code == 128)
        return {TempoKind::Input};
    return {TempoKind::Sprite, EffectsCell::Tempo::endOfMedia, code - 135};
}

EffectsCell::Tempo tempoOfRecord(const Reader& record)
{

    const int code = record.u8(6);
    const int value = record.s16(4);
    if (code == 246 || code == 247)
        return {code == 246 ? TempoKind::Rate : TempoKind::Seconds, value};
    if (code == 254 || code == 255)
        return {code == 255 ? TempoKind::Sound1 : TempoKind::Sound2, value};
    if (code > 0 && code <= 120 && value == 0)
        return {TempoKind::Rate, code};
    if (code == 0 || code == 248)
        return {code == 0 ? TempoKind::None : TempoKind::Input};
    return {TempoKind::Sprite, value, code};
}

EffectsCell effectsCellOf(const Reader& records, const Layout& layout)
{

    if (layout.version == 4) {
        const auto slot = [&](std::size_t at) { return Slot{-1, records.s16(at)}; };
        EffectsCell cell{.script = slot(16),
                         .tempo = tempoOfByte(records.u8(4)),
                         .sounds = {slot(6), slot(8)},
                         .palette = slot(20),
                         .paletteEffect = {records.u8(24), records.u8(25)}};
        if (records.u8(5) != 0)
            cell.transition = {records.u8(5), (records.u8(2) & 0x7f) * 250, records.u8(3), records.u8(2) >= 0x80};
        return cell;
    }
    if (layout.version == 5) {
        return {.script = records.slot(0),
                .tempo = tempoOfByte(records.u8(21)),
                .transitionMember = records.slot(12),
                .sounds = {records.slot(4), records.slot(8)},
                .palette = records.slot(24),
                .paletteEffect = {records.u8(29), records.u8(28)}};
    }
    const auto record = [&](std::size_t index) { return records.part(index * layout.recordSize, layout.recordSize); };
    return {.script = record(0).slot(0),
            .tempo = tempoOfRecord(record(1)),
            .transitionMember = record(2).slot(0),
            .sounds = {record(4).slot(0), record(3).slot(0)},
            .palette = record(5).slot(0),
            .paletteEffect = {record(5).u8(5), record(5).u8(4)}};
}

} // namespace

FrameStream readFrameStream(const Reader& chunk)
{
    FrameStream stream;
    if (chunk.isEmpty())
        return stream;
    const Layout& layout = layoutOf(chunk);
    const std::size_t recordSize = layout.recordSize;
    const Reader frames = chunk.between(chunk.u32(4), std::min(chunk.u32(0), chunk.size()));
    // Each frame is a list of patches to the one before.
    std::string buffer(layout.effectRecords * recordSize, '\0');
    for (std::size_t at = 0; frames.has(at, 2) && frames.u16(at) > 0;) {
        const Reader patches = frames.part(at, frames.u16(at)).from(2);
        at += 2 + patches.size();
        if (++stream.frameCount > movie::maxFrame)
            throw Damage(translated("the score has more than %1 frames, which is the limit", movie::maxFrame));
        std::set<std::size_t> touched;
        for (std::size_t place = 0; patches.has(place, 4); place += 4 + patches.u16(place)) {
            const Reader bytes = patches.part(place + 4, patches.u16(place));
            const auto offset = static_cast<std::size_t>(patches.u16(place + 2));
            const std::size_t end = (offset + bytes.size() + recordSize - 1) / recordSize;
            buffer.resize(std::max(buffer.size(), end * recordSize));
            buffer.replace(offset, bytes.size(), bytes.bytes());
            for (std::size_t record = offset / recordSize; record < end; ++record)
                touched.insert(record < layout.effectRecords ? 0 : record);
        }
        const Reader records(buffer, "score");
        for (const std::size_t record : touched) {
            if (record == 0)
                stream.effects.push_back({stream.frameCount, effectsCellOf(records, layout)});
            else
                stream.sprites[static_cast<Channel>(record - layout.effectRecords + 1)].push_back(
                    {stream.frameCount, spriteCellOf(records.part(record * recordSize, recordSize), layout)});
        }
    }
    return stream;
}

} // namespace footlight::director

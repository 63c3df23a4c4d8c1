#include "model/runtime/state/Hashing.h"

#include "model/movie/PoseProperties.h"

namespace footlight::runtime {

namespace {

void addTransform(lingo::StateHash& hash, const Transform& transform)
{
    const auto& [m11, m12, m21, m22, dx, dy] = transform;
    hash.add(m11, m12, m21, m22, dx, dy);
}

void addItems(lingo::StateHash& hash, const std::vector<DisplayItem>& items)
{
    hash.add(items.size());
    for (const DisplayItem& item : items) {
        // The last three follow from the score and from the sprite's state.
        const auto& [channel, span, member, mask, rect, transform, style, blend, selection, parts, glide,
                     isSizedByScript, elapsed]
            = item;
        const auto& [ink, foreground, background] = style;
        hash.add(channel, member->slot, rect, ink, foreground, background, blend, selection);
        addTransform(hash, transform);
        // Old trails and what was drawn on the stage are in no cast.
        if (!member->id)
            addTo(hash, *member);
        addItems(hash, parts);
    }
}

} // namespace

void addTo(lingo::StateHash& hash, const movie::Member& member)
{
    hash.add(member.type(), member.name, member.comments,
             member.script ? member.script->contents() : std::string_view());
    member.visit(
        [&](const movie::Bitmap& bitmap) {
            const auto& [file, regPoint, drawn, alphaThreshold, smoothing] = bitmap;
            hash.add(file.contents().size(), regPoint, alphaThreshold, smoothing);
            if (drawn)
                hash.add(drawn->size, drawn->argb);
        },
        [&](const movie::Shape& shape) {
            const auto& [kind, size, filled, lineSize, lineDirection] = shape;
            hash.add(kind, size, filled, lineSize, lineDirection);
        },
        [&](const movie::Text& writing) {
            const auto& [kind, text, size, adjustsHeight, wordWrap, font, fontSize, bold, italic, underline, alignment,
                         lineSpacing, charSpacing, color, background, border, margin, scrollTop, editable, hilite, runs,
                         visibleChars, fonts]
                = writing;
            hash.add(kind, text, size, adjustsHeight, wordWrap, font, fontSize, bold, italic, underline, alignment,
                     lineSpacing, charSpacing, color, background, border, margin, scrollTop, editable, hilite,
                     visibleChars);
            for (const movie::TextRun& run : runs)
                hash.add(run.start, run.font, run.fontSize, run.bold, run.italic, run.underline, run.color);
        },
        [&](const movie::Sound& sound) {
            const auto& [file, loops] = sound;
            hash.add(file.contents().size(), loops);
        },
        [&](const movie::Clip& loop) {
            const auto& [score, box, origin, loops] = loop;
            hash.add(score.lastFrame(), score.lastChannel(), box, origin, loops);
        },
        [&](const movie::Transition& transition) {
            const auto& [type, duration, chunkSize, changeArea] = transition;
            hash.add(type, duration, chunkSize, changeArea);
        },
        [&](const movie::TileMap& map) { hash.add(map.size, map.tileSize, map.tiles.size()); },
        [&](const movie::Emitter& emitter) { hash.add(emitter.size); },
        [&](const movie::Camera& camera) { hash.add(camera.size); },
        [&](const movie::Font& font) { hash.add(font.file.contents().size()); },
        [](const movie::OneOf<movie::Script, movie::Other> auto&) {});
}

void addTo(lingo::StateHash& hash, const movie::Pose& pose)
{
    hash.add(pose.loc.x, pose.loc.y, pose.size, pose.pivot);
    movie::forEachPoseProperty([&](const auto& property, movie::PosePropertySet) { hash.add(pose.*property.field); });
}

void addTo(lingo::StateHash& hash, const DisplayList& picture)
{
    // No transition is under way between frames.
    const auto& [size, color, items, transition] = picture;
    hash.add(size, color);

    addItems(hash, items);
}

} // namespace footlight::runtime

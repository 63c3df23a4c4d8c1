#include "model/runtime/state/Hashing.h"

#include "model/movie/PoseProperties.h"

namespace footlight::runtime {

namespace {

void addTransform(lingo::StateHash& hash, const Transform& transform)
{
    const auto& [m11, m12, m21, m22, dx, dy] = transform;
    hash.add(m11, m12, m21, m22, dx, dy);
}

void addVectorShape(lingo::StateHash& hash, const movie::VectorShape& shape)
{
    const auto& [curves, fill, stroke, cornerRadius, polygon] = shape;
    const auto& [kind, color, opacity, endColor, endOpacity, middleColor, from, to, cycles] = fill;
    const auto& [width, lineColor, lineOpacity, cap, join, dash, gap, firstHead, lastHead] = stroke;
    hash.add(kind, color, opacity, endColor, endOpacity, middleColor, from.x, from.y, to.x, to.y, cycles, width,
             lineColor, lineOpacity, cap, join, dash, gap, firstHead, lastHead, cornerRadius);
    for (const movie::Curve& curve : curves) {
        hash.add(curve.isClosed, curve.vertices.size());
        for (const auto& [point, in, out] : curve.vertices)
            hash.add(point.x, point.y, in.x, in.y, out.x, out.y);
    }
}

void addPosed(lingo::StateHash& hash, const auto& value)
{
    hash.add(value);
}

void addPosed(lingo::StateHash& hash, const movie::SharedEffects& effects)
{
    if (effects == movie::SharedEffects())
        return;
    for (const movie::EffectProperty& each : movie::effectProperties) {
        if (each.number)
            hash.add((*effects).*each.number);
        else
            hash.add((*effects).*each.color);
    }
}

void addItems(lingo::StateHash& hash, const std::vector<DisplayItem>& items)
{
    hash.add(items.size());
    for (const DisplayItem& item : items) {
        // Those from `glide` on follow from the score and from the sprite's state.
        const auto& [channel, span, member, mask, rect, transform, style, blend, selection, parts, glide,
                     isSizedByScript, elapsed, buttonState, masking, drawn, effects]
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
            const auto& [file, regPoint, drawn, alphaThreshold, smoothing, slices, isPict] = bitmap;
            hash.add(file.contents().size(), regPoint, alphaThreshold, smoothing, slices.left, slices.top, slices.right,
                     slices.bottom);
            if (drawn)
                hash.add(drawn->size, drawn->argb);
        },
        [&](const movie::Shape& shape) {
            const auto& [kind, size, filled, lineSize, lineDirection, pattern, patternWidth] = shape;
            hash.add(kind, size, filled, lineSize, lineDirection); // Nothing changes a pattern while a movie plays.
        },
        [&](const movie::Text& writing) {
            const auto& [kind, text, size, adjustsHeight, wordWrap, font, fontSize, bold, italic, underline, alignment,
                         lineSpacing, charSpacing, color, background, border, margin, scrollTop, editable, hilite, runs,
                         visibleChars, fonts, link, list, tabs, overflow, faces]
                = writing;
            hash.add(kind, text, size, adjustsHeight, wordWrap, font, fontSize, bold, italic, underline, alignment,
                     lineSpacing, charSpacing, color, background, border, margin, scrollTop, editable, hilite,
                     visibleChars, link, list, overflow);
            for (const movie::TabStop& tab : tabs)
                hash.add(tab.position, tab.alignment);
            for (const movie::TextRun& run : runs)
                hash.add(run.start, run.font, run.fontSize, run.bold, run.italic, run.underline, run.color, run.link,
                         run.alignment, run.lineSpacing, run.list);
        },
        [&](const movie::Sound& sound) {
            const auto& [file, loops, cues] = sound;
            hash.add(file.contents().size(), loops, cues.captions.size(), cues.points.size());
        },
        [&](const movie::VectorShape& shape) { addVectorShape(hash, shape); },
        [&](const movie::Video& video) {
            const auto& [file, size, frameCount, frameRate, sound, loops, isPausedAtStart, cues] = video;
            hash.add(size, frameCount, frameRate, loops, isPausedAtStart, cues.captions.size(), cues.points.size());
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
    movie::forEachPoseProperty(
        [&](const auto& property, movie::PosePropertySet) { addPosed(hash, pose.*property.field); });
}

void addTo(lingo::StateHash& hash, const DisplayList& picture)
{
    // No transition is under way between frames.
    const auto& [size, color, items, transition] = picture;
    hash.add(size, color);

    addItems(hash, items);
}

} // namespace footlight::runtime

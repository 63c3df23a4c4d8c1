#pragma once

#include "model/movie/Movie.h"
#include "model/movie/PoseProperties.h"
#include <limits>

/// The plain fields of movie.json, listed once for reading and for writing. `io` is an ObjectReader or an
/// ObjectWriter; the order of the calls is the order of the keys; and a field at its default is not written.
namespace footlight::format {

template <typename T>
struct Named {
    T value;
    std::string_view key;
};

struct Bounds {
    int least = -maxCoordinate;
    int most = maxCoordinate;
};

inline constexpr Bounds notNegative{0, maxCoordinate};
inline constexpr Bounds anyTime{0, std::numeric_limits<int>::max()};

inline constexpr Named<movie::ShapeKind> shapeNames[] = {{movie::ShapeKind::Rect, "rect"},
                                                         {movie::ShapeKind::RoundRect, "roundRect"},
                                                         {movie::ShapeKind::Oval, "oval"},
                                                         {movie::ShapeKind::Line, "line"}};
inline constexpr Named<movie::Smoothing> smoothingNames[] = {{movie::Smoothing::Automatic, "automatic"},
                                                             {movie::Smoothing::Smooth, "smooth"},
                                                             {movie::Smoothing::Crisp, "crisp"}};
inline constexpr Named<movie::TextKind> buttonNames[] = {{movie::TextKind::PushButton, "pushButton"},
                                                         {movie::TextKind::CheckBox, "checkBox"},
                                                         {movie::TextKind::RadioButton, "radioButton"}};
inline constexpr Named<movie::Alignment> alignmentNames[] = {{movie::Alignment::Left, "left"},
                                                             {movie::Alignment::Center, "center"},
                                                             {movie::Alignment::Right, "right"},
                                                             {movie::Alignment::Justified, "justified"}};
inline constexpr Named<movie::ListStyle> listNames[] = {
    {movie::ListStyle::None, "none"}, {movie::ListStyle::Bullets, "bullets"}, {movie::ListStyle::Numbers, "numbers"}};
inline constexpr Named<movie::Overflow> overflowNames[]
    = {{movie::Overflow::Cut, "cut"}, {movie::Overflow::Scroll, "scroll"}, {movie::Overflow::Shrink, "shrink"}};
/// The keys of a button's pictures, by its state.
inline constexpr const char* faceKeys[] = {"picture", "overPicture", "downPicture", "disabledPicture"};
inline constexpr Named<movie::ScriptType> scriptTypeNames[] = {{movie::ScriptType::Behavior, "behavior"},
                                                               {movie::ScriptType::Movie, "movie"},
                                                               {movie::ScriptType::Parent, "parent"}};

inline constexpr Named<movie::Variable::Kind> variableKindNames[] = {{movie::Variable::Kind::Number, "number"},
                                                                     {movie::Variable::Kind::Text, "text"},
                                                                     {movie::Variable::Kind::YesOrNo, "yesOrNo"}};
inline constexpr Named<movie::Variable::Owner> variableOwnerNames[]
    = {{movie::Variable::Owner::Movie, "movie"},
       {movie::Variable::Owner::Remembered, "remembered"},
       {movie::Variable::Owner::EachSprite, "sprite"}};

inline constexpr Named<movie::TempoCue::Kind> tempoNames[] = {{movie::TempoCue::Kind::Rate, "rate"},
                                                              {movie::TempoCue::Kind::Delay, "delay"},
                                                              {movie::TempoCue::Kind::WaitForInput, "waitForInput"},
                                                              {movie::TempoCue::Kind::WaitForSound1, "waitForSound1"},
                                                              {movie::TempoCue::Kind::WaitForSound2, "waitForSound2"}};

inline constexpr Named<movie::Easing::Kind> easingNames[] = {{movie::Easing::Kind::Even, "even"},
                                                             {movie::Easing::Kind::In, "in"},
                                                             {movie::Easing::Kind::Out, "out"},
                                                             {movie::Easing::Kind::InOut, "inOut"},
                                                             {movie::Easing::Kind::Overshoot, "overshoot"},
                                                             {movie::Easing::Kind::Bounce, "bounce"},
                                                             {movie::Easing::Kind::Elastic, "elastic"},
                                                             {movie::Easing::Kind::Hold, "hold"},
                                                             {movie::Easing::Kind::Curve, "curve"},
                                                             {movie::Easing::Kind::Kept, "kept"}};
inline constexpr Named<movie::Marker::Ending> endingNames[] = {{movie::Marker::Ending::Loop, "loop"},
                                                               {movie::Marker::Ending::Hold, "hold"},
                                                               {movie::Marker::Ending::Lead, "lead"}};

inline constexpr Named<movie::Tile::Surface> surfaceNames[] = {{movie::Tile::Surface::None, "none"},
                                                               {movie::Tile::Surface::Solid, "solid"},
                                                               {movie::Tile::Surface::OneWay, "oneWay"},
                                                               {movie::Tile::Surface::Ladder, "ladder"},
                                                               {movie::Tile::Surface::Hurting, "hurting"},
                                                               {movie::Tile::Surface::Rising, "rising"},
                                                               {movie::Tile::Surface::Falling, "falling"},
                                                               {movie::Tile::Surface::RisingLow, "risingLow"},
                                                               {movie::Tile::Surface::RisingHigh, "risingHigh"},
                                                               {movie::Tile::Surface::FallingHigh, "fallingHigh"},
                                                               {movie::Tile::Surface::FallingLow, "fallingLow"}};
inline constexpr Named<movie::Emitter::Form> particleFormNames[] = {{movie::Emitter::Form::Dot, "dot"},
                                                                    {movie::Emitter::Form::Square, "square"},
                                                                    {movie::Emitter::Form::Streak, "streak"}};

/// The arrays of the score that hold the spans of one effects channel each.
inline constexpr Named<Channel> effectsChannelNames[]
    = {{tempoChannel, "tempos"},      {transitionChannel, "transitions"}, {sound1Channel, "sound1"},
       {sound2Channel, "sound2"},     {sound1Channel + 2, "sound3"},      {sound1Channel + 3, "sound4"},
       {sound1Channel + 4, "sound5"}, {sound1Channel + 5, "sound6"},      {sound1Channel + 6, "sound7"},
       {sound1Channel + 7, "sound8"}, {scriptChannel, "frameScripts"}};

/// A file numbers the tempo, the transition and the first two sounds from -4 to -1, and the other sounds below those.
constexpr int numberInFile(Channel channel)
{
    if (channel >= scriptChannel)
        return channel;
    return channel <= sound2Channel ? channel - sound2Channel - 1 : sound2Channel - channel - 4;
}

constexpr Channel channelInFile(int number)
{
    if (number >= scriptChannel)
        return number;
    return number >= -4 ? number + sound2Channel + 1 : sound2Channel - number - 4;
}

void sizeFields(auto& io, auto& size)
{
    io.always("width", size.width, notNegative);
    io.always("height", size.height, notNegative);
}

void shapeFields(auto& io, auto& shape)
{
    const movie::Shape usual;
    io.choice("shape", shape.kind, shapeNames);
    io.field("filled", shape.filled, usual.filled);
    io.field("lineDirection", shape.lineDirection, usual.lineDirection);
    io.field("lineSize", shape.lineSize, usual.lineSize, notNegative);
    sizeFields(io, shape.size);
    io.field("patternWidth", shape.patternWidth, usual.patternWidth, Bounds{1, maxCoordinate});
}

void textFields(auto& io, auto& text)
{
    const movie::Text usual;
    if (text.kind != movie::TextKind::Text && text.kind != movie::TextKind::Field)
        io.choice("buttonType", text.kind, buttonNames);
    io.field("text", text.text, usual.text);
    sizeFields(io, text.size);
    io.field("adjustsHeight", text.adjustsHeight, usual.adjustsHeight);
    io.field("wordWrap", text.wordWrap, usual.wordWrap);
    io.field("font", text.font, usual.font);
    io.field("fontSize", text.fontSize, usual.fontSize, Bounds{1, maxCoordinate});
    io.field("bold", text.bold, usual.bold);
    io.field("italic", text.italic, usual.italic);
    io.field("underline", text.underline, usual.underline);
    io.choice("alignment", text.alignment, alignmentNames, usual.alignment);
    io.field("lineSpacing", text.lineSpacing, usual.lineSpacing, notNegative);
    io.field("charSpacing", text.charSpacing, usual.charSpacing, Bounds{});
    io.field("color", text.color, usual.color);
    io.field("bgColor", text.background, usual.background);
    io.field("border", text.border, usual.border, notNegative);
    io.field("margin", text.margin, usual.margin, notNegative);
    io.field("scrollTop", text.scrollTop, usual.scrollTop, Bounds{});
    io.field("editable", text.editable, usual.editable);
    io.field("hilite", text.hilite, usual.hilite);
    io.field("hyperlink", text.link, usual.link);
    io.choice("list", text.list, listNames, usual.list);
    io.choice("overflow", text.overflow, overflowNames, usual.overflow);
}

void tabFields(auto& io, auto& tab)
{
    io.always("position", tab.position, notNegative);
    io.choice("alignment", tab.alignment, alignmentNames, movie::Alignment::Left);
}

/// What a run leaves out is as in the text's own style.
void runFields(auto& io, auto& run, const movie::Text& text)
{
    io.always("start", run.start, notNegative);
    io.field("font", run.font, text.font);
    io.field("fontSize", run.fontSize, text.fontSize, Bounds{1, maxCoordinate});
    io.field("bold", run.bold, text.bold);
    io.field("italic", run.italic, text.italic);
    io.field("underline", run.underline, text.underline);
    io.field("color", run.color, text.color);
    io.field("hyperlink", run.link, text.link);
    io.choice("alignment", run.alignment, alignmentNames);
    io.field("lineSpacing", run.lineSpacing, std::nullopt, notNegative);
    io.choice("list", run.list, listNames, text.list);
}

/// For one of `movie::membersWithin`.
inline const char* keyOfMemberWithin(const movie::Member& member, std::size_t index)
{
    return member.as<movie::Video>() ? "sound" : faceKeys[index];
}

void sliceFields(auto& io, auto& slices)
{
    io.field("sliceLeft", slices.left, 0, notNegative);
    io.field("sliceTop", slices.top, 0, notNegative);
    io.field("sliceRight", slices.right, 0, notNegative);
    io.field("sliceBottom", slices.bottom, 0, notNegative);
}

/// All but its file, sound and cues.
void videoFields(auto& io, auto& video)
{
    sizeFields(io, video.size);
    io.always("frames", video.frameCount, notNegative);
    io.always("frameRate", video.frameRate, Bounds{1, 1000});
    io.field("loop", video.loop, false);
    io.field("pausedAtStart", video.isPausedAtStart, false);
}

void captionFields(auto& io, auto& caption)
{
    io.always("start", caption.start, anyTime);
    io.always("end", caption.end, anyTime);
    io.always("text", caption.text);
}

void cuePointFields(auto& io, auto& point)
{
    io.always("time", point.time, anyTime);
    io.always("name", point.name);
}

void castFields(auto& io, auto& cast)
{
    io.always("name", cast.name);
    io.field("link", cast.link, std::string());
    io.field("shared", cast.isShared, false);
}

/// A box is given by its corner and its size.
void clipFields(auto& io, auto& corner, auto& size, auto& clip)
{
    io.field("corner", corner, Point());
    sizeFields(io, size);
    io.field("regPoint", clip.origin, std::nullopt);
    io.field("loop", clip.loop, true);
}

/// All but its picture, tiles and cells.
void tileMapFields(auto& io, auto& map)
{
    io.always("tileWidth", map.tileSize.width, Bounds{1, movie::maxTileSide});
    io.always("tileHeight", map.tileSize.height, Bounds{1, movie::maxTileSide});
    io.field("margin", map.margin, 0, Bounds{0, movie::maxTileSide});
    io.field("spacing", map.spacing, 0, Bounds{0, movie::maxTileSide});
    io.always("pictureColumns", map.columns, Bounds{1, movie::maxTiles});
    io.always("columns", map.size.width, Bounds{1, movie::maxMapSide});
    io.always("rows", map.size.height, Bounds{1, movie::maxMapSide});
}

/// All but its number and frames.
void tileFields(auto& io, auto& tile)
{
    io.choice("surface", tile.surface, surfaceNames, movie::Tile::Surface::None);
    io.field("joinsEdges", tile.joinsEdges, false);
    io.field("frameLength", tile.frameLength, movie::Tile().frameLength, Bounds{1, movie::maxFrame});
}

/// All but its picture.
void emitterFields(auto& io, auto& emitter)
{
    const movie::Emitter usual;
    sizeFields(io, emitter.size);
    io.field("rate", emitter.rate, usual.rate, Bounds{0, movie::maxParticles});
    io.field("burst", emitter.burst, usual.burst, Bounds{0, movie::maxParticles});
    io.field("life", emitter.life, usual.life, Bounds{1, movie::maxParticleLife});
    io.field("direction", emitter.direction, usual.direction, Bounds{});
    io.field("spread", emitter.spread, usual.spread, Bounds{});
    io.field("speed", emitter.speed, usual.speed, Bounds{});
    io.field("gravity", emitter.gravity, usual.gravity, Bounds{});
    io.choice("form", emitter.form, particleFormNames, usual.form);
    io.field("firstSize", emitter.firstSize, usual.firstSize, Bounds{0, movie::maxParticleSize});
    io.field("lastSize", emitter.lastSize, usual.lastSize, Bounds{0, movie::maxParticleSize});
    io.field("firstColor", emitter.firstColor, usual.firstColor);
    io.field("lastColor", emitter.lastColor, usual.lastColor);
    io.field("manyColored", emitter.isManyColored, usual.isManyColored);
    io.field("fades", emitter.fades, usual.fades);
}

/// All but the sprite.
void parentFields(auto& io, auto& parent)
{
    io.always("loc", parent.loc);
    io.field("rotation", parent.rotation, 0.0);
    io.field("scalePercent", parent.scale, 100.0);
}

void transitionFields(auto& io, auto& transition)
{
    io.always("transitionType", transition.type, Bounds{1, movie::transitionTypeCount});
    io.always("duration", transition.duration, Bounds{0, movie::maxTransitionDuration});
    io.field("chunkSize", transition.chunkSize, 1, Bounds{1, movie::maxChunkSize});
    io.field("changeArea", transition.changeArea, false);
}

void tempoFields(auto& io, auto& cue)
{
    const movie::TempoCue usual;
    io.choice("kind", cue.kind, tempoNames);
    io.field("rate", cue.rate, usual.rate, Bounds{1, movie::maxTempo});
    io.field("delay", cue.delay, usual.delay, Bounds{0, movie::maxDelay});
}

void effectFields(auto& io, auto& shared, const movie::Effects& before)
{
    movie::Effects effects = *shared;
    for (const movie::EffectProperty& each : movie::effectProperties) {
        if (each.number)
            io.field(each.key, effects.*each.number, before.*each.number, Bounds{each.least, each.most});
        else
            io.field(each.key, effects.*each.color, before.*each.color);
    }
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(shared)>>) {
        if (effects != *shared)
            shared = effects;
    }
}

/// All but the member and the size. What a keyframe leaves out is that of the one `before`.
void poseFields(auto& io, auto& pose, const movie::Pose& before)
{
    io.field("loc", pose.loc, before.loc);
    io.field("pivot", pose.pivot, before.pivot);
    movie::forEachPoseProperty([&]<typename T>(const movie::PoseProperty<T>& property, movie::PosePropertySet) {
        if constexpr (std::is_same_v<T, movie::SharedEffects>)
            effectFields(io, pose.effects, *before.effects);
        else if constexpr (std::is_same_v<T, int>)
            io.field(property.key, pose.*property.field, before.*property.field, Bounds{0, 100});
        else
            io.field(property.key, pose.*property.field, before.*property.field);
    });
}

void lookFields(auto& io, auto& span)
{
    io.field("description", span.description, std::string());
    io.field("ink", span.ink, Ink::Copy);
    io.field("flipH", span.flipH, false);
    io.field("flipV", span.flipV, false);
    io.field("moveable", span.moveable, false);
    io.field("editable", span.editable, false);
    io.field("trails", span.trails, false);
    io.field("continues", span.continues, false);
    io.field("locked", span.locked, false);
    io.field("animation", span.animation, std::string());
    io.field("followsPlayhead", span.followsPlayhead, false);
    io.field("offeredAs", span.offeredAs, std::string());
    io.field("isMask", span.isMask, false);
    io.field("skipped", span.sound.skipped, 0, anyTime);
    io.field("volume", span.sound.volume, 100, Bounds{0, 400});
    io.field("fadeIn", span.sound.fadeIn, 0, anyTime);
    io.field("fadeOut", span.sound.fadeOut, 0, anyTime);
    io.field("curvature", span.tweening.curvature, 0, Bounds{0, 100});
    io.field("easeIn", span.tweening.easeIn, 0, Bounds{0, 100});
    io.field("easeOut", span.tweening.easeOut, 0, Bounds{0, 100});
    io.field("closesLoop", span.tweening.closesLoop, false);
    io.field("smoothSpeed", span.tweening.smoothSpeed, false);
    io.field("tweenPath", span.tweening.path, true);
    io.field("tweenSize", span.tweening.size, true);
    io.field("tweenShape", span.tweening.shape, true);
    movie::forEachPoseProperty([&](const auto& property, movie::PosePropertySet bit) {
        bool isTweened = (span.tweening.untweened & bit) == 0;
        io.field(property.tweenKey, isTweened, true);
        if constexpr (!std::is_const_v<std::remove_reference_t<decltype(span)>>)
            span.tweening.untweened = isTweened ? span.tweening.untweened & ~bit : span.tweening.untweened | bit;
    });
}

void stageFields(auto& io, auto& settings)
{
    io.always("width", settings.stageSize.width, Bounds{1, movie::maxStageSide});
    io.always("height", settings.stageSize.height, Bounds{1, movie::maxStageSide});
    io.always("color", settings.stageColor);
}

void channelFields(auto& io, auto& channel)
{
    io.field("name", channel.name, std::string());
    io.field("muted", channel.muted, false);
    io.field("solo", channel.solo, false);
    io.field("locked", channel.locked, false);
    io.field("folder", channel.folder, std::string());
    io.field("folded", channel.isFolded, false);
}

/// All but its initial value.
void variableFields(auto& io, auto& variable)
{
    io.always("name", variable.name);
    io.choice("holds", variable.kind, variableKindNames);
    io.choice("owner", variable.owner, variableOwnerNames, movie::Variable::Owner::Movie);
}

void guideFields(auto& io, auto& guide)
{
    io.always("vertical", guide.isVertical);
    io.always("position", guide.position, Bounds{});
}

void markerFields(auto& io, auto& marker)
{
    io.always("frame", marker.frame, Bounds{1, movie::maxFrame});
    io.always("name", marker.name);
    io.choice("ending", marker.ending, endingNames, movie::Marker::Ending::Loop);
    io.field("leadsTo", marker.leadsTo, std::string());
}

} // namespace footlight::format

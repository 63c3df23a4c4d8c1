#pragma once

#include "model/movie/Movie.h"

/// The plain fields of movie.json, listed once for reading and for writing. `io` is an ObjectReader or an
/// ObjectWriter; the order of the calls is the order of the keys; and a field at its default is not written.
namespace footlight::storage {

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

inline constexpr Named<movie::ShapeKind> shapeNames[] = {{movie::ShapeKind::Rect, "rect"},
                                                         {movie::ShapeKind::RoundRect, "roundRect"},
                                                         {movie::ShapeKind::Oval, "oval"},
                                                         {movie::ShapeKind::Line, "line"}};
inline constexpr Named<movie::TextKind> buttonNames[] = {{movie::TextKind::PushButton, "pushButton"},
                                                         {movie::TextKind::CheckBox, "checkBox"},
                                                         {movie::TextKind::RadioButton, "radioButton"}};
inline constexpr Named<movie::Alignment> alignmentNames[]
    = {{movie::Alignment::Left, "left"}, {movie::Alignment::Center, "center"}, {movie::Alignment::Right, "right"}};
inline constexpr Named<movie::ScriptType> scriptTypeNames[] = {{movie::ScriptType::Behavior, "behavior"},
                                                               {movie::ScriptType::Movie, "movie"},
                                                               {movie::ScriptType::Parent, "parent"}};

void shapeFields(auto& io, auto& shape)
{
    const movie::Shape usual;
    io.choice("shape", shape.kind, shapeNames);
    io.field("filled", shape.filled, usual.filled);
    io.field("lineDirection", shape.lineDirection, usual.lineDirection);
    io.field("lineSize", shape.lineSize, usual.lineSize, notNegative);
    io.always("width", shape.size.width, notNegative);
    io.always("height", shape.size.height, notNegative);
}

void textFields(auto& io, auto& text)
{
    const movie::Text usual;
    if (text.kind != movie::TextKind::Text && text.kind != movie::TextKind::Field)
        io.choice("buttonType", text.kind, buttonNames);
    io.field("text", text.text, usual.text);
    io.always("width", text.size.width, notNegative);
    io.always("height", text.size.height, notNegative);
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
}

/// All but the member and the size. What a keyframe leaves out is that of the one `before`.
void poseFields(auto& io, auto& pose, const movie::Pose& before)
{
    io.field("loc", pose.loc, before.loc);
    io.field("rotation", pose.rotation, before.rotation);
    io.field("skew", pose.skew, before.skew);
    io.field("blend", pose.blend, before.blend, Bounds{0, 100});
    io.field("color", pose.color, before.color);
    io.field("bgColor", pose.bgColor, before.bgColor);
}

void lookFields(auto& io, auto& span)
{
    io.field("ink", span.ink, Ink::Copy);
    io.field("flipH", span.flipH, false);
    io.field("flipV", span.flipV, false);
    io.field("moveable", span.moveable, false);
    io.field("editable", span.editable, false);
}

void stageFields(auto& io, auto& settings)
{
    io.always("width", settings.stageSize.width, Bounds{1, movie::maxStageSide});
    io.always("height", settings.stageSize.height, Bounds{1, movie::maxStageSide});
    io.always("color", settings.stageColor);
}

void markerFields(auto& io, auto& marker)
{
    io.always("frame", marker.frame, Bounds{1, movie::maxFrame});
    io.always("name", marker.name);
}

} // namespace footlight::storage

#pragma once

#include "model/format/Fields.h"

/// The plain fields of a vector shape, in the manner of Fields.h.
namespace footlight::format {

inline constexpr Named<movie::Fill::Kind> fillNames[] = {{movie::Fill::Kind::None, "none"},
                                                         {movie::Fill::Kind::Solid, "solid"},
                                                         {movie::Fill::Kind::Linear, "linear"},
                                                         {movie::Fill::Kind::Radial, "radial"}};
inline constexpr Named<movie::Stroke::Cap> capNames[] = {
    {movie::Stroke::Cap::Round, "round"}, {movie::Stroke::Cap::Flat, "flat"}, {movie::Stroke::Cap::Square, "square"}};
inline constexpr Named<movie::Stroke::Join> joinNames[]
    = {{movie::Stroke::Join::Round, "round"}, {movie::Stroke::Join::Sharp, "sharp"}, {movie::Stroke::Join::Cut, "cut"}};
inline constexpr Named<movie::Stroke::Head> headNames[] = {{movie::Stroke::Head::None, "none"},
                                                           {movie::Stroke::Head::Arrow, "arrow"},
                                                           {movie::Stroke::Head::Triangle, "triangle"},
                                                           {movie::Stroke::Head::Dot, "dot"}};

void fillFields(auto& io, auto& fill)
{
    const movie::Fill usual;
    io.choice("fill", fill.kind, fillNames);
    io.always("fillColor", fill.color);
    io.field("fillOpacity", fill.opacity, usual.opacity, Bounds{0, 100});
    io.field("middleColor", fill.middleColor, usual.middleColor);
    io.field("endColor", fill.endColor, usual.endColor);
    io.field("endOpacity", fill.endOpacity, usual.endOpacity, Bounds{0, 100});
    io.field("fillFrom", fill.from, usual.from);
    io.field("fillTo", fill.to, usual.to);
    io.field("fillCycles", fill.cycles, usual.cycles, Bounds{1, 100});
}

void strokeFields(auto& io, auto& stroke)
{
    const movie::Stroke usual;
    io.always("strokeWidth", stroke.width, Bounds{0, movie::maxLineWidth});
    io.always("strokeColor", stroke.color);
    io.field("strokeOpacity", stroke.opacity, usual.opacity, Bounds{0, 100});
    io.choice("cap", stroke.cap, capNames, usual.cap);
    io.choice("join", stroke.join, joinNames, usual.join);
    io.field("dash", stroke.dash, usual.dash, notNegative);
    io.field("gap", stroke.gap, usual.gap, notNegative);
    io.choice("firstHead", stroke.firstHead, headNames, usual.firstHead);
    io.choice("lastHead", stroke.lastHead, headNames, usual.lastHead);
}

/// All but its polygon and its curves.
void vectorFields(auto& io, auto& shape)
{
    fillFields(io, shape.fill);
    strokeFields(io, shape.stroke);
    io.field("cornerRadius", shape.cornerRadius, 0.0, notNegative);
}

void polygonFields(auto& io, auto& polygon)
{
    io.always("sides", polygon.sides, Bounds{3, movie::maxVertices / 2});
    io.field("depth", polygon.depth, 0, Bounds{0, 100});
}

} // namespace footlight::format

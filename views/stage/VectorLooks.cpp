#include "views/stage/VectorLooks.h"

#include "views/document/Document.h"

#include <algorithm>

namespace footlight::views {

namespace {

/// Differs from the style in every way.
DrawingStyle unlike(const DrawingStyle& style)
{
    return {style.color == black ? white : black, !style.filled, style.lineSize + 1};
}

} // namespace

bool hasClosedCurve(const movie::VectorShape& shape)
{
    return std::ranges::any_of(shape.curves, &movie::Curve::isClosed);
}

void restyleVector(movie::VectorShape& shape, const DrawingStyle& before, const DrawingStyle& after)
{
    using Kind = movie::Fill::Kind;
    if (before.lineSize != after.lineSize)
        shape.stroke.width = after.lineSize;
    if (before.filled != after.filled && hasClosedCurve(shape)) {
        shape.fill.kind = after.filled ? Kind::Solid : Kind::None;
        if (!after.filled && shape.stroke.width == 0)
            shape.stroke = {.width = 1.0 * after.lineSize, .color = shape.fill.color};
    }
    if (before.color != after.color) {
        shape.fill.color = after.color;
        if (shape.fill.kind == Kind::None)
            shape.stroke.color = after.color;
    }
}

VectorLooks::VectorLooks(const DrawingStyle& style)
{
    followPalette(style, style);
}

movie::VectorShape VectorLooks::shapeOf(movie::Curve curve) const
{
    movie::VectorShape shape = curve.isClosed ? m_closed : m_open;
    if (shape.fill.kind == movie::Fill::Kind::None && shape.stroke.width == 0)
        shape.stroke = m_open.stroke;
    shape.curves = {std::move(curve)};
    return shape;
}

void VectorLooks::followPalette(const DrawingStyle& before, const DrawingStyle& after)
{
    // Choosing what the palette already shows goes back to its style from the Inspector's.
    for (movie::VectorShape* look : {&m_closed, &m_open})
        restyleVector(*look, before == after ? unlike(after) : before, after);
}

void VectorLooks::followSelection(const Document& document)
{
    const Selection& selection = document.selection();
    MemberId id = selection.members.empty() ? MemberId() : selection.members.front();
    if (!selection.spans.empty())
        id = document.movie().span(selection.spans.front())->memberAt(document.frame());
    const movie::Member* member = document.movie().member(id);
    const auto* shape = member ? member->as<movie::VectorShape>() : nullptr;
    if (shape && id == m_selected && hasClosedCurve(*shape) == hasClosedCurve(m_asItWas)) {
        if (shape->fill != m_asItWas.fill && hasClosedCurve(*shape))
            m_closed.fill = shape->fill;
        if (shape->stroke != m_asItWas.stroke) {
            m_closed.stroke = shape->stroke;
            m_closed.stroke.firstHead = m_closed.stroke.lastHead = movie::Stroke::Head::None;
            if (shape->stroke.width > 0)
                m_open.stroke = shape->stroke;
        }
    }
    m_selected = shape ? id : MemberId();
    if (shape)
        m_asItWas = *shape;
}

} // namespace footlight::views

#pragma once

#include "model/base/Ids.h"
#include "model/movie/VectorShape.h"
#include "views/stage/Tool.h"

namespace footlight::views {

class Document;

bool hasClosedCurve(const movie::VectorShape& shape);
/// Gives the shape whatever differs between two styles of the palette. The color goes to its fill, or else its line.
void restyleVector(movie::VectorShape& shape, const DrawingStyle& before, const DrawingStyle& after);

/// The fill and the line that were last chosen, in the palette or in the Inspector.
class VectorLooks {
public:
    explicit VectorLooks(const DrawingStyle& style);

    /// A new shape. An open curve has a line and no fill.
    movie::VectorShape shapeOf(movie::Curve curve) const;
    void followPalette(const DrawingStyle& before, const DrawingStyle& after);
    /// Takes up any change to the selected shape since the last call.
    void followSelection(const Document& document);

private:
    movie::VectorShape m_closed{.curves = {{.isClosed = true}}};
    movie::VectorShape m_open{.fill = {.kind = movie::Fill::Kind::None}};
    MemberId m_selected;
    movie::VectorShape m_asItWas;
};

} // namespace footlight::views

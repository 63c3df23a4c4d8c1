#pragma once

#include "model/runtime/scene/DisplayList.h"

class QColor;
class QPainter;
class QRectF;

/// Draws the members that are not pictures. Each may change the painter's pen, brush and antialiasing.
namespace footlight::media {

class TextLayout;

/// An outline lies inside `rect`; a line's stroke is centered on its diagonal.
void paintShape(QPainter& painter, const movie::Shape& shape, const QRectF& rect, const QColor& color);

/// Text, a field or a button with its top left at `corner`. The ink must be one that does not read the destination.
void paintText(QPainter& painter, const TextLayout& layout, Point corner, const InkStyle& style = {},
               std::optional<runtime::TextSelection> selection = std::nullopt);

} // namespace footlight::media

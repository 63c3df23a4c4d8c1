#pragma once

#include "model/base/Color.h"
#include "model/base/Pixels.h"

#include <QByteArray>
#include <QColor>
#include <QImage>
#include <QRect>
#include <QTransform>

#include <string_view>

/// The model's plain values to and from Qt's.
namespace footlight::media {

inline QPoint toQt(Point point)
{
    return {point.x, point.y};
}

inline QPointF toQt(PointF point)
{
    return {point.x, point.y};
}

inline QSize toQt(Size size)
{
    return {size.width, size.height};
}

inline QRect toQt(const Rect& rect)
{
    return {rect.left, rect.top, rect.width(), rect.height()};
}

inline QColor toQt(Color color)
{
    return {color.red, color.green, color.blue};
}

inline QTransform toQt(const Transform& map)
{
    return {map.m11, map.m12, map.m21, map.m22, map.dx, map.dy};
}

inline Point fromQt(QPoint point)
{
    return {point.x(), point.y()};
}

inline Size fromQt(QSize size)
{
    return {size.width(), size.height()};
}

inline Rect fromQt(const QRect& rect)
{
    return Rect::at(fromQt(rect.topLeft()), fromQt(rect.size()));
}

inline Color fromQt(const QColor& color)
{
    return Color::fromArgb(color.rgb());
}

inline Transform fromQt(const QTransform& map)
{
    return {map.m11(), map.m12(), map.m21(), map.m22(), map.dx(), map.dy()};
}

/// Copies nothing, so the bytes must outlive the array and every copy of it.
inline QByteArray borrowedBytes(std::string_view bytes)
{
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

inline std::string_view viewOf(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A copy, in Format_ARGB32_Premultiplied.
QImage toQt(const Pixels& pixels);
Pixels fromQt(const QImage& image);

} // namespace footlight::media

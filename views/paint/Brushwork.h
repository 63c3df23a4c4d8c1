#pragma once

#include <QColor>
#include <QImage>

/// The marks that Paint's tools make, on images in Format_ARGB32_Premultiplied.
namespace footlight::views {

struct Nib {
    enum class Edge { Pixel, Smooth, Soft };

    QColor color; ///< Its alpha is the stroke's opacity.
    int size = 1;
    Edge edge = Edge::Pixel;
    bool erases = false;
};

/// One freehand line. Where it crosses itself it is no stronger than anywhere else.
class Stroke {
public:
    Stroke(const QImage& before, const Nib& nib, QPointF start);

    /// `image` is a copy of the one that the stroke began on, holding the stroke so far.
    void extend(QImage& image, QPointF to);

private:
    void cover(QImage& image, QLineF line);

    QImage m_before;
    QImage m_coverage;
    Nib m_nib;
    QPointF m_end;
};

/// Paints the area around `start` whose pixels differ from it by at most `tolerance` percent.
void fillArea(QImage& image, QPoint start, const QColor& color, int tolerance);

enum class Figure { Line, Rectangle, Oval };

/// `from` and `to` are the pixels at its ends or in its opposite corners.
void drawFigure(QImage& image, Figure figure, QPoint from, QPoint to, const Nib& nib, bool isFilled);

} // namespace footlight::views

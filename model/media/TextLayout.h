#pragma once

#include "model/movie/Member.h"

#include <QTextLayout>

namespace footlight::media {

/// The family of the font that text has when it names none, or one that is not installed.
QString bundledFontFamily();

/// A text member broken into lines. The breaks are the same at every zoom. Coordinates are from the box's top left,
/// after scrolling, and characters count from 0.
class TextLayout {
public:
    explicit TextLayout(movie::Text text);

    const movie::Text& text() const { return m_text; }
    Size size() const { return m_size; }
    /// The square of a check box or a radio button.
    QRectF indicatorRect() const;
    Rect caretRect(int index) const;
    int caretAt(Point point) const;

    /// Draws the letters, and a highlight or a caret when `selection` has one.
    void draw(QPainter& painter, const InkStyle& style, std::optional<std::pair<int, int>> selection) const;

private:
    double breakLines(double width);
    int toUtf16(int index) const;
    void drawUpTo(QPainter& painter, int position) const;

    movie::Text m_text;
    QTextLayout m_layout;
    Size m_size;
    QPointF m_origin;
};

} // namespace footlight::media

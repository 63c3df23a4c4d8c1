#pragma once

#include "model/text/Typesetter.h"

namespace footlight::text {

/// A text member set in its box. The breaks are the same at every zoom, and coordinates are from the box's top left,
/// after scrolling. It is cheap to make, and lasts no longer than its text and its typesetter.
class TextLayout {
public:
    struct PlacedGlyph {
        const Font* font;
        std::uint32_t id;
        PointF origin; ///< On the baseline.
        int character;
    };

    /// Where a character stands.
    struct Cell {
        RectF rect; ///< As high as its line.
        double baseline;
        const Font* font;
        int character;
        bool hangs; ///< It is a space past the end of a wrapped line.
    };

    TextLayout(const movie::Text& text, Typesetter& typesetter);

    const movie::Text& text() const { return m_text; }
    Size size() const;
    /// The square of a check box or a radio button.
    RectF indicatorRect() const;

    /// How much of its height the box has no room for.
    int hiddenHeight() const;
    /// The strip that a box keeps for its scroll bar, and the handle in that. Empty while there is nothing to scroll.
    Rect barRect() const;
    Rect handleRect() const;

    /// Of the caret before a character. Its width is zero.
    Rect caretRect(int index) const;
    int caretAt(Point point) const;
    /// -1 if the point is on none.
    int characterAt(Point point) const;
    /// The next place for a caret, later or earlier in the text.
    int caretBeside(int index, bool isLater) const;
    bool isRightToLeftAt(int index) const;

    /// These give at least what shows within an area.
    std::vector<PlacedGlyph> glyphsIn(const RectF& area) const;
    std::vector<Cell> cellsIn(const RectF& area) const;

private:
    /// The top left of the first line.
    PointF origin() const;
    int scrollTop() const;
    double leftOf(const Column::Entry& entry, const Line& line) const;
    /// Calls `visit(entry, line, corner)` for each line that may reach between two heights.
    void visitLines(double top, double bottom,
                    const std::function<void(const Column::Entry&, const Line&, PointF)>& visit) const;

    const movie::Text& m_text;
    RectF m_insets; ///< From each edge of the box to the letters.
    double m_room;
    std::shared_ptr<Column> m_column;
};

} // namespace footlight::text

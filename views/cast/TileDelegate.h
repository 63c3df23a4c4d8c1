#pragma once

#include "views/cast/MemberGrid.h"

#include <QStyledItemDelegate>

namespace footlight::views {

/// Paints a member: its thumbnail with a badge, its name and its caption.
class TileDelegate final : public QStyledItemDelegate {
public:
    struct Layout {
        QRect picture;
        QRect badge;
        QRect name;
        QRect caption;
    };

    TileDelegate(MemberGrid::Look look, MemberGrid* grid);

    /// The size of cells that fill `width` evenly.
    static QSize cellSize(MemberGrid::Look look, int width, const QFontMetrics& metrics);
    static Layout layOut(MemberGrid::Look look, const QRect& cell, const QFontMetrics& metrics);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    MemberGrid::Look m_look;
    MemberGrid* m_grid;
};

} // namespace footlight::views

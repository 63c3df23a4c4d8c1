#include "views/cast/TileDelegate.h"

#include "views/canvas/Marks.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QPainter>

namespace footlight::views {

namespace {

constexpr int tilePadding = 5;
constexpr int tilePictureHeight = 54;
constexpr int badgeSide = 20;

void paintTileGround(QPainter& painter, const QStyleOptionViewItem& option)
{
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    QColor fill = option.state.testFlag(QStyle::State_MouseOver) ? washColor(option.palette) : QColor(Qt::transparent);
    if (isSelected)
        fill = translucent(accent, 56);
    painter.setBrush(fill);
    painter.setPen(isSelected || option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : QPen(Qt::NoPen));
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
}

/// Centers a name on `line`, and runs over to the line below it rather than cut the name short.
void paintTileName(QPainter& painter, const QRect& line, const QString& name)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString fitting = metrics.elidedText(name, Qt::ElideRight, line.width());
    const qsizetype space = fitting == name ? -1 : name.lastIndexOf(u' ', std::max<qsizetype>(fitting.size() - 1, 0));
    painter.drawText(line, Qt::AlignCenter, space > 0 ? name.left(space) : fitting);
    if (space > 0) {
        painter.drawText(line.translated(0, line.height()), Qt::AlignCenter,
                         metrics.elidedText(name.mid(space + 1), Qt::ElideRight, line.width()));
    }
}

/// On a ground of its own, because it lies over the picture.
void paintTileNumber(QPainter& painter, QRect rect, const QString& number, const QPalette& palette)
{
    rect.setWidth(painter.fontMetrics().horizontalAdvance(number) + 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.base());
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(rect, Qt::AlignCenter, number);
}

void paintEmptySlot(QPainter& painter, const QRect& picture, const QPalette& palette)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette.color(QPalette::Mid), 1, Qt::DashLine));
    painter.drawRoundedRect(QRectF(picture).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
}

void paintTileMarks(QPainter& painter, const QRect& picture, const QStringList& marks, const QPalette& palette)
{
    constexpr int side = 16;
    QRect place(picture.left() + 1, picture.bottom() - side, side, side);
    for (const QString& mark : marks) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette.base());
        painter.drawRoundedRect(place, 4, 4);
        icon(mark).paint(&painter, place.adjusted(1, 1, -1, -1));
        place.translate(side + 1, 0);
    }
}

void paintRowLine(QPainter& painter, const QRect& line, const QString& text)
{
    painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

} // namespace

TileDelegate::TileDelegate(MemberGrid::Look look, MemberGrid* grid)
    : QStyledItemDelegate(grid)
    , m_look(look)
    , m_grid(grid)
{
}

QSize TileDelegate::cellSize(MemberGrid::Look look, int width, const QFontMetrics& metrics)
{
    const bool isRow = look == MemberGrid::Look::Rows;
    const int least = metrics.averageCharWidth() * (isRow ? 34 : 13);
    const int content = isRow ? std::max(metrics.height() * 2, 38) : tilePictureHeight + 2 * metrics.height() + 2;
    return {std::max(width / std::max(width / least, 1), 60), content + 2 * tilePadding};
}

TileDelegate::Layout TileDelegate::layOut(MemberGrid::Look look, const QRect& cell, const QFontMetrics& metrics)
{
    const QRect inner = cell.adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
    const int line = metrics.height();
    Layout parts;
    if (look == MemberGrid::Look::Rows) {
        parts.picture = {inner.topLeft(), QSize(inner.height(), inner.height())};
        const int left = parts.picture.right() + 9;
        parts.name = {left, inner.center().y() + 1 - line, inner.right() - left, line};
        parts.caption = parts.name.translated(0, line);
    } else {
        parts.picture = {inner.topLeft(), QSize(inner.width(), tilePictureHeight)};
        parts.name = {inner.left(), parts.picture.bottom() + 3, inner.width(), line};
        parts.caption = {inner.left() + 1, inner.top() + 1, inner.width(), line - 2};
    }
    parts.badge = {parts.picture.right() - badgeSide, parts.picture.bottom() - badgeSide, badgeSide, badgeSide};
    return parts;
}

void TileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Layout parts = layOut(m_look, option.rect, option.fontMetrics);
    const bool isRow = m_look == MemberGrid::Look::Rows;
    const QString caption = index.data(MemberGrid::CaptionRole).toString();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paintTileGround(*painter, option);
    if (index.flags().testFlag(Qt::ItemIsSelectable))
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, parts.picture);
    else
        paintEmptySlot(*painter, parts.picture, option.palette);
    paintTileMarks(*painter, parts.picture, index.data(MemberGrid::MarksRole).toStringList(), option.palette);
    if (const auto badge = index.data(MemberGrid::BadgeRole).value<QIcon>(); !badge.isNull()) {
        painter->setPen(option.palette.color(QPalette::Mid));
        painter->setBrush(option.palette.base());
        painter->drawEllipse(parts.badge);
        badge.paint(painter, parts.badge.adjusted(3, 3, -3, -3));
    }
    painter->setPen(option.palette.color(QPalette::Text));
    (isRow ? paintRowLine : paintTileName)(*painter, parts.name, index.data().toString().simplified());
    QFont small = option.font;
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.9);
    painter->setFont(small);
    painter->setPen(option.palette.color(QPalette::PlaceholderText));
    if (isRow)
        paintRowLine(*painter, parts.caption, caption);
    else
        paintTileNumber(*painter, parts.caption, caption, option.palette);
    painter->restore();
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    return m_grid->gridSize();
}

void TileDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const
{
    editor->setGeometry(layOut(m_look, option.rect, option.fontMetrics).name.adjusted(-3, -2, 3, 3));
}

} // namespace footlight::views

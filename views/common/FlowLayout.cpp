#include "views/common/FlowLayout.h"

#include <QStyle>
#include <QWidget>

namespace footlight::views {

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

int FlowLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const QRect& place : placesWithin(width))
        height = std::max(height, place.bottom() + 1);
    return height;
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : m_items)
        size = size.expandedTo(item->sizeHint());
    return size;
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> places = placesWithin(rect.width());
    for (qsizetype index = 0; index < places.size(); ++index)
        m_items[index]->setGeometry(
            QStyle::visualRect(parentWidget()->layoutDirection(), rect, places[index].translated(rect.topLeft())));
}

QList<QRect> FlowLayout::placesWithin(int width) const
{
    QList<QRect> places;
    for (int top = 0; places.size() < m_items.size();) {
        const qsizetype first = places.size();
        int height = 0;
        for (int left = 0; places.size() < m_items.size(); left += places.last().width() + spacing()) {
            const QSize size = m_items[places.size()]->sizeHint();
            if (places.size() > first && left + size.width() > width)
                break;
            places.append({{left, top}, size});
            height = std::max(height, size.height());
        }
        for (qsizetype index = first; index < places.size(); ++index)
            places[index].translate(0, (height - places[index].height()) / 2);
        top += height + spacing();
    }
    return places;
}

} // namespace footlight::views

#include "views/form/ColorButton.h"

#include "views/form/ColorPatch.h"
#include "views/form/ColorPicker.h"

#include <QPainter>

namespace footlight::views {

ColorButton::ColorButton(Document& document, QWidget* parent)
    : QToolButton(parent)
    , m_document(document)
{
    setIconSize({28, 14});
    connect(this, &QToolButton::clicked, this, &ColorButton::openPicker);
}

void ColorButton::setColor(std::optional<Color> color)
{
    m_color = color;
    update();
}

void ColorButton::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    QRectF place({}, iconSize());
    place.moveTopLeft(QPoint(width() - iconSize().width(), height() - iconSize().height()) / 2);
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    paintColorPatch(painter, place, m_color);
}

void ColorButton::openPicker()
{
    auto* picker = new ColorPicker(m_document, m_color.value_or(black), this);
    // Or else the press that closes it, if on this button, would open it again.
    picker->setAttribute(Qt::WA_NoMouseReplay);
    connect(picker, &ColorPicker::dragStarted, this, &ColorButton::dragStarted);
    connect(picker, &ColorPicker::dragged, this, &ColorButton::dragged);
    connect(picker, &ColorPicker::dragCancelled, this, &ColorButton::dragCancelled);
    connect(picker, &ColorPicker::chosen, this, &ColorButton::chosen);
    connect(picker, &QObject::destroyed, this, &ColorButton::pickerClosed, Qt::QueuedConnection);
    picker->popUp();
}

} // namespace footlight::views

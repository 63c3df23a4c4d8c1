#include "views/form/ColorPatch.h"

#include "model/media/Conversions.h"

#include <QCoreApplication>
#include <QPainter>

namespace footlight::views {

Result<Color> readColor(const QString& text)
{
    const QString entry = text.trimmed();
    // Eight digits are left out, since programs disagree on which two are the opacity.
    const QString bare = entry.startsWith(u'#') ? entry.sliced(1) : entry;
    const QColor color = QColor::fromString(bare.size() == 3 || bare.size() == 6 ? u'#' + bare : QString());
    if (const QColor found = color.isValid() ? color : QColor::fromString(bare); found.isValid())
        return media::fromQt(found);
    return Error{
        QCoreApplication::translate("ColorPatch", "“%1” is not a color. Type a code such as #ff8800, or a name.")
            .arg(entry)
            .toStdString()};
}

void paintColorPatch(QPainter& painter, const QRectF& place, std::optional<Color> color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 128, 128, 160));
    painter.setBrush(color ? QBrush(media::toQt(*color)) : QBrush(Qt::gray, Qt::BDiagPattern));
    painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

ColorPatch::ColorPatch(Color color, QSize size, QWidget* parent)
    : QAbstractButton(parent)
{
    setFixedSize(size);
    setFocusPolicy(Qt::TabFocus);
    setColor(color);
}

void ColorPatch::setColor(Color color)
{
    m_color = color;
    setAccessibleName(QString::fromStdString(color.hex()));
    setToolTip(accessibleName());
    update();
}

void ColorPatch::setMarked(bool isMarked)
{
    m_isMarked = isMarked;
    update();
}

void ColorPatch::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    paintColorPatch(painter, rect().adjusted(2, 2, -2, -2), m_color);
    if (!hasFocus() && !m_isMarked)
        return;
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().text(), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.75, 0.75, -0.75, -0.75), 4, 4);
}

} // namespace footlight::views

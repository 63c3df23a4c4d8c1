#include "views/form/ColorField.h"

#include "model/media/Conversions.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight::views {

namespace {

constexpr int hueStripHeight = 14;
constexpr int colorKnobRadius = 6;

void paintColorKnob(QPainter& painter, QPointF center, const QColor& color)
{
    painter.setBrush(color);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 3.5), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(center, colorKnobRadius - 1, colorKnobRadius - 1);
    }
}

} // namespace

ColorField::ColorField(QWidget* parent)
    : QWidget(parent)
{
    setObjectName(QStringLiteral("colorField"));
    setAccessibleName(tr("Shade and hue"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(150);
}

Color ColorField::color() const
{
    return media::fromQt(QColor::fromHsvF(m_hue, m_saturation, m_value));
}

void ColorField::setColor(Color color)
{
    if (color == this->color())
        return;
    const QColor shown = media::toQt(color);
    m_hue = shown.hsvHueF() < 0 ? m_hue : shown.hsvHueF();
    m_saturation = shown.hsvSaturationF();
    m_value = shown.valueF();
    update();
}

QRect ColorField::shadesRect() const
{
    return rect().adjusted(2, 2, -2, -hueStripHeight - 10);
}

QRect ColorField::huesRect() const
{
    return {2, height() - hueStripHeight - 1, width() - 4, hueStripHeight};
}

void ColorField::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QRectF& area, QPointF end, const QGradientStops& stops) {
        QLinearGradient gradient(area.topLeft(), end);
        gradient.setStops(stops);
        painter.setBrush(gradient);
        painter.drawRoundedRect(area, 4, 4);
    };
    const QRectF shades = shadesRect();
    const QRectF hues = huesRect();
    const QColor pure = QColor::fromHsvF(m_hue, 1, 1);
    fill(shades, shades.topRight(), {{0, Qt::white}, {1, pure}});
    fill(shades, shades.bottomLeft(), {{0, Qt::transparent}, {1, Qt::black}});
    fill(hues, hues.topRight(),
         {{0, Qt::red},
          {1 / 6.0, Qt::yellow},
          {2 / 6.0, Qt::green},
          {0.5, Qt::cyan},
          {4 / 6.0, Qt::blue},
          {5 / 6.0, Qt::magenta},
          {1, Qt::red}});

    const auto inView = [this](double x, double y) {
        return QPointF(std::clamp<double>(x, colorKnobRadius, width() - colorKnobRadius),
                       std::max<double>(y, colorKnobRadius));
    };
    paintColorKnob(painter,
                   inView(shades.left() + m_saturation * shades.width(), shades.bottom() - m_value * shades.height()),
                   media::toQt(color()));
    paintColorKnob(painter, inView(hues.left() + m_hue * hues.width(), hues.center().y()), pure);
}

void ColorField::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_drag = event->position().y() < huesRect().top() - 4 ? Drag::Shade : Drag::Hue;
    emit dragStarted();
    mouseMoveEvent(event);
}

void ColorField::mouseMoveEvent(QMouseEvent* event)
{
    const QRect shades = shadesRect();
    const auto across = static_cast<float>((event->position().x() - shades.left()) / (shades.width() - 1));
    const auto up = static_cast<float>((shades.bottom() - event->position().y()) / (shades.height() - 1));
    if (m_drag == Drag::Shade)
        moveTo(m_hue, across, up);
    else if (m_drag == Drag::Hue)
        moveTo(across, m_saturation, m_value);
}

void ColorField::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_drag, Drag::None) != Drag::None)
        emit dragFinished();
}

void ColorField::keyPressEvent(QKeyEvent* event)
{
    const auto step = [key = event->key()](Qt::Key less, Qt::Key more) {
        return static_cast<float>((key == more) - (key == less)) / 36;
    };
    const float hue = step(Qt::Key_PageDown, Qt::Key_PageUp);
    const float across = step(Qt::Key_Left, Qt::Key_Right);
    const float up = step(Qt::Key_Down, Qt::Key_Up);
    if (isDragging() || hue + across + up == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    emit dragStarted();
    moveTo(m_hue + hue, m_saturation + across, m_value + up);
    emit dragFinished();
}

void ColorField::moveTo(float hue, float saturation, float value)
{
    m_hue = std::clamp(hue, 0.0F, 0.9999F);
    m_saturation = std::clamp(saturation, 0.0F, 1.0F);
    m_value = std::clamp(value, 0.0F, 1.0F);
    update();
    emit dragged();
}

} // namespace footlight::views

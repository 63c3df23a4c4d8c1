#include "views/form/CurveEditor.h"

#include "views/common/PanelParts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace footlight::views {

namespace {

/// How far a handle can go below the start and above the end.
constexpr double curveOvershoot = 0.4;

} // namespace

CurveEditor::CurveEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
{
    setFixedHeight(150);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(labelOf(spec));
}

QTransform CurveEditor::toView() const
{
    constexpr int margin = 8;
    const double unit = (height() - 2 * margin) / (1 + 2 * curveOvershoot);
    return {width() - 2.0 * margin, 0, 0, -unit, margin, height() - margin - curveOvershoot * unit};
}

std::array<QPointF, 2> CurveEditor::handles() const
{
    const RectF* corners = values().empty() ? nullptr : values().front().as<RectF>();
    const RectF shown = corners ? *corners : RectF{0, 0, 1, 1};
    return {QPointF(shown.left, shown.top), QPointF(shown.right, shown.bottom)};
}

void CurveEditor::moveHandle(QPointF place)
{
    const auto tidy = [](double value, double beyond) {
        return std::round(std::clamp(value, -beyond, 1 + beyond) * 100) / 100 + 0.0;
    };
    std::array<QPointF, 2> both = handles();
    both.at(m_handle) = {tidy(place.x(), 0), tidy(place.y(), curveOvershoot)};
    enter(forEveryItem({RectF{both[0].x(), both[0].y(), both[1].x(), both[1].y()}}));
}

void CurveEditor::paintEvent(QPaintEvent*)
{
    paintCard(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    const std::array ends{toView().map(QPointF()), toView().map(QPointF(1, 1))};
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, Qt::DotLine));
    painter.drawRect(QRectF(ends[0], ends[1]));
    QPainterPath curve(ends[0]);
    curve.cubicTo(handleInView(0), handleInView(1), ends[1]);
    painter.strokePath(curve, QPen(palette().color(QPalette::Text), 2));
    painter.setPen(QPen(accent, 1.5));
    for (const int index : {0, 1}) {
        painter.setBrush(hasFocus() && index == m_handle ? accent : QColor(Qt::white));
        painter.drawLine(ends.at(index), handleInView(index));
        painter.drawEllipse(handleInView(index), 5, 5);
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    const auto miss = [&](int index) { return QLineF(handleInView(index), event->position()).length(); };
    if (event->button() != Qt::LeftButton)
        return;
    m_handle = miss(0) <= miss(1) ? 0 : 1;
    emit dragStarted();
    update();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveHandle(toView().inverted().map(event->position()));
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit dragFinished();
}

void CurveEditor::keyPressEvent(QKeyEvent* event)
{
    const auto along = [event](Qt::Key less, Qt::Key more) {
        return event->key() == more ? 0.05 : event->key() == less ? -0.05 : 0.0;
    };
    const QPointF step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Down, Qt::Key_Up));
    if (event->key() == Qt::Key_Space) {
        m_handle = 1 - m_handle;
        update();
    } else if (step.isNull()) {
        PropertyEditor::keyPressEvent(event);
    } else {
        moveHandle(handles().at(m_handle) + step);
    }
}

} // namespace footlight::views

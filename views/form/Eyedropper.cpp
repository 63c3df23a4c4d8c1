#include "views/form/Eyedropper.h"

#include "model/media/Conversions.h"
#include "views/common/Icons.h"
#include "views/form/ColorPatch.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QWidget>
#include <QWindow>

namespace footlight::views {

namespace {

std::optional<Color> colorInWindow(QWidget* window, QPoint position)
{
    if (!window || !window->rect().contains(position))
        return std::nullopt;
    const QImage pixel = window->grab({position, QSize(1, 1)}).toImage();
    return pixel.isNull() ? std::nullopt : std::optional(media::fromQt(pixel.pixelColor(0, 0)));
}

std::optional<Color> colorUnderMouse(QObject* receiver, const QMouseEvent& event)
{
    // Places on the screen mean little under Wayland, so the window that got the event is asked first.
    const QPoint position = event.position().toPoint();
    std::optional<Color> color;
    if (const auto* widget = qobject_cast<QWidget*>(receiver))
        color = colorInWindow(widget->window(), widget->mapTo(widget->window(), position));
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->windowHandle() == receiver)
            color = colorInWindow(window, position);
    }
    const QPoint global = event.globalPosition().toPoint();
    QWidget* beneath = color ? nullptr : QApplication::topLevelAt(global);
    return beneath ? colorInWindow(beneath, beneath->mapFromGlobal(global)) : color;
}

QCursor dropperCursor(std::optional<Color> color)
{
    const qreal ratio = qApp->devicePixelRatio();
    QPixmap picture(QSize(40, 40) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QRect place(0, 0, 24, 24);
    const QPixmap dropper = icon(QStringLiteral("paint-eyedropper")).pixmap(place.size(), ratio);
    const auto tint = [&](const QColor& ink) {
        QPixmap tinted = dropper;
        QPainter over(&tinted);
        over.setCompositionMode(QPainter::CompositionMode_SourceIn);
        over.fillRect(place, ink);
        over.end();
        return tinted;
    };
    // A light edge lets it show on any ground.
    const QPixmap edge = tint(Qt::white);
    for (const QPoint shift : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
        painter.drawPixmap(place.translated(shift), edge);
    painter.drawPixmap(place, tint(Qt::black));
    if (color)
        paintColorPatch(painter, {20, 20, 20, 20}, color);
    painter.end();
    return QCursor(picture, 4, 20);
}

} // namespace

Eyedropper::~Eyedropper()
{
    stop();
}

void Eyedropper::start()
{
    if (std::exchange(m_isPicking, true))
        return;
    qApp->installEventFilter(this);
    QGuiApplication::setOverrideCursor(dropperCursor({}));
}

void Eyedropper::stop()
{
    if (!std::exchange(m_isPicking, false))
        return;
    qApp->removeEventFilter(this);
    QGuiApplication::restoreOverrideCursor();
}

bool Eyedropper::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        follow(watched, *static_cast<QMouseEvent*>(event));
        break;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            finish({});
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::ContextMenu:
    case QEvent::ShortcutOverride:
        break;
    default:
        return false;
    }
    event->accept();
    return true;
}

void Eyedropper::follow(QObject* receiver, const QMouseEvent& event)
{
    const std::optional<Color> color = colorUnderMouse(receiver, event);
    if (event.type() == QEvent::MouseButtonRelease) {
        finish(event.button() == Qt::LeftButton ? color : std::nullopt);
        return;
    }
    QGuiApplication::changeOverrideCursor(dropperCursor(color));
    if (color)
        emit hovered(*color);
}

void Eyedropper::finish(std::optional<Color> color)
{
    stop();
    emit finished(color);
}

} // namespace footlight::views

#include "views/library/DragHandle.h"

#include "views/cast/MemberGrid.h"
#include "views/common/Icons.h"

#include <QApplication>
#include <QMouseEvent>

namespace footlight::views {

namespace {

class BehaviorHandleFilter final : public QObject {
public:
    BehaviorHandleFilter(QWidget* handle, std::function<MemberId()> behavior)
        : QObject(handle)
        , m_handle(handle)
        , m_behavior(std::move(behavior))
    {
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
            return false;
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->buttons() != Qt::LeftButton)
            return false;
        // The window is the drag's source, because the drop may do away with the handle.
        if (event->type() == QEvent::MouseButtonPress)
            m_pressed = mouse->position();
        else if ((mouse->position() - m_pressed).manhattanLength() >= QApplication::startDragDistance())
            dragAway(m_handle->window(), {.members = {m_behavior()}}, icon(QStringLiteral("behavior")));
        return true;
    }

private:
    QWidget* m_handle;
    std::function<MemberId()> m_behavior;
    QPointF m_pressed;
};

} // namespace

void makeBehaviorHandle(QWidget* handle, std::function<MemberId()> behavior)
{
    handle->setCursor(Qt::OpenHandCursor);
    handle->setToolTip(
        QCoreApplication::translate("DragHandle", "Drag it to another sprite, or to the Library to keep it."));
    handle->installEventFilter(new BehaviorHandleFilter(handle, std::move(behavior)));
}

} // namespace footlight::views

#include "dialogs/StageLoan.h"

#include "views/form/StageLink.h"

#include <QCoreApplication>
#include <QDialog>
#include <QEvent>

namespace footlight::dialogs {

StageLoan::StageLoan(QDialog& dialog, views::StageLink& link, std::vector<movie::AttachmentRef> attachments)
    : QObject(&dialog)
    , m_dialog(dialog)
    , m_link(&link)
{
    link.setDialogAttachments(std::move(attachments));
    QCoreApplication::instance()->installEventFilter(this);
}

StageLoan::~StageLoan()
{
    if (m_link)
        m_link->setDialogAttachments({});
}

bool StageLoan::eventFilter(QObject* watched, QEvent* event)
{
    bool isForStageToo = false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel:
    case QEvent::NativeGesture:
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        isForStageToo = true;
        break;
    case QEvent::Shortcut:
    case QEvent::InputMethod:
    case QEvent::ContextMenu:
    case QEvent::DragEnter:
    case QEvent::Drop:
        break;
    case QEvent::Close:
        if (event->spontaneous())
            break;
        return false;
    default:
        return false;
    }
    if (!m_link || !isBehindDialog(watched))
        return false;
    // The keyboard goes back to the dialog, so that a number can be corrected and Enter means OK.
    if (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::Close)
        m_dialog.activateWindow();
    if (isForStageToo && m_link->isOnStage(qobject_cast<QWidget*>(watched)))
        return false;
    event->ignore();
    return true;
}

bool StageLoan::isBehindDialog(const QObject* object) const
{
    // A window that Qt has made modal since, such as an alert, must stay usable.
    const auto isModal
        = [](const QObject* each) { return each->isWidgetType() && static_cast<const QWidget*>(each)->isModal(); };
    for (; object && object != &m_dialog && !isModal(object); object = object->parent()) {
        if (object == m_dialog.parentWidget()->window())
            return true;
    }
    return false;
}

} // namespace footlight::dialogs

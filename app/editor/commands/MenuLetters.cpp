#include "app/editor/commands/MenuLetters.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace footlight::app {

namespace {

class MenuLetters : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride
            || (!qobject_cast<QMenu*>(watched) && !qobject_cast<QMenuBar*>(watched)))
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool isFunctionKey = press->key() >= Qt::Key_F1 && press->key() <= Qt::Key_F35;
        if (isFunctionKey || press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
            return false;
        event->accept();
        return true;
    }
};

} // namespace

void keepLettersForMenus(QObject& owner)
{
    QCoreApplication::instance()->installEventFilter(new MenuLetters(&owner));
}

} // namespace footlight::app

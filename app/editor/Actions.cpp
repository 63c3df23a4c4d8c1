#include "app/editor/Actions.h"

#include "views/Document.h"
#include "views/Icons.h"
#include "views/PanelParts.h"

#include <QFile>
#include <QGuiApplication>

namespace footlight::app {

QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    if (QFile::exists(":/icons/" + name + ".svg"))
        action->setIcon(views::icon(name));
    action->setShortcuts(shortcuts);
    views::showShortcutInToolTip(*action);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    return action;
}

QMessageBox* makeMessage(QWidget* window, QMessageBox::Icon icon, const QString& heading, const QString& text)
{
    auto* box = new QMessageBox(icon, QGuiApplication::applicationDisplayName(), {}, QMessageBox::Ok, window);
    box->setObjectName("message");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::WindowModal);
    // One text, because the informative text would be searched for markup whatever the format.
    box->setTextFormat(Qt::PlainText);
    box->setText(text.isEmpty() ? heading : heading + "\n\n" + text);
    return box;
}

QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger)
{
    QAction* action = makeAction(menu, name, text, shortcuts, trigger);
    menu->addAction(action);
    return action;
}

QAction* addSelectionCommand(QMenu* menu, views::Document& document, const QString& name, const QString& text,
                             const QList<QKeySequence>& shortcuts, const std::function<void()>& trigger)
{
    QAction* action = addCommand(menu, name, text, shortcuts, [] {});
    QObject::connect(action, &QAction::triggered, menu, [action, &document, trigger] {
        document.settle();
        if (action->isEnabled())
            trigger();
    });
    return action;
}

QMenu* menuNamed(const QWidget& window, const QString& name)
{
    return window.findChild<QMenu*>(name + "Menu");
}

} // namespace footlight::app

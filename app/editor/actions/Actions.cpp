#include "app/editor/actions/Actions.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QFile>
#include <QGuiApplication>

namespace footlight::app {

QAction* ActionRegistry::add(QObject* owner, const QString& id, const QString& text,
                             const QList<QKeySequence>& shortcuts, const Trigger& trigger)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(id);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(views::icon(id));
    action->setShortcuts(shortcuts);
    views::showShortcutInToolTip(*action);
    QObject::connect(action, &QAction::triggered, owner, trigger);
    adopt(id, {action});
    return action;
}

QAction* ActionRegistry::addOnSelection(QObject* owner, views::Document& document, const QString& id,
                                        const QString& text, const QList<QKeySequence>& shortcuts,
                                        const Trigger& trigger)
{
    QAction* action = add(owner, id, text, shortcuts, [] {});
    QObject::connect(action, &QAction::triggered, owner, [action, &document, trigger] {
        document.settle();
        if (action->isEnabled())
            trigger();
    });
    return action;
}

void ActionRegistry::adopt(const QString& id, const QList<QAction*>& actions)
{
    if (m_actions.contains(id))
        qFatal("Two commands have the id %s.", qPrintable(id));
    m_actions.insert(id, actions);
}

QMenu* ActionRegistry::adopt(const QString& id, QMenu* menu)
{
    adopt(id, QList{menu->menuAction()});
    return menu;
}

QList<QAction*> ActionRegistry::actions(const QString& id) const
{
    if (!m_actions.contains(id))
        qFatal("No command has the id %s.", qPrintable(id));
    return m_actions.value(id);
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

} // namespace footlight::app

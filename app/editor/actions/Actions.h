#pragma once

#include <QAction>
#include <QHash>
#include <QMenu>
#include <QMessageBox>

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Every command of the editor, by id. Commands register here; the menus, the toolbar and the status bar name them.
class ActionRegistry {
public:
    using Trigger = std::function<void()>;

    /// A new action, owned by `owner`. It has the icon called `id` if there is one, and its tooltip gives its first
    /// shortcut.
    QAction* add(QObject* owner, const QString& id, const QString& text, const QList<QKeySequence>& shortcuts,
                 const Trigger& trigger);
    /// The same, for a command on what is selected. It settles the document first, and does nothing if that disables
    /// it.
    QAction* addOnSelection(QObject* owner, views::Document& document, const QString& id, const QString& text,
                            const QList<QKeySequence>& shortcuts, const Trigger& trigger);
    /// Registers actions that a view has made, or a menu whose contents or state change.
    void adopt(const QString& id, const QList<QAction*>& actions);
    QMenu* adopt(const QString& id, QMenu* menu);

    /// An id that nothing has registered is a fault in the program, and ends it.
    QList<QAction*> actions(const QString& id) const;
    QAction* action(const QString& id) const { return actions(id).front(); }

private:
    QHash<QString, QList<QAction*>> m_actions;
};

/// A window-modal message in plain text, not yet shown, which deletes itself when it is closed.
QMessageBox* makeMessage(QWidget* window, QMessageBox::Icon icon, const QString& heading, const QString& text);

} // namespace footlight::app

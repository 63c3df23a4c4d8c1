#pragma once

#include <QAction>
#include <QMenu>
#include <QMessageBox>

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// An action owned by `owner`. It has the icon called `name` if there is one, and its tooltip gives its first shortcut.
QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger);

/// The same, at the end of a menu.
QAction* addCommand(QMenu* menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger);

/// The same, for a command on what is selected. It settles the document first, and does nothing if that disables it.
QAction* addSelectionCommand(QMenu* menu, views::Document& document, const QString& name, const QString& text,
                             const QList<QKeySequence>& shortcuts, const std::function<void()>& trigger);

/// One of the menu bar's menus, such as "view", or "span" for the context menu of the stage and the score.
QMenu* menuNamed(const QWidget& window, const QString& name);

/// A window-modal message in plain text, not yet shown, which deletes itself when it is closed.
QMessageBox* makeMessage(QWidget* window, QMessageBox::Icon icon, const QString& heading, const QString& text);

} // namespace footlight::app

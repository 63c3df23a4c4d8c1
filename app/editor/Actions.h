#pragma once

#include <QAction>
#include <QMessageBox>

namespace footlight::app {

/// An action owned by `owner`. It has the icon called `name` if there is one, and its tooltip gives its first shortcut.
QAction* makeAction(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    const std::function<void()>& trigger);

/// A window-modal message in plain text, not yet shown, which deletes itself when it is closed.
QMessageBox* makeMessage(QWidget* window, QMessageBox::Icon icon, const QString& heading, const QString& text);

} // namespace footlight::app

#pragma once

#include <QMenu>

namespace footlight::tests {

/// Those of its submenus too.
inline QList<QAction*> enabledCommandsIn(const QWidget& menu)
{
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator())
            continue;
        commands += action->menu() ? enabledCommandsIn(*action->menu()) : QList{action};
    }
    return commands;
}

} // namespace footlight::tests

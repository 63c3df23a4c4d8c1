#pragma once

#include "views/common/SearchPopup.h"

#include <QAction>
#include <QPointer>

#include <vector>

class QMenuBar;

namespace footlight::app {

/// Finds any command of a menu bar by a few typed letters, and runs it.
class CommandPalette : public views::SearchPopup {
    Q_OBJECT

public:
    /// Takes the commands as they stand, and pops up under the menu bar.
    explicit CommandPalette(QMenuBar& menuBar);

private:
    struct Command {
        QPointer<QAction> action;
        QString name;
        QString path;
        bool isEnabled = false; ///< Before the palette took the keyboard, which many commands follow.
    };

    void gather(const QList<QAction*>& actions, const QString& path, bool isMenuEnabled);
    void showMatches() override;
    void runCurrent() override;

    std::vector<Command> m_commands;
};

} // namespace footlight::app

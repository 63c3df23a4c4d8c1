#pragma once

#include <QAction>
#include <QFrame>
#include <QPointer>

#include <vector>

class QLabel;
class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace footlight::app {

/// Finds any command of a menu bar by a few typed letters, and runs it. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    /// Takes the commands as they stand, and pops up under the menu bar.
    explicit CommandPalette(QMenuBar& menuBar);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString name;
        QString path;
        bool isEnabled = false; ///< Before the palette took the keyboard, which many commands follow.
    };

    void gather(const QList<QAction*>& actions, const QString& path, bool isMenuEnabled);
    void showMatches();
    void runCurrent();

    std::vector<Command> m_commands;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_note;
};

} // namespace footlight::app

#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::app {

/// The slider under the stage, which scrubs through the latest preview. It is there before Play too, so that the stage
/// does not move when a movie begins.
class RewindBar : public QWidget {
    Q_OBJECT

public:
    explicit RewindBar(player::PreviewPlayer& player, QWidget* parent = nullptr);

    void addButton(QAction* action, Qt::ToolButtonStyle style);

signals:
    /// The bar shows the player as it is now. That is a few times a second while a movie plays.
    void refreshed();
    /// The sign of a difference was clicked.
    void reportsWanted();

private:
    void refresh();
    void showDifference(const QString& reason);

    player::PreviewPlayer& m_player;
    QSlider* m_slider;
    QLabel* m_clock;
    QToolButton* m_difference;
    QTimer m_refresh;
};

} // namespace footlight::app

#pragma once

#include <QWidget>

namespace footlight::media {
class MediaCache;
}

namespace footlight::player {

class Player;

/// Shows a player's stage as large as fits, between black bars, and gives the player its mouse and keys.
class PlayerView : public QWidget {
    Q_OBJECT

public:
    PlayerView(Player& player, media::MediaCache& media, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QTransform stageToView() const;
    void repaintStage(const QRegion& changed);

    Player& m_player;
    media::MediaCache& m_media;
    QSize m_stageSize;
};

} // namespace footlight::player

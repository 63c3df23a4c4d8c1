#pragma once

#include <QObject>
#include <QTimer>

class QWidget;

namespace footlight::player {
class Player;
}

namespace footlight::views {

class StageScene;

/// Keeps the particles of selected emitters running on the stage while the movie is stopped.
class LiveParticles : public QObject {
public:
    LiveParticles(StageScene& scene, const player::Player& player, QWidget& viewport);

private:
    void followSelection();
    void tick();

    StageScene& m_scene;
    const player::Player& m_player;
    QWidget& m_viewport;
    QTimer m_clock;
};

} // namespace footlight::views

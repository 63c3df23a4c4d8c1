#include "views/stage/LiveParticles.h"

#include "model/media/Conversions.h"
#include "views/document/Document.h"
#include "views/player/Player.h"
#include "views/stage/StageScene.h"

#include <QWidget>

namespace footlight::views {

LiveParticles::LiveParticles(StageScene& scene, const player::Player& player, QWidget& viewport)
    : QObject(&viewport)
    , m_scene(scene)
    , m_player(player)
    , m_viewport(viewport)
{
    connect(&m_clock, &QTimer::timeout, this, &LiveParticles::tick);
    connect(&scene.document(), &Document::changed, this, &LiveParticles::followSelection);
    connect(&scene.document(), &Document::selectionChanged, this, &LiveParticles::followSelection);
    connect(&scene.document(), &Document::frameChanged, this, &LiveParticles::followSelection);
    connect(&player, &player::Player::stateChanged, this, &LiveParticles::followSelection);
}

void LiveParticles::followSelection()
{
    constexpr int fastestTempo = 60;
    const Document& document = m_scene.document();
    const movie::Movie& movie = document.movie();
    const auto isEmitter = [&](MemberId id) { return movie.member(id) && movie.member(id)->as<movie::Emitter>(); };
    const auto showsEmitter = [&](SpanId id) { return isEmitter(movie.span(id)->memberAt(document.frame())); };
    const bool runs = m_player.state() == player::Player::State::Stopped
                      && (std::ranges::any_of(document.selection().members, isEmitter)
                          || std::ranges::any_of(document.selection().spans, showsEmitter));
    const int interval = runs ? 1000 / std::min(movie.tempoAt(document.frame()), fastestTempo) : 0;
    if (runs || m_clock.isActive())
        m_scene.invalidate();
    if (!runs)
        m_clock.stop();
    else if (!m_clock.isActive() || m_clock.interval() != interval)
        m_clock.start(interval);
}

void LiveParticles::tick()
{
    if (m_viewport.isVisible())
        m_viewport.update(m_scene.toView().mapRect(media::toQt(m_scene.advanceParticles())).adjusted(-2, -2, 2, 2));
}

} // namespace footlight::views

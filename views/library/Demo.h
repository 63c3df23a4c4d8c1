#pragma once

#include "views/common/SilentPlayback.h"
#include "views/library/DemoHand.h"
#include "views/library/DemoScene.h"

#include <QRectF>

class QPainter;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

/// One showing of a behavior: its scene being played, and drawn with all that a stage alone would not show.
class Demo {
public:
    Demo(DemoScene scene, media::MediaCache& media);

    /// Plays a thirtieth of a second. False when the showing is over.
    bool tick();
    /// Draws the stage with the pointer, the key, the sound and the playhead.
    void paint(QPainter& painter, const QRectF& place) const;

    const DemoScene& scene() const { return m_scene; }
    const SilentPlayback& playing() const { return m_playing; }

private:
    DemoScene m_scene;
    media::MediaCache& m_media;
    SilentPlayback m_playing;
    DemoHand m_hand;
    std::array<float, 2> m_meters{}; ///< They fall slowly, so that a click can be seen.
};

} // namespace footlight::views

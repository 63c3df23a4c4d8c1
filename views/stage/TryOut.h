#pragma once

#include "views/common/SilentPlayback.h"
#include "views/drops/Drops.h"

#include <QTimer>

namespace footlight::views {

/// While a behavior is dragged over the stage, plays the frame as the drop would make it, with no other behavior. A
/// click or an arrow key comes now and then, for a behavior that waits for one.
class TryOut : public QObject {
    Q_OBJECT

public:
    TryOut(const Document& document, Drops& drops, QObject* parent);

    /// Call it as the drag moves, and with no plan when it is over.
    void follow(const std::optional<DropPlan>& plan, const DropTarget& target);
    /// Null unless something is being tried.
    const runtime::DisplayList* picture() const;

signals:
    void pictureChanged();

private:
    void tick();
    void act();

    const Document& m_document;
    Drops& m_drops;
    DropTarget m_target;
    std::optional<std::vector<SpanId>> m_spans;
    std::unique_ptr<SilentPlayback> m_playing;
    int m_ticks = 0;
    QTimer m_clock;
};

} // namespace footlight::views

#pragma once

#include "app/editor/workspace/StageStrip.h"
#include "model/runtime/probe/LiveState.h"

#include <QTimer>

class QLabel;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::app {

/// A strip above the stage that shows while a handler has run for two seconds without the movie drawing or waiting.
class BusyBar : public StageStrip {
    Q_OBJECT

public:
    explicit BusyBar(player::PreviewPlayer& player, QWidget* parent = nullptr);

    /// Takes one look at the movie. A timer does so while it plays, and this many in a row with no frame raise the bar.
    void look();
    static constexpr int patience = 8;

signals:
    void stopChosen();
    void scriptRequested(footlight::MemberId member, int line, int column);

private:
    void startOver();
    void pause();

    player::PreviewPlayer& m_player;
    QLabel* m_heading;
    QTimer m_timer;
    quint64 m_restCount = 0;
    int m_busyLooks = 0;
    /// The handlers that were running at every look. The innermost has the loop, rather than being called by it.
    std::vector<runtime::RunningHandler> m_lasting;
};

} // namespace footlight::app

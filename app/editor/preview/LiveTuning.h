#pragma once

#include "model/movie/Movie.h"

#include <QObject>
#include <QTimer>

class QAction;

namespace footlight::player {
class PreviewPlayer;
}
namespace footlight::runtime {
class MediaSource;
}
namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class TuningBar;

/// Passes edits on to the playing movie. When it stops, they become one undo step, which the bar offers to keep or
/// revert. They are ordinary edits all along, so saving in the middle saves them and ignoring the bar loses nothing.
class LiveTuning : public QObject {
    Q_OBJECT

public:
    LiveTuning(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
               runtime::MediaSource& media, TuningBar& bar, QObject* parent);

private:
    struct Run {
        movie::Movie start;
        int firstStep = 0; ///< The history's index at Play.
        bool wentBack = false; ///< Steps from before Play were undone.
    };

    void followPlayer();
    void followHistory(int index);
    void review();
    void foldSteps();
    void revert();
    void conclude();

    views::Document& m_document;
    player::PreviewPlayer& m_player;
    runtime::MediaSource& m_media;
    TuningBar& m_bar;
    QAction* m_keep;
    QAction* m_revert;
    QTimer m_review;
    std::optional<Run> m_run; ///< From Play until the choice is made.
    bool m_isRunning = false;
    bool m_isFolding = false;
    int m_lastStep = 0; ///< The history's index at Stop.
};

} // namespace footlight::app

#pragma once

#include "views/preview/PreviewPlayer.h"

class QAction;
class QWidget;

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class FileCommands;

/// Plays the document from its playhead, which follows the movie and goes back to where it was on Stop. Moving the
/// playhead by hand stops the movie.
class Preview : public QObject {
    Q_OBJECT

public:
    Preview(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
            const FileCommands& files, QWidget* window);

    void playOrPause();
    void stop();

private:
    void start();
    void stepBy(int frames);
    void followPlayer(Frame frame);
    void followPlayhead();
    void showState();
    void showAlert(const QString& text);

    views::Document& m_document;
    player::PreviewPlayer& m_player;
    const FileCommands& m_files;
    QWidget* m_window;
    QAction* m_play;
    QAction* m_stop;
    QAction* m_loop;
    std::optional<Frame> m_returnFrame; ///< Where the playhead goes on Stop; none if it has been put elsewhere.
    bool m_isMovingPlayhead = false;
};

} // namespace footlight::app

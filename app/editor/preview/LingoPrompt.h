#pragma once

#include <QObject>

#include <memory>

namespace footlight::runtime {
struct TypedOutcome;
}

namespace footlight::media {
class MediaCache;
}

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {
class Document;
class MessageView;
} // namespace footlight::views

namespace footlight::app {

class FileCommands;
class Preview;

/// Runs what is entered in the Message window: in the movie that is playing or paused, or else in a scratch copy.
class LingoPrompt : public QObject {
    Q_OBJECT

public:
    LingoPrompt(views::MessageView& messages, views::Document& document, media::MediaCache& media,
                player::PreviewPlayer& player, FileCommands& files, Preview& preview);
    ~LingoPrompt() override;

private:
    struct Scratch;

    void run(const QString& text);
    void runLive(const std::string& text);
    void runStopped(const std::string& text);
    void report(const runtime::TypedOutcome& outcome);
    void showHint();

    views::MessageView& m_messages;
    views::Document& m_document;
    media::MediaCache& m_media;
    player::PreviewPlayer& m_player;
    FileCommands& m_files;
    Preview& m_preview;
    std::unique_ptr<Scratch> m_scratch; ///< Made when it is first needed.
};

} // namespace footlight::app

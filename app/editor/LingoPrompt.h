#pragma once

#include <QObject>

#include <memory>

namespace footlight::runtime {
struct TypedOutcome;
}

namespace footlight::views {
class MessageView;
}

namespace footlight::app {

class MainWindow;

/// Runs what is entered in the Message window: in the movie that is playing or paused, or else in a scratch copy.
class LingoPrompt : public QObject {
    Q_OBJECT

public:
    explicit LingoPrompt(MainWindow& window);
    ~LingoPrompt() override;

private:
    struct Scratch;

    void run(const QString& text);
    void runLive(const std::string& text);
    void runStopped(const std::string& text);
    void report(const runtime::TypedOutcome& outcome);
    void showHint();

    MainWindow& m_window;
    views::MessageView& m_messages;
    std::unique_ptr<Scratch> m_scratch; ///< Made when it is first needed.
};

} // namespace footlight::app

#pragma once

#include "model/runtime/host/MemoryDataHost.h"
#include "model/storage/DataFolder.h"
#include "model/storage/MovieFile.h"
#include "views/player/InputQueue.h"

#include <QElapsedTimer>
#include <QString>

namespace footlight::player {

class AudioOutput;

/// The real world as a playing movie sees it: the clock, the mouse and keys, the sound device and a data folder.
/// It starts paused.
class LiveHost final : public runtime::MemoryDataHost {
public:
    /// A line that was printed, or a warning.
    using Message = std::variant<std::string, Diagnostic>;

    /// With an empty path the movie has no siblings, and its data stays in memory. With `hasSound` the sound device is
    /// found at once, and otherwise when there is first something to hear.
    LiveHost(const QString& moviePath, bool hasSound, storage::SiblingOpener openSibling = storage::loadSiblingMovie);
    ~LiveHost() override;

    /// While it is not running, the clock stands still, the sound is cut and presses are ignored.
    void setRunning(bool isRunning);
    InputQueue& input() { return m_input; }
    /// They are held until Playback::run has returned, so that whoever hears them may stop the movie.
    std::vector<Message> takeMessages() { return std::exchange(m_messages, {}); }

    runtime::Time now() override;
    std::chrono::local_seconds startDate() override { return m_startDate; }
    std::optional<runtime::InputEvent> nextInput(Moment) override { return m_input.take(); }
    void print(std::string_view line) override { m_messages.emplace_back(std::string(line)); }
    void warn(const Diagnostic& warning) override { m_messages.emplace_back(warning); }
    bool wantsSound() const override;
    void playSound(std::span<const float> samples) override;
    Result<movie::Movie> openMovie(const std::string& name) override;

private:
    Result<void> storeData(const std::string& name, std::optional<std::string_view> bytes) override;
    void restoreDataFolder();

    QString m_moviePath;
    storage::SiblingOpener m_openSibling;
    std::optional<storage::DataFolder> m_dataFolder;
    std::chrono::local_seconds m_startDate;
    runtime::Time m_timeAtPause{};
    QElapsedTimer m_sinceResume; ///< Invalid while paused.
    InputQueue m_input;
    std::vector<Message> m_messages;
    std::unique_ptr<AudioOutput> m_audio; ///< Null until it is needed, since finding the device takes time.
};

} // namespace footlight::player

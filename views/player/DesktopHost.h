#pragma once

#include "model/runtime/driver/LiveHost.h"
#include "model/storage/DataFolder.h"
#include "model/storage/MovieFile.h"

#include <QString>

namespace footlight::player {

class AudioOutput;

/// Gives a playing movie the date, the sound device, a data folder and the movies beside it.
class DesktopHost final : public runtime::LiveHost {
public:
    /// With an empty path the movie has no siblings, and its data stays in memory. With `hasSound` the sound device is
    /// found at once, and otherwise when there is first something to hear.
    DesktopHost(const QString& moviePath, bool hasSound,
                storage::SiblingOpener openSibling = storage::loadSiblingMovie);
    ~DesktopHost() override;

    std::chrono::local_seconds startDate() override { return m_startDate; }
    bool wantsSound() const override;
    void playSound(std::span<const float> samples) override;
    Result<movie::Movie> openMovie(const std::string& name) override;

private:
    void silence() override;
    Result<void> storeData(const std::string& name, std::optional<std::string_view> bytes) override;
    void restoreDataFolder();

    QString m_moviePath;
    storage::SiblingOpener m_openSibling;
    std::optional<storage::DataFolder> m_dataFolder;
    std::chrono::local_seconds m_startDate;
    std::unique_ptr<AudioOutput> m_audio; ///< Null until it is needed, since finding the device takes time.
};

} // namespace footlight::player

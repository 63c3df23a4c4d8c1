#pragma once

#include "app/web/Package.h"
#include "model/runtime/driver/LiveHost.h"

namespace footlight::web {

/// A browser's side of a playing movie: its sound, and files that last between visits.
class WebHost final : public runtime::LiveHost {
public:
    /// The package must outlive it.
    WebHost(const Package& package, std::chrono::local_seconds startDate,
            const std::map<std::string, std::string>& files);

    std::chrono::local_seconds startDate() override { return m_startDate; }
    runtime::Time realTime() const override;
    void notePoll() override { m_hasPolled = true; }
    bool wantsSound() const override { return m_isHeard; }
    void playSound(std::span<const float> samples) override;
    Result<movie::Movie> openMovie(const std::string& name) override { return m_package.openMovie(name); }

    /// A browser lets nothing be heard before the first touch. Sounds keep their places meanwhile.
    void setHeard(bool isHeard) { m_isHeard = isHeard; }
    /// Whether a script has watched the clock, a sound or the mouse since this was last asked.
    bool takePoll() { return std::exchange(m_hasPolled, false); }

private:
    void silence() override;
    Result<void> storeData(const std::string& name, std::optional<std::string_view> bytes) override;

    const Package& m_package;
    std::chrono::local_seconds m_startDate;
    bool m_isHeard = false;
    bool m_hasPolled = false;
};

} // namespace footlight::web

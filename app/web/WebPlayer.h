#pragma once

#include "app/web/Screen.h"
#include "app/web/WebHost.h"
#include "app/web/WebMedia.h"
#include "model/runtime/driver/Driver.h"

namespace footlight::web {

/// Plays a page's movie in turns, and tells the page what happens.
class WebPlayer {
public:
    /// Throws if the first movie cannot be opened.
    explicit WebPlayer(Package package);

    /// From the beginning, paused.
    void start(std::uint32_t seed, std::chrono::local_seconds date, const std::map<std::string, std::string>& files);
    Package& package() { return m_package; }
    runtime::Playback& playback() { return m_driver->playback(); }
    WebHost& host() { return *m_host; }
    /// Plays for a few milliseconds at most, and gives the time until the next turn.
    runtime::Time runTurn();

    const runtime::DisplayList& picture() const;
    bool hasChanged() const { return !m_changed.isEmpty(); }
    Screen& screen() { return m_screen; }
    /// The browser's window, in the stage's coordinates. The stick and the buttons go in its corners.
    void setWindow(const Rect& window) { m_window = window; }
    void show(Size canvas);
    /// Whether all that the picture shows of videos has been decoded. It asks for what has not.
    bool hasItsFrames() { return m_videos.seek(picture()) == WebVideos::Readiness::Exact; }

    /// Plays the movie afresh as `footlight run` does. Its last picture stands in for the live one until
    /// `endSimulation`.
    void simulate(int frames, std::uint32_t seed, std::string_view input);
    void endSimulation();

private:
    void showControls();
    void react(const runtime::Driver::Event& event);
    void halt(page::News news, std::string_view text);

    Package m_package;
    WebVideos m_videos{m_package};
    WebMedia m_media{m_package, m_videos};
    Screen m_screen{m_media};
    movie::Movie m_movie;
    std::shared_ptr<WebHost> m_host;
    std::optional<runtime::Driver> m_driver;
    std::optional<runtime::DisplayList> m_simulated;
    Rect m_changed;
    Rect m_window;
    std::string m_controls; ///< As the page last heard of them.
    Cursor m_cursor = Cursor::Default;
    runtime::Time m_lastSignOfLife{};
};

} // namespace footlight::web

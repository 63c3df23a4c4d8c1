#include "app/web/WebPlayer.h"

#include "model/runtime/play/LiveControls.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/replay/Checkpoint.h"
#include "model/runtime/replay/Simulation.h"

namespace footlight::web {

namespace {

using page::News;
using runtime::Driver;

constexpr Rect everywhere{0, 0, movie::maxStageSide, movie::maxStageSide};

template <typename T>
T valueOrThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
    return *std::move(result);
}

/// An oval or a box, as SVG.
std::string markupOf(const runtime::DisplayItem& item)
{
    const auto thousandths = [](double value) { return std::to_string(toCoordinate(1000 * value)) + "e-3 "; };
    const Transform& map = item.transform;
    std::string markup = "<rect fill='" + item.style.foreground.hex() + "' transform='matrix(";
    for (const double number : {map.m11, map.m12, map.m21, map.m22, map.dx, map.dy})
        markup += thousandths(number);
    markup += ')';
    const int corner = item.member->as<movie::Shape>()->kind == movie::ShapeKind::Oval ? item.rect.width() : 0;
    for (const auto& [name, value] : {std::pair{"x", item.rect.left},
                                      {"y", item.rect.top},
                                      {"width", item.rect.width()},
                                      {"height", item.rect.height()},
                                      {"rx", corner},
                                      {"opacity", item.blend}})
        markup.append("' ").append(name).append("='").append(std::to_string(value));
    return markup + "%'/>";
}

} // namespace

WebPlayer::WebPlayer(Package package)
    : m_package(std::move(package))
    , m_movie(valueOrThrow(m_package.openMovie(m_package.firstName())))
{
}

void WebPlayer::start(std::uint32_t seed, std::chrono::local_seconds date,
                      const std::map<std::string, std::string>& files)
{
    m_driver.reset();
    m_host = std::make_shared<WebHost>(m_package, date, files);
    m_driver.emplace(m_host, std::make_shared<runtime::Playback>(
                                 m_movie, *m_host, m_media,
                                 runtime::PlaybackOptions{.movieName = m_package.firstName(), .seed = seed}));
    m_lastSignOfLife = {};
}

runtime::Time WebPlayer::runTurn()
{
    showControls();
    m_driver->beginTurn();
    while (m_host->isRunning()) {
        if (const std::optional<int> file = m_media.awaitedFile()) {
            halt(News::Awaits, std::to_string(*file));
            break;
        }
        const std::vector<Driver::Event> events = m_driver->next();
        if (events.empty())
            break;
        for (const Driver::Event& event : events)
            react(event);
    }
    // A loop that waits for the mouse or the clock is not endless.
    if (m_host->takePoll())
        m_lastSignOfLife = m_host->now();
    if (m_host->isRunning() && m_host->now() - m_lastSignOfLife > runtime::usualTimeLimit) {
        m_lastSignOfLife = m_host->now();
        halt(News::Failed, translated("A script has been busy for %1 seconds, and may never finish.",
                                      runtime::usualTimeLimit.count()));
    }
    const Driver::TurnEnd end = m_driver->endTurn();
    if (end.cursor && std::exchange(m_cursor, *end.cursor) != *end.cursor)
        page::tell(News::Cursor, std::to_string(static_cast<int>(m_cursor)));
    return end.rest;
}

void WebPlayer::showControls()
{
    const runtime::InMovie onStage(playback().vm(), 0);
    runtime::LiveControls& controls = runtime::controlsOf(playback().vm());
    controls.placeIn(m_window);
    std::string markup;
    for (const runtime::DisplayItem& item : controls.drawing())
        markup += markupOf(item);
    if (std::exchange(m_controls, markup) != markup)
        page::tell(News::Controls, markup);
}

void WebPlayer::react(const Driver::Event& event)
{
    if (const auto* message = std::get_if<runtime::LiveHost::Message>(&event)) {
        const auto* line = std::get_if<std::string>(message);
        return page::tell(line ? News::Printed : News::Warned, line ? *line : toString(std::get<Diagnostic>(*message)));
    }
    m_lastSignOfLife = m_host->now();
    if (const auto* drew = std::get_if<Driver::Drew>(&event)) {
        for (const Rect& area : drew->changes.areas())
            m_changed = m_changed.isEmpty() ? area : m_changed.united(area);
        if (!m_package.isWhole())
            m_media.need(picture().items);
    } else if (const auto* link = std::get_if<Driver::Linked>(&event)) {
        page::tell(News::Linked, link->address);
    } else if (const auto* alert = std::get_if<Driver::Alerted>(&event)) {
        halt(News::Alerted, alert->text);
    } else if (const auto* failure = std::get_if<Driver::Failed>(&event)) {
        page::tell(News::Warned, toString(failure->errors.front()));
        halt(News::Failed, failure->errors.front().message);
    } else if (std::get<Driver::Notice>(event) == Driver::Notice::Ended) {
        halt(News::Ended, {});
    }
}

void WebPlayer::halt(News news, std::string_view text)
{
    m_host->setRunning(false);
    page::tell(news, text);
}

const runtime::DisplayList& WebPlayer::picture() const
{
    return m_simulated ? *m_simulated : m_driver->playback().picture();
}

void WebPlayer::show(Size canvas)
{
    using enum WebVideos::Readiness;
    const WebVideos::Readiness videos = m_videos.seek(picture());
    if (m_media.awaitedFile() || videos == Blank)
        return;
    if (videos == Exact)
        return m_screen.show(picture(), canvas, std::exchange(m_changed, {}));
    // What has changed is drawn again once the right frames have come.
    m_screen.show(m_videos.withStandIns(picture()), canvas, m_changed);
}

void WebPlayer::simulate(int frames, std::uint32_t seed, std::string_view input)
{
    const std::vector<runtime::ScriptedEvent> events = valueOrThrow(runtime::parseInputScript(input));
    std::string output;
    runtime::Simulation simulation(m_movie, m_media,
                                   {.playback = {.movieName = m_package.firstName(), .seed = seed},
                                    .budget = 1 << 20,
                                    .onPrint = [&](std::string_view line) { output.append(line).push_back('\n'); },
                                    .openMovie = std::bind_front(&Package::openMovie, &m_package),
                                    .timeLimit = runtime::usualTimeLimit});
    simulation.schedule(events);
    const bool isBetweenFrames = simulation.play(frames > 0 ? frames : events.empty() ? 1 : events.back().frame);
    const std::uint64_t hash = isBetweenFrames ? runtime::Checkpoint::hashOf(simulation.playback()) : 0;
    m_simulated = simulation.picture();
    m_changed = everywhere;
    if (simulation.errors().empty())
        simulation.stop();
    for (const Diagnostic& error : simulation.errors())
        page::tell(News::Warned, toString(error));
    page::tell(News::Simulated, std::to_string(hash) + '\n' + output);
}

void WebPlayer::endSimulation()
{
    m_simulated.reset();
    m_changed = everywhere;
}

} // namespace footlight::web

// The least that a platform must supply to read a movie and play it in real time.

#include "model/format/MovieJson.h"
#include "model/runtime/driver/Driver.h"
#include "tests/core/NoMedia.h"

#include <iostream>
#include <thread>

using namespace footlight;
using runtime::Driver;

namespace {

constexpr std::string_view movieJson = R"({
  "format": "footlight", "version": 1,
  "casts": [{"members": [
    {"number": 1, "type": "shape"},
    {"number": 2, "type": "script", "scriptType": "movie", "file": "main.ls"}
  ]}],
  "score": {"sprites": [{"end": 3, "member": 1, "loc": [100, 0], "keyframes": [{"frame": 3, "loc": [200, 0]}]}]}
})";

constexpr const char* script = R"(
on exitFrame
  put sprite(1).locH
  if the frame = 3 then halt
end
)";

/// Gives whether the movie goes on.
bool show(const Driver::Event& event)
{
    if (const auto* message = std::get_if<runtime::LiveHost::Message>(&event)) {
        const auto* line = std::get_if<std::string>(message);
        std::cout << (line ? *line : toString(std::get<Diagnostic>(*message))) << '\n';
    }
    if (const auto* failure = std::get_if<Driver::Failed>(&event)) {
        std::cout << toString(failure->errors.front()) << '\n';
        return false;
    }
    const auto* notice = std::get_if<Driver::Notice>(&event);
    return !notice || *notice != Driver::Notice::Ended;
}

} // namespace

int main()
try {
    const Result<movie::Movie> movie = format::readMovieJson(
        movieJson, [](const std::string& path, format::FileRole) { return movie::File::of(path, script); });
    if (!movie) {
        std::cout << movie.error().message << '\n';
        return 1;
    }
    tests::NoMedia media;
    const auto host = std::make_shared<runtime::LiveHost>();
    Driver driver(host, std::make_shared<runtime::Playback>(*movie, *host, media));
    host->setRunning(true);
    for (bool goesOn = true; goesOn; std::this_thread::sleep_for(driver.endTurn().rest)) {
        driver.beginTurn();
        for (auto events = driver.next(); !events.empty(); events = driver.next())
            goesOn = goesOn && std::ranges::all_of(events, show);
    }
    std::cout << "ended\n";
} catch (const std::exception& failure) {
    std::cout << failure.what() << '\n';
    return 1;
}

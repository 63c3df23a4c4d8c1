#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/Translation.h"
#include "model/movie/Movie.h"
#include "model/runtime/host/Input.h"

#include <chrono>

namespace footlight::runtime {

/// On the movie's clock, which starts at zero and stands still while the movie is paused.
using Time = std::chrono::microseconds;

/// The mixer's output is stereo at this rate.
inline constexpr int sampleRate = 44100;

/// Everything that a playing movie has of the world outside it. A run is decided by the movie, the seed and these
/// answers. The defaults are a host with no input, sound or files.
class Host {
public:
    /// When the movie asks for input.
    enum class Moment {
        BetweenHandlers, ///< After enterFrame, where events are delivered.
        InsideHandler, ///< A handler keeps polling, and may be waiting for the mouse or a key to change.
    };

    virtual ~Host() = default;

    virtual Time now() = 0;
    /// How far to mix sound when nothing in the movie is asking the time. No later `now` may be earlier.
    virtual Time soundTime() { return now(); }
    /// A handler asked once more for the clock, a sound or the mouse. A simulated clock moves on here.
    virtual void notePoll() {}
    /// The local date and time at which the movie's clock was zero.
    virtual std::chrono::local_seconds startDate() { return std::chrono::local_days(std::chrono::year(2000) / 1 / 1); }
    virtual std::optional<InputEvent> nextInput(Moment) { return std::nullopt; }

    /// A line for the Message window, such as `-- 5`, without its line end.
    virtual void print(std::string_view line) = 0;
    virtual void warn(const Diagnostic& warning) = 0;

    /// False saves the work of mixing; sounds still take their time.
    virtual bool wantsSound() const { return false; }
    /// The interleaved stereo samples, silence included, from the previous call up to the present.
    virtual void playSound(std::span<const float>) {}

    /// The movie's data folder, which holds its preferences and FileIO's files. The runtime passes only relative
    /// paths with forward slashes, in which no part starts with a dot, and `folderlessList`.
    virtual std::optional<std::string> readData(const std::string&) { return std::nullopt; }
    virtual Result<void> writeData(const std::string&, std::string_view)
    {
        return Error{translated("files cannot be written here")};
    }
    virtual Result<void> removeData(const std::string&) { return Error{translated("files cannot be deleted here")}; }
    /// In alphabetical order.
    virtual std::vector<std::string> listData() { return {}; }

    /// The runtime passes only http, https and mailto addresses. What comes of it is never told to the movie.
    virtual void openLink(const std::string& address)
    {
        warn({Severity::Warning, translated("Links are not opened here: %1", address)});
    }

    /// Opens a movie that lies beside this one, for `go to movie`. The name is a plain file name without an extension,
    /// to be matched in any letter case.
    virtual Result<movie::Movie> openMovie(const std::string&)
    {
        return Error{translated("other movies cannot be opened here")};
    }
};

} // namespace footlight::runtime

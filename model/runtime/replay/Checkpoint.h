#pragma once

#include "model/base/Result.h"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace footlight::runtime {

class Playback;

/// The whole state of a playback between two frames. It never changes, so copies of it cost nothing, and it may
/// outlive its playback.
///
/// What the Host holds is not in it. Whoever restores a checkpoint must put these back as they were when it was taken:
/// the clock (the mixer has played up to the `now` of that pause), the input that was still to come, and the data
/// files. The start date, and the movies that `openMovie` gives, must not have changed.
class Checkpoint {
public:
    /// For a playback that has just paused with FrameDone, or has not run yet. It makes no call to the host, and the
    /// run goes on exactly as it would have. It refuses while a handler is running, though not while one waits in
    /// `play`, and when memory runs out.
    static Result<Checkpoint> take(Playback& playback);

    /// A number that is the same for equal runs, in any playback of the movie, whenever garbage was collected and
    /// whether or not sound was heard. It covers what scripts can find out, times and the places of sounds included, so
    /// it differs when the host's clock gave other answers. Like `take`, it is for a pause between frames.
    static std::uint64_t hashOf(Playback& playback);

    /// Puts the playback that it was taken of back to that pause, from any pause at all, even a stop or an error. Any
    /// checkpoint may be restored any number of times, in any order. It makes no call to the host. Edits go back too,
    /// so call `tune` again to keep them. Lingo values, symbols and compiled snippets that were got from the playback
    /// earlier must not be used afterwards. It refuses any other playback.
    Result<void> restore(Playback& playback) const;

    /// The bytes that it keeps beyond the authored movie and what `earlier` keeps already, such as images that have not
    /// been drawn on since. A history takes the sum of each checkpoint's size given the one before it.
    std::size_t size(const Checkpoint* earlier = nullptr) const;

private:
    struct Contents;

    explicit Checkpoint(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> m_contents;
};

} // namespace footlight::runtime

#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/probe/TypedLingo.h"
#include "model/runtime/scene/MediaSource.h"

namespace footlight::runtime {

class World;

/// Where typed Lingo runs while no movie plays: a copy of the movie that stands at one frame. Its sprites have their
/// behaviors, but have been sent no events. The host and the media source must outlive it.
class ScratchMovie {
public:
    ScratchMovie(Host& host, MediaSource& media, std::uint32_t seed = 1);
    ~ScratchMovie();
    ScratchMovie(const ScratchMovie&) = delete;
    ScratchMovie& operator=(const ScratchMovie&) = delete;

    /// If the movie or the frame is not that of the last call, the copy starts afresh, keeping only its globals.
    TypedOutcome run(const movie::Movie& movie, const std::string& name, Frame frame, std::string_view text,
                     const TypedOptions& options);
    /// Where the last text left the playhead.
    Frame frame() const { return m_frame; }

private:
    void follow(const movie::Movie& movie, const std::string& name, Frame frame);

    std::unique_ptr<World> m_world;
    std::optional<movie::Movie> m_source;
    Frame m_frame = 1;
    std::vector<std::string> m_reported; ///< The compile errors that the host has been told of.
};

} // namespace footlight::runtime

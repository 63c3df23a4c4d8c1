#pragma once

#include "app/web/Package.h"
#include "model/draw/Texture.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::web {

/// The frames of the videos that are on the stage. The browser decodes them in its own time, so a picture may have to
/// make do with earlier ones. page/video.js has the other side.
class WebVideos {
public:
    enum class Readiness {
        Exact,
        Behind, ///< Earlier frames stand in for some.
        Blank, ///< A video has no frame yet, but soon will.
    };

    /// It must outlive this.
    explicit WebVideos(const Package& package);

    /// Asks for the picture's frames, takes those that have come, and lets go of the rest.
    Readiness seek(const runtime::DisplayList& picture);
    /// The picture that was last sought, naming the frames that stand in. What is drawn of it is then never kept as if
    /// it showed the right ones.
    runtime::DisplayList withStandIns(runtime::DisplayList picture) const;
    /// That frame if it is held, or else any of the video, or null.
    draw::SharedTexture texture(const movie::Video& video, int frame, Size wanted);

private:
    struct Held {
        const Package::Medium* video = nullptr;
        int wanted = 0;
        int shown = 0;
        std::vector<draw::SharedTexture> textures; ///< Each is half as large as the one before.
    };

    void seek(std::span<const runtime::DisplayItem> items, unsigned parent, const std::vector<Held>& before);
    void seek(const movie::Video& video, int frame, int sprite, const std::vector<Held>& before);
    void putStandIns(std::span<runtime::DisplayItem> items) const;
    const Held* heldFor(const Package::Medium* video, int wanted) const;
    draw::SharedTexture take(Size size);

    const Package& m_package;
    std::vector<Held> m_held;
    Readiness m_readiness = Readiness::Exact;
    std::vector<std::uint8_t> m_bytes;
};

} // namespace footlight::web

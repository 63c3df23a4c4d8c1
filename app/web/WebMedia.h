#pragma once

#include "app/web/Package.h"
#include "app/web/WebVideos.h"
#include "model/compose/VisualMedia.h"

#include <set>

namespace footlight::web {

/// The page's MediaSource. Publishing has made every picture a PNG, a JPEG or an SVG, and every sound Ogg Vorbis.
class WebMedia final : public compose::VisualMedia {
public:
    /// Both must outlive this.
    WebMedia(const Package& package, WebVideos& videos);

    std::shared_ptr<const runtime::Samples> samples(const movie::Member& member) override;

    /// Notes which of their pictures have yet to be loaded, as asking for a sound does.
    void need(std::span<const runtime::DisplayItem> items);
    /// One of those that the page must load before the movie goes on.
    std::optional<int> awaitedFile();

private:
    const Package::Medium* need(const movie::File& file);

    const Package& m_package;
    std::set<const Package::Medium*> m_needed;
    RecentValues<const Package::Medium*, std::shared_ptr<const runtime::Samples>> m_sounds{96};
};

} // namespace footlight::web

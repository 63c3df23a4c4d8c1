#include "app/web/WebVideos.h"

#include "app/web/Page.h"
#include "model/draw/Yuv.h"

#include <cstring>

namespace footlight::web {

WebVideos::WebVideos(const Package& package)
    : m_package(package)
{
}

WebVideos::Readiness WebVideos::seek(const runtime::DisplayList& picture)
{
    m_readiness = Readiness::Exact;
    if (!m_package.hasVideo())
        return m_readiness;
    const std::vector<Held> before = std::exchange(m_held, {});
    seek(picture.items, 0, before);
    if (picture.transition)
        seek(picture.transition->from->items, 1, before);
    return m_readiness;
}

void WebVideos::seek(std::span<const runtime::DisplayItem> items, unsigned parent, const std::vector<Held>& before)
{
    for (const runtime::DisplayItem& item : items) {
        const unsigned sprite = parent * 100'003 + item.channel;
        if (const auto* video = item.member->as<movie::Video>())
            seek(*video, item.elapsed, static_cast<int>(sprite), before);
        else if (!item.parts.empty())
            seek(item.parts, sprite + 1, before);
    }
}

void WebVideos::seek(const movie::Video& video, int frame, int sprite, const std::vector<Held>& before)
{
    const Package::Medium* medium = m_package.medium(video.file);
    if (!medium || heldFor(medium, frame))
        return;
    const auto earlier = [&](int shown) {
        return std::ranges::find_if(before,
                                    [&](const Held& each) { return each.video == medium && each.shown == shown; });
    };
    const int ready = page::seekVideo(medium->file, sprite, frame, video.loop);
    // The frame may have been another sprite's, as when a transition keeps the picture that is being left.
    const int shown = earlier(frame) != before.end() ? frame : ready;
    if (const auto known = earlier(shown); known != before.end())
        m_held.push_back({medium, frame, shown, known->textures});
    else if (shown >= 0)
        m_held.push_back({medium, frame, shown, {take(medium->size)}});
    if (shown != frame && shown != page::noFrames)
        m_readiness = std::max(m_readiness, shown == page::frameToCome ? Readiness::Blank : Readiness::Behind);
}

draw::SharedTexture WebVideos::take(Size size)
{
    const auto [width, height] = size;
    const std::ptrdiff_t count = std::ptrdiff_t{width} * height;
    m_bytes.resize(std::max<std::size_t>(m_bytes.size(), 4 * count));
    const std::uint8_t* bytes = m_bytes.data();
    if (page::copyFrame(m_bytes.data())) {
        const std::ptrdiff_t half = (width + 1) / 2;
        return draw::textureOfYuv(
            {size, {bytes, width}, {bytes + count, half}, {bytes + count + half * ((height + 1) / 2), half}});
    }
    return draw::makeTexture(size, [&](const draw::Surface& surface) {
        std::memcpy(surface.pixels, bytes, 4 * count);
        for (std::uint32_t& pixel : std::span(surface.pixels, count))
            pixel |= draw::opaqueAlpha;
    });
}

const WebVideos::Held* WebVideos::heldFor(const Package::Medium* video, int wanted) const
{
    const auto found
        = std::ranges::find_if(m_held, [&](const Held& each) { return each.video == video && each.wanted == wanted; });
    return found == m_held.end() ? nullptr : &*found;
}

runtime::DisplayList WebVideos::withStandIns(runtime::DisplayList picture) const
{
    putStandIns(picture.items);
    if (picture.transition)
        picture.transition->from
            = std::make_shared<const runtime::DisplayList>(withStandIns(*picture.transition->from));
    return picture;
}

void WebVideos::putStandIns(std::span<runtime::DisplayItem> items) const
{
    for (runtime::DisplayItem& item : items) {
        const auto* video = item.member->as<movie::Video>();
        if (const Held* held = video ? heldFor(m_package.medium(video->file), item.elapsed) : nullptr)
            item.elapsed = held->shown;
        putStandIns(item.parts);
    }
}

draw::SharedTexture WebVideos::texture(const movie::Video& video, int frame, Size wanted)
{
    const Package::Medium* medium = m_package.medium(video.file);
    Held* found = nullptr;
    for (Held& each : m_held) {
        if (each.video == medium && (!found || each.shown == frame))
            found = &each;
    }
    if (!found)
        return nullptr;
    const int halvings = draw::halvingsFor(medium->size, wanted);
    while (std::ssize(found->textures) <= halvings)
        found->textures.push_back(draw::halved(*found->textures.back(), true, true));
    return found->textures[halvings];
}

} // namespace footlight::web

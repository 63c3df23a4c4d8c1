#include "model/runtime/play/Trails.h"

namespace footlight::runtime {

void Trails::stamp(const DisplayList& picture, const Sprites& sprites, MediaSource& media)
{
    for (const DisplayItem& item : picture.items) {
        if (!isSpriteChannel(item.channel) || !sprites.at(item.channel).state.trails)
            continue;
        m_makers[item.channel] = sprites.handle(item.channel);
        m_latest[item.channel] = item;
    }
    constexpr std::size_t mostKeptApart = 96;
    if (m_left.size() > mostKeptApart)
        flatten(picture.size, media);
}

void Trails::drawInto(DisplayList& picture, const Sprites& sprites)
{
    const auto isLive = [&](const auto& maker) { return sprites.find(maker.second) != 0; };
    if (std::ranges::none_of(m_makers, isLive)) {
        *this = {};
        return;
    }
    for (auto latest = m_latest.begin(); latest != m_latest.end();) {
        const auto now = std::ranges::find(picture.items, latest->first, &DisplayItem::channel);
        if (now != picture.items.end() && *now == latest->second) {
            ++latest;
            continue;
        }
        m_left.push_back(std::move(latest->second));
        // They belong to no sprite now.
        m_left.back().channel = scriptChannel;
        m_left.back().span = {};
        latest = m_latest.erase(latest);
    }
    const auto isMaker = [&](const DisplayItem& item) { return m_makers.contains(item.channel); };
    picture.items.insert(std::ranges::find_if(picture.items, isMaker), m_left.begin(), m_left.end());
}

void Trails::addTo(Footprint& footprint) const
{
    footprint.addPicture(m_left);
    footprint.addItemsOf(m_latest);
    footprint.addItemsOf(m_makers);
}

/// Makes one picture of them all. Its opacity is what the difference between a black ground and a white one leaves.
void Trails::flatten(Size stage, MediaSource& media)
{
    auto layer = std::make_shared<Pixels>(media.render({stage, black, m_left}));
    const Pixels onWhite = media.render({stage, white, m_left});
    for (std::size_t index = 0; index < layer->argb.size() && index < onWhite.argb.size(); ++index) {
        const Color dark = Color::fromArgb(layer->argb[index]);
        const int alpha = std::clamp(255 - Color::fromArgb(onWhite.argb[index]).green + dark.green, 0, 255);
        const auto plain
            = [alpha](int part) -> std::uint32_t { return alpha > 0 ? std::min(part * 255 / alpha, 255) : 0; };
        layer->argb[index] = static_cast<std::uint32_t>(alpha) << 24 | plain(dark.red) << 16 | plain(dark.green) << 8
                             | plain(dark.blue);
    }
    m_left = {{.member = std::make_shared<const movie::Member>(
                   movie::Member{.content = movie::Bitmap{.drawn = std::move(layer)}}),
               .rect = Rect::at({}, stage)}};
}

} // namespace footlight::runtime

#include "model/runtime/play/Scenery.h"

namespace footlight::runtime {
namespace {

/// Forgets the puffs that are over, too.
void addPuff(Sprites& sprites, Channel channel, std::optional<Puff> puff)
{
    const auto* emitter = sprites.member(channel) ? sprites.member(channel)->as<movie::Emitter>() : nullptr;
    if (!emitter)
        return;
    std::shared_ptr<const std::vector<Puff>>& wake = sprites[channel].state.look.wake;
    std::vector<Puff> puffs = wake ? *wake : std::vector<Puff>();
    const int now = sprites.elapsedIn(channel);
    std::erase_if(puffs, [&](const Puff& each) { return each.frame > now || now - each.frame > emitter->life; });
    if (puff && std::ssize(puffs) < movie::maxParticles) {
        puff->frame = now;
        puffs.push_back(*puff);
    }
    wake = std::make_shared<const std::vector<Puff>>(std::move(puffs));
}

} // namespace

Channel cameraOf(const Sprites& sprites)
{
    Channel found = 0;
    for (const Channel channel : sprites.scenery()) {
        if (sprites.member(channel) && sprites.member(channel)->as<movie::Camera>() && sprites.isShown(channel)
            && sprites.at(channel).home.owner == 0 && (found == 0 || sprites.isInFrontOf(channel, found)))
            found = channel;
    }
    return found;
}

Viewpoint viewpointOf(const Sprites& sprites, Size stage)
{
    const Channel channel = cameraOf(sprites);
    std::optional<DisplayItem> camera = channel > 0 ? sprites.item(channel) : std::nullopt;
    if (!camera)
        return {};
    camera->transform = camera->transform.then(Transform::shift(sprites.at(channel).state.staging.jolt));
    return {*camera, stage};
}

void feedEmitters(Sprites& sprites)
{
    for (const Channel channel : sprites.scenery()) {
        const bool flows = sprites.at(channel).state.staging.isEmitting && sprites.isShown(channel);
        const std::optional<Extent> extent = flows ? sprites.extentOf(channel) : std::nullopt;
        const Transform toParent = sprites.toWorld(channel).inverted().value_or(Transform());
        addPuff(sprites, channel,
                extent ? std::optional(Puff{.loc = toParent.map(extent->toWorld.offset())}) : std::nullopt);
    }
}

void burst(Sprites& sprites, Channel emitter, PointF loc)
{
    addPuff(sprites, emitter, Puff{.loc = loc, .isBurst = true});
}

} // namespace footlight::runtime

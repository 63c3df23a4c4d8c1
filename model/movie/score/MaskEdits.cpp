#include "model/movie/score/MaskEdits.h"

#include "model/movie/score/SpanSets.h"
#include "model/movie/score/SpriteLinks.h"

#include <algorithm>
#include <set>

namespace footlight::movie {

namespace {

/// Null when it has none, or that has gone.
const Span* maskOfSprite(const Score& score, const Span& sprite)
{
    const Span* mask = score.span(sprite.maskedBy);
    return mask && mask->isMask ? mask : nullptr;
}

/// A sprite is masked by every mask in its own mask's channel.
bool isMaskedBy(const Score& score, const Span& sprite, const Span& mask)
{
    const Span* own = maskOfSprite(score, sprite);
    return own && mask.isMask && own->channel == mask.channel && (own->id == mask.id || shareFrames(sprite, mask));
}

/// Shows those masks again that had sprites to mask `before`, and have none now.
Movie withIdleMasksShown(const Movie& before, Movie after, const std::vector<Span>& freed)
{
    for (const Span* mask : before.score().spans()) {
        const auto isIts = [&](const Score& score, const Span& sprite) { return isMaskedBy(score, sprite, *mask); };
        if (!mask->isMask || std::ranges::none_of(freed, [&](const Span& each) { return isIts(before.score(), each); })
            || std::ranges::any_of(after.score().spans(),
                                   [&](const Span* each) { return isIts(after.score(), *each); }))
            continue;
        Span shown = *after.span(mask->id);
        shown.isMask = false;
        (void)after.put(std::move(shown));
    }
    return after;
}

} // namespace

Result<Movie> maskSprites(const Movie& movie, std::span<const SpanId> sprites, SpanId mask)
{
    const std::vector<Span> before = spritesWithIds(movie, sprites);
    if (!movie.span(mask) || !movie.span(mask)->isSprite() || std::ranges::count(sprites, mask) > 0)
        return Error{translated("A mask must be another sprite.")};
    std::vector<Span> changed = before;
    for (Span& sprite : changed) {
        if (sprite.isMask)
            return Error{
                translated("The sprite in %1 is a mask itself. Make a clip of it and what it masks, and mask the clip.",
                           channelTitle(sprite.channel))};
        if (!shareFrames(sprite, *movie.span(mask)))
            return Error{
                translated("The sprite in %1 shares no frame with the mask. Move or lengthen one of them first.",
                           channelTitle(sprite.channel))};
        sprite.maskedBy = mask;
    }
    if (!movie.span(mask)->isMask) {
        changed.push_back(*movie.span(mask));
        changed.back().isMask = true;
        changed.back().maskedBy = {};
    }
    Result<Movie> masked = replaceSpans(movie, std::move(changed));
    return masked ? withIdleMasksShown(movie, *masked, before) : masked;
}

bool takesPartInMasking(const Score& score, const Span& sprite)
{
    return sprite.isMask || maskOfSprite(score, sprite);
}

Result<Movie> releaseMasks(const Movie& movie, std::span<const SpanId> sprites)
{
    const std::set<SpanId> chosen(sprites.begin(), sprites.end());
    std::vector<Span> masks = spritesWithIds(movie, sprites);
    std::erase_if(masks, [](const Span& each) { return !each.isMask; });
    std::vector<Span> freed;
    for (const Span* sprite : movie.score().spans()) {
        const auto masksIt = [&](const Span& mask) { return isMaskedBy(movie.score(), *sprite, mask); };
        if (takesPartInMasking(movie.score(), *sprite)
            && (chosen.contains(sprite->id) || std::ranges::any_of(masks, masksIt)))
            freed.push_back(*sprite);
    }
    std::vector<Span> changed = freed;
    for (Span& sprite : changed) {
        sprite.isMask = false;
        sprite.maskedBy = {};
    }
    Result<Movie> released = replaceSpans(movie, std::move(changed));
    return released ? withIdleMasksShown(movie, *released, freed) : released;
}

Result<void> handMaskingUp(const Score& score, std::vector<Span>& parts, Span& use)
{
    const Error parted{
        translated("That would part a mask from what it masks. Select them all, or release the mask first.")};
    std::vector<Span> masks;
    std::ranges::copy_if(parts, std::back_inserter(masks), &Span::isMask);
    use.isMask = !masks.empty() && std::ssize(masks) == std::ranges::count_if(parts, &Span::isSprite);
    for (const Span* other : masks.empty() || use.isMask ? std::vector<const Span*>() : score.spans()) {
        const auto masksIt
            = [&](const Span& mask) { return isMaskedBy(score, *other, mask) && shareFrames(*other, mask); };
        if (std::ranges::any_of(masks, masksIt) && std::ranges::count(parts, other->id, &Span::id) == 0)
            return parted;
    }

    std::set<SpanId> outerMasks;
    for (Span& part : parts) {
        const auto inner = std::ranges::find_if(masks, [&](const Span& mask) { return isMaskedBy(score, part, mask); });
        const Span* outer = inner == masks.end() ? maskOfSprite(score, part) : nullptr;
        if (part.isSprite())
            outerMasks.insert(outer ? outer->id : SpanId());
        part.maskedBy = inner == masks.end() ? SpanId() : inner->id;
        part.isMask = part.isMask && !use.isMask;
    }
    if (outerMasks.size() > 1)
        return parted;
    use.maskedBy = outerMasks.empty() ? SpanId() : *outerMasks.begin();
    return {};
}

Result<void> handMaskingDown(const Score& score, const Span& use, std::vector<Span>& parts)
{
    if (!takesPartInMasking(score, use))
        return {};
    std::set<Channel> channels;
    for (Span& part : parts) {
        if (!part.isSprite())
            continue;
        channels.insert(part.channel);
        if (part.isMask || (use.isMask && channels.size() > 1))
            return Error{translated("Its parts could not keep this sprite's masking. Release the mask first.")};
        part.isMask = use.isMask;
        part.maskedBy = use.maskedBy;
    }
    return {};
}

} // namespace footlight::movie

#include "model/movie/Clip.h"

namespace footlight::movie {

namespace {

Clip::Moment momentIn(const Clip& clip, Frame frame)
{
    const std::vector<Marker>& markers = clip.score.markers();
    const auto next = std::ranges::upper_bound(markers, frame, {}, &Marker::frame);
    const Marker* marker = next == markers.begin() ? nullptr : &*(next - 1);
    return {frame, marker ? marker->frame : 1, next == markers.end() ? clip.length() : next->frame - 1, marker};
}

/// None if it holds. What comes before the first marker leads into it.
std::optional<Frame> frameAfterAnimation(const Clip& clip, const Clip::Moment& moment)
{
    if (!moment.marker && !clip.score.markers().empty())
        return moment.last + 1;
    if (moment.marker ? moment.marker->ending == Marker::Ending::Hold : !clip.loop)
        return std::nullopt;
    const bool leads = moment.marker && moment.marker->ending == Marker::Ending::Lead;
    const Marker* next = leads ? clip.score.markerNamed(moment.marker->leadsTo) : nullptr;
    return next ? next->frame : moment.first;
}

} // namespace

Clip Clip::of(std::vector<Span> sprites, Size size, bool loop)
{
    Clip clip{.box = Rect::at({}, size), .loop = loop};
    int pushed = 0;
    for (Span& sprite : sprites) {
        sprite.id = {clip.score.lastSpanId().value + 1};
        sprite.followsPlayhead = sprite.isSprite();
        sprite.channel += sprite.isSprite() ? pushed : 0;
        if (clip.score.put(sprite) || !sprite.isSprite())
            continue;
        ++pushed;
        ++sprite.channel;
        (void)clip.score.put(sprite);
    }
    return clip;
}

Frame Clip::startOf(std::string_view animation) const
{
    const Marker* marker = animation.empty() ? nullptr : score.markerNamed(animation);
    return marker ? marker->frame : 1;
}

Clip::Moment Clip::momentAfter(Frame start, int elapsed) const
{
    elapsed = std::max(elapsed, 0);
    // After as many animations as there are, they must be going round.
    const std::size_t settled = score.markers().size();
    std::pair<Frame, int> roundBegan;
    for (std::size_t played = 0;; ++played) {
        Moment moment = momentIn(*this, std::clamp(start, 1, length()));
        if (elapsed <= moment.last - moment.frame) {
            moment.frame += elapsed;
            return moment;
        }
        elapsed -= moment.last - moment.frame + 1;
        const std::optional<Frame> next = frameAfterAnimation(*this, moment);
        if (!next)
            return {moment.last, moment.first, moment.last, moment.marker, true};
        start = *next;
        if (start == moment.first)
            elapsed %= moment.last - moment.first + 1;
        else if (played == settled)
            roundBegan = {start, elapsed};
        else if (played > settled && start == roundBegan.first && roundBegan.second > elapsed)
            elapsed %= roundBegan.second - elapsed;
    }
}

void Clip::editSpans(const std::function<void(Span&)>& change)
{
    const Score before = score;
    for (const Span* span : before.spans()) {
        Span changed = *span;
        change(changed);
        if (changed != *span)
            (void)score.put(std::move(changed));
    }
}

} // namespace footlight::movie

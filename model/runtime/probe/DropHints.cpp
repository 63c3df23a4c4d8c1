#include "model/runtime/probe/DropHints.h"

#include "model/lingo/vm/Coercion.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Prober.h"
#include "model/runtime/probe/Answers.h"

namespace footlight::runtime {

namespace {

constexpr std::size_t mostHints = 20;

std::span<const Literal> hintsIn(const Literal& hints, std::string_view key)
{
    const auto* list = optionOf(hints, key).as<Literal::List>();
    return list ? std::span(*list).first(std::min(list->size(), mostHints)) : std::span<const Literal>();
}

WantedSprite wantedSpriteIn(const Literal& wish)
{
    WantedSprite wanted{.shows = optionOf(wish, "shows"),
                        .name = wordsOf(optionOf(wish, "name")),
                        .text = wordsOf(optionOf(wish, "text")),
                        .lineSize = std::max(toCoordinate(optionOf(wish, "lineSize").number().value_or(1)), 0)};
    if (const auto* color = optionOf(wish, "color").as<Color>())
        wanted.color = *color;
    if (const auto* loc = optionOf(wish, "loc").as<PointF>())
        wanted.loc = loc->rounded();
    if (const auto* size = optionOf(wish, "size").as<PointF>())
        wanted.size = {std::clamp(toCoordinate(size->x), 0, maxPictureSide),
                       std::clamp(toCoordinate(size->y), 0, maxPictureSide)};
    return wanted;
}

} // namespace

DropHints dropHintsOf(Prober& prober, MemberId script, Placement placement, Point spot)
{
    const auto ask = [&] {
        const lingo::Value argument = lingo::fromPoint(prober.vm(), spot);
        return prober.ask("getDropHints", {&argument, 1});
    };
    const Literal answer = prober.select(script, placement) ? literalFrom(prober, ask).value_or(Literal{}) : Literal{};
    DropHints hints{.values = parametersIn(optionOf(answer, "values")),
                    .holds = optionOf(answer, "hold") == Literal{1}};
    if (const Literal& own = optionOf(answer, "sprite"); own.as<Literal::Props>())
        hints.ownSprite = wantedSpriteIn(own);
    std::ranges::transform(hintsIn(answer, "others"), std::back_inserter(hints.otherSprites), wantedSpriteIn);
    std::ranges::transform(hintsIn(answer, "behaviors"), std::back_inserter(hints.behaviors), wordsOf);
    std::ranges::transform(hintsIn(answer, "pictures"), std::back_inserter(hints.pictures), wordsOf);
    std::ranges::transform(hintsIn(answer, "suits"), std::back_inserter(hints.suits), wordsOf);
    return hints;
}

DropHints dropHintsOf(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement, Point spot)
{
    Prober prober(movie, media, addAllWords);
    return dropHintsOf(prober, script, placement, spot);
}

} // namespace footlight::runtime

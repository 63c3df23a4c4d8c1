#include "model/lingo/editing/NameSpot.h"

#include "model/base/Unicode.h"

#include <algorithm>
#include <span>

namespace footlight::lingo {

namespace {

using SpotRole = NameSpot::Role;

/// The key of the piece so many from the end.
std::string_view keyBack(std::span<const Piece> pieces, std::size_t count)
{
    return count <= pieces.size() ? std::string_view(pieces[pieces.size() - count].key) : std::string_view();
}

SpotRole roleOfString(std::span<const Piece> before)
{
    constexpr std::pair<std::string_view, SpotRole> takers[] = {
        {"member", SpotRole::Member}, {"cast", SpotRole::Member},        {"field", SpotRole::Member},
        {"script", SpotRole::Member}, {"puppetsound", SpotRole::Member}, {"go", SpotRole::Marker},
        {"play", SpotRole::Marker},   {"frame", SpotRole::Marker},       {"marker", SpotRole::Marker},
        {"label", SpotRole::Marker},  {"sprite", SpotRole::Sprite},      {"sendsprite", SpotRole::Sprite},
    };
    std::string_view taker = keyBack(before, 1);
    if (taker == "(" || taker == "to" || taker == "=")
        taker = keyBack(before, 2);
    else if (taker == ",")
        taker = keyBack(before, keyBack(before, 3) == "(" ? 4 : 3) == "puppetsound" ? "member" : "";
    if (taker == "play" && keyBack(before, 3) == ".")
        return SpotRole::Member;
    const auto* found = std::ranges::find(takers, taker, &std::pair<std::string_view, SpotRole>::first);
    return found == std::end(takers) ? SpotRole::None : found->second;
}

std::string ownerNamed(std::string_view key)
{
    if (key.starts_with('_'))
        return "_movie";
    if (key == "castlib")
        return "castLib";
    const bool isPlain = key == "me" || key == "sprite" || key == "member" || key == "timeout" || key == "image";
    return isPlain ? std::string(key) : std::string();
}

/// What the expression that ends with these pieces is.
std::string ownerEnding(std::span<const Piece> pieces)
{
    std::size_t count = 1;
    for (int depth = 0; count <= pieces.size() && (depth > 0 || (count == 1 && keyBack(pieces, 1) == ")")); ++count)
        depth += keyBack(pieces, count) == ")" ? 1 : keyBack(pieces, count) == "(" ? -1 : 0;
    return ownerNamed(keyBack(pieces, count));
}

TextRange withoutQuotes(std::string_view line, TextRange range)
{
    std::size_t begin = range.begin;
    nextCharacter(line, begin);
    const std::string_view rest = TextRange{begin, range.end}.in(line);
    return {begin, range.end - (rest.ends_with('"') ? 1 : rest.ends_with("”") ? std::string_view("”").size() : 0)};
}

SpotRole roleOfWord(std::span<const Piece> before)
{
    const std::string_view first = before.empty() ? std::string_view() : before.front().key;
    if (first == "on")
        return before.size() == 1 ? SpotRole::NewHandler : SpotRole::None;
    if (first == "property")
        return SpotRole::None;
    if (first == "global")
        return SpotRole::Global;
    return keyBack(before, 1) == "."     ? SpotRole::AfterDot
           : keyBack(before, 1) == "the" ? SpotRole::AfterThe
                                         : SpotRole::Plain;
}

} // namespace

NameSpot nameSpotAt(std::string_view line, Carry before, std::size_t offset)
{
    const std::vector<Piece> pieces = piecesOf(line, before).pieces;
    const auto here = std::ranges::find_if(pieces, [&](const Piece& piece) {
        return offset < piece.range.end || (offset == piece.range.end && piece.kind != Piece::Kind::Punctuation);
    });
    const std::span<const Piece> earlier(pieces.begin(), here);
    NameSpot spot{.range = {offset, offset}};
    if (here != pieces.end() && here->range.touches(offset) && here->kind != Piece::Kind::Punctuation) {
        if (here->kind == Piece::Kind::Symbol)
            return {SpotRole::Symbol, {here->range.begin + 1, here->range.end}};
        if (here->kind == Piece::Kind::String && !earlier.empty())
            return {roleOfString(earlier), withoutQuotes(line, here->range)};
        if (!here->isWord())
            return spot;
        spot.range = here->range;
    }
    spot.role = roleOfWord(earlier);
    if (spot.role == SpotRole::AfterDot)
        spot.owner = ownerEnding(earlier.first(earlier.size() - 1));
    else if (spot.role == SpotRole::AfterThe && pieces.end() - here > 2 && here[1].key == "of")
        spot.owner = ownerNamed(here[2].key);
    return spot;
}

} // namespace footlight::lingo

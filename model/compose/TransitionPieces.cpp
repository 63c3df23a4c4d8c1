#include "model/compose/TransitionPieces.h"

#include <algorithm>

namespace footlight::compose {

namespace {

/// One moment of a transition, and the families that are made of rectangles.
struct TransitionMoment {
    using Pieces = std::vector<TransitionPiece>;

    Rect whole;
    Point direction;
    int chunk;
    double progress;

    static TransitionPiece inPlace(const Rect& rect, bool isNew = true) { return {isNew, rect, rect}; }

    /// How far an edge has come along a length.
    int reach(int length) const
    {
        const int steps = (length + chunk - 1) / chunk;
        return std::min(static_cast<int>(progress * steps) * chunk, length);
    }

    /// The width of each of about `count` bands: whole chunks, and at least two, so that each takes several steps.
    int band(int length, int count) const
    {
        return std::max((length + count * chunk - 1) / (count * chunk), 2) * chunk;
    }

    Point traveled() const { return {direction.x * reach(whole.width()), direction.y * reach(whole.height())}; }
    Point journey() const { return {direction.x * whole.width(), direction.y * whole.height()}; }
    TransitionPiece arriving() const { return {true, whole.translated(traveled() - journey()), whole}; }
    TransitionPiece leaving() const { return {false, whole.translated(traveled()), whole}; }

    /// The part of a rectangle that an edge moving in the direction has passed.
    Rect wiped(const Rect& rect) const
    {
        return rect.intersected(rect.translated({direction.x * (reach(rect.width()) - rect.width()),
                                                 direction.y * (reach(rect.height()) - rect.height())}));
    }

    /// A rectangle about the center that grows from nothing, or shrinks to it.
    Rect middle(bool grows) const
    {
        const auto inset = [&](int length) {
            const int half = (length + 1) / 2;
            return grows ? half - reach(half) : reach(half);
        };
        const int x = direction.x * inset(whole.width());
        const int y = direction.y * inset(whole.height());
        return {x, y, std::max(whole.width() - x, x), std::max(whole.height() - y, y)};
    }

    /// The whole cut into about `count` upright or level bands, from the left or the top.
    std::vector<Rect> bands(bool areUpright, int count) const
    {
        const int length = areUpright ? whole.width() : whole.height();
        const int width = band(length, count);
        std::vector<Rect> rects;
        for (int at = 0; at < length; at += width)
            rects.push_back(areUpright ? Rect::at({at, 0}, {width, whole.height()})
                                       : Rect::at({0, at}, {whole.width(), width}));
        return rects;
    }

    Pieces blinds() const
    {
        Pieces pieces;
        for (const Rect& slat : bands(direction.x != 0, 12))
            pieces.push_back(inPlace(wiped(slat)));
        return pieces;
    }

    Pieces checkerboard() const
    {
        const int side = band(std::max(whole.width(), whole.height()), 12);
        Pieces pieces;
        for (int y = 0; y < whole.height(); y += side) {
            for (int x = -(y / side % 2) * side; x < whole.width(); x += 2 * side)
                pieces.push_back(inPlace(wiped(Rect::at({x, y}, {2 * side, side}))));
        }
        return pieces;
    }

    /// Each strip takes half the time, and the last sets off as the first arrives.
    Pieces strips(bool areUpright) const
    {
        std::vector<Rect> rects = bands(areUpright, 16);
        if ((areUpright ? direction.x : direction.y) < 0)
            std::ranges::reverse(rects);
        TransitionMoment own = *this;
        own.direction = areUpright ? Point{0, direction.y} : Point{direction.x, 0};
        const double last = std::max(static_cast<double>(rects.size()) - 1, 1.0);
        Pieces pieces;
        for (const Rect& strip : rects) {
            own.progress = std::clamp(2 * progress - static_cast<double>(pieces.size()) / last, 0.0, 1.0);
            pieces.push_back(inPlace(own.wiped(strip)));
        }
        return pieces;
    }
};

} // namespace

std::vector<TransitionPiece> transitionPieces(const TransitionType& type, Size size, int chunk, double progress)
{
    const TransitionMoment now{Rect::at({}, size), type.direction, chunk, progress};
    const TransitionPiece allNew = TransitionMoment::inPlace(now.whole);
    switch (type.family) {
    case TransitionFamily::Wipe:
        return {TransitionMoment::inPlace(now.wiped(now.whole))};
    case TransitionFamily::CenterOut:
        return {TransitionMoment::inPlace(now.middle(true))};
    case TransitionFamily::EdgesIn:
        return {allNew, TransitionMoment::inPlace(now.middle(false), false)};
    case TransitionFamily::Blinds:
        return now.blinds();
    case TransitionFamily::Checkerboard:
        return now.checkerboard();
    case TransitionFamily::Columns:
    case TransitionFamily::Rows:
        return now.strips(type.family == TransitionFamily::Columns);
    case TransitionFamily::Push:
        return {now.leaving(), now.arriving()};
    case TransitionFamily::Reveal:
        return {allNew, now.leaving()};
    case TransitionFamily::Cover:
        return {now.arriving()};
    case TransitionFamily::ZoomOpen:
        return {{true, now.middle(true), now.whole}};
    case TransitionFamily::ZoomClose:
        return {allNew, {false, now.middle(false), now.whole}};
    default:
        return {};
    }
}

} // namespace footlight::compose

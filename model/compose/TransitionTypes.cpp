#include "model/compose/TransitionTypes.h"

#include "model/base/Translation.h"
#include "model/movie/Member.h"

#include <algorithm>

namespace footlight::compose {

namespace {

using Listed = TransitionCategory;
using Painted = TransitionFamily;

constexpr TransitionType allTransitionTypes[movie::transitionTypeCount] = {
    {1, translatable("Wipe Right"), Listed::Wipe, Painted::Wipe, {1, 0}},
    {2, translatable("Wipe Left"), Listed::Wipe, Painted::Wipe, {-1, 0}},
    {3, translatable("Wipe Down"), Listed::Wipe, Painted::Wipe, {0, 1}},
    {4, translatable("Wipe Up"), Listed::Wipe, Painted::Wipe, {0, -1}},
    {5, translatable("Center Out, Horizontal"), Listed::Wipe, Painted::CenterOut, {1, 0}},
    {6, translatable("Edges In, Horizontal"), Listed::Wipe, Painted::EdgesIn, {1, 0}},
    {7, translatable("Center Out, Vertical"), Listed::Wipe, Painted::CenterOut, {0, 1}},
    {8, translatable("Edges In, Vertical"), Listed::Wipe, Painted::EdgesIn, {0, 1}},
    {9, translatable("Center Out, Square"), Listed::Wipe, Painted::CenterOut, {1, 1}},
    {10, translatable("Edges In, Square"), Listed::Wipe, Painted::EdgesIn, {1, 1}},
    {11, translatable("Push Left"), Listed::Push, Painted::Push, {-1, 0}},
    {12, translatable("Push Right"), Listed::Push, Painted::Push, {1, 0}},
    {13, translatable("Push Down"), Listed::Push, Painted::Push, {0, 1}},
    {14, translatable("Push Up"), Listed::Push, Painted::Push, {0, -1}},
    {15, translatable("Reveal Up"), Listed::Reveal, Painted::Reveal, {0, -1}},
    {16, translatable("Reveal Up-Right"), Listed::Reveal, Painted::Reveal, {1, -1}},
    {17, translatable("Reveal Right"), Listed::Reveal, Painted::Reveal, {1, 0}},
    {18, translatable("Reveal Down-Right"), Listed::Reveal, Painted::Reveal, {1, 1}},
    {19, translatable("Reveal Down"), Listed::Reveal, Painted::Reveal, {0, 1}},
    {20, translatable("Reveal Down-Left"), Listed::Reveal, Painted::Reveal, {-1, 1}},
    {21, translatable("Reveal Left"), Listed::Reveal, Painted::Reveal, {-1, 0}},
    {22, translatable("Reveal Up-Left"), Listed::Reveal, Painted::Reveal, {-1, -1}},
    {23, translatable("Dissolve, Pixels Fast"), Listed::Dissolve, Painted::Pixels, {2, 2}},
    {24, translatable("Dissolve, Boxy Rectangles"), Listed::Dissolve, Painted::Boxes, {2, 1}},
    {25, translatable("Dissolve, Boxy Squares"), Listed::Dissolve, Painted::Boxes, {1, 1}},
    {26, translatable("Dissolve, Patterns"), Listed::Dissolve, Painted::Patterns, {1, 1}},
    {27, translatable("Random Rows"), Listed::Other, Painted::Pixels, {0, 1}},
    {28, translatable("Random Columns"), Listed::Other, Painted::Pixels, {1, 0}},
    {29, translatable("Cover Down"), Listed::Cover, Painted::Cover, {0, 1}},
    {30, translatable("Cover Down-Left"), Listed::Cover, Painted::Cover, {-1, 1}},
    {31, translatable("Cover Down-Right"), Listed::Cover, Painted::Cover, {1, 1}},
    {32, translatable("Cover Left"), Listed::Cover, Painted::Cover, {-1, 0}},
    {33, translatable("Cover Right"), Listed::Cover, Painted::Cover, {1, 0}},
    {34, translatable("Cover Up"), Listed::Cover, Painted::Cover, {0, -1}},
    {35, translatable("Cover Up-Left"), Listed::Cover, Painted::Cover, {-1, -1}},
    {36, translatable("Cover Up-Right"), Listed::Cover, Painted::Cover, {1, -1}},
    {37, translatable("Venetian Blinds"), Listed::Other, Painted::Blinds, {0, 1}},
    {38, translatable("Checkerboard"), Listed::Other, Painted::Checkerboard, {1, 0}},
    {39, translatable("Strips on Bottom, Build Left"), Listed::Strips, Painted::Columns, {-1, -1}},
    {40, translatable("Strips on Bottom, Build Right"), Listed::Strips, Painted::Columns, {1, -1}},
    {41, translatable("Strips on Left, Build Down"), Listed::Strips, Painted::Rows, {1, 1}},
    {42, translatable("Strips on Left, Build Up"), Listed::Strips, Painted::Rows, {1, -1}},
    {43, translatable("Strips on Right, Build Down"), Listed::Strips, Painted::Rows, {-1, 1}},
    {44, translatable("Strips on Right, Build Up"), Listed::Strips, Painted::Rows, {-1, -1}},
    {45, translatable("Strips on Top, Build Left"), Listed::Strips, Painted::Columns, {-1, 1}},
    {46, translatable("Strips on Top, Build Right"), Listed::Strips, Painted::Columns, {1, 1}},
    {47, translatable("Zoom Open"), Listed::Other, Painted::ZoomOpen, {1, 1}},
    {48, translatable("Zoom Close"), Listed::Other, Painted::ZoomClose, {1, 1}},
    {49, translatable("Vertical Blinds"), Listed::Other, Painted::Blinds, {1, 0}},
    {50, translatable("Dissolve, Bits Fast"), Listed::Dissolve, Painted::Bits, {2, 2}},
    {51, translatable("Dissolve, Pixels"), Listed::Dissolve, Painted::Pixels, {1, 1}},
    {52, translatable("Dissolve, Bits"), Listed::Dissolve, Painted::Bits, {1, 1}},
    {53, translatable("Cross-fade"), Listed::Dissolve, Painted::Fade, {}},
};

constexpr std::string_view transitionCategoryTitles[transitionCategoryCount] = {
    translatable("Cover"),  translatable("Dissolve"), translatable("Other"), translatable("Push"),
    translatable("Reveal"), translatable("Strips"),   translatable("Wipe"),
};

} // namespace

std::string TransitionType::name() const
{
    return translated(title);
}

std::span<const TransitionType> transitionTypes()
{
    return allTransitionTypes;
}

const TransitionType& transitionType(int number)
{
    return allTransitionTypes[std::clamp(number, 1, movie::transitionTypeCount) - 1];
}

std::string categoryName(TransitionCategory category)
{
    return translated(transitionCategoryTitles[static_cast<int>(category)]);
}

} // namespace footlight::compose

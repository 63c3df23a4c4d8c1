#include "model/media/TransitionTypes.h"

#include "model/movie/Member.h"

#include <QCoreApplication>

#include <algorithm>

namespace footlight::media {

namespace {

using Listed = TransitionCategory;
using Painted = TransitionFamily;

constexpr TransitionType allTransitionTypes[movie::transitionTypeCount] = {
    {1, QT_TRANSLATE_NOOP("Transition", "Wipe Right"), Listed::Wipe, Painted::Wipe, {1, 0}},
    {2, QT_TRANSLATE_NOOP("Transition", "Wipe Left"), Listed::Wipe, Painted::Wipe, {-1, 0}},
    {3, QT_TRANSLATE_NOOP("Transition", "Wipe Down"), Listed::Wipe, Painted::Wipe, {0, 1}},
    {4, QT_TRANSLATE_NOOP("Transition", "Wipe Up"), Listed::Wipe, Painted::Wipe, {0, -1}},
    {5, QT_TRANSLATE_NOOP("Transition", "Center Out, Horizontal"), Listed::Wipe, Painted::CenterOut, {1, 0}},
    {6, QT_TRANSLATE_NOOP("Transition", "Edges In, Horizontal"), Listed::Wipe, Painted::EdgesIn, {1, 0}},
    {7, QT_TRANSLATE_NOOP("Transition", "Center Out, Vertical"), Listed::Wipe, Painted::CenterOut, {0, 1}},
    {8, QT_TRANSLATE_NOOP("Transition", "Edges In, Vertical"), Listed::Wipe, Painted::EdgesIn, {0, 1}},
    {9, QT_TRANSLATE_NOOP("Transition", "Center Out, Square"), Listed::Wipe, Painted::CenterOut, {1, 1}},
    {10, QT_TRANSLATE_NOOP("Transition", "Edges In, Square"), Listed::Wipe, Painted::EdgesIn, {1, 1}},
    {11, QT_TRANSLATE_NOOP("Transition", "Push Left"), Listed::Push, Painted::Push, {-1, 0}},
    {12, QT_TRANSLATE_NOOP("Transition", "Push Right"), Listed::Push, Painted::Push, {1, 0}},
    {13, QT_TRANSLATE_NOOP("Transition", "Push Down"), Listed::Push, Painted::Push, {0, 1}},
    {14, QT_TRANSLATE_NOOP("Transition", "Push Up"), Listed::Push, Painted::Push, {0, -1}},
    {15, QT_TRANSLATE_NOOP("Transition", "Reveal Up"), Listed::Reveal, Painted::Reveal, {0, -1}},
    {16, QT_TRANSLATE_NOOP("Transition", "Reveal Up-Right"), Listed::Reveal, Painted::Reveal, {1, -1}},
    {17, QT_TRANSLATE_NOOP("Transition", "Reveal Right"), Listed::Reveal, Painted::Reveal, {1, 0}},
    {18, QT_TRANSLATE_NOOP("Transition", "Reveal Down-Right"), Listed::Reveal, Painted::Reveal, {1, 1}},
    {19, QT_TRANSLATE_NOOP("Transition", "Reveal Down"), Listed::Reveal, Painted::Reveal, {0, 1}},
    {20, QT_TRANSLATE_NOOP("Transition", "Reveal Down-Left"), Listed::Reveal, Painted::Reveal, {-1, 1}},
    {21, QT_TRANSLATE_NOOP("Transition", "Reveal Left"), Listed::Reveal, Painted::Reveal, {-1, 0}},
    {22, QT_TRANSLATE_NOOP("Transition", "Reveal Up-Left"), Listed::Reveal, Painted::Reveal, {-1, -1}},
    {23, QT_TRANSLATE_NOOP("Transition", "Dissolve, Pixels Fast"), Listed::Dissolve, Painted::Pixels, {2, 2}},
    {24, QT_TRANSLATE_NOOP("Transition", "Dissolve, Boxy Rectangles"), Listed::Dissolve, Painted::Boxes, {2, 1}},
    {25, QT_TRANSLATE_NOOP("Transition", "Dissolve, Boxy Squares"), Listed::Dissolve, Painted::Boxes, {1, 1}},
    {26, QT_TRANSLATE_NOOP("Transition", "Dissolve, Patterns"), Listed::Dissolve, Painted::Patterns, {1, 1}},
    {27, QT_TRANSLATE_NOOP("Transition", "Random Rows"), Listed::Other, Painted::Pixels, {0, 1}},
    {28, QT_TRANSLATE_NOOP("Transition", "Random Columns"), Listed::Other, Painted::Pixels, {1, 0}},
    {29, QT_TRANSLATE_NOOP("Transition", "Cover Down"), Listed::Cover, Painted::Cover, {0, 1}},
    {30, QT_TRANSLATE_NOOP("Transition", "Cover Down-Left"), Listed::Cover, Painted::Cover, {-1, 1}},
    {31, QT_TRANSLATE_NOOP("Transition", "Cover Down-Right"), Listed::Cover, Painted::Cover, {1, 1}},
    {32, QT_TRANSLATE_NOOP("Transition", "Cover Left"), Listed::Cover, Painted::Cover, {-1, 0}},
    {33, QT_TRANSLATE_NOOP("Transition", "Cover Right"), Listed::Cover, Painted::Cover, {1, 0}},
    {34, QT_TRANSLATE_NOOP("Transition", "Cover Up"), Listed::Cover, Painted::Cover, {0, -1}},
    {35, QT_TRANSLATE_NOOP("Transition", "Cover Up-Left"), Listed::Cover, Painted::Cover, {-1, -1}},
    {36, QT_TRANSLATE_NOOP("Transition", "Cover Up-Right"), Listed::Cover, Painted::Cover, {1, -1}},
    {37, QT_TRANSLATE_NOOP("Transition", "Venetian Blinds"), Listed::Other, Painted::Blinds, {0, 1}},
    {38, QT_TRANSLATE_NOOP("Transition", "Checkerboard"), Listed::Other, Painted::Checkerboard, {1, 0}},
    {39, QT_TRANSLATE_NOOP("Transition", "Strips on Bottom, Build Left"), Listed::Strips, Painted::Columns, {-1, -1}},
    {40, QT_TRANSLATE_NOOP("Transition", "Strips on Bottom, Build Right"), Listed::Strips, Painted::Columns, {1, -1}},
    {41, QT_TRANSLATE_NOOP("Transition", "Strips on Left, Build Down"), Listed::Strips, Painted::Rows, {1, 1}},
    {42, QT_TRANSLATE_NOOP("Transition", "Strips on Left, Build Up"), Listed::Strips, Painted::Rows, {1, -1}},
    {43, QT_TRANSLATE_NOOP("Transition", "Strips on Right, Build Down"), Listed::Strips, Painted::Rows, {-1, 1}},
    {44, QT_TRANSLATE_NOOP("Transition", "Strips on Right, Build Up"), Listed::Strips, Painted::Rows, {-1, -1}},
    {45, QT_TRANSLATE_NOOP("Transition", "Strips on Top, Build Left"), Listed::Strips, Painted::Columns, {-1, 1}},
    {46, QT_TRANSLATE_NOOP("Transition", "Strips on Top, Build Right"), Listed::Strips, Painted::Columns, {1, 1}},
    {47, QT_TRANSLATE_NOOP("Transition", "Zoom Open"), Listed::Other, Painted::ZoomOpen, {1, 1}},
    {48, QT_TRANSLATE_NOOP("Transition", "Zoom Close"), Listed::Other, Painted::ZoomClose, {1, 1}},
    {49, QT_TRANSLATE_NOOP("Transition", "Vertical Blinds"), Listed::Other, Painted::Blinds, {1, 0}},
    {50, QT_TRANSLATE_NOOP("Transition", "Dissolve, Bits Fast"), Listed::Dissolve, Painted::Bits, {2, 2}},
    {51, QT_TRANSLATE_NOOP("Transition", "Dissolve, Pixels"), Listed::Dissolve, Painted::Pixels, {1, 1}},
    {52, QT_TRANSLATE_NOOP("Transition", "Dissolve, Bits"), Listed::Dissolve, Painted::Bits, {1, 1}},
};

constexpr const char* transitionCategoryTitles[transitionCategoryCount] = {
    QT_TRANSLATE_NOOP("Transition", "Cover"),  QT_TRANSLATE_NOOP("Transition", "Dissolve"),
    QT_TRANSLATE_NOOP("Transition", "Other"),  QT_TRANSLATE_NOOP("Transition", "Push"),
    QT_TRANSLATE_NOOP("Transition", "Reveal"), QT_TRANSLATE_NOOP("Transition", "Strips"),
    QT_TRANSLATE_NOOP("Transition", "Wipe"),
};

} // namespace

QString TransitionType::name() const
{
    return QCoreApplication::translate("Transition", title);
}

std::span<const TransitionType> transitionTypes()
{
    return allTransitionTypes;
}

const TransitionType& transitionType(int number)
{
    return allTransitionTypes[std::clamp(number, 1, movie::transitionTypeCount) - 1];
}

QString categoryName(TransitionCategory category)
{
    return QCoreApplication::translate("Transition", transitionCategoryTitles[static_cast<int>(category)]);
}

} // namespace footlight::media

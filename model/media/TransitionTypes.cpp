#include "model/media/TransitionTypes.h"

#include "model/movie/Member.h"

#include <QCoreApplication>

#include <algorithm>

namespace footlight::media {

namespace {

using Group = TransitionCategory;
using Family = TransitionFamily;

constexpr TransitionType allTransitionTypes[movie::transitionTypeCount] = {
    {1, QT_TRANSLATE_NOOP("Transition", "Wipe Right"), Group::Wipe, Family::Wipe, {1, 0}},
    {2, QT_TRANSLATE_NOOP("Transition", "Wipe Left"), Group::Wipe, Family::Wipe, {-1, 0}},
    {3, QT_TRANSLATE_NOOP("Transition", "Wipe Down"), Group::Wipe, Family::Wipe, {0, 1}},
    {4, QT_TRANSLATE_NOOP("Transition", "Wipe Up"), Group::Wipe, Family::Wipe, {0, -1}},
    {5, QT_TRANSLATE_NOOP("Transition", "Center Out, Horizontal"), Group::Wipe, Family::CenterOut, {1, 0}},
    {6, QT_TRANSLATE_NOOP("Transition", "Edges In, Horizontal"), Group::Wipe, Family::EdgesIn, {1, 0}},
    {7, QT_TRANSLATE_NOOP("Transition", "Center Out, Vertical"), Group::Wipe, Family::CenterOut, {0, 1}},
    {8, QT_TRANSLATE_NOOP("Transition", "Edges In, Vertical"), Group::Wipe, Family::EdgesIn, {0, 1}},
    {9, QT_TRANSLATE_NOOP("Transition", "Center Out, Square"), Group::Wipe, Family::CenterOut, {1, 1}},
    {10, QT_TRANSLATE_NOOP("Transition", "Edges In, Square"), Group::Wipe, Family::EdgesIn, {1, 1}},
    {11, QT_TRANSLATE_NOOP("Transition", "Push Left"), Group::Push, Family::Push, {-1, 0}},
    {12, QT_TRANSLATE_NOOP("Transition", "Push Right"), Group::Push, Family::Push, {1, 0}},
    {13, QT_TRANSLATE_NOOP("Transition", "Push Down"), Group::Push, Family::Push, {0, 1}},
    {14, QT_TRANSLATE_NOOP("Transition", "Push Up"), Group::Push, Family::Push, {0, -1}},
    {15, QT_TRANSLATE_NOOP("Transition", "Reveal Up"), Group::Reveal, Family::Reveal, {0, -1}},
    {16, QT_TRANSLATE_NOOP("Transition", "Reveal Up-Right"), Group::Reveal, Family::Reveal, {1, -1}},
    {17, QT_TRANSLATE_NOOP("Transition", "Reveal Right"), Group::Reveal, Family::Reveal, {1, 0}},
    {18, QT_TRANSLATE_NOOP("Transition", "Reveal Down-Right"), Group::Reveal, Family::Reveal, {1, 1}},
    {19, QT_TRANSLATE_NOOP("Transition", "Reveal Down"), Group::Reveal, Family::Reveal, {0, 1}},
    {20, QT_TRANSLATE_NOOP("Transition", "Reveal Down-Left"), Group::Reveal, Family::Reveal, {-1, 1}},
    {21, QT_TRANSLATE_NOOP("Transition", "Reveal Left"), Group::Reveal, Family::Reveal, {-1, 0}},
    {22, QT_TRANSLATE_NOOP("Transition", "Reveal Up-Left"), Group::Reveal, Family::Reveal, {-1, -1}},
    {23, QT_TRANSLATE_NOOP("Transition", "Dissolve, Pixels Fast"), Group::Dissolve, Family::Pixels, {2, 2}},
    {24, QT_TRANSLATE_NOOP("Transition", "Dissolve, Boxy Rectangles"), Group::Dissolve, Family::Boxes, {2, 1}},
    {25, QT_TRANSLATE_NOOP("Transition", "Dissolve, Boxy Squares"), Group::Dissolve, Family::Boxes, {1, 1}},
    {26, QT_TRANSLATE_NOOP("Transition", "Dissolve, Patterns"), Group::Dissolve, Family::Patterns, {1, 1}},
    {27, QT_TRANSLATE_NOOP("Transition", "Random Rows"), Group::Other, Family::Pixels, {0, 1}},
    {28, QT_TRANSLATE_NOOP("Transition", "Random Columns"), Group::Other, Family::Pixels, {1, 0}},
    {29, QT_TRANSLATE_NOOP("Transition", "Cover Down"), Group::Cover, Family::Cover, {0, 1}},
    {30, QT_TRANSLATE_NOOP("Transition", "Cover Down-Left"), Group::Cover, Family::Cover, {-1, 1}},
    {31, QT_TRANSLATE_NOOP("Transition", "Cover Down-Right"), Group::Cover, Family::Cover, {1, 1}},
    {32, QT_TRANSLATE_NOOP("Transition", "Cover Left"), Group::Cover, Family::Cover, {-1, 0}},
    {33, QT_TRANSLATE_NOOP("Transition", "Cover Right"), Group::Cover, Family::Cover, {1, 0}},
    {34, QT_TRANSLATE_NOOP("Transition", "Cover Up"), Group::Cover, Family::Cover, {0, -1}},
    {35, QT_TRANSLATE_NOOP("Transition", "Cover Up-Left"), Group::Cover, Family::Cover, {-1, -1}},
    {36, QT_TRANSLATE_NOOP("Transition", "Cover Up-Right"), Group::Cover, Family::Cover, {1, -1}},
    {37, QT_TRANSLATE_NOOP("Transition", "Venetian Blinds"), Group::Other, Family::Blinds, {0, 1}},
    {38, QT_TRANSLATE_NOOP("Transition", "Checkerboard"), Group::Other, Family::Checkerboard, {1, 0}},
    {39, QT_TRANSLATE_NOOP("Transition", "Strips on Bottom, Build Left"), Group::Strips, Family::Columns, {-1, -1}},
    {40, QT_TRANSLATE_NOOP("Transition", "Strips on Bottom, Build Right"), Group::Strips, Family::Columns, {1, -1}},
    {41, QT_TRANSLATE_NOOP("Transition", "Strips on Left, Build Down"), Group::Strips, Family::Rows, {1, 1}},
    {42, QT_TRANSLATE_NOOP("Transition", "Strips on Left, Build Up"), Group::Strips, Family::Rows, {1, -1}},
    {43, QT_TRANSLATE_NOOP("Transition", "Strips on Right, Build Down"), Group::Strips, Family::Rows, {-1, 1}},
    {44, QT_TRANSLATE_NOOP("Transition", "Strips on Right, Build Up"), Group::Strips, Family::Rows, {-1, -1}},
    {45, QT_TRANSLATE_NOOP("Transition", "Strips on Top, Build Left"), Group::Strips, Family::Columns, {-1, 1}},
    {46, QT_TRANSLATE_NOOP("Transition", "Strips on Top, Build Right"), Group::Strips, Family::Columns, {1, 1}},
    {47, QT_TRANSLATE_NOOP("Transition", "Zoom Open"), Group::Other, Family::ZoomOpen, {1, 1}},
    {48, QT_TRANSLATE_NOOP("Transition", "Zoom Close"), Group::Other, Family::ZoomClose, {1, 1}},
    {49, QT_TRANSLATE_NOOP("Transition", "Vertical Blinds"), Group::Other, Family::Blinds, {1, 0}},
    {50, QT_TRANSLATE_NOOP("Transition", "Dissolve, Bits Fast"), Group::Dissolve, Family::Bits, {2, 2}},
    {51, QT_TRANSLATE_NOOP("Transition", "Dissolve, Pixels"), Group::Dissolve, Family::Pixels, {1, 1}},
    {52, QT_TRANSLATE_NOOP("Transition", "Dissolve, Bits"), Group::Dissolve, Family::Bits, {1, 1}},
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

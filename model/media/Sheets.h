#pragma once

#include "model/media/Animation.h"

#include <QImage>

/// Finding the frames of a sprite sheet.
namespace footlight::media {

/// Row by row, each from the left.
using SheetCells = std::vector<std::vector<QRect>>;

/// Cells with nothing in them are left out.
SheetCells cellsByGrid(const QImage& sheet, int columns, int rows);
/// Between the lines that are clear, or else of the top left corner's color.
SheetCells cellsByGaps(const QImage& sheet);

/// Each name is that of a row's animation. Cells of different sizes stand on one floor, centered.
Result<Animation> animationOfCells(const QImage& sheet, const SheetCells& cells, const QStringList& names,
                                   double picturesPerSecond);

/// The files of one import, in groups that each make one member. A group of several is a run of at least four numbered
/// pictures of one size that have clear parts. A picture that one of the files describes is left out.
std::vector<QStringList> importGroups(const QStringList& pathsInOrder);
Result<Animation> animationOfRun(const QStringList& paths);
/// A file's name without its number and extension.
QString nameOfRun(const QString& path);

bool describesSheet(const QString& path);

/// A sheet as Aseprite or TexturePacker describes it.
struct DescribedSheet {
    Animation animation;
    QString picturePath;
};
/// The picture must lie in the description's own folder.
Result<DescribedSheet> readDescribedSheet(const QString& jsonPath);

} // namespace footlight::media

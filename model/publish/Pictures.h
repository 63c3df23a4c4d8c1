#pragma once

#include "model/publish/Film.h"

/// An error gives the cause, but not the path. These may be called from any thread.
namespace footlight::publish {

/// For `bird.png` it writes `bird-0001.png` and so on, and gives how many.
Result<int> writeNumberedPictures(const Film& film, const QString& path, const Advance& advance);

/// It loops for ever, at no more than 50 pictures a second, which is all that the format allows.
Result<void> writeGif(Film film, const QString& path, const Advance& advance);

/// The name of one of the numbered pictures, counting from 1.
QString numberedPath(const QString& path, int number, int count = 1);

} // namespace footlight::publish

#pragma once

#include "model/publish/Film.h"
#include "model/storage/InputFiles.h"

/// These take a rehearsed film. An error gives the cause, but not the path. These may be called from any thread.
namespace footlight::publish {

/// For `bird.png` it writes `bird-0001.png` and so on, and removes the rest of any longer film of that name. It gives
/// the name of the first file, if any, that looks like more of the film and is not known to be Footlight's.
Result<QString> writeNumberedPictures(const Film& film, const QString& path, const storage::InputFiles& inputs,
                                      const Advance& advance);

/// It loops for ever, at no more than 50 pictures a second, which is all that the format allows.
Result<void> writeGif(Film film, const QString& path, const Advance& advance);

/// The name of one of the numbered pictures, counting from 1.
QString numberedPath(const QString& path, int number, int count = 1);

} // namespace footlight::publish

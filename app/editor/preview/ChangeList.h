#pragma once

#include "model/movie/Movie.h"

#include <QStringList>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::app {

/// What differs between two versions of a movie, a line for each change, in the words of the Inspector. A very long
/// list ends with a count of the rest.
QStringList listChanges(const movie::Movie& before, const movie::Movie& after, runtime::MediaSource& media);

} // namespace footlight::app

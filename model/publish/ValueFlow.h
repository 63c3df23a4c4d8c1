#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

#include <QSet>
#include <QString>

/// What can be told of the text in a movie's variables by reading its scripts.
namespace footlight::publish {

/// The texts that a value may be. Two control characters stand for what is known only while playing.
using Shapes = QSet<QString>;
inline constexpr QChar anyNumber(1);
inline constexpr QChar anyText(2);

/// The texts, with their lines, items and words, since a list may be kept as one text.
Shapes piecesOf(const Shapes& texts);
Shapes shapesInParameter(const Literal& value);

/// A `go` or `play` that names a movie.
struct JumpToMovie {
    Shapes name;
    Diagnostic place;
};

/// Follows each name back through variables, lists, handlers, fields and parameters.
std::vector<JumpToMovie> jumpsToMovies(const movie::Movie& movie, const QString& ownName);

} // namespace footlight::publish

#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

#include <QRegularExpression>
#include <QSet>

namespace footlight::publish {

/// The names of the movies that one may go to, as far as they can be told without playing it.
struct Destinations {
    /// Folded, and without the folders and extension that an old script may give them.
    QSet<QString> names;
    /// For names that are put together, such as `"Level " & gLevel`. They match folded names.
    std::vector<QRegularExpression> patterns;
    /// The first `go` or `play` for which nothing at all is known of the name.
    std::optional<Diagnostic> unknown;

    bool includes(const QString& name) const;
};

/// Besides what each `go` and `play` may name, any name in quotes in a script that speaks of movies or windows counts,
/// as do that script's parameters.
Destinations destinationsOf(const movie::Movie& movie, const QString& ownName);

} // namespace footlight::publish

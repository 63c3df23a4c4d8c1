#pragma once

#include "model/base/Result.h"

#include <QSet>
#include <QString>

namespace footlight::storage {

class Tree;

/// The movie.json of a stored movie and the files that it names, as the tree spells them. Missing ones are left out.
Result<QSet<QString>> filesOfMovie(Tree& tree, const QString& jsonName);

} // namespace footlight::storage

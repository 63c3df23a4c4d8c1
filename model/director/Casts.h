#pragma once

#include "model/director/Draft.h"
#include "model/director/Neighbors.h"
#include "model/director/SourceFile.h"

namespace footlight::director {

/// Adds the file's casts to the draft, with those that it links to, and all their members. `fileName` is the file's
/// own. Throws Damage only when the file's own lists cannot be read.
void importCasts(const SourceFile& file, const QString& fileName, const QByteArray& encoding, Neighbors& neighbors,
                 Draft& draft);

} // namespace footlight::director

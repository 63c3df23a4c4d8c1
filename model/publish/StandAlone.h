#pragma once

#include "model/publish/Job.h"

namespace footlight::publish {

/// Makes a folder that plays the movie on a Linux desktop without Footlight or Qt. The folder must be new, empty or one
/// that was published before, in which only what publishing made is replaced.
Result<Outcome> writeStandAlone(const Job& job, const Advance& advance);

/// Whether the folder holds a program that publishing there would replace.
bool isStandAlone(const QString& folder);

} // namespace footlight::publish

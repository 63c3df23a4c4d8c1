#pragma once

#include "model/publish/Job.h"

namespace footlight::publish {

/// As one file, a ZIP or a folder.
Result<Outcome> writeWebPage(const Job& job, const Advance& advance);

/// Whether a page has been published to that folder.
bool isWebFolder(const QString& folder);

/// HTML that shows the published page inside another, which lies beside it.
QString embeddingOf(const Job& job);

} // namespace footlight::publish

#pragma once

#include <QStringList>

#include <functional>

namespace footlight::views {

using StepOfWork = std::function<void(qsizetype index, const std::function<bool()>& isCancelled)>;

/// Calls `work` on another thread for each of the names, in order, and waits. If that takes more than a moment, a modal
/// dialog shows how far it has got while the windows go on painting. False if it was cancelled there.
bool workWithProgress(const QString& title, const QStringList& names, const StepOfWork& work);

} // namespace footlight::views

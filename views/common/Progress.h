#pragma once

#include <QStringList>

#include <functional>

namespace footlight::views {

/// Tells how much is done, from 0 to 1, and gives false once the work has been cancelled.
using Advance = std::function<bool(double)>;
using StepOfWork = std::function<void(qsizetype index, const Advance& advance)>;

/// Calls `work` on another thread for each of the names, in order, and waits. If that takes more than a moment, a modal
/// dialog shows how far it has got while the windows go on painting. False if it was cancelled there.
bool workWithProgress(const QString& title, const QStringList& names, const StepOfWork& work);

/// The same, for one piece of work.
bool workWithProgress(const QString& title, const QString& name, const std::function<void(const Advance&)>& work);

} // namespace footlight::views

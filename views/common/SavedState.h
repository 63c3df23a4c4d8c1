#pragma once

#include <QByteArray>
#include <QString>

/// Settings that hold what a widget's `saveState` or `saveGeometry` gave. Qt trusts those bytes when it restores them,
/// and can crash on damaged ones, so each is kept with a checksum.
namespace footlight::views {

void storeState(const QString& key, const QByteArray& state);
/// Empty if there is none, or it is damaged.
QByteArray storedState(const QString& key);

} // namespace footlight::views

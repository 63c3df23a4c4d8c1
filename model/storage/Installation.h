#pragma once

#include <QString>

/// Where Footlight's own files are: beside the program in a build, and in their usual places once it is installed.
namespace footlight::storage {

/// Such as "examples".
QString sharedPath(const QString& name);
QString playerPath();

} // namespace footlight::storage

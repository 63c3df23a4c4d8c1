#pragma once

#include <QDir>

#include <vector>

namespace footlight::app {

struct Example {
    QString name; ///< Its folder's.
    QString title;
    QString note;
};

/// The folder beside the program.
QDir examplesFolder();
/// Those in the folder, the best to begin with first.
std::vector<Example> examples();
QString exampleTitle(const QString& name);

} // namespace footlight::app

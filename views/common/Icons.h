#pragma once

#include <QIcon>

namespace footlight::views {

/// The picture in resources/icons/NAME.svg, sharp at any size. What it draws in `currentColor` takes the application
/// palette's color for normal, disabled or selected text, and follows a change of palette. An unknown name gives a
/// null icon and a warning.
QIcon icon(const QString& name);
/// The same picture, in white on a rounded tile.
QIcon tileIcon(const QString& name, const QColor& ground);

} // namespace footlight::views

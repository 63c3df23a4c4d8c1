#pragma once

#include <QString>

namespace footlight::storage {

/// The names of a movie's saved games. They are made from where it first lay, so that a namesake gets others.
struct GameNames {
    QString own; ///< For the editor and `footlight play`.
    QString published; ///< For its pages and programs, which do not share its author's trials.

    static GameNames forPlace(const QString& moviePath);
    /// Those of the movie that is there now. If it was last seen at a place that it has since left, it keeps the names
    /// that it had; a copy gets its own. It is known by the size and the time of its file, so call this after each
    /// save.
    static GameNames follow(const QString& moviePath);
};

} // namespace footlight::storage

#pragma once

#include "model/base/Diagnostic.h"
#include "model/director/Import.h"

#include <QStringList>

namespace footlight::app {

/// The movie that a command works on. Opening one prints any warnings, or the reason that it fails.
struct Subject {
    movie::Movie movie;
    QString path; ///< As it was given; empty for a movie made of loose scripts.
    /// For a Director file, how the movie differs from it.
    std::optional<std::vector<director::Note>> importNotes;

    static bool isScriptPath(const QString& path);
    /// The encoding is for a Director file's text.
    static std::optional<Subject> openMovie(const QString& path, const QString& encoding = {});
    /// A one-frame movie with these scripts as members from `firstNumber` on, each named after its file's stem.
    static std::optional<Subject> openScripts(const QStringList& paths, movie::ScriptType type, int firstNumber = 1);

    QString name() const;
    void reportImport() const;
    /// Warns of each member that only keeps its slot.
    void reportUnknownTypes() const;
    /// Prints the problem, with a path that leads to its script from the current folder.
    void report(Diagnostic diagnostic) const;
    void report(std::span<const Diagnostic> diagnostics) const;
};

} // namespace footlight::app

#pragma once

#include "model/publish/Film.h"
#include "model/storage/InputFiles.h"
#include "model/storage/PlayerSettings.h"

namespace footlight::publish {

enum class Format { Program, Mp4, WebM, Gif, Pictures };

/// Such as ".gif". Empty for a program, which is a folder.
QString extensionOf(Format format);
/// Goes by the extension. That of some other kind of video or picture is an error, rather than the name of a folder.
Result<Format> formatOf(const QString& destination);

/// What the dialog or the command asks for.
struct Job {
    Format format = Format::Program;
    QString destination;
    Film film; ///< A program needs only its movie.
    QString name;
    QString home; ///< Where the movie lies, beside those that it goes to. May be empty.
    storage::PlayerSettings settings; ///< For a program,
    QString icon; ///< as is this picture's path. Empty for Footlight's own.
    QString inputFile; ///< Where the film's input came from, if from a file.

    /// What must not be written over.
    storage::InputFiles inputs() const;
    /// Through the film's `onWarning`.
    void warn(const Diagnostic& warning) const;
};

struct Outcome {
    QString file; ///< The video, the first picture, or the file that starts the program.
    int pictureCount = 0;
    QStringList companions; ///< The other movies that went with a program.
    QStringList addedMovies; ///< Those that the user had put in its folder, which stay.
};

/// Leaves nothing behind if it fails or is cancelled. An error gives the cause, but not the destination. May be called
/// from any thread.
Result<Outcome> carryOut(const Job& job, const Advance& advance);

} // namespace footlight::publish

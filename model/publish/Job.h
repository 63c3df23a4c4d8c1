#pragma once

#include "model/publish/Film.h"
#include "model/storage/InputFiles.h"
#include "model/storage/PlayerSettings.h"

namespace footlight::publish {

enum class Format { Page, PageZip, PageFolder, Program, Mp4, WebM, Gif, Pictures };

inline bool isWeb(Format format)
{
    return format < Format::Program;
}

inline bool isFilm(Format format)
{
    return format > Format::Program;
}

/// Such as ".gif". Empty for a folder.
QString extensionOf(Format format);
/// Goes by the extension. That of some other kind of video or picture is an error, rather than the name of a folder.
Result<Format> formatOf(const QString& destination);

/// How a web page shows the stage.
struct PageLook {
    Color color{0x1b, 0x1b, 0x20}; ///< Around it.
    bool enlarges = true; ///< It always shrinks to fit.
};

/// What the dialog or the command asks for.
struct Job {
    Format format = Format::Page;
    QString destination;
    Film film; ///< A page or a program needs only its movie.
    QString name;
    QString home; ///< Where the movie lies, beside those that it goes to. May be empty.
    storage::PlayerSettings settings; ///< For a program. A page has its title,
    QString icon; ///< and this picture's path. Empty for Footlight's own.
    PageLook page;
    QString inputFile; ///< Where the film's input came from, if from a file.

    /// What must not be written over.
    storage::InputFiles inputs() const;
    /// Through the film's `onWarning`.
    void warn(const Diagnostic& warning) const;
};

struct Outcome {
    QString file; ///< The page, the video, the first picture, or the file that starts the program.
    int pictureCount = 0;
    QStringList companions; ///< The other movies that went with it.
    QStringList addedMovies; ///< Those that the user had put in its folder, which stay.
};

/// Leaves nothing behind if it fails or is cancelled. An error gives the cause, but not the destination. May be called
/// from any thread.
Result<Outcome> carryOut(const Job& job, const Advance& advance);

} // namespace footlight::publish

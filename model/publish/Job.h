#pragma once

#include "model/publish/Film.h"
#include "model/storage/PlayerSettings.h"

namespace footlight::publish {

enum class Format { Program, Mp4, WebM, Gif, Pictures };

inline constexpr int maxPictureRate = 240;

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
};

struct Outcome {
    QString file; ///< The video, the first picture, or the file that starts the program.
    int pictureCount = 0;
    QStringList companions; ///< The other movies that went with a program.
    bool hasAllNotices = true;
};

/// Leaves nothing behind if it fails or is cancelled. An error gives the cause, but not the destination. May be called
/// from any thread.
Result<Outcome> carryOut(const Job& job, const Advance& advance);

} // namespace footlight::publish

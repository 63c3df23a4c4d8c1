#include "model/media/AacImport.h"

#include "model/base/Translation.h"
#include "model/media/Ffmpeg.h"
#include "model/media/FileFields.h"
#include "model/media/Import.h"
#include "model/media/SoundDecoder.h"

#include <QFile>
#include <QTemporaryDir>

namespace footlight::media {

namespace {

bool isMp4(std::string_view bytes)
{
    return FileFields{bytes}.part(4, 4) == "ftyp";
}

/// Bare AAC frames have MP3's sync word, and a layer number that MP3 does not use.
bool isBareAac(std::string_view bytes)
{
    return (FileFields{withoutId3Tags(bytes), true}.u16(0) & 0xfff6) == 0xfff0;
}

} // namespace

bool isAac(std::string_view bytes, bool isNamedAsSound)
{
    const std::string_view brand = FileFields{bytes}.part(8, 3);
    return isMp4(bytes) ? isNamedAsSound || brand == "M4A" || brand == "M4B" : isBareAac(bytes);
}

Result<std::string> aacAsOgg(std::string_view bytes, const std::function<bool()>& isCancelled)
{
    // An MP4 may have its index at the end, so it cannot come through a pipe.
    const QTemporaryDir folder;
    QFile copy(folder.filePath("recording"));
    if (!copy.open(QIODevice::WriteOnly) || copy.write(bytes.data(), bytes.size()) != std::ssize(bytes)
        || !copy.flush())
        return Error{translated("a temporary copy cannot be made for ffmpeg: %1", copy.errorString().toStdString())};

    const QStringList arguments = ffmpegInput(isMp4(bytes) ? "mov" : "aac", copy.fileName())
                                  + QStringLiteral("-map 0:a:0 -map_metadata -1 -map_chapters -1 -c:a libvorbis -q:a 6 "
                                                   "-fflags +bitexact -flags:a +bitexact -f ogg pipe:1")
                                        .split(u' ');
    std::string ogg;
    const auto take = [&](const QByteArray& printed) -> Result<void> {
        ogg += printed.toStdString();
        if (std::ssize(ogg) > maxImportBytes)
            return Error{translated("converted, it would be larger than the limit of %1 MB", maxImportBytes >> 20)};
        return isCancelled && isCancelled() ? Error::cancellation() : Result<void>();
    };
    const Result<void> run
        = runFfmpeg("ffmpeg", arguments, translatable("it is damaged or has no sound. ffmpeg says: %1"), take);
    return run ? Result(std::move(ogg)) : run.error();
}

} // namespace footlight::media

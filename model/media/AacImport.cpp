#include "model/media/AacImport.h"

#include "model/base/Translation.h"
#include "model/media/FileFields.h"
#include "model/media/Import.h"
#include "model/media/SoundDecoder.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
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

/// No name of the user's is among them. With one demuxer and one protocol, a file that is really a playlist cannot
/// make ffmpeg fetch anything.
QStringList conversionArguments(bool isMp4File)
{
    return QStringLiteral("-nostdin -nostats -loglevel error -protocol_whitelist file -f %1 -i file:recording "
                          "-map 0:a:0 -map_metadata -1 -map_chapters -1 -c:a libvorbis -q:a 6 "
                          "-fflags +bitexact -flags:a +bitexact -f ogg pipe:1")
        .arg(isMp4File ? u"mov" : u"aac")
        .split(u' ');
}

} // namespace

bool isAac(std::string_view bytes, bool isNamedAsSound)
{
    const std::string_view brand = FileFields{bytes}.part(8, 3);
    return isMp4(bytes) ? isNamedAsSound || brand == "M4A" || brand == "M4B" : isBareAac(bytes);
}

Result<std::string> aacAsOgg(std::string_view bytes, const std::function<bool()>& isCancelled)
{
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        return Error{translated("M4A and AAC sounds are converted by the program ffmpeg, which is not installed. On "
                                "Debian or Ubuntu, run “sudo apt install ffmpeg”; elsewhere, see ffmpeg.org")};
    }
    // An MP4 may have its index at the end, so it cannot come through a pipe.
    const QTemporaryDir folder;
    QFile copy(folder.filePath("recording"));
    if (!copy.open(QIODevice::WriteOnly) || copy.write(bytes.data(), bytes.size()) != std::ssize(bytes)
        || !copy.flush())
        return Error{translated("a temporary copy cannot be made for ffmpeg: %1", copy.errorString().toStdString())};

    QProcess ffmpeg;
    ffmpeg.setWorkingDirectory(folder.path());
    ffmpeg.start(program, conversionArguments(isMp4(bytes)));
    if (!ffmpeg.waitForStarted())
        return Error{translated("ffmpeg cannot be started: %1", ffmpeg.errorString().toStdString())};
    constexpr int glance = 50;
    std::string ogg;
    for (bool isRunning = true; isRunning;) {
        isRunning = !ffmpeg.waitForFinished(glance) && ffmpeg.state() == QProcess::Running;
        ogg += ffmpeg.readAllStandardOutput().toStdString();
        const bool isTooLarge = std::ssize(ogg) > maxImportBytes;
        if (isTooLarge || (isCancelled && isCancelled())) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            if (!isTooLarge)
                return Error::cancellation();
            return Error{translated("converted, it would be larger than the limit of %1 MB", maxImportBytes >> 20)};
        }
    }
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0) {
        const QString said = QString::fromUtf8(ffmpeg.readAllStandardError()).section(u'\n', 0, 0);
        return Error{translated("it is damaged or has no sound. ffmpeg says: %1",
                                said.section("] ", -1).left(200).toStdString())};
    }
    return ogg;
}

} // namespace footlight::media

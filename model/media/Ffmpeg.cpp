#include "model/media/Ffmpeg.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace footlight::media {

Result<void> runFfmpeg(const QString& program, const QStringList& arguments, std::string_view complaint,
                       const std::function<Result<void>(const QByteArray& printed)>& take)
{
    const QString path = QStandardPaths::findExecutable(program);
    if (path.isEmpty()) {
        return Error{
            translated("videos, and M4A and AAC sounds, are converted by the program ffmpeg, which is not "
                       "installed. On Debian or Ubuntu, run “sudo apt install ffmpeg”; elsewhere, see ffmpeg.org")};
    }
    QProcess ffmpeg;
    ffmpeg.setStandardInputFile(QProcess::nullDevice());
    ffmpeg.start(path, QStringList{"-loglevel", "error"} + arguments);
    if (!ffmpeg.waitForStarted())
        return Error{translated("ffmpeg cannot be started: %1", ffmpeg.errorString().toStdString())};
    constexpr int glance = 50;
    QByteArray said;
    for (bool isRunning = true; isRunning;) {
        isRunning = !ffmpeg.waitForFinished(glance) && ffmpeg.state() == QProcess::Running;
        said = (said + ffmpeg.readAllStandardError()).left(1000);
        if (Result<void> taken = take(ffmpeg.readAllStandardOutput()); !taken) {
            ffmpeg.kill();
            ffmpeg.waitForFinished();
            return taken;
        }
    }
    if (ffmpeg.exitStatus() == QProcess::NormalExit && ffmpeg.exitCode() == 0)
        return {};
    const QString firstLine = QString::fromUtf8(said).section(u'\n', 0, 0);
    return Error{translated(complaint, firstLine.section("] ", -1).left(200).toStdString())};
}

QStringList ffmpegInput(const QString& demuxer, const QString& path)
{
    return {"-protocol_whitelist", "file", "-f", demuxer, "-i", "file:" + QFileInfo(path).absoluteFilePath()};
}

} // namespace footlight::media

#include "model/publish/Video.h"

#include "model/base/Translation.h"
#include "model/media/SoundFile.h"

#include <QProcess>
#include <QStandardPaths>

namespace footlight::publish {

namespace {

/// The share of the work that making the sound is taken to be.
constexpr double soundShare = 0.05;

Result<void> writeSoundtrack(Film film, const QString& path, const Advance& advance)
{
    Result<media::WavWriter> wav = media::WavWriter::create(path);
    if (!wav)
        return wav.error();
    film.options.onSound = [&](std::span<const float> samples) { wav->write(samples); };
    const Result<void> played = shoot(film, {}, [&](double done) { return advance(done * soundShare); });
    return played ? wav->finish() : played;
}

/// No name of the user's is among them, so none can be taken for an option or an address.
QStringList ffmpegArguments(const Film& film, bool isWebM)
{
    const Size size = film.size();
    const QString pixels = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? "bgr0" : "0rgb";
    const QString inputs
        = QString("-nostats -loglevel error -f rawvideo -pixel_format %1 -video_size %2x%3 -framerate %4 "
                  "-i pipe:0 -i sound.wav ")
              .arg(pixels)
              .arg(size.width)
              .arg(size.height)
              .arg(film.rate);
    // Players need even sides, and to be told how the colors were converted.
    const QString colors = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p "
                           "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 ";
    const QString codecs = isWebM
                               ? "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -c:a libopus -b:a 160k -f webm"
                               : "-c:v libx264 -crf 17 -c:a aac -b:a 192k -movflags +faststart -f mp4";
    return (inputs + colors + codecs + " video").split(u' ');
}

} // namespace

Result<QString> findFfmpeg()
{
    const QString path = QStandardPaths::findExecutable("ffmpeg");
    if (!path.isEmpty())
        return path;
    return Error{translated("video is made by the program ffmpeg, which is not installed. On Debian or Ubuntu, run "
                            "“sudo apt install ffmpeg”; elsewhere, see ffmpeg.org")};
}

Result<void> writeVideo(const Film& film, const QString& path, const Advance& advance)
{
    const Result<QString> program = findFfmpeg();
    if (!program)
        return program.error();
    const ScratchFolder scratch(path);
    // A run is the same every time, so one makes the sound and another the pictures.
    Result<void> outcome = scratch.check();
    if (outcome)
        outcome = writeSoundtrack(film, scratch.path("sound.wav"), advance);
    if (!outcome)
        return outcome;

    QProcess ffmpeg;
    ffmpeg.setWorkingDirectory(scratch.path("."));
    ffmpeg.start(*program, ffmpegArguments(film, path.endsWith(u".webm", Qt::CaseInsensitive)));
    if (!ffmpeg.waitForStarted())
        return Error{translated("ffmpeg cannot be started: %1", ffmpeg.errorString().toStdString())};
    const auto failure = [&] {
        return Error{translated("ffmpeg failed: %1", ffmpeg.readAllStandardError().trimmed().right(400).toStdString())};
    };
    double done = 0;
    const auto goesOn = [&](double fraction) { return advance(soundShare + (1 - soundShare) * (done = fraction)); };
    constexpr int glance = 50;
    const auto take = [&](const QImage& image) -> Result<void> {
        ffmpeg.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.state() == QProcess::Running && goesOn(done))
            ffmpeg.waitForBytesWritten(glance);
        return ffmpeg.state() == QProcess::Running ? Result<void>() : failure();
    };
    outcome = shoot(film, take, goesOn);
    ffmpeg.closeWriteChannel();
    while (outcome && ffmpeg.state() == QProcess::Running && !ffmpeg.waitForFinished(glance))
        outcome = goesOn(1) ? outcome : Error::cancellation();
    if (!outcome) {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
        return outcome;
    }
    const bool isMade = ffmpeg.exitStatus() == QProcess::NormalExit && ffmpeg.exitCode() == 0;
    return isMade ? scratch.deliver("video", path) : failure();
}

} // namespace footlight::publish

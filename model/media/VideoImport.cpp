#include "model/media/VideoImport.h"

#include "model/compose/VideoIndex.h"
#include "model/media/Ffmpeg.h"
#include "model/media/FileFields.h"
#include "model/media/Import.h"
#include "model/media/SoundFile.h"
#include "model/media/VideoSource.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>
#include <QtEndian>

namespace footlight::media {

namespace {

// Places in the header of an IVF file. The last is spare, and is given the low 32 bits of the file's length.
constexpr int ivfFrameCountAt = 24;
constexpr int ivfLengthAt = 28;

/// Within 1920 by 1080, either way up. Tone mapping needs even sides.
Size convertedSize(const VideoSource& source)
{
    const auto [shorter, longer] = std::minmax(source.size.width, source.size.height);
    const double scale = std::min({1.0, 1920.0 / longer, 1080.0 / shorter});
    const int step = source.hdrCurve.isEmpty() ? 1 : 2;
    const auto side = [&](int length) { return std::max(toCoordinate(length * scale / step), 1) * step; };
    return {side(source.size.width), side(source.size.height)};
}

/// Frames and the seconds that they take. Of a fast video every second or third frame is kept, so that motion is even.
std::pair<qint64, qint64> convertedRate(const VideoSource& source)
{
    const double rate = 1.0 * source.rateFrames / source.rateSeconds;
    const int stride = static_cast<int>(std::ceil(rate / 30.5));
    if (rate < 1 || rate > 241 || (stride > 1 && rate / stride < 23.9))
        return {30, 1};
    return {source.rateFrames, qint64{source.rateSeconds} * stride};
}

QString pictureFilters(const VideoSource& source)
{
    const auto [frames, seconds] = convertedRate(source);
    const Size size = convertedSize(source);
    const QString scaled = QString("%1fps=%2/%3:start_time=0,scale=%4:%5")
                               .arg(source.isInterlaced ? u"yadif," : u"")
                               .arg(frames)
                               .arg(seconds)
                               .arg(size.width)
                               .arg(size.height);
    // HDR's ordinary white is 203 nits, and its highlights are pressed into the top of the range.
    const QString colors
        = source.hdrCurve.isEmpty()
              ? QString(":in_color_matrix=%1:out_color_matrix=bt601:out_range=tv").arg(source.matrix)
              : QString(
                    ",zscale=tin=%1:pin=bt2020:min=bt2020nc:t=linear:p=bt2020:npl=203,format=gbrpf32le,zscale=p=bt709,"
                    "tonemap=mobius:param=0.5:peak=5:desat=0,zscale=t=bt709:m=smpte170m:r=tv")
                    .arg(source.hdrCurve);
    return scaled + colors + ",format=yuv420p,setsar=1";
}

QStringList pictureArguments(const VideoSource& source, const movie::Video& video)
{
    constexpr double mostBitsAPixel = 0.18;
    const double bitRate = std::max(mostBitsAPixel * video.size.width * video.size.height * video.frameRate, 1.5e6);
    // The encoder's threads spin as they wait for one another, which is ruinous unless each has a processor.
    const int threads = std::clamp(QThread::idealThreadCount() / 2, 1, 8);
    return QString("-map 0:%1 -vf %2 -c:v libvpx -deadline good -cpu-used 5 -crf 10 -qmin 6 -qmax 48 -b:v %3 "
                   "-g %4 -auto-alt-ref 0 -lag-in-frames 0 -threads %5 -f ivf")
        .arg(source.pictureStream)
        .arg(pictureFilters(source))
        .arg(static_cast<int>(bitRate))
        .arg(std::max(qRound(video.frameRate / 2), 4))
        .arg(threads)
        .split(u' ');
}

/// Silence fills any gap, so that the sound keeps in step with the pictures from their start.
QStringList soundTrackArguments(const VideoSource& source)
{
    return QString("-map 0:%1 -af aresample=async=1:first_pts=0,aformat=r=44100|48000:cl=mono|stereo -map_metadata -1 "
                   "-map_chapters -1 -c:a libvorbis -q:a 5 -fflags +bitexact -flags:a +bitexact -f ogg")
        .arg(source.soundStream)
        .split(u' ');
}

/// Notes the file's length in its header, and gives the number of its frames; zero if it cannot be finished.
int finishIvf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return 0;
    const std::string header = file.read(compose::VideoIndex::headerBytes).toStdString();
    char length[4];
    qToLittleEndian(static_cast<quint32>(file.size()), length);
    const bool isNoted = file.seek(ivfLengthAt) && file.write(length, sizeof length) > 0 && file.flush();
    return isNoted ? FileFields{header}.i32(ivfFrameCountAt) : 0;
}

Result<std::string> readSoundTrack(const QString& path)
{
    QFile file(path);
    if (file.size() > maxImportBytes)
        return Error{
            translated("its sound is larger than the limit of %1 MB. Cut it into parts", maxImportBytes >> 20)};
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

Result<ConvertedVideo> convertVideo(const QString& path, const QString& target,
                                    const std::function<bool(double)>& advance)
{
    const Result<VideoSource> source = probeVideo(path, [&] { return advance(0); });
    if (!source)
        return source.error();
    const Error tooLong{translated("it is longer than the limit of %1 hours. Cut it into parts", maxSoundHours)};
    if (source->seconds > maxSoundHours * 3600)
        return tooLong;

    ConvertedVideo converted;
    const QTemporaryDir folder;
    const QString soundPath = folder.filePath("sound");
    if (!folder.isValid())
        return Error{
            translated("a temporary folder cannot be made for ffmpeg: %1", folder.errorString().toStdString())};
    QStringList arguments = QStringList{"-progress", "pipe:1"} + ffmpegInput(videoContainerOf(path), path);
    if (source->pictureStream >= 0) {
        const auto [frames, seconds] = convertedRate(*source);
        converted.video
            = {.size = convertedSize(*source), .frameRate = static_cast<double>(frames) / static_cast<double>(seconds)};
        arguments << pictureArguments(*source, *converted.video) << "file:" + target;
    }
    if (source->soundStream >= 0)
        arguments << soundTrackArguments(*source) << "file:" + soundPath;

    double reached = 0;
    const auto take = [&](const QByteArray& printed) -> Result<void> {
        static const QRegularExpression time(QStringLiteral(R"(out_time_us=(\d+)\n)"));
        reached = std::max(reached, time.match(QString::fromLatin1(printed)).captured(1).toDouble() / 1e6);
        if (reached > maxSoundHours * 3600)
            return tooLong;
        const double done = source->seconds > 0 ? std::min(reached / source->seconds, 1.0) : 0;
        return advance(done) ? Result<void>() : Error::cancellation();
    };
    const Result<void> run = runFfmpeg("ffmpeg", arguments,
                                       translatable("it could not be converted. If the disk is not full, export it "
                                                    "again as an MP4 with H.264. ffmpeg says: %1"),
                                       take);
    Result<std::string> sound = run ? readSoundTrack(soundPath) : run.error();
    if (!sound)
        return sound.error();
    converted.sound = *std::move(sound);
    if (!converted.video)
        return converted;

    converted.video->frameCount = finishIvf(target);
    if (converted.video->frameCount < 1)
        return Error{translated("none of its pictures can be read. Copy it again from where it was made")};
    if (const double kept = std::max(converted.video->duration() / 1000, reached); kept < source->seconds * 0.9 - 0.5)
        converted.warning = translated("it breaks off after %1 of its %2 seconds. Copy it again from where it was made",
                                       qRound(kept), qRound(source->seconds));
    return converted;
}

bool hasItsFullLength(const movie::File& file)
{
    return FileFields{file.read(ivfLengthAt, 4)}.u32(0) == static_cast<std::uint32_t>(file.size());
}

} // namespace footlight::media

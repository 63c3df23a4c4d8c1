#include "model/media/VideoSource.h"

#include "model/media/Ffmpeg.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace footlight::media {

namespace {

/// Of words such as "30000/1001" or "4:3". Zero and one if they are not a ratio.
std::pair<int, int> probedRatio(const QJsonValue& value)
{
    const QString words = value.toString().replace(u':', u'/');
    const int above = words.section(u'/', 0, 0).toInt();
    const int below = words.section(u'/', 1).toInt();
    return above > 0 && below > 0 ? std::pair(above, below) : std::pair(0, 1);
}

Size uprightSizeOf(const QJsonObject& stream)
{
    const auto [wide, high] = probedRatio(stream[u"sample_aspect_ratio"]);
    const double stretch = wide > 0 ? 1.0 * wide / high : 1;
    Size size{toCoordinate(stream[u"width"].toInt() * stretch), stream[u"height"].toInt()};
    for (const auto& extra : stream[u"side_data_list"].toArray()) {
        if (std::abs(extra.toObject().value(u"rotation").toInt()) % 180 == 90)
            std::swap(size.width, size.height);
    }
    return size;
}

QString colorMatrixOf(const QJsonObject& stream)
{
    const QString named = stream[u"color_space"].toString();
    if (named.startsWith(u"bt2020"))
        return "bt2020";
    // As players do, take HD that does not say for BT.709.
    const bool isHd = stream[u"width"].toInt() >= 1280 || stream[u"height"].toInt() > 576;
    return named == u"bt709" || (isHd && (named.isEmpty() || named == u"unknown")) ? "bt709" : "bt601";
}

void describePictures(VideoSource& source, const QJsonObject& stream)
{
    source.pictureStream = stream[u"index"].toInt();
    source.size = uprightSizeOf(stream);
    std::tie(source.rateFrames, source.rateSeconds) = probedRatio(stream[u"r_frame_rate"]);
    if (const double own = stream[u"duration"].toString().toDouble(); own > 0)
        source.seconds = own;
    source.isInterlaced = QStringList{"tt", "bb", "tb", "bt"}.contains(stream[u"field_order"].toString());
    source.matrix = colorMatrixOf(stream);
    if (const QString curve = stream[u"color_transfer"].toString(); curve == u"smpte2084" || curve == u"arib-std-b67")
        source.hdrCurve = curve;
}

} // namespace

QString videoContainerOf(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(12);
    if (start.startsWith("\x1a\x45\xdf\xa3"))
        return "matroska";
    // Sounds and photographs come in MP4's boxes too, and old QuickTime files begin with any box.
    const QByteArrayList otherBrands{"M4A ", "M4B ", "heic", "heix", "mif1", "msf1", "avif", "avis", "crx "};
    const QByteArray box = start.mid(4, 4);
    const bool isOldMov
        = (start.startsWith('\0') && QByteArrayList{"moov", "wide", "free", "skip"}.contains(box)) || box == "mdat";
    return isOldMov || (box == "ftyp" && !otherBrands.contains(start.mid(8))) ? "mov" : "";
}

Result<VideoSource> probeVideo(const QString& path, const std::function<bool()>& goesOn)
{
    const QString container = videoContainerOf(path);
    if (container.isEmpty())
        return Error{translated("it is damaged, or is not an MP4, MOV or WebM video. Export it again as an MP4")};
    QByteArray json;
    const Result<void> run = runFfmpeg(
        "ffprobe", ffmpegInput(container, path) + QStringList{"-show_streams", "-show_format", "-of", "json"},
        translatable("it is damaged or unfinished. Copy it again from where it was made. ffmpeg says: %1"),
        [&](const QByteArray& printed) {
            json += printed;
            return goesOn() ? Result<void>() : Error::cancellation();
        });
    if (!run)
        return run.error();
    const QJsonObject found = QJsonDocument::fromJson(json).object();
    VideoSource source{.seconds = found[u"format"][u"duration"].toString().toDouble()};
    for (const auto& each : found[u"streams"].toArray()) {
        const QJsonObject stream = each.toObject();
        const QString kind = stream[u"codec_type"].toString();
        if (kind == u"audio" && source.soundStream < 0 && stream.contains(u"codec_name"))
            source.soundStream = stream[u"index"].toInt();
        if (kind == u"video" && source.pictureStream < 0 && stream[u"disposition"][u"attached_pic"].toInt() == 0)
            describePictures(source, stream);
    }
    if (source.pictureStream < 0 ? source.soundStream < 0 : source.size.isEmpty())
        return Error{translated("it has no pictures that ffmpeg can read. Export it again as an MP4 with H.264")};
    return source;
}

} // namespace footlight::media

// The project's own readers of pictures, sounds and videos, and with them the ways in which it calls its libraries.

#include "model/compose/VideoIndex.h"
#include "model/director/Pict.h"
#include "model/director/Report.h"
#include "model/director/ShockwaveAudio.h"
#include "model/media/AacImport.h"
#include "model/media/Animation.h"
#include "model/media/SvgPictures.h"
#include "model/media/VideoSource.h"
#include "model/media/Vp8Decoder.h"
#include "tests/fuzz/ChosenReader.h"
#include "tests/model/media/MediaFiles.h"
#include "tests/model/media/SoundFiles.h"

#include <QColorSpace>

namespace footlight::tests {

namespace {

const Scratch& mediaFolder()
{
    static const Scratch folder;
    return folder;
}

/// Large pictures take long, and try nothing more.
bool isQuickToDecode(Size size)
{
    return size.width <= 256 && size.height <= 256;
}

void readPicture(std::string_view bytes)
{
    const Result<media::Picture> picture = pictureOf(media::borrowedBytes(bytes));
    if (!picture || !isQuickToDecode(picture->size()) || !picture->decode({8, 8}))
        return;
    if (picture->isVector())
        std::ignore = media::withLinkedPictures(media::borrowedBytes(bytes), mediaFolder().path());
    else
        std::ignore = media::readAnimation(std::string(bytes), {});
}

void readSound(std::string_view bytes)
{
    std::ignore = media::isAac(bytes, true);
    std::ignore = media::isSound(bytes);
    if (const Result<runtime::Samples> sound = soundOf(media::borrowedBytes(bytes))) {
        std::ignore = sound->frames(sound->frameCount() / 2, 100);
        std::ignore = sound->frames(0, 100);
    }
}

void readVideo(std::string_view bytes)
{
    std::ignore = media::videoContainerOf(mediaFolder().put("video", media::borrowedBytes(bytes)));
    Result<compose::VideoIndex> index = compose::VideoIndex::open(movie::File::of("a.ivf", std::string(bytes)));
    if (!index)
        return;
    media::Vp8Decoder decoder;
    for (int frame = 0; frame < std::min(index->count(), 4) && isQuickToDecode(index->size()); ++frame) {
        if (decoder.decode(index->read(*index->packet(frame))))
            std::ignore = decoder.picture(frame);
    }
}

void readShockwaveAudio(std::string_view bytes)
try {
    std::ignore = director::trimmedMp3({bytes, "sound"}, bytes.size() % 2000, bytes.size() * 3);
    std::ignore = director::mp3OfShockwaveFile({bytes, "sound"});
} catch (const director::Damage&) { // NOLINT(bugprone-empty-catch): that is how it refuses.
}

void readPict(std::string_view bytes)
try {
    director::Report report;
    const director::Reader pict(bytes, "picture");
    if (director::isPict(pict) && isQuickToDecode(pict.rect(2).size()))
        std::ignore = director::pictureOfPict(pict, director::Notebook(report, {}));
} catch (const director::Damage&) { // NOLINT(bugprone-empty-catch): that is how it refuses.
}

std::string ofHex(const QByteArray& digits)
{
    return QByteArray::fromHex(digits).toStdString();
}

std::vector<std::string> pictureSeeds()
{
    QImage image = filledImage({3, 2}, Qt::red);
    image.setColorSpace(QColorSpace::AdobeRgb);
    const QByteArray png = savedAs("png", filledImage({3, 2}, Qt::red));
    const QByteArray turned = "II" + littleEndian({42, 8, 0, 1, 274, 3, 1, 0, 6, 0, 0, 0}, 2);
    std::vector<std::string> seeds{
        withPngChunk(withPngChunk(png, "eXIf", turned), "gAMA", bigEndian(100'000)).toStdString(),
        ofHex("00 01 09 0000 0200 18 00000000 0300 0200 08 20 0000ff 00ff00 8200 02 010001"),
        ofHex("00 00 02 0000 0000 00 00000000 0100 0200 20 08 0000ff80 00ff00ff"),
        ofHex("474946383961 0100 0100 800000 000000 ffffff 21f90400050000 00 2c 00000000 01000100 00 0202440100"
              "21f90400050000 00 2c 00000000 01000100 00 02024c0100 3b"),
        "<!DOCTYPE svg [<!ENTITY e 'red'>]><svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' "
        "viewBox='0 0 9 9'><style>@import url(a.css); .b { fill: url(#c) }</style><linearGradient id='c'/>"
        "<g id='d' style='fill: &e;'><text>f</text></g><use href='#d'/><image href='g.png'/>"
        "<image width='3' height='2' href='data:image/png;base64,"
            + png.toBase64().toStdString() + "'/></svg>"};
    for (const char* format : {"png", "jpeg", "tiff", "webp", "bmp", "ico", "ppm"})
        seeds.push_back(savedAs(format, image).toStdString());
    return seeds;
}

std::string toneAs(int format, int channels = 1)
{
    return soundFileOf(toneOf(440, 8000, 200, channels), format, 8000, channels).toStdString();
}

} // namespace

std::vector<FuzzedReader> fuzzedReaders()
{
    const std::string mp3 = soundFileOf(toneOf(440, 22050, 2000), mp3Format, 22050).toStdString();
    const QByteArray pictStart = "0000 0000000000020008 001102ff 0c00" + QByteArray(48, '0');
    const QByteArray placing = "0000000000020008 0000000000020008 0000";
    return {
        {readPicture, pictureSeeds()},
        {readSound,
         {toneAs(SF_FORMAT_WAVEX | SF_FORMAT_PCM_U8, 6), toneAs(SF_FORMAT_AIFF | SF_FORMAT_PCM_16),
          toneAs(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 2), toneAs(SF_FORMAT_OGG | SF_FORMAT_VORBIS),
          ofHex("494433 0400 00 00000002 0000") + mp3, ofHex("00000014 66747970 4d344120 00000000 69736f6d")}},
        {readVideo,
         {ofHex(
              "444b4946 0000 2000 56503830 1000 1000 1e000000 01000000 02000000 00000000"
              "39000000 0000000000000000 f002009d012a1000100000470885858885848802020275aa03f803fa020d4d1800fefd6ef3"
              "ffe3993730c4ff8e6dfff1613c0e28c8fff15100 11000000 0100000000000000 b101000510ac00180018582ff400080000"),
          ofHex("00000014 66747970 69736f6d 00000000 69736f6d"), ofHex("1a45dfa3 87 4282 84 7765626d")}},
        {readShockwaveAudio,
         {mp3, ofHex("00000024" + QByteArray(24, '0') + "00000480 00000400" + QByteArray(24, '0')) + "MACR" + mp3}},
        {readPict,
         {ofHex("0000 0000000000020008 1101 90 0002 0000000000020008" + placing + "aa005500 ff"),
          ofHex(pictStart
                + "0001 000a 0000000000020008 0098 8008 0000000000020008 0000 0000 00000000 00480000 00480000"
                  "0000 0008 0001 0008 00000000 00000000 00000000 00000000 0000 0000 0000 ffff00000000"
                + placing + "02f900 02f900 00ff"),
          ofHex(pictStart
                + "009a 000000ff 8020 0000000000020008 0000 0004 00000000 00480000 00480000"
                  "0010 0020 0003 0008 00000000 00000000 00000000"
                + placing + "02e980 02e980 00ff")}},
    };
}

} // namespace footlight::tests

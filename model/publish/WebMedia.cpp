#include "model/publish/WebMedia.h"

#include "model/base/Unicode.h"
#include "model/compose/Pictures.h"
#include "model/lingo/syntax/Lexer.h"
#include "model/media/Conversions.h"
#include "model/media/Picture.h"
#include "model/media/SoundFile.h"
#include "model/media/SvgDrawing.h"
#include "model/publish/Icon.h"
#include "model/publish/Strings.h"

namespace footlight::publish {

namespace {

QJsonObject factsOf(Size size)
{
    return {{"width", size.width}, {"height", size.height}};
}

QImage maskOf(const QImage& image)
{
    const QImage alpha = image.convertToFormat(QImage::Format_Alpha8);
    QImage mask(image.size(), QImage::Format_Mono);
    mask.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    mask.fill(0);
    for (int y = 0; y < alpha.height(); ++y) {
        const uchar* from = alpha.constScanLine(y);
        uchar* to = mask.scanLine(y);
        for (int x = 0; x < alpha.width(); ++x)
            to[x / 8] |= from[x] > 0 ? 0x80 >> x % 8 : 0;
    }
    return mask;
}

/// Without what a camera notes, such as where it stood. Empty unless it is whole, and coded as nearly all are: the
/// player's decoder knows no other way.
std::string bareJpeg(std::string_view bytes)
{
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::string bare(bytes.substr(0, 2));
    bool hasUsualFrame = false;
    for (std::size_t at = 2; at + 4 < bytes.size() && byteAt(at) == 0xff;) {
        const int marker = byteAt(at + 1);
        const std::string_view segment = bytes.substr(at, 2 + (byteAt(at + 2) << 8 | byteAt(at + 3)));
        if (const std::size_t end = marker == 0xda ? bytes.find("\xff\xd9", at) : 0; end != 0)
            return hasUsualFrame && end != std::string_view::npos ? bare.append(bytes.substr(at, end + 2 - at)) : "";
        hasUsualFrame = hasUsualFrame || (marker >= 0xc0 && marker <= 0xc2);
        // Of the applications' segments, JFIF's and Adobe's say how colors are stored.
        bare += marker <= 0xe0 || marker == 0xee ? segment : "";
        at += segment.size();
    }
    return {};
}

} // namespace

WebMedium webPicture(const movie::File& file, bool arePixelsRead, int halvings)
{
    const QByteArray bytes = media::borrowedBytes(file.contents());
    const QByteArray format = media::rasterFormat(bytes);
    const Result<media::Picture> picture = media::Picture::open(file.bytes);
    const Size size = picture ? picture->size() : compose::PictureDecoder::placeholderSize;
    // Decoders of JPEG differ a little, so one whose colors may be read is stored as the desktop shows it.
    constexpr int mostExactPixels = 250'000;
    const bool mustBeExact = arePixelsRead && size.width * size.height <= mostExactPixels;
    const bool isPlain = picture && media::isPlainPngOrJpeg(bytes);
    const bool staysJpeg = isPlain && format == "jpeg" && !mustBeExact && halvings == 0;
    if (std::string bare = staysJpeg ? bareJpeg(file.contents()) : ""; !bare.empty())
        return {std::move(bare), factsOf(size)};
    const Result<QImage> image = picture ? picture->decode(size) : picture.error();
    if (!image)
        return {encoded(media::Picture::placeholder(size)), factsOf(size)};
    if (const media::SvgDrawing* drawing = picture->drawing()) {
        QJsonObject facts = factsOf(size);
        facts["isOnlyMask"] = !arePixelsRead;
        return {drawing->stretchingText().toStdString(), facts, encoded(arePixelsRead ? *image : maskOf(*image))};
    }
    if (isPlain && format == "png")
        return {*file.bytes, factsOf(size)};
    // A photograph would be ten times as large as a PNG.
    const bool isPhotograph
        = format == "jpeg" || (format == "webp" && !image->hasAlphaChannel() && bytes.mid(12, 4) != "VP8L");
    if (!isPhotograph || mustBeExact)
        return {encoded(*image), factsOf(size)};
    const QSize stored = media::toQt(compose::PictureDecoder::Facts{size, false, halvings}.storedSize());
    QJsonObject facts = factsOf(size);
    facts["halvings"] = halvings;
    return {encoded(image->scaled(stored, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), "JPEG", 92), facts};
}

Result<WebMedium> webSound(const movie::File& file, const std::function<bool()>& goesOn)
{
    const Result<runtime::Samples> sound = media::openSound(file.bytes);
    if (!sound)
        return WebMedium{};
    const std::string_view start = file.contents().substr(0, 40);
    const bool isReady = start.starts_with("OggS")
                         && start.ends_with(std::string("vorbis\0\0\0\0", 10) + static_cast<char>(sound->channels));
    Result<std::string> bytes = isReady ? Result(*file.bytes) : media::encodeVorbis(*sound, goesOn);
    if (!bytes)
        return bytes.error();
    return WebMedium{
        *std::move(bytes),
        {{"rate", sound->rate}, {"channels", sound->channels}, {"frames", static_cast<qint64>(sound->frameCount())}}};
}

bool readsPixels(const movie::Movie& movie)
{
    const auto namesPixels = [](const lingo::Token& token) {
        return token.kind != lingo::Token::Kind::String
               && std::ranges::any_of(std::array{"image", "picture", "alphaThreshold"},
                                      [&](const char* word) { return equalFolded(token.text, word); });
    };
    return std::ranges::count(movie.score().spans(), Ink::Matte, &movie::Span::ink) > 0
           || std::ranges::any_of(movie.members(), [&](const movie::Member* member) {
                  return member->script
                         && std::ranges::any_of(lingo::tokenize(member->script->contents()), namesPixels);
              });
}

bool mayUsePhysics(const movie::Movie& movie)
{
    const auto namesPhysics = [](std::string_view words) {
        const std::string folded = foldCase(words);
        return folded.find("makebody") != std::string::npos || folded.find("makejoint") != std::string::npos;
    };
    return std::ranges::any_of(stringsIn(movie), namesPhysics)
           || std::ranges::any_of(movie.members(), [&](const movie::Member* member) {
                  const auto* text = member->as<movie::Text>();
                  return (member->script && namesPhysics(member->script->contents()))
                         || (text && namesPhysics(text->text));
              });
}

} // namespace footlight::publish

#include "model/media/Cmyk.h"

#include "model/media/Conversions.h"
#include "model/media/TiffDirectory.h"

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

namespace footlight::media {

namespace {

/// libjpeg reports an error by jumping back here, so this function holds nothing that needs destroying.
bool readJpegInks(jpeg_decompress_struct& decoder, const QByteArray& bytes, QImage& inks)
{
    std::jmp_buf failed;
    decoder.client_data = &failed;
    decoder.err->error_exit
        = [](j_common_ptr each) { std::longjmp(*static_cast<std::jmp_buf*>(each->client_data), 1); };
    decoder.err->output_message = [](j_common_ptr) {};
    if (setjmp(failed) != 0)
        return false;
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, reinterpret_cast<const uchar*>(bytes.constData()), bytes.size());
    jpeg_read_header(&decoder, TRUE);
    decoder.out_color_space = JCS_CMYK;
    jpeg_start_decompress(&decoder);
    inks = QImage(static_cast<int>(decoder.output_width), static_cast<int>(decoder.output_height),
                  QImage::Format_RGBA8888);
    while (!inks.isNull() && decoder.output_scanline < decoder.output_height) {
        JSAMPROW row = inks.scanLine(static_cast<int>(decoder.output_scanline));
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    return true;
}

} // namespace

QImage inksOfJpeg(const QByteArray& bytes)
{
    jpeg_error_mgr errors{};
    jpeg_decompress_struct decoder{.err = jpeg_std_error(&errors)};
    QImage inks;
    const bool isRead = readJpegInks(decoder, bytes, inks);
    jpeg_destroy_decompress(&decoder);
    // Photoshop stores no ink as 255, and every other program has followed it.
    inks.invertPixels(QImage::InvertRgba);
    return isRead ? inks : QImage();
}

QByteArray tiffWithInksAsRgba(const QByteArray& bytes)
{
    const TiffDirectory directory(viewOf(bytes));
    // The black ink passes for an alpha that the colors have been multiplied by already, so nothing is done to them.
    constexpr std::uint16_t multipliedAlpha = 1;
    std::vector<std::uint16_t> extras{multipliedAlpha};
    if (directory.number(TiffDirectory::SamplesPerPixel) > 4)
        extras.push_back(0);
    return directory.fileWith(
        {{TiffDirectory::Photometric, {TiffDirectory::photometricRgb}}, {TiffDirectory::ExtraSamples, extras}});
}

} // namespace footlight::media

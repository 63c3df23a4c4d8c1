#include "model/media/Animation.h"
#include "tests/model/media/MediaFiles.h"
#include "tests/support/Suite.h"

#include <QColorSpace>
#include <QTest>

#include <jpeglib.h>
#include <lcms2.h>

using namespace footlight;
using namespace footlight::tests;

class ColorTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(cmsHPROFILE profile)
    {
        cmsUInt32Number size = 0;
        cmsSaveProfileToMem(profile, nullptr, &size);
        QByteArray bytes(size, 0);
        cmsSaveProfileToMem(profile, bytes.data(), &size);
        cmsCloseProfile(profile);
        return bytes;
    }

    static QByteArray linearGrayProfile()
    {
        cmsToneCurve* curve = cmsBuildGamma(nullptr, 1);
        cmsHPROFILE profile = cmsCreateGrayProfile(cmsD50_xyY(), curve);
        cmsFreeToneCurve(curve);
        return bytesOf(profile);
    }

    /// A table of grays, as light as the first channel says: 128 has a lightness of 50, which is 119 in sRGB.
    static QByteArray tableProfile(cmsColorSpaceSignature space)
    {
        const cmsUInt32Number channels = cmsChannelsOf(space);
        std::vector<cmsUInt16Number> table;
        for (cmsUInt32Number corner = 0; corner < 1U << channels; ++corner)
            table.insert(table.end(), {cmsUInt16Number(corner >> (channels - 1) == 0 ? 0 : 0xff00), 0x8000, 0x8000});
        cmsPipeline* pipeline = cmsPipelineAlloc(nullptr, channels, 3);
        cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocCLut16bit(nullptr, 2, channels, 3, table.data()));
        cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
        cmsSetProfileVersion(profile, 2.1);
        cmsSetDeviceClass(profile, cmsSigInputClass);
        cmsSetColorSpace(profile, space);
        cmsSetPCS(profile, cmsSigLabData);
        cmsWriteTag(profile, cmsSigAToB0Tag, pipeline);
        cmsPipelineFree(pipeline);
        return bytesOf(profile);
    }

    static QByteArray pngWith(const QByteArray& profile, const QImage& image)
    {
        return withPngChunk(savedAs("png", image), "iCCP", "p" + QByteArray(2, 0) + qCompress(profile).sliced(4));
    }

    static QByteArray cmykJpeg(const QByteArray& inks, J_COLOR_SPACE stored, const QByteArray& profile = {})
    {
        jpeg_error_mgr errors{};
        jpeg_compress_struct encoder{.err = jpeg_std_error(&errors)};
        jpeg_create_compress(&encoder);
        unsigned char* bytes = nullptr;
        unsigned long size = 0;
        jpeg_mem_dest(&encoder, &bytes, &size);
        encoder.image_width = encoder.image_height = 1;
        encoder.input_components = 4;
        encoder.in_color_space = JCS_CMYK;
        jpeg_set_defaults(&encoder);
        jpeg_set_colorspace(&encoder, stored);
        jpeg_set_quality(&encoder, 100, TRUE);
        jpeg_start_compress(&encoder, TRUE);
        if (!profile.isEmpty())
            jpeg_write_icc_profile(&encoder, reinterpret_cast<const JOCTET*>(profile.constData()), profile.size());
        std::array<JSAMPLE, 4> inverted{};
        std::ranges::transform(inks, inverted.begin(), std::bit_not());
        JSAMPROW row = inverted.data();
        jpeg_write_scanlines(&encoder, &row, 1);
        jpeg_finish_compress(&encoder);
        jpeg_destroy_compress(&encoder);
        const std::unique_ptr<unsigned char, decltype(&std::free)> owner(bytes, std::free);
        return {reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size)};
    }

    static QByteArray cmykTiff(const QByteArray& pixel, std::uint32_t bits, const QByteArray& profile = {})
    {
        const auto size = static_cast<std::uint32_t>(pixel.size());
        const std::uint32_t channels = size * 8 / bits;
        const auto tag = [](std::uint32_t id, std::uint32_t value, std::uint32_t type = 3, std::uint32_t count = 1) {
            return littleEndian({id, type}, 2) + littleEndian({count, value}, 4);
        };
        QByteArray tags = tag(256, 1) + tag(257, 1) + tag(258, bits) + tag(262, 5) + tag(273, 8) + tag(277, channels)
                          + tag(279, size);
        if (channels > 4)
            tags += tag(338, 2);
        if (!profile.isEmpty())
            tags += tag(34675, 8 + size, 7, profile.size());
        return "II" + littleEndian({42}, 2) + littleEndian({std::uint32_t(8 + size + profile.size())}, 4) + pixel
               + profile + littleEndian({std::uint32_t(tags.size() / 12)}, 2) + tags + QByteArray(4, 0);
    }

    /// Qt's conversion is the independent one here.
    static QImage storedIn(const QColorSpace& space, const QColor& color, QImage::Format format = QImage::Format_RGB32)
    {
        QImage image = filledImage({8, 8}, color, format);
        image.setColorSpace(QColorSpace::SRgb);
        return image.convertedToColorSpace(space);
    }

private slots:
    void showsAsSrgb_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QColor>("color");
        const QColor grass(60, 180, 70);
        for (const char* format : {"png", "jpeg", "tiff", "webp"}) {
            QTest::addRow("Display P3 %s", format) << savedAs(format, storedIn(QColorSpace::DisplayP3, grass)) << grass;
            QTest::addRow("Adobe RGB %s", format) << savedAs(format, storedIn(QColorSpace::AdobeRgb, grass)) << grass;
        }
        const QColor dark(6, 12, 40);
        for (const char* format : {"png", "tiff"}) {
            QTest::addRow("16 bits of linear light %s", format)
                << savedAs(format, storedIn(QColorSpace::SRgbLinear, dark, QImage::Format_RGBX64)) << dark;
        }
        const QColor veil(60, 180, 70, 200);
        QTest::newRow("alpha") << savedAs("png", storedIn(QColorSpace::DisplayP3, veil, QImage::Format_ARGB32)) << veil;

        const QColor half(128, 128, 128);
        const QColor halfLight(188, 188, 188);
        const QColor halfLightness(119, 119, 119);
        QTest::newRow("table") << pngWith(tableProfile(cmsSigRgbData), filledImage({1, 1}, {128, 0, 255}))
                               << halfLightness;
        QTest::newRow("gray") << pngWith(linearGrayProfile(), filledImage({1, 1}, half, QImage::Format_Grayscale8))
                              << halfLight;
        QTest::newRow("16-bit gray") << pngWith(linearGrayProfile(),
                                                filledImage({1, 1}, half).convertToFormat(QImage::Format_Grayscale16))
                                     << halfLight;
        const QByteArray grayPng = savedAs("png", filledImage({1, 1}, half));
        QTest::newRow("gamma") << withPngChunk(grayPng, "gAMA", bigEndian(100'000)) << halfLight;
        QTest::newRow("damaged profile") << pngWith(QByteArray(300, 'x'), filledImage({1, 1}, half)) << half;
        QByteArray points;
        for (const std::uint32_t number : {31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000})
            points += bigEndian(number);
        const QByteArray bareP3
            = savedAs("png", filledImage({1, 1}, storedIn(QColorSpace::DisplayP3, grass).pixel(0, 0)));
        QTest::newRow("chromaticities") << withPngChunk(bareP3, "cHRM", points) << grass;
        QTest::newRow("inside an SVG") << "<svg width='8' height='8'><image width='8' height='8' href='data:;base64,"
                                              + savedAs("png", storedIn(QColorSpace::DisplayP3, grass)).toBase64()
                                              + "'/></svg>"
                                       << grass;

        const QByteArray inks = QByteArray::fromHex("8000ff33");
        const QByteArray press = tableProfile(cmsSigCmykData);
        const QColor unprofiled(102, 204, 0);
        QTest::newRow("CMYK JPEG") << cmykJpeg(inks, JCS_CMYK, press) << halfLightness;
        QTest::newRow("YCCK JPEG") << cmykJpeg(inks, JCS_YCCK, press) << halfLightness;
        QTest::newRow("CMYK JPEG with no profile") << cmykJpeg(inks, JCS_CMYK) << unprofiled;
        QTest::newRow("CMYK TIFF") << cmykTiff(inks, 8, press) << halfLightness;
        QTest::newRow("CMYK TIFF with no profile") << cmykTiff(inks, 8) << unprofiled;
        QTest::newRow("16-bit CMYK TIFF") << cmykTiff(QByteArray::fromHex("80800000ffff3333"), 16) << unprofiled;
        QTest::newRow("CMYK TIFF with alpha") << cmykTiff(inks + '\xff', 8) << unprofiled;
    }
    void showsAsSrgb()
    {
        QFETCH(QByteArray, file);
        QFETCH(QColor, color);
        const QImage image = shownPicture(file);
        QCOMPARE(colorNear(image, {0, 0}, color, 3), color);
        // As Paint and publishing save it, which must not convert it a second time.
        QCOMPARE(colorNear(shownPicture(savedAs("png", image)), {0, 0}, color, 3), color);
    }

    void srgbKeepsItsVeryNumbers()
    {
        QImage ramp(256, 1, QImage::Format_ARGB32);
        for (int level = 0; level < 256; ++level)
            ramp.setPixel(level, 0, qRgb(level, 255 - level, level / 2));
        const QByteArray png = savedAs("png", ramp);
        for (const QByteArray& file :
             {pngWith(bytesOf(cmsCreate_sRGBProfile()), ramp),
              pngWith(QColorSpace(QColorSpace::SRgb).iccProfile(), ramp), withPngChunk(png, "gAMA", bigEndian(45'455)),
              withPngChunk(withPngChunk(png, "gAMA", bigEndian(100'000)), "sRGB", QByteArray(1, 0))})
            QCOMPARE(shownPicture(file), ramp);
    }

    void lostTransparencyIsNamed()
    {
        QVERIFY(pictureOf(cmykTiff("cmyka", 8))->omissions().starts_with("the transparency"));
        QCOMPARE(pictureOf(cmykTiff("cmyk", 8))->omissions(), "");
    }

    void theLostAnimationOfAPngIsNamed()
    {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        const QByteArray still = savedAs("png", image);
        QCOMPARE(pictureOf(still)->omissions(), "");
        QVERIFY(pictureOf(withPngChunk(still, "acTL", bigEndian(2) + bigEndian(0)))
                    ->omissions()
                    .starts_with("its animation"));
    }

    void anAnimationsFramesAreConverted()
    {
        const auto chunk = [](const char* type, const QByteArray& contents) {
            return type + littleEndian({std::uint32_t(contents.size())}, 4) + contents
                   + QByteArray(contents.size() % 2, 0);
        };
        const QByteArray still = savedAs("webp", filledImage({8, 8}, {128, 0, 255}));
        const QByteArray frame
            = chunk("ANMF", littleEndian({0, 0, 7, 7, 100}, 3) + '\0' + still.sliced(still.indexOf("VP8L")));
        const QByteArray file = chunk("RIFF", "WEBP" + chunk("VP8X", littleEndian({0x22}, 4) + littleEndian({7, 7}, 3))
                                                  + chunk("ICCP", tableProfile(cmsSigRgbData))
                                                  + chunk("ANIM", QByteArray(6, 0)) + frame + frame);
        const Result<media::Animation> animation = media::readAnimation(file.toStdString(), {});
        QCOMPARE(animation->stills.size(), 2U);
        const QColor gray(119, 119, 119);
        QCOMPARE(colorNear(shownPicture(QByteArray::fromStdString(animation->stills[1].png)), {4, 4}, gray), gray);
    }
};

FOOTLIGHT_TEST(ColorTest)
#include "ColorTest.moc"

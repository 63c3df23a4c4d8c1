#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "tests/model/media/MediaFiles.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class PictureFormatsTest : public QObject {
    Q_OBJECT

    /// Of 2 by 2 pixels.
    static QByteArray tga(std::uint32_t kind, std::uint32_t depth, std::uint32_t flags, const char* hex,
                          const QByteArray& map = {})
    {
        const auto count = static_cast<std::uint32_t>(map.size() / 3);
        return littleEndian({2, count > 0 ? 1U : 0U, kind}, 1) + littleEndian({0, count}, 2)
               + littleEndian({count > 0 ? 24U : 0U}, 1) + littleEndian({0, 0, 2, 2}, 2)
               + littleEndian({depth, flags}, 1) + "id" + map + QByteArray::fromHex(hex);
    }

    static QByteArray icon(const QByteArrayList& pictures)
    {
        const auto count = static_cast<std::uint32_t>(pictures.size());
        QByteArray directory = littleEndian({0, 1, count}, 2);
        QByteArray bodies;
        for (const QByteArray& picture : pictures) {
            const bool isPng = picture.startsWith("\x89PNG");
            const QByteArray body = isPng ? picture : picture.sliced(22);
            directory += (isPng ? QByteArray::fromHex("0000000001002000") : picture.sliced(6, 8))
                         + littleEndian({std::uint32_t(body.size()), std::uint32_t(6 + 16 * count + bodies.size())}, 4);
            bodies += body;
        }
        return directory + bodies;
    }

    static QByteArray exifTurned(std::uint32_t orientation)
    {
        return QByteArray::fromHex("4d4d002a00000008 0001 0112000300000001") + bigEndian(orientation, 2)
               + QByteArray(6, 0);
    }

    static QByteArray redPixelIn(const QString& suffix)
    {
        if (suffix == u"gif")
            return "GIF89a" + QByteArray::fromHex("01000100800000 ff0000 000000 2c000000000100010000 0202440100 3b");
        if (suffix == u"tga")
            return tga(10, 24, 0, "83 0000ff");
        if (suffix == u"svg" || suffix == u"svgz")
            return "<svg width='1' height='1'><rect width='1' height='1' fill='red'/></svg>";
        return savedAs(qPrintable(suffix), filledImage({16, 16}, Qt::red));
    }

private slots:
    void everyListedFormatOpens()
    {
        const Scratch folder;
        media::MediaCache cache;
        for (const QString& pattern : media::importPatterns(MemberType::Bitmap)) {
            const QString suffix = pattern.sliced(2);
            const QString path = folder.put("misnamed.wav", redPixelIn(suffix));
            QCOMPARE(media::likelyType(path), MemberType::Bitmap);
            const Result<movie::Member> member = media::importFile(path);
            QVERIFY2(member, qPrintable(suffix + ": " + member.error().message.c_str()));
            const QRgb pixel = cache.pixels(*member)->at(0, 0);
            const bool isGray = suffix == u"pgm" || suffix == u"pbm";
            QVERIFY2(isGray ? qIsGray(pixel) && qRed(pixel) < 160 : qRed(pixel) > 250 && qGreen(pixel) < 5,
                     qPrintable(suffix));
        }
    }

    void tgas_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QList<QRgb>>("pixels");
        const QList<QRgb> colors{0xffff0000, 0xff00ff00, 0xff0000ff, 0xff0000ff};
        const QByteArray map = QByteArray::fromHex("0000ff 00ff00 ff0000");
        QTest::newRow("from the bottom") << tga(2, 24, 0, "ff0000 ff0000 0000ff 00ff00") << colors;
        QTest::newRow("from the top") << tga(2, 24, 0x20, "0000ff 00ff00 ff0000 ff0000") << colors;
        QTest::newRow("from the right") << tga(2, 24, 0x30, "00ff00 0000ff ff0000 ff0000") << colors;
        QTest::newRow("packed") << tga(10, 24, 0x20, "01 0000ff 00ff00 81 ff0000") << colors;
        QTest::newRow("15 bits") << tga(2, 15, 0x20, "007c e003 1f00 1f00") << colors;
        QTest::newRow("16 bits, no alpha set") << tga(2, 16, 0x21, "007c e003 1f00 1f00") << colors;
        QTest::newRow("32 bits, no alpha set") << tga(10, 32, 0x20, "01 0000ff00 00ff0000 81 ff000000") << colors;
        QTest::newRow("mapped") << tga(1, 8, 0x20, "00 01 02 02", map) << colors;
        QTest::newRow("mapped and packed") << tga(9, 8, 0, "81 02 01 00 01", map) << colors;
        QTest::newRow("an unused map") << tga(2, 24, 0x20, "0000ff 00ff00 ff0000 ff0000", map) << colors;
        QTest::newRow("alpha, and a run across rows")
            << tga(10, 32, 0x28, "82 0000ff80 00 00000000") << QList<QRgb>{0x80ff0000, 0x80ff0000, 0x80ff0000, 0};
        QTest::newRow("gray") << tga(3, 8, 0x20, "00 40 80 ff")
                              << QList<QRgb>{0xff000000, 0xff404040, 0xff808080, 0xffffffff};
        QTest::newRow("gray with alpha") << tga(11, 16, 0x28, "83 ff80") << QList<QRgb>(4, 0x80ffffff);
    }
    void tgas()
    {
        QFETCH(QByteArray, file);
        const QImage image = shownPicture(file);
        QCOMPARE(image.size(), QSize(2, 2));
        QTEST(QList({image.pixel(0, 0), image.pixel(1, 0), image.pixel(0, 1), image.pixel(1, 1)}), "pixels");
        QCOMPARE(shownPicture(file + QByteArray(8, 0) + "TRUEVISION-XFILE." + '\0'), image);
        QVERIFY(shownPicture(file.chopped(1)).isNull());
    }

    void anIconGivesItsLargestPicture()
    {
        const QByteArray small = savedAs("ico", filledImage({16, 16}, Qt::red));
        const QByteArray middling = savedAs("ico", filledImage({48, 48}, Qt::green));
        const QByteArray large = savedAs("png", filledImage({512, 512}, Qt::blue));
        QCOMPARE(shownPicture(icon({small, middling, small})), filledImage({48, 48}, Qt::green, QImage::Format_ARGB32));
        QCOMPARE(shownPicture(icon({small, large, middling})),
                 filledImage({512, 512}, Qt::blue, QImage::Format_ARGB32));
    }

    void everyOrientationIsTurnedUpright()
    {
        QImage stored = filledImage({32, 16}, Qt::black);
        for (int index = 0; index < 64; ++index)
            stored.setPixel(index % 8, index / 8, 0xffffffff);
        // Where the first stored pixel belongs, by EXIF's table.
        const QPoint corners[] = {{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}};
        for (std::uint32_t orientation = 1; orientation <= 8; ++orientation) {
            const QByteArray exif = exifTurned(orientation);
            const QByteArray segment = "\xff\xe1" + bigEndian(exif.size() + 8, 2) + "Exif" + QByteArray(2, 0) + exif;
            const QByteArray webpChunk = "EXIF" + littleEndian({std::uint32_t(exif.size())}, 4) + exif;
            for (const QByteArray& file :
                 {savedAs("jpeg", stored).insert(2, segment), withPngChunk(savedAs("png", stored), "eXIf", exif),
                  savedAs("webp", stored) + webpChunk}) {
                const QImage image = shownPicture(file);
                QCOMPARE(image.size(), orientation > 4 ? QSize(16, 32) : QSize(32, 16));
                QCOMPARE(media::toQt(pictureOf(file)->size()), image.size());
                QCOMPARE(colorNear(image, corners[orientation - 1], Qt::white), Qt::white);
            }
        }
    }

    void aDamagedFileGivesItsStatedSizeOrAnError()
    {
        QRandomGenerator random(1);
        const QByteArrayList files{tga(9, 8, 0, "81 02 01 00 01", "red, green"), redPixelIn("ico"), redPixelIn("bmp")};
        for (int round = 0; round < 600; ++round) {
            QByteArray file = files[round % files.size()];
            file[random.bounded(32)] = static_cast<char>(random.bounded(256));
            const Result<media::Picture> picture = pictureOf(file);
            const Result<QImage> image = picture ? picture->decode({}) : picture.error();
            QVERIFY2(image ? image->size() == media::toQt(picture->size()) : !image.error().message.empty(),
                     file.left(40).toHex());
        }
    }
};

FOOTLIGHT_TEST(PictureFormatsTest)
#include "PictureFormatsTest.moc"

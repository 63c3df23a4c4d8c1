#include "model/media/Sheets.h"
#include "tests/model/media/MediaFiles.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class SheetFilesTest : public QObject {
    Q_OBJECT

    static Result<media::DescribedSheet> sheetOf(const QByteArray& picture, const QByteArray& end = "}")
    {
        const Scratch folder;
        folder.put("a.tga", picture);
        const QByteArray json = "{'frames': [{'frame': {'w': 2, 'h': 1}}],\n'meta': {'image': 'a.tga'}" + end;
        return media::readDescribedSheet(folder.put("a.json", QByteArray(json).replace('\'', '"')));
    }

private slots:
    void itsPictureIsReadAsAnyOtherIs()
    {
        const auto packed = sheetOf(QByteArray::fromHex("00000a 0000000000 00000000 0200 0100 1820 81 0000ff"));
        QVERIFY2(packed, packed.error().message.c_str());
        QCOMPARE(QImage::fromData(QByteArrayView(packed->animation.stills[0].png)).pixelColor(1, 0), QColor(Qt::red));
        // Qt has a reader for these, but Footlight lets only those see a stranger's file that it has chosen.
        QVERIFY(!sheetOf(savedAs("xpm", filledImage({2, 1}, Qt::red))));
    }

    void damageIsToldByItsLine() { QCOMPARE(sheetOf({}, ",}").error().message, "it is damaged at line 2"); }
};

FOOTLIGHT_TEST(SheetFilesTest)

} // namespace footlight::tests

#include "SheetFilesTest.moc"

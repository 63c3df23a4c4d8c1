#include "model/media/MediaCache.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class ImportPalettesOfOtherCastsTest : public QObject {
    Q_OBJECT

private slots:
    void aPaletteThatItsCastLacksIsFoundInAnother()
    {
        DirectorFile file(8);
        file.members() = {{9, {.type = 4, .media = {{"CLUT", bytesOf({1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6})}}}}};
        file.casts.push_back({"Tiles", "", {{1, storedBitmap({2, 1}, 8, bytesOf({1, 0}), 9)}}});
        const director::Imported imported = file.import();
        QCOMPARE(reportOf(imported), "");
        media::MediaCache media;
        QCOMPARE(media.pixels(*imported.movie.memberAt({2, 1}))->argb.front(), 0xff040506U);
    }
};

FOOTLIGHT_TEST(ImportPalettesOfOtherCastsTest)

} // namespace footlight::tests

#include "ImportPalettesOfOtherCastsTest.moc"

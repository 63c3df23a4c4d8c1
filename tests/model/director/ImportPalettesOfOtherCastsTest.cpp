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

    void aFilmLoopNamesOtherCastsThroughItsOwnCastsList()
    {
        DirectorFile file(8);
        StoredScore loop(8);
        loop.set(1, {{0, 2}});
        loop.set(2, {{1, 2}});
        loop.set(3, {{-1, 2}});
        loop.endFrames();
        file.members()
            = {{1, {.type = 2, .data = Bytes().rect(0, {0, 0, 20, 20}).u32(8, 0), .media = {{"SCVW", loop.chunk()}}}},
               {2, storedShape({1, 1})}};
        file.casts.front().links = {3, 2};
        file.casts.push_back({"Second", "", {{2, storedShape({2, 2})}}});
        file.casts.push_back({"Third", "", {{2, storedShape({3, 3})}}});
        const movie::Movie movie = file.import().movie;
        const movie::Score& score = movie.memberAt({1, 1})->as<movie::Clip>()->score;
        for (const Channel channel : {1, 2, 3})
            QCOMPARE(movie.member(score.spanAt(channel, 1)->memberAt(1))->slot, (Slot{4 - channel, 2}));
    }
};

FOOTLIGHT_TEST(ImportPalettesOfOtherCastsTest)

} // namespace footlight::tests

#include "ImportPalettesOfOtherCastsTest.moc"

#include "model/media/Thumbnail.h"

#include "model/media/MediaCache.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class ThumbnailTest : public QObject {
    Q_OBJECT

private slots:
    void styledLettersAreSetSmallLikeTheRest()
    {
        media::MediaCache media;
        const auto titleOfSize = [&](int size) {
            const movie::Text text{
                .text = "The End", .fontSize = size, .runs = {{.start = 4, .fontSize = size, .bold = true}}};
            return media::thumbnail(movie::Member{.content = text}, media, {64, 48});
        };
        QCOMPARE(titleOfSize(96), titleOfSize(12));
        const movie::Text plain{.text = "The End", .fontSize = 12};
        QVERIFY(titleOfSize(12) != media::thumbnail(movie::Member{.content = plain}, media, {64, 48}));
        QVERIFY(titleOfSize(12) != media::thumbnail(movie::Member{.content = movie::Text{}}, media, {64, 48}));
    }
};

FOOTLIGHT_TEST(ThumbnailTest)
#include "ThumbnailTest.moc"

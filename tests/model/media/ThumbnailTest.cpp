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
    }
};

FOOTLIGHT_TEST(ThumbnailTest)
#include "ThumbnailTest.moc"

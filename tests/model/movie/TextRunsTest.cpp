#include "model/movie/TextRuns.h"

#include "model/media/MediaCache.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class TextRunsTest : public QObject {
    Q_OBJECT

    /// "ab", then "çd" in red, then "ef".
    static movie::Text sample()
    {
        return {.text = "abçdef", .runs = {{.start = 2, .color = {255, 0, 0}}, {.start = 4}}};
    }

private slots:
    void lettersKeepTheirStylesThroughEdits_data()
    {
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QString>("reds");
        QTest::newRow("typed before") << "Xabçdef" << "...rr..";
        QTest::newRow("typed where red starts") << "abXçdef" << "...rr..";
        QTest::newRow("typed where it ends") << "abçdXef" << "..rrr..";
        QTest::newRow("a like letter replaced") << "abédef" << "..rr..";
        QTest::newRow("the red deleted") << "abef" << "....";
        QTest::newRow("the start deleted") << "çdef" << "rr..";
        QTest::newRow("all replaced") << "XYZ" << "...";
    }

    void lettersKeepTheirStylesThroughEdits()
    {
        QFETCH(QString, edited);
        QFETCH(QString, reds);
        movie::Text text = sample();
        text.text = edited.toStdString();
        movie::carryRuns(sample(), text);
        QString found;
        for (int index = 0; index < edited.size(); ++index)
            found += movie::styleAt(text, index).color == black ? '.' : 'r';
        QCOMPARE(found, reds);
    }

    void eachRunIsDrawnInItsOwnStyle()
    {
        media::MediaCache media;
        movie::Text text = sample();
        const int plainHeight = media.naturalSize({.content = text}).height;
        text.runs.front().fontSize = 60;
        const auto pixels = media.pixels({.content = text});
        QVERIFY(pixels->size.height > 2 * plainHeight);
        QVERIFY(std::ranges::count(pixels->argb, 0xffff0000) > 100);
        QVERIFY(std::ranges::count(pixels->argb, 0xff000000) > 10);
    }
};

FOOTLIGHT_TEST(TextRunsTest)

} // namespace footlight::tests

#include "TextRunsTest.moc"

#include "model/base/Diagnostic.h"
#include "model/base/Encoding.h"
#include "model/base/RecentValues.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/Movie.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

using namespace footlight;

/// The plain values, and the movie that is made of them.
class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void aFillingIsNeverTakenForAPattern()
    {
        QCOMPARE(translated("%2 of %1 is 100%, not %3%", "a %2", 7), "7 of a %2 is 100%, not %3%");
    }

    void aCacheForgetsWhatNoFrameAsksForAgain()
    {
        constexpr std::size_t megabyte = 1'000'000;
        constexpr int lasting = -1;
        constexpr int atFirst = -2;
        RecentValues<int, int> cache(100, 10);
        cache.keep(lasting, 0, megabyte);
        cache.keep(atFirst, 0, megabyte);
        for (int frame = 0; frame < 400; ++frame) {
            cache.age();
            if (frame < 50 || frame % 40 == 0)
                QVERIFY(cache.find(lasting));
            if (frame < 50)
                QVERIFY(cache.find(atFirst));
            cache.keep(frame, 0, megabyte);
            QVERIFY(cache.find(frame));
        }
        QVERIFY(!cache.find(atFirst) && !cache.find(385) && cache.find(392));
    }

    void messagesCanBeTranslated()
    {
        const auto refusal = [] { return movie::Movie().withSpan({.id = {1}, .channel = 5000}).error().message; };
        const std::string english = refusal();
        const auto restore = qScopeGuard([] { setTranslator(nullptr); });
        setTranslator([](std::string_view pattern) {
            // A translator can know a pattern only if no value has been put into it yet.
            return pattern.find("1000") == std::string_view::npos ? '<' + std::string(pattern) + '>' : "";
        });
        QString marked = QString::fromStdString(refusal());
        QVERIFY(marked.startsWith(u'<') && marked.contains("1000"));
        QCOMPARE(marked.remove(u'<').remove(u'>').toStdString(), english);
    }

    void aScoreStandsWithoutAMovie()
    {
        movie::Score score;
        QVERIFY(score.put({.id = {1}, .channel = 2, .start = 5, .end = 9}));
        const movie::Score before = score;
        QVERIFY(!score.put({.id = {2}, .channel = 2, .start = 9, .end = 12}));
        QVERIFY(score.put({.id = {1}, .channel = 3, .start = 5, .end = 9}));
        QVERIFY(score.spanAt(3, 7) && !score.spanAt(2, 7));
        QVERIFY(before.spanAt(2, 7) && !before.spanAt(3, 7));
    }

    void textIsDecodedHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << QByteArray("caf\xc3\xa9");
        QTest::newRow("UTF-8 with a mark") << QByteArray::fromHex("efbbbf636166c3a9");
        QTest::newRow("UTF-16LE") << QByteArray::fromHex("fffe630061006600e900");
        QTest::newRow("UTF-16BE with no mark") << QByteArray::fromHex("00630061006600e9");
        QTest::newRow("Windows-1252") << QByteArray("caf\xe9");
        QTest::newRow("Mac Roman") << QByteArray("caf\x8e");
    }

    void textIsDecodedHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(decodeText(bytes.toStdString()), "café");
    }

    void lineEndsAndCaseAreUnified()
    {
        QCOMPARE(withLineEnds("a\r\nb\rc\n", '\n'), "a\nb\nc\n");
        QVERIFY(equalFolded("ÉCLAIR", "éclair"));
        QVERIFY(!equalFolded("eclair", "éclair"));
    }

    void colorsRoundTrip()
    {
        QCOMPARE(Color::fromHex("#A0b1C2")->hex(), "#a0b1c2");
        QVERIFY(!Color::fromHex("#12345g"));
        for (int index = 0; index < 256; ++index)
            QCOMPARE(Color::fromPaletteIndex(index).nearestPaletteIndex(), index);
    }

    void aQuarterTurnIsClockwise()
    {
        QCOMPARE(Transform::placing({10, 10}, 90, 0, false, false).bounds(Rect{0, 0, 20, 10}), (Rect{0, 10, 10, 30}));
    }

    void aDiagnosticNamesItsPlace()
    {
        QCOMPARE(toString({.message = "no", .file = "a.ls", .line = 3, .column = 2, .channel = 4, .frame = 1}),
                 "a.ls:3:2: error: no (sprite 4, frame 1)");
    }

    void posesAreTweenedThenHeld()
    {
        const movie::Span span{.start = 1, .end = 20, .keyframes = {{0, {.loc = {100, 0}}}, {10, {.loc = {200, 0}}}}};
        QCOMPARE(span.poseAt(6, {}).loc.x, 150);
        QCOMPARE(span.poseAt(20, {}).loc.x, 200);
    }

    void spansNeverOverlapAndOldMoviesNeverChange()
    {
        QRandomGenerator random(7);
        movie::Movie movie;
        for (int attempt = 0; attempt < 300; ++attempt) {
            const Frame start = random.bounded(1, 100);
            const movie::Span span{movie.nextSpanId(), random.bounded(1, 4), start, start + random.bounded(6)};
            bool isFree = true;
            for (Frame frame = span.start; frame <= span.end; ++frame)
                isFree = isFree && !movie.score().spanAt(span.channel, frame);
            const Result<movie::Movie> next = movie.withSpan(span);
            QCOMPARE(static_cast<bool>(next), isFree);
            QVERIFY(!movie.span(span.id));
            if (next) {
                QCOMPARE(next->diff(movie).spans, std::vector{span.id});
                movie = *next;
            }
        }
    }
};

FOOTLIGHT_TEST(BaseTest)
#include "BaseTest.moc"

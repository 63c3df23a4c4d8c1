#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class ImportScoreTest : public QObject {
    Q_OBJECT

    static QString framesIn(const movie::Movie& movie, Channel channel)
    {
        QStringList ranges;
        for (const SpanId id : movie.score().spansIn(channel))
            ranges.append(QString("%1-%2").arg(movie.span(id)->start).arg(movie.span(id)->end));
        return ranges.join(' ');
    }

    static QStringList outputOf(const movie::Movie& movie)
    {
        media::MediaCache media;
        runtime::Simulation simulation(movie, media);
        simulation.play(1);
        QStringList lines;
        for (const std::string& line : simulation.output())
            lines.append(QString::fromStdString(line));
        return lines;
    }

private slots:
    void oldSpansAreRebuilt()
    {
        for (const int version : {4, 5}) {
            DirectorFile file(version);
            file.members() = {{1, storedShape({9, 9})}, {2, storedShape({9, 9})}, {3, storedScript("", "")}};
            const auto show = [&](StoredSprite sprite, int frames) {
                file.score.set(2, sprite);
                file.score.endFrames(frames);
            };
            show({{1, 1}, {0, 0}}, 1);
            show({{1, 1}, {5, 0}}, 1);
            file.score.poke(0, version == 4 ? 16 : 2, Bytes().u16(0, 3));
            show({{1, 2}}, 2);
            show({.member = {1, 2}, .script = {1, 3}}, 1);
            show({.member = {1, 2}, .ink = 36, .script = {1, 3}}, 1);
            show({}, 2);
            show({{1, 2}}, 1);
            const movie::Movie movie = file.import().movie;
            QCOMPARE(framesIn(movie, 2), "1-2 3-4 5-5 6-6 9-9");
            QCOMPARE(framesIn(movie, scriptChannel), "3-9");
            QCOMPARE(movie.score().spanAt(2, 5)->behaviors.at(0).script, movie.memberAt({1, 3})->id);
            QCOMPARE(movie.score().spanAt(2, 6)->ink, Ink::BackgroundTransparent);
        }
    }

    void aTweenBecomesItsTwoEnds()
    {
        DirectorFile file(7);
        file.members() = {{1, storedBitmap({2, 1}, 8, "ab")}};
        const int record = file.score.recordOf(300);
        for (int step = 0; step <= 10; ++step) {
            file.score.set(
                300, {{1, 1}, {-7 * step, 3 * step}, step > 0 ? std::optional(Size{2 + step, 1}) : std::nullopt, 8});
            file.score.poke(record, 20,
                            Bytes()
                                .u8(0, 0x90)
                                .u8(1, step * 255 / 10)
                                .u8(2, 0x30)
                                .u8(4, 2)
                                .u8(6, 3)
                                .u32(8, 950 * std::int64_t{step}));
            file.score.endFrames();
        }
        file.score.endFrames(20);
        file.score.spans = {{300, 1, 31, {}, "Hero"}};
        const director::Imported imported = file.import();
        QCOMPARE(reportOf(imported), "");
        const movie::Span& span = *imported.movie.score().spanAt(300, 31);
        QCOMPARE(std::tuple(span.name, span.ink, span.flipH, span.moveable),
                 std::tuple("Hero", Ink::Matte, true, true));
        QCOMPARE(span.keyframes.size(), 2U);
        QCOMPARE(span.keyframes[1],
                 (movie::Keyframe{10, {span.memberAt(1), {-70, 30}, Size{12, 1}, 95, 0, 0, {255, 2, 3}}}));
    }

    void authoredParametersReachTheirBehavior_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("printed");
        for (const char* same : {"-5", "0.7500", "#loop", "\"a, b]: c\"", "\"say \"hi\" twice\"",
                                 "[1, [#a: 2], [], [:]]", "(member 1 of castLib 1)", "(member 25 of castLib 1)",
                                 "rgb( 0, 255, 0 )", "point(1, -2)", "rect(1, 2, 3, 4)"})
            QTest::newRow(same) << same << same;
        QTest::newRow("constants") << "\"a\" & QUOTE & \"b\"" << "\"a\"b\"";
        QTest::newRow("leading tab") << "TAB & \"a\"" << "\"\ta\"";
        QTest::newRow("space alone") << "SPACE" << "\" \"";
        QTest::newRow("by name") << "member \"Probe\"" << "(member 1 of castLib 1)";
        QTest::newRow("palette index") << "paletteIndex( 35 )" << "rgb( 255, 0, 0 )";
        QTest::newRow("sprite") << "(sprite 4)" << "4";
        QTest::newRow("unknown") << "vector( 1.0000, 2.0000, 3.0000 )" << "\"vector( 1.0000, 2.0000, 3.0000 )\"";
    }

    void authoredParametersReachTheirBehavior()
    {
        QFETCH(QString, stored);
        QFETCH(QString, printed);
        DirectorFile file(7);
        file.members()
            = {{1, storedScript("Probe", "property pValue, pLast\ron beginSprite me\rput pValue\rput pLast\rend")}};
        file.score.endFrames();
        file.score.spans = {{scriptChannel, 1, 1, {{{1, 1}, "[#PVALUE: " + stored.toStdString() + ", #pLast: 9]"}}}};
        const director::Imported imported = file.import();
        QCOMPARE(outputOf(imported.movie), (QStringList{"-- " + printed, "-- 9"}));
        QCOMPARE(imported.notes.size(), stored.startsWith("vector") ? 1U : 0U);
    }

    void aMissingBehaviorIsKeptAndReported()
    {
        DirectorFile file = variedFile(6);
        file.members().erase(8);
        file.score.spans = {{1, 1, 4, {{{1, 40}, "[#a: 1]"}, {{1, 4}, ""}}}};
        const director::Imported imported = file.import();
        QCOMPARE(reportOf(imported).section('\n', 0, 0),
                 "missing: channel 1, frames 1-4: its behavior, member 40, is not there");
        const std::vector<movie::Attachment>& behaviors = imported.movie.score().spanAt(1, 1)->behaviors;
        QCOMPARE(imported.movie.slotOf(behaviors.at(0).script), (Slot{1, 40}));
        QCOMPARE(behaviors.at(0).parameters.size(), 1U);
        QVERIFY(behaviors.at(1).parameters.empty());
    }

    void effectsChannels()
    {
        DirectorFile file = variedFile(7);
        file.members()[9] = {.type = 14, .data = bytesOf({0, 2, 3, 2, 3, 0xe8})};
        file.score = StoredScore(7);
        file.score.poke(4, 0, Bytes().slot(0, {1, 7}));
        for (const auto& [code, value] : {std::pair(246, 12), {247, 2}, {248, 0}, {255, -2}}) {
            file.score.poke(1, 4, Bytes().u16(0, value).u8(2, code));
            file.score.poke(2, 0, Bytes().slot(0, {1, code == 247 ? 9 : 0}));
            file.score.endFrames();
        }
        const movie::Movie movie = file.import().movie;
        using enum movie::TempoCue::Kind;
        QCOMPARE(movie.tempoAt(4), 12);
        QCOMPARE(movie.score().spanAt(tempoChannel, 2)->tempo, (movie::TempoCue{.kind = Delay, .delay = 2000}));
        QCOMPARE(movie.score().spanAt(tempoChannel, 3)->tempo.kind, WaitForInput);
        QCOMPARE(movie.score().spanAt(tempoChannel, 4)->tempo.kind, WaitForSound1);
        QCOMPARE(framesIn(movie, sound1Channel) + ", " + framesIn(movie, transitionChannel), "1-4, 2-2");
    }

    void director4TransitionsGetMembers()
    {
        DirectorFile file(4);
        file.score.poke(0, 2, bytesOf({0x84, 8, 0, 17}));
        file.score.endFrames(2);
        const movie::Movie movie = file.import().movie;
        QCOMPARE(framesIn(movie, transitionChannel), "1-1 2-2");
        QCOMPARE(movie.members().size(), 1U);
        QCOMPARE(*movie.memberAt({2, 1})->as<movie::Transition>(), (movie::Transition{17, 1000, 8, false}));
    }

    void aFilmLoopsSpritesCountFromItsCorner()
    {
        const movie::Movie movie = variedFile(5).import().movie;
        const movie::Clip& loop = *movie.memberAt({1, 5})->as<movie::Clip>();
        QCOMPARE(std::pair(loop.box.size(), loop.length()), std::pair(Size{20, 20}, 2));
        QCOMPARE(loop.score.spanAt(1, 1)->poseAt(1, {}), (movie::Pose{movie.memberAt({1, 1})->id, {10, 10}}));
    }

    void oldTextIsNeverWhiteOnWhite()
    {
        DirectorFile file(4);
        file.members() = {{1, storedField("Hello")}};
        file.score.set(1, {.member = {1, 1}, .color = 0});
        file.score.endFrames();
        QCOMPARE(file.import().movie.score().spanAt(1, 1)->poseAt(1, {}).color, black);
    }

    void aColoredFieldIsNotTinted()
    {
        DirectorFile file(5);
        file.members() = {{1, storedField("Black")}, {2, storedField("Red", {{0, 1}, {0, 1}})}};
        file.score.set(1, {.member = {1, 1}, .color = 6});
        file.score.set(2, {.member = {1, 2}, .color = 6});
        file.score.endFrames();
        const movie::Movie movie = file.import().movie;
        QVERIFY(movie.score().spanAt(1, 1)->poseAt(1, {}).color != black);
        QCOMPARE(movie.score().spanAt(2, 1)->poseAt(1, {}).color, black);
    }

    void colorNumbersMeanTheMoviesPalette()
    {
        DirectorFile file(5);
        file.config.u8(27, 1).slot(76, {-1, -101});
        file.members()
            = {{1, storedShape({9, 9})},
               {2, storedScript("",
                                "on exitFrame\rput the foreColor of sprite 1\rset the foreColor of sprite 1 to 3\r"
                                "put sprite(1).color\rend",
                                3)}};
        file.score.set(1, {.member = {1, 1}, .color = 6});
        file.score.endFrames();
        const movie::Movie movie = file.import().movie;
        QCOMPARE(movie.settings().stageColor, (Color{0, 255, 255}));
        QCOMPARE(movie.score().spanAt(1, 1)->poseAt(1, {}).color, (Color{255, 0, 0}));
        QCOMPARE(outputOf(movie), (QStringList{"-- 6", "-- rgb( 0, 0, 255 )"}));
    }
};

FOOTLIGHT_TEST(ImportScoreTest)

} // namespace footlight::tests

#include "ImportScoreTest.moc"

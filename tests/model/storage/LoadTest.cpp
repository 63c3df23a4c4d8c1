#include "model/movie/PoseProperties.h"
#include "model/storage/MovieFile.h"
#include "model/storage/Zip.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace footlight;

class LoadTest : public QObject {
    Q_OBJECT

    static QByteArray movieWith(const QByteArray& keys)
    {
        return R"({"format": "footlight", "version": 1)" + (keys.isEmpty() ? "" : ",\n" + keys) + '}';
    }

    static QByteArray memberWith(const QByteArray& keys)
    {
        return movieWith(R"("casts": [{"members": [{)" + keys + "}]}]");
    }

    static QString failureOf(const QString& path)
    {
        const Result<movie::Movie> loaded = storage::loadMovie(path);
        return loaded ? QStringLiteral("it loaded") : QString::fromStdString(loaded.error().message);
    }

private slots:
    void versionOneKeepsItsMeaning()
    {
        const Result<movie::Movie> movie = storage::loadMovie(tests::everyFeaturePath());
        QVERIFY2(movie, movie.error().message.c_str());
        QCOMPARE(movie->settings().stageSize, (Size{320, 200}));
        QCOMPARE(movie->memberAt({1, 1})->as<movie::Bitmap>()->regPoint, (Point{2, -3}));
        QCOMPARE(*movie->memberAt({1, 2})->as<movie::Shape>(),
                 (movie::Shape{movie::ShapeKind::Line, {20, 30}, false, 6, movie::LineDirection::Rising}));
        QCOMPARE(*movie->memberAt({1, 3})->as<movie::Text>(), (movie::Text{movie::TextKind::Text,
                                                                           "a\n\"b\"",
                                                                           {90, 40},
                                                                           false,
                                                                           false,
                                                                           "Serif",
                                                                           11,
                                                                           true,
                                                                           true,
                                                                           true,
                                                                           movie::Alignment::Right,
                                                                           15,
                                                                           -1,
                                                                           {255, 0, 0},
                                                                           Color{0, 255, 0},
                                                                           2,
                                                                           3,
                                                                           4,
                                                                           true,
                                                                           false}));
        QVERIFY(!movie->memberNamed("lost")->as<movie::Bitmap>()->file.bytes);

        const movie::Span& hero = *movie->score().spanAt(1, 5);
        QCOMPARE(hero.ink, Ink::AddPin);
        QCOMPARE(hero.keyframes[1].offset, 5);
        QCOMPARE(hero.keyframes[1].pose.size, (Size{8, 9}));
        QCOMPARE(hero.keyframes[2].pose,
                 (movie::Pose{movie->memberAt({2, 1})->id, {0, 0}, {}, 12.5, -3, 100, {0, 0, 255}, {255, 255, 0}}));

        const movie::Attachment& knobs = movie->score().spanAt(2, 1)->behaviors[0];
        QCOMPARE(*knobs.parameter("pWhole")->as<int>(), 5);
        QCOMPARE(*knobs.parameter("pFloat")->as<double>(), 5.0);
        QCOMPARE(*knobs.parameter("pGone")->as<MemberId>(), movie->score().spanAt(2, 1)->memberAt(1));
    }

    void effectsLoopsAndTweensKeepTheirMeaning()
    {
        using Kind = movie::TempoCue::Kind;
        const movie::Movie movie = *storage::loadMovie(FOOTLIGHT_SOURCE_DIR "/tests/model/storage/every-effect");
        QCOMPARE(movie.settings().guides, (std::vector<movie::Guide>{{true, 40}, {false, -5}}));
        QVERIFY(movie.score().channelSettings(sound2Channel).muted);
        const movie::ChannelSettings& birds = movie.score().channelSettings(4);
        QVERIFY(birds.name == "Birds" && birds.solo && birds.locked && !birds.muted);
        QCOMPARE(movie.tempoAt(4), 24);
        QCOMPARE(movie.score().spanAt(tempoChannel, 5)->tempo, (movie::TempoCue{.kind = Kind::Delay, .delay = 250}));
        QCOMPARE(movie.score().spanAt(tempoChannel, 6)->tempo.kind, Kind::WaitForInput);
        QCOMPARE(movie.score().spanAt(tempoChannel, 7)->tempo.kind, Kind::WaitForSound1);
        QCOMPARE(movie.score().spanAt(tempoChannel, 8)->tempo.kind, Kind::WaitForSound2);
        QCOMPARE(*movie.member(movie.score().spanAt(transitionChannel, 4)->memberAt(4))->as<movie::Transition>(),
                 (movie::Transition{3, 750, 4, true}));
        QCOMPARE(movie.score().spanAt(sound1Channel, 9)->memberAt(9), movie.memberNamed("beep")->id);
        QVERIFY(movie.score().spanAt(sound2Channel, 3)->locked);

        const movie::Span& bird = *movie.score().spanAt(4, 1);
        QVERIFY(bird.trails && bird.locked);
        QCOMPARE(bird.tweening,
                 (movie::Tweening{60, 10, 20, true, true, false, false,
                                  movie::allPoseProperties
                                      & ~(movie::bitOf(&movie::Pose::scale) | movie::bitOf(&movie::Pose::drawn)
                                          | movie::bitOf(&movie::Pose::effects))}));
        const movie::Clip& flap = *movie.member(bird.memberAt(1))->as<movie::Clip>();
        QVERIFY(flap.box.size() == (Size{30, 20}) && flap.length() == 4 && !flap.loop);
        QCOMPARE(movie.member(flap.score.spans()[0]->memberAt(3))->link, "art/dot.svg");
    }

    void whatImportsBringKeepsItsMeaning()
    {
        const QString path = QStringLiteral(FOOTLIGHT_SOURCE_DIR "/tests/model/storage/every-style");
        const movie::Movie movie = *storage::loadMovie(path);
        QCOMPARE(movie.settings().palette, (std::vector{white, Color{0x12, 0x34, 0x56}, black}));
        QCOMPARE(movie.settings().casts[1], (movie::Cast{"Shared", "SHARED.DIR", true}));
        QCOMPARE(movie.memberAt({1, 1})->as<movie::Text>()->runs,
                 (std::vector<movie::TextRun>{{4, "Geneva", 9, false, true, true, {255, 0, 0}},
                                              {.start = 8, .bold = true}}));
        const tests::Scratch folder;
        QVERIFY(storage::saveMovie(movie, folder.path()));
        QCOMPARE(*storage::loadMovie(folder.path()), movie);
    }

    void whatIsLeftOutHasItsDefault()
    {
        const tests::Scratch folder;
        QCOMPARE(*storage::loadMovie(folder.put("movie.json", movieWith({}))), movie::Movie());
        QCOMPARE(storage::loadMovie(folder.put("movie.json", movieWith(R"("score": {"sprites": [{}]})")))
                     ->score()
                     .lastFrame(),
                 30);
    }

    void encodingsAndLetterCaseMakeNoDifference()
    {
        const QString json = QString::fromUtf8(memberWith(R"("name": "é", "type": "script", "file": "Scripts\\A.LS")"))
                                 .replace("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const tests::Scratch folder;
            folder.put("Movie.JSON", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(json));
            folder.put("scripts/a.ls", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"-- é\r\n"));
            QCOMPARE(storage::loadMovie(folder.path())->memberNamed("é")->script,
                     movie::File::of("scripts/a.ls", "-- é\n"));
        }
    }

    void aZipMayHaveATopFolder()
    {
        const tests::Scratch folder;
        const std::string json = memberWith(R"("file": "media/a.png")").toStdString();
        const QString path = folder.filePath("a.footlight");
        QVERIFY(storage::writeZip(
            path, {{"Top/movie.json", json}, {"Top/Media/A.png", "x"}, {"__MACOSX/Top/._movie.json", ""}}));
        QCOMPARE(storage::loadMovie(path)->memberAt({1, 1})->as<movie::Bitmap>()->file.contents(), "x");
        QVERIFY(failureOf(folder.put("cut.footlight", tests::contentsOf(path).left(100))).contains("cut short"));
    }

    void refusalsNameThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("words");
        QTest::newRow("empty") << QByteArray() << "it is empty";
        QTest::newRow("syntax") << movieWith("\"tempo\" 3") << "line 2";
        QTest::newRow("twice") << movieWith("\"score\": {},\n\"score\": {}")
                               << "line 3: the key \"score\" is given twice in one object, first on line 2";
        QTest::newRow("twice, escaped") << memberWith("\"name\": \"a\\\":{\", \"n\\u0061me\": \"b\"")
                                        << "\"name\" is given twice";
        QTest::newRow("foreign") << QByteArray("{}") << "not a Footlight movie";
        QTest::newRow("newer") << QByteArray(R"({"format": "footlight", "version": 3})") << "version 3";
        QTest::newRow("type") << movieWith(R"("tempo": "fast")") << "tempo: expected a whole number from 1 to 999";
        QTest::newRow("stage") << movieWith(R"("stage": {"width": 1e9})") << "stage.width";
        QTest::newRow("nesting") << movieWith("\"a\": " + QByteArray(100'000, '[')) << "128 levels";
        QTest::newRow("choice") << memberWith(R"("type": "shape", "shape": "star")")
                                << "members[0].shape: expected one of";
        QTest::newRow("overlap") << movieWith(R"("score": {"sprites": [{}, {"start": 9}]})") << "sprites[1]: Channel 1";
        QTest::newRow("transition") << memberWith(R"("type": "transition", "transitionType": 54)") << "from 1 to 53";
        QTest::newRow("easing") << movieWith(R"("score": {"sprites": [{"easeIn": 101}]})") << "sprites[0].easeIn";
        QTest::newRow("sounds") << movieWith(R"("score": {"sound2": [{}, {}]})") << "The second sound channel";
        for (const QByteArray path : {"../a", "media/../../a", "/a", "C:/a", R"(..\\a)"})
            QTest::newRow(path.constData()) << memberWith("\"file\": \"" + path + '"') << "leads out of the movie";
    }

    void refusalsNameThePlaceAndCause()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, words);
        const tests::Scratch folder;
        const QString failure = failureOf(folder.put("movie.json", json));
        QVERIFY2(failure.contains(words), qPrintable(failure));
    }

    void nearMissesAreNamed_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("words");
        QTest::newRow("sprite") << movieWith(R"("score": {"sprites": [{"behaviours": []}]})")
                                << "score.sprites[0]: the key “behaviours” has no effect. Did you mean “behaviors”?";
        QTest::newRow("case") << movieWith(R"("Tempo": 5)") << "the key “Tempo” has no effect. Did you mean “tempo”?";
        QTest::newRow("run") << memberWith(R"("type": "text", "runs": [{"colour": "red"}])")
                             << "casts[0].members[0].runs[0]: the key “colour” has no effect. Did you mean “color”?";
        QTest::newRow("value")
            << movieWith(
                   R"("score": {"sprites": [{"behaviors": [{"parameters": {"p": {"member": 1, "castlib": 2}}}]}]})")
            << "score.sprites[0].behaviors[0].parameters.p: the key “castlib” has no effect. Did you mean “castLib”?";
        QTest::newRow("no near miss") << movieWith(R"("author": {"tempos": 1})") << "";
    }

    void nearMissesAreNamed()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, words);
        const tests::Scratch folder;
        std::vector<Diagnostic> warnings;
        QVERIFY(storage::loadMovie(folder.put("movie.json", json), &warnings));
        QCOMPARE(warnings.size(), words.isEmpty() ? 0U : 1U);
        QCOMPARE(warnings.empty() ? QString() : QString::fromStdString(warnings[0].message), words);
    }

    void aLinkCannotLeadOut()
    {
        const tests::Scratch folder;
        folder.put("outside/a.png", "private");
        const QString path = folder.put("movie/movie.json", memberWith(R"("file": "media/a.png")"));
        QVERIFY(QFile::link(folder.filePath("outside"), folder.filePath("movie/media")));
        QVERIFY(failureOf(path).contains("symbolic link"));
    }

    void whateverLoadsCanBeSavedAndLoadedAgain()
    {
        const QByteArray good = tests::contentsOf(tests::everyFeaturePath() + "/movie.json");
        const tests::Scratch folder;
        QRandomGenerator random(1);
        int loaded = 0;
        for (int attempt = 0; attempt < 150; ++attempt) {
            QByteArray damaged = good;
            damaged[random.bounded(good.size())] = "09-x\"[/."[random.bounded(8)];
            if (const Result<movie::Movie> movie = storage::loadMovie(folder.put("movie.json", damaged))) {
                ++loaded;
                QVERIFY(storage::saveMovie(*movie, folder.filePath("a.footlight")));
                QCOMPARE(failureOf(folder.filePath("a.footlight")), "it loaded");
            }
        }
        QVERIFY(loaded > 10);
    }
};

FOOTLIGHT_TEST(LoadTest)
#include "LoadTest.moc"

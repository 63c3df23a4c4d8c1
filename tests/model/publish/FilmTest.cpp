#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/publish/Job.h"
#include "model/publish/Pictures.h"
#include "model/publish/Quantizer.h"
#include "model/publish/Video.h"
#include "tests/support/Files.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#include <random>

namespace footlight::tests {

class FilmTest : public QObject {
    Q_OBJECT

    /// A box crosses the stage in 20 frames, at 10 a second. From frame 11 a tone plays and the stage is red.
    static movie::Movie crossing()
    {
        movie::Movie movie = ScriptCase("--= sprite 1 1 20 box 0 0\non prepareFrame\nif the frame = 11 then\n"
                                        "the stageColor = rgb(255, 0, 0)\npuppetSound 1, \"tone\"\nend if\nend")
                                 .movie();
        movie::Span span = *movie.score().spanAt(1, 1);
        span.keyframes.push_back({19, {span.memberAt(1), {95, 19}}});
        movie::Settings settings = movie.settings();
        settings.stageSize = {161, 91};
        settings.tempo = 10;
        return *movie.withSpan(span)->withSettings(settings);
    }

    static Result<publish::Outcome>
    make(const QString& path, const publish::Film& film, const publish::Advance& advance = [](double) { return true; })
    {
        return publish::carryOut({.format = *publish::formatOf(path), .destination = path, .film = film}, advance);
    }

    static QImage stageAfter(const movie::Movie& movie, int frames)
    {
        media::MediaCache media;
        runtime::Simulation simulation(movie, media);
        simulation.play(frames);
        return media::renderStage(simulation.picture(), media);
    }

    static QByteArray decoded(const QString& video, const QString& options)
    {
        QProcess ffmpeg;
        ffmpeg.start(*publish::findFfmpeg(),
                     QStringList{"-i", "file:" + video} + options.split(' ') + QStringList{"-"});
        return ffmpeg.waitForFinished() ? ffmpeg.readAllStandardOutput() : QByteArray();
    }

private slots:
    void aFilmIsDrawnAtTheHeightThatIsAskedFor()
    {
        const Scratch folder;
        for (const auto& [height, width] : {std::pair{364, 644}, {360, 637}, {50, 88}}) {
            const auto made = make(folder.filePath("a.png"), {.movie = crossing(), .frames = 1, .height = height});
            const QImage picture(made->file);
            QCOMPARE(picture.size(), QSize(width, height));
            QCOMPARE(picture.pixelColor(width - 1, height - 1), QColor(Qt::white));
            QCOMPARE(picture.pixelColor(height / 10, height / 10), QColor(Qt::black));
        }
        QVERIFY(
            make(folder.filePath("b.png"), {.movie = crossing(), .height = 8000}).error().message.ends_with("8192"));
    }

    void picturesAreTheStagePixelForPixel()
    {
        const Scratch folder;
        const QString path = folder.filePath("new/50% bird.png");
        QCOMPARE(make(path, {crossing()})->pictureCount, 20);
        QCOMPARE(QDir(folder.filePath("new")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
                 20);
        for (int frame = 1; frame <= 20; ++frame)
            QCOMPARE(QImage(publish::numberedPath(path, frame)), stageAfter(crossing(), frame));
        QVERIFY(QFile::exists(folder.filePath("new/50% bird-0020.png")));
    }

    void picturesFollowTheClock()
    {
        const Scratch folder;
        const movie::Movie movie = crossing();
        const movie::Span wait{.id = movie.nextSpanId(),
                               .channel = tempoChannel,
                               .start = 2,
                               .end = 2,
                               .tempo = {.kind = movie::TempoCue::Kind::Delay, .delay = 500}};
        QCOMPARE(make(folder.filePath("a.png"), {.movie = movie, .rate = 25})->pictureCount, 50);
        QVERIFY(make(folder.filePath("b.png"), {*movie.withSpan(wait)}));
        QCOMPARE(QImage(folder.filePath("b-0006.png")), stageAfter(movie, 2));
        QCOMPARE(QImage(folder.filePath("b-0007.png")), stageAfter(movie, 3));
        QCOMPARE(QImage(folder.filePath("b-0024.png")), stageAfter(movie, 20));
        QVERIFY(!QFile::exists(folder.filePath("b-0025.png")));
        QVERIFY(make(folder.filePath("c.png"), {publish::withoutScripts(movie)}));
        QCOMPARE(QImage(folder.filePath("c-0020.png")).pixelColor(160, 90), QColor(Qt::white));
    }

    void theRateIsTheFastestTempo()
    {
        const Scratch folder;
        const movie::Movie movie = crossing();
        const movie::Span title{.id = movie.nextSpanId(), .channel = tempoChannel, .tempo = {.rate = 1}};
        const movie::Movie slow = *movie.withSpan(title);
        const movie::Span action{
            .id = slow.nextSpanId(), .channel = tempoChannel, .start = 2, .end = 2, .tempo = {.rate = 20}};
        QCOMPARE(make(folder.filePath("a.png"), {*slow.withSpan(action)})->pictureCount, 20 + 19);
        const movie::Movie hurried = ScriptCase("--= marker 5 End\non exitFrame\npuppetTempo 60\nend").movie();
        QCOMPARE(make(folder.filePath("b.png"), {hurried})->pictureCount, 2 + 4);
    }

    void aShorterFilmRemovesOnlyTheOldFilmsPictures()
    {
        const Scratch folder;
        const QString path = folder.filePath("a+.png");
        QVERIFY(make(path, {.movie = crossing(), .frames = 9}));
        QVERIFY(QFile::remove(folder.filePath("a+-0006.png")));
        QVERIFY(stageAfter(crossing(), 1).save(folder.filePath("a+-0007.png")));
        for (const char* copy : {"a+-0010.png", "a+-5.png", "a+-sketch.png", "b-0005.png"})
            folder.put(copy, folder.get("a+-0001.png"));
        QVERIFY(make(path, {.movie = crossing(), .frames = 2}));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '),
                 "a+-0001.png a+-0002.png a+-0007.png a+-0010.png a+-5.png a+-sketch.png b-0005.png");
    }

    void aFilmThatWouldNeverEndSaysWhy()
    {
        const Scratch folder;
        publish::Film film{
            ScriptCase("on exitFrame\nrepeat while not the mouseDown\nupdateStage\nend repeat\nend").movie()};
        film.options.timeLimit = std::chrono::milliseconds(20);
        for (const char* name : {"a.png", "a.gif", "a.mp4", "a.webm"}) {
            const Error error = make(folder.filePath(name), film).error();
            QVERIFY(error.kind == Error::Kind::ScriptFailed);
            QVERIFY2(error.message.find(":2:1: error: The movie is waiting for the mouse") != std::string::npos,
                     error.message.c_str());
        }
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        film.options.timeLimit = runtime::usualTimeLimit;
        film.input = *runtime::parseInputScript("3 down");
        QVERIFY(make(folder.filePath("a.gif"), film));
    }

    void aFilmThatEndsInAWaitOfTheScoreSaysSo()
    {
        const Scratch folder;
        const movie::Span wait{.id = crossing().nextSpanId(),
                               .channel = tempoChannel,
                               .start = 3,
                               .end = 3,
                               .tempo = {.kind = movie::TempoCue::Kind::WaitForInput}};
        std::string said;
        const auto hear = [&](const Diagnostic& warning) { said = warning.message; };
        QVERIFY(make(folder.filePath("a.gif"), {*crossing().withSpan(wait), {.onWarning = hear}}));
        QCOMPARE(said, "The film ends while frame 3 is still waiting for a click or a key.");
    }

    void aGifHasEveryPictureAndTheRightLength()
    {
        const Scratch folder;
        QVERIFY(make(folder.filePath("a.gif"), {.movie = crossing(), .rate = 30}));
        QImageReader gif(folder.filePath("a.gif"));
        QCOMPARE(std::pair(gif.imageCount(), gif.loopCount()), std::pair(60, -1));
        int milliseconds = 0;
        for (int picture = 0; picture < 60; ++picture) {
            QCOMPARE(gif.read().convertToFormat(QImage::Format_RGB32), stageAfter(crossing(), 1 + picture / 3));
            milliseconds += gif.nextImageDelay();
        }
        QCOMPARE(milliseconds, 2000);
    }

    void manyColorsBecomeNearOnes()
    {
        std::mt19937 random(1);
        std::vector<QRgb> pixels(20'000);
        std::ranges::generate(
            pixels, [&] { return qRgb(static_cast<int>(random() % 256), static_cast<int>(random() % 256), 77); });
        const publish::Quantized quantized = publish::quantize(pixels, 255);
        QCOMPARE(quantized.palette.size(), 255U);
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            const QRgb chosen = quantized.palette[quantized.indices[index]];
            QVERIFY(std::abs(qRed(chosen) - qRed(pixels[index])) + std::abs(qGreen(chosen) - qGreen(pixels[index]))
                    < 40);
            QCOMPARE(qBlue(chosen), 77);
        }
    }

    void videoHasItsSoundInStep_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("MP4") << "-a:b %d.mp4";
        QTest::newRow("WebM") << "a.WEBM";
    }

    void videoHasItsSoundInStep()
    {
        QFETCH(QString, name);
        if (!publish::findFfmpeg())
            QSKIP("ffmpeg is not installed");
        const Scratch folder;
        QCOMPARE(make(folder.filePath(name), {crossing()}).error().message, "");
        const QByteArray greens
            = decoded(folder.filePath(name), "-vf crop=2:2:150:80,format=rgb24,extractplanes=g,scale=1:1 -f rawvideo");
        QCOMPARE(greens.size(), 20);
        QCOMPARE(std::ranges::find_if(greens, [](uchar green) { return green < 20; }) - greens.begin(), 10);
        const QByteArray sound = decoded(folder.filePath(name), "-ac 1 -ar 8000 -f s8");
        const auto onset
            = std::ranges::find_if(sound, [](signed char sample) { return std::abs(sample) > 10; }) - sound.begin();
        QVERIFY2(std::abs(onset - 8000) < 100, qPrintable(QString::number(onset)));
    }

    void withoutFfmpegItSaysHowToGetIt()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        const Scratch folder;
        qputenv("PATH", QFile::encodeName(folder.path()));
        QVERIFY(make(folder.filePath("a.mp4"), {crossing()}).error().message.find("apt install ffmpeg")
                != std::string::npos);
    }

    void whatFailsOrIsCancelledLeavesTheFolderAsItWas()
    {
        const Scratch folder;
        for (const char* name : {"a.png", "a.gif", "a.mp4"}) {
            const QString path = folder.put(name, "old");
            QVERIFY(!make(path, {crossing()}, [](double done) { return done < 0.5; }));
            int glances = 0;
            const movie::Movie endless = ScriptCase("on exitFrame\nrepeat while TRUE\nend repeat\nend").movie();
            QVERIFY(!make(path, {endless}, [&](double) { return ++glances < 9; }));
            QCOMPARE(folder.get(name), "old");
        }
        QVERIFY(make(folder.filePath("b.gif"), {ScriptCase("on exitFrame\noops\nend").movie()}).error().kind
                == Error::Kind::ScriptFailed);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 3);
    }
};

FOOTLIGHT_TEST(FilmTest)

} // namespace footlight::tests

#include "FilmTest.moc"

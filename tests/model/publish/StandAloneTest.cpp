#include "model/publish/Job.h"
#include "model/storage/GameNames.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"
#include "views/player/PlayerWindow.h"

#include <QBuffer>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

class StandAloneTest : public QObject {
    Q_OBJECT

    static Result<publish::Outcome> publishTo(const QString& folder, const movie::Movie& movie, const QString& name,
                                              const QString& home = {})
    {
        return publish::carryOut(
            {.format = publish::Format::Program, .destination = folder, .film = {movie}, .name = name, .home = home},
            [](double) { return true; });
    }

    static QByteArray played(const QString& launcher)
    {
        QProcess player;
        player.start(launcher, {});
        return player.waitForFinished() ? player.readAllStandardOutput().trimmed() : "it did not end";
    }

    /// Each run prints the number of runs before it.
    static movie::Movie counter()
    {
        return ScriptCase("on startMovie\nruns = integer(\"0\" & getPref(\"slot/runs\"))\nput runs\nsetPref "
                          "\"slot/runs\", runs + 1\nquit\nend")
            .movie();
    }

private slots:
    void initTestCase()
    {
        if (QSysInfo::kernelType() != u"linux")
            QSKIP("Stand-alone programs are made only on Linux");
    }

    void savedGamesFollowTheGameAndNoOther()
    {
        const Scratch folder;
        const QString home = folder.filePath("mine/Game.footlight");
        QVERIFY(publishTo(folder.filePath("v1"), counter(), "Game", home));
        QCOMPARE(played(folder.filePath("v1/Game")), "-- 0");
        QVERIFY(QDir().rename(folder.filePath("v1"), folder.filePath("moved")));
        QCOMPARE(played(folder.filePath("moved/Game")), "-- 1");
        QVERIFY(publishTo(folder.filePath("moved"), counter(), "Game", folder.filePath("renamed/Game.footlight")));
        QCOMPARE(played(folder.filePath("moved/Game")), "-- 2");
        QVERIFY(publishTo(folder.filePath("v2"), counter(), "Game", home));
        QCOMPARE(played(folder.filePath("v2/Game")), "-- 3");
        QVERIFY(publishTo(folder.filePath("v1"), counter(), "Game", folder.filePath("theirs/Game.footlight")));
        QCOMPARE(played(folder.filePath("v1/Game")), "-- 0");
    }

    void aFolderWithoutAListKeepsItsGamesAndLosesItsOldLibraries()
    {
        const Scratch folder;
        folder.put("out/runtime/player.json", R"({"movie": "Game"})");
        for (const char* place : {"Game", "movies/Game.footlight", "runtime/libjbig.so.0", "runtime/notes.txt"})
            folder.put(QString("out/") + place, "old");
        const QString moviePath = QFileInfo(folder.filePath("out/movies/Game.footlight")).canonicalFilePath();
        const Scratch data;
        const QString name = storage::GameNames::forPlace(moviePath).own;
        QVERIFY(QDir(qEnvironmentVariable("XDG_DATA_HOME")).mkpath("footlight/movies/" + name));
        QVERIFY(QFile::copy(data.put("runs.txt", "7"),
                            qEnvironmentVariable("XDG_DATA_HOME") + "/footlight/movies/" + name + "/runs.txt"));

        QVERIFY(publishTo(folder.filePath("out"), counter(), "Game", folder.filePath("Game.footlight")));
        QCOMPARE(QDir(folder.filePath("out/movies")).entryList(QDir::Files), QStringList{"Game.footlight"});
        QVERIFY(!QFile::exists(folder.filePath("out/runtime/libjbig.so.0")));
        QCOMPARE(folder.get("out/runtime/notes.txt"), "old");
        QVERIFY(QDir().rename(folder.filePath("out"), folder.filePath("moved")));
        QCOMPARE(played(folder.filePath("moved/Game")), "-- 7");
        QCOMPARE(played(folder.filePath("moved/Game")), "-- 8");
    }

    void publishingAgainKeepsWhatTheUserAdded()
    {
        const Scratch folder;
        const QString out = folder.filePath("out");
        const QString home = folder.filePath("Start");
        const movie::Movie start = ScriptCase("on exitFrame\ngo to movie \"Level \" & random(3)\nend").movie();
        for (const char* name : {"Level 1", "Level 2", "Level 3", "Level notes"})
            QVERIFY(storage::saveMovie({}, folder.filePath(name)));
        QCOMPARE(publishTo(out, start, "Start", home)->companions, (QStringList{"Level 1", "Level 2", "Level 3"}));
        const QStringList mine{"out/movies/Bonus.footlight", "out/movies/Extra/movie.json", "out/licenses/music.txt"};
        for (const QString& place : mine + QStringList{"out/movies/Level 2.footlight"})
            folder.put(place, "mine");
        QVERIFY(QDir(folder.filePath("Level 3")).removeRecursively());

        QCOMPARE(publishTo(out, start, "Start", home)->addedMovies, (QStringList{"Bonus", "Extra"}));
        QCOMPARE(QDir(out + "/movies").entryList(QDir::Files).join('|'),
                 "Bonus.footlight|Level 1.footlight|Level 2.footlight|Level 2.footlight.kept|Start.footlight");
        for (const QString& place : mine + QStringList{"out/movies/Level 2.footlight.kept"})
            QCOMPARE(folder.get(place), "mine");
    }

    void picturesPlayWithOnlyThePluginsThatTheyNeed()
    {
        const Scratch folder;
        movie::Movie movie = ScriptCase("on startMovie\nrepeat with name in [\"tiff\", \"ico\", \"jpeg\"]\n"
                                        "put member(name).image.getPixel(0, 0).green > 150\nput member(name).width\n"
                                        "end repeat\nquit\nend")
                                 .movie();
        QImage green(16, 16, QImage::Format_RGB32);
        green.fill(Qt::green);
        for (const char* format : {"tiff", "ico", "jpeg"}) {
            QBuffer file;
            QVERIFY(green.save(&file, format));
            movie = *movie.withMember(
                {movie.nextMemberId(), movie.freeSlot(), format,
                 movie::Bitmap{movie::File::of(std::string("a.") + format, file.data().toStdString())}});
        }
        QVERIFY(publishTo(folder.filePath("out"), movie, "A"));
        QCOMPARE(QDir(folder.filePath("out/runtime/plugins/imageformats")).entryList(QDir::Files),
                 QStringList{"libqjpeg.so"});
        QCOMPARE(played(folder.filePath("out/A")), "-- 1\n-- 16\n-- 1\n-- 16\n-- 1\n-- 16");
    }

    void aPublishedFolderPlaysFromAnyPathWithItsOwnLibraries()
    {
        const Scratch folder;
        const movie::Movie first = ScriptCase("on exitFrame\nput the movieName\ngo to movie \"part TWO\"\nend").movie();
        QVERIFY(storage::saveMovie(ScriptCase("on startMovie\nput 2\nquit\nend").movie(), folder.filePath("Part two")));
        QVERIFY(storage::saveMovie(first, folder.filePath("Private.footlight")));
        const auto published
            = publishTo(folder.filePath("out"), first, "It's $5", folder.filePath("It's $5.footlight"));
        QCOMPARE(published.error().message, "");
        QCOMPARE(QDir(folder.filePath("out/movies")).entryList(QDir::Files),
                 (QStringList{"It's $5.footlight", "Part two.footlight"}));

        const QString moved = folder.filePath("a:b; ç");
        QVERIFY(QDir().rename(folder.filePath("out"), moved));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_DEBUG", "files");
        QProcess player;
        player.setProcessEnvironment(environment);
        player.start(moved + "/It's $5", {});
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.readAllStandardOutput(), "-- \"It's $5\"\n-- 2\n");
        QCOMPARE(player.exitCode(), 0);
        const QStringList loaded
            = QString::fromUtf8(player.readAllStandardError()).split('\n').filter("calling init").filter("libQt6");
        QVERIFY(!loaded.isEmpty());
        QCOMPARE(loaded.filter(moved), loaded);

        // Publishing again replaces only what publishing made.
        folder.put("a:b; ç/notes.txt", "mine");
        QVERIFY(publishTo(moved, {}, "Other"));
        QCOMPARE(QDir(moved).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"licenses", "movies", "notes.txt", "Other", "runtime"}));
        QCOMPARE(publishTo(folder.path(), {}, "Other").error().message,
                 "the folder has other things in it. Name a new or an empty one");
    }

    void aMovieThatCannotPlayIsRefused()
    {
        const Scratch folder;
        QVERIFY(publishTo(folder.filePath("out"), ScriptCase("on a\nput (\nend").movie(), "A").error().kind
                == Error::Kind::ScriptFailed);
        QVERIFY(!QFile::exists(folder.filePath("out")));
    }

    void clicksLandOnTheirSpritesBetweenTheBars()
    {
        player::PlayerWindow window(ScriptCase("on mouseDown\nput the clickLoc\nend").movie(), {}, {});
        QSignalSpy printed(&window.player(), &player::Player::printed);
        window.open();
        window.resize(1000, 240);
        QTRY_COMPARE(window.focusProxy()->size(), QSize(1000, 240));
        QTest::mouseClick(window.focusProxy(), Qt::LeftButton, {}, {340 + 50, 100});
        QTRY_COMPARE(printed.size(), 1);
        QCOMPARE(printed[0][0], "-- point(100, 200)");
    }

    void onlyItsKeyEndsAKiosk_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("quit") << "quit";
        QTest::newRow("error") << "oops";
    }

    void onlyItsKeyEndsAKiosk()
    {
        QFETCH(QString, ending);
        player::PlayerWindow window(ScriptCase("on exitFrame\nput 1\n" + ending + "\nend").movie(), {},
                                    {.kioskKey = "Ctrl+Shift+F2"});
        QSignalSpy printed(&window.player(), &player::Player::printed);
        window.open();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTRY_VERIFY(printed.size() >= 2);
        for (const char* key : {"Esc", "Ctrl+Q", "F11", "F2"})
            QTest::keySequence(&window, QKeySequence(key));
        QVERIFY(!window.close());
        QVERIFY(window.isFullScreen());
        QTest::keySequence(&window, QKeySequence("Ctrl+Shift+F2"));
        QVERIFY(!window.isVisible());
    }
};

FOOTLIGHT_TEST(StandAloneTest)

} // namespace footlight::tests

#include "StandAloneTest.moc"

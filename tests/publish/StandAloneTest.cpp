#include "model/publish/Job.h"
#include "model/storage/MovieFile.h"
#include "tests/lingo/ScriptCase.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "views/player/PlayerWindow.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

class StandAloneTest : public QObject {
    Q_OBJECT

    static Result<publish::Outcome> publishTo(const QString& folder, const movie::Movie& movie, const QString& name,
                                              const QString& home = {})
    {
        return publish::carryOut({.destination = folder, .film = {movie}, .name = name, .home = home},
                                 [](double) { return true; });
    }

private slots:
    void aPublishedFolderPlaysFromAnyPathWithItsOwnLibraries()
    {
#ifndef Q_OS_LINUX
        QSKIP("Stand-alone programs are made only on Linux");
#endif
        const Scratch folder;
        const movie::Movie first = ScriptCase("on exitFrame\nput the movieName\ngo to movie \"part TWO\"\nend").movie();
        QVERIFY(storage::saveMovie(ScriptCase("on startMovie\nput 2\nquit\nend").movie(), folder.filePath("Part two")));
        QVERIFY(storage::saveMovie(first, folder.filePath("Private.footlight")));
        const auto published
            = publishTo(folder.filePath("out"), first, "It's $5", folder.filePath("It's $5.footlight"));
        QCOMPARE(published.error().message, "");
        QCOMPARE(QDir(folder.filePath("out/movies")).entryList(QDir::Files),
                 (QStringList{"It's $5.footlight", "Part two.footlight"}));
        QCOMPARE(published->hasAllNotices, QFile::exists(folder.filePath("out/licenses/libqt6core6.txt")));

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
        QVERIFY(publish::isScriptFailure(
            publishTo(folder.filePath("out"), ScriptCase("on a\nput (\nend").movie(), "A").error()));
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

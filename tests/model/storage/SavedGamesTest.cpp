#include "model/media/MediaCache.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/playback/Playback.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "model/storage/GameNames.h"
#include "tests/support/Files.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"
#include "views/player/DesktopHost.h"

#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>

namespace footlight::tests {

class SavedGamesTest : public QObject {
    Q_OBJECT

    static QString dataRoot()
    {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/footlight/movies/";
    }

    /// What the statements print, in one sitting of the movie at that path.
    static QString sitting(const QString& path, const std::string& statements)
    {
        player::DesktopHost host(path, false);
        media::MediaCache media;
        runtime::Playback playback(
            scriptMovie("on startMovie\nf = new xtra(\"fileio\")\n" + statements + "\nquit\nend"), host, media);
        while (playback.run(1000) != runtime::Pause::Stopped && playback.errors().empty()) {}
        QStringList lines;
        for (const runtime::LiveHost::Message& message : host.takeMessages()) {
            const auto* line = std::get_if<std::string>(&message);
            lines.append(QString::fromStdString(line ? line->substr(3) : toString(std::get<Diagnostic>(message))));
        }
        return lines.join(' ');
    }

private slots:
    void everySyntaxMeansTheSameFile()
    {
        for (const char* path : {"slot1/save", "slot1\\save", "slot1:save", "C:\\slot1\\save", "@:slot1:save",
                                 "/slot1//save", "./x/../slot1/save", "../../slot1/save", ":x::slot1:save"})
            QCOMPARE(runtime::dataFilePath(path), "slot1/save");
        QCOMPARE(runtime::dataFilePath(".game/con/a?/save"), "%2Egame/%63on/a%3F/save");
    }

    void noPathLeadsOut()
    {
        QRandomGenerator random(3);
        const char* pieces[] = {"/", "\\", ":", "..", ".", "a", " ", "@", "nul", "?", "é", "\n"};
        for (int attempt = 0; attempt < 3000; ++attempt) {
            std::string path;
            for (int count = random.bounded(10); count > 0; --count)
                path += pieces[random.bounded(12)];
            const QString stored = QString::fromStdString(runtime::dataFilePath(path + "/save"));
            QVERIFY2(storage::pathInTree(stored) == stored && storage::isPortablePath(stored), path.c_str());
        }
    }

    void slotsDifferFromOneSittingToTheNext()
    {
        const QString path = "/movies/slots.footlight";
        QCOMPARE(sitting(path, "setPref \"slot1/save\", 1\nsetPref \"slot2/save\", 2\nsetPref \"save\", 0"), "");
        QCOMPARE(sitting(path, R"(put [getPref("Slot1:save"), getPref("slot2\save"), getPref("slot3/save")])"),
                 R"(["1", "2", <Void>])");
    }

    void gamesSavedUnderTheLastPartOfTheirPathAreFound()
    {
        // This is where and how version 0.1 kept the data of a movie at this path.
        const QString path = "/movies/old.footlight";
        const QString folder = dataRoot() + "old-4d8a4c38d6c320f9";
        QVERIFY(storage::makeFolder(folder));
        QVERIFY(storage::writeFile(folder + "/save.txt", "old"));
        const std::string show = "\nput [getPref(\"slot1/save\"), getPref(\"slot2/save\"), getPref(\"save\")]";
        QCOMPARE(sitting(path, "put getNthFileNameInFolder(\"slot1\", 1)" + show),
                 R"("save.txt" ["old", "old", "old"])");
        QCOMPARE(sitting(path, "setPref \"slot2/save\", \"new\"" + show), R"(["old", "new", "old"])");
        QCOMPARE(sitting(path, "f.openFile(\"slot1/save.txt\", 0)\nput f.readFile()\nf.delete()"), R"("old")");
        QCOMPARE(sitting(path, show), R"([<Void>, "new", "old"])");
    }

    void theyFollowAMovedMovieButNoCopyOrNamesake_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("file");
        QTest::newRow("one file") << ".footlight" << "";
        QTest::newRow("a folder") << "" << "/movie.json";
    }
    void theyFollowAMovedMovieButNoCopyOrNamesake()
    {
        QFETCH(const QString, ending);
        QFETCH(const QString, file);
        const Scratch folder;
        const auto place = [&](const QString& name) { return folder.filePath(name + ending); };
        const std::string look = "put getPref(\"best\")";
        folder.put("Fox" + ending + file, "first");
        QCOMPARE(sitting(place("Fox"), "setPref \"best\", 7"), "");
        const QString published = storage::GameNames::follow(place("Fox")).published;
        QCOMPARE(published, storage::GameNames::forPlace(place("Fox")).published);

        const QFileInfo saved(folder.put("Fox" + ending + file, "saved again"));
        storage::GameNames::follow(place("Fox"));
        QFile copy(folder.put("Copy" + ending + file, "saved again"));
        QVERIFY(copy.open(QIODevice::Append) && copy.setFileTime(saved.lastModified(), QFile::FileModificationTime));
        QCOMPARE(sitting(place("Copy"), look), "<Void>");

        QVERIFY(QDir().rename(place("Fox"), place("Fox Run")));
        QCOMPARE(sitting(place("Fox Run"), look), "\"7\"");
        QCOMPARE(storage::GameNames::follow(place("Fox Run")).published, published);
        folder.put("Fox" + ending + file, "another");
        QCOMPARE(sitting(place("Fox"), look), "<Void>");
        QCOMPARE_NE(storage::GameNames::follow(place("Fox")).published, published);
    }

    void aFolderIsTakenOverOnlyOnce()
    {
        const storage::DataFolder former("former");
        const storage::DataFolder present("present");
        QVERIFY(former.store("a", "old a") && former.store("b", "old b") && present.store("b", "new b"));
        present.takeOver(former);
        QCOMPARE(present.readAll(100), (std::map<QString, std::string>{{"a", "old a"}, {"b", "new b"}}));
        QVERIFY(present.store("a", std::nullopt));
        present.takeOver(former);
        QCOMPARE(present.readAll(100).size(), 1U);
        QCOMPARE(former.readAll(100).size(), 2U);
    }
};

FOOTLIGHT_TEST(SavedGamesTest)

} // namespace footlight::tests

#include "SavedGamesTest.moc"

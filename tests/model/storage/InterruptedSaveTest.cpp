#include "model/storage/DataFolder.h"
#include "model/storage/Disk.h"
#include "model/storage/MovieFile.h"
#include "model/storage/Recovery.h"
#include "tests/support/Child.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTest>
#include <QThread>

#include <random>

namespace footlight::tests {

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    /// From one version to the next, files stay, change, come and go.
    static movie::Movie version(int number)
    {
        movie::Movie movie = *movie::Movie().withSettings({.tempo = 1 + number});
        for (int index = 0; index < 6; ++index) {
            const std::string path = "media/" + std::to_string(index < 4 ? index : index + 10 * number) + ".png";
            const std::string bytes(30'000, static_cast<char>(index < 2 ? 'a' + index : 'A' + number));
            movie = *movie.withMember(
                {movie.nextMemberId(), movie.freeSlot(), {}, movie::Bitmap{movie::File::of(path, bytes)}});
        }
        return movie;
    }

    static constexpr int versionCount = 4;

    /// One of the ways in which work is kept.
    struct Keeping {
        QString root;
        std::function<Result<void>(int number)> save;
        std::function<bool(int number)> holds;
    };

    /// A file's name is only a wish.
    static bool isVersion(const Result<movie::Movie>& movie, int number)
    {
        const auto contents = [](const movie::Member* member) { return member->as<movie::Bitmap>()->file.contents(); };
        const movie::Movie wanted = version(number);
        return movie && movie->settings() == wanted.settings()
               && std::ranges::equal(movie->members(), wanted.members(), {}, contents, contents);
    }

    static Keeping keepingOf(const QString& kind, const Scratch& folder)
    {
        const QString root = folder.path();
        if (kind == "saved game") {
            const storage::DataFolder games("killed");
            const auto bytes = [](int number) { return std::string(20'000 + number, static_cast<char>('a' + number)); };
            return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/footlight/movies/killed",
                    [=](int number) { return games.store("slots/one.txt", bytes(number)); },
                    [=](int number) {
                        return games.readAll(1 << 20)
                               == std::map<QString, std::string>{{"slots/one.txt", bytes(number)}};
                    }};
        }
        if (kind == "recovery copy") {
            const QString copy = root + "/copy";
            return {root, [=](int number) { return storage::RecoveryCopy(copy).write(version(number), "Game", {}); },
                    [=](int number) {
                        const std::vector<storage::RecoveryNote> offered = storage::abandonedCopies(root);
                        return offered.size() == 1 && offered[0].name == "Game"
                               && isVersion(storage::RecoveryCopy(copy).read(), number);
                    }};
        }
        const QString path = folder.filePath(kind == "file" ? "movie.footlight" : "movie");
        return {root, [=](int number) { return storage::saveMovie(version(number), path); },
                [=](int number) { return isVersion(storage::loadMovie(path), number); }};
    }

    /// The child saves one version after another without a pause, so the kill falls inside a save. 0 if one failed.
    static int savesBegunBeforeAKill(const Keeping& keeping, int first, unsigned long microseconds)
    {
        Child saver([&] {
            for (int number = first; Child::say("."), keeping.save(number % versionCount); ++number) {}
            Child::say("!");
        });
        std::string said = saver.hear();
        QThread::usleep(microseconds);
        saver.kill();
        said += saver.hearAll();
        return said.ends_with('!') ? 0 : static_cast<int>(said.size());
    }

    static QStringList allUnder(const QString& root)
    {
        QStringList paths;
        for (QDirIterator each(root, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            paths.append(QDir(root).relativeFilePath(each.next()));
        paths.sort();
        return paths;
    }

    static void addBothForms()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("file") << "movie.footlight";
        QTest::newRow("folder") << "movie";
    }

private slots:
    void aKillLeavesTheOldOrTheNew_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"file", "folder", "saved game", "recovery copy"})
            QTest::newRow(kind) << kind;
    }

    /// FOOTLIGHT_KILLS is how many of each kind, and FOOTLIGHT_SEED chooses other moments.
    void aKillLeavesTheOldOrTheNew()
    {
        QFETCH(QString, kind);
        const Scratch folder;
        const Keeping keeping = keepingOf(kind, folder);
        QVERIFY(keeping.save(0));
        const QString notes = folder.put(kind == "folder" ? "movie/media/notes.txt" : "movie.footlight.backup", "mine");
        QElapsedTimer clock;
        clock.start();
        QVERIFY(keeping.save(1) && keeping.save(0));
        const qint64 microsecondsForTwo = 1 + clock.nsecsElapsed() / 1000;
        const QStringList tidy = allUnder(keeping.root);

        const int kills = qEnvironmentVariableIntValue("FOOTLIGHT_KILLS");
        std::mt19937 random(qEnvironmentVariableIntValue("FOOTLIGHT_SEED"));
        int kept = 0;
        int newer = 0;
        for (int kill = 1; kill <= (kills > 0 ? kills : 60); ++kill) {
            const int begun = savesBegunBeforeAKill(keeping, kept + 1, random() % microsecondsForTwo);
            QVERIFY2(begun > 0, "A save failed.");
            const int last = kept + begun;
            const bool isNew = keeping.holds(last % versionCount);
            QVERIFY2(isNew || keeping.holds((last - 1) % versionCount), qPrintable(allUnder(keeping.root).join(' ')));
            kept = (isNew ? last : last - 1) % versionCount;
            newer += isNew ? 1 : 0;
            // What any number of kills have left goes with the next whole save.
            if (kill % 20 == 0) {
                kept = 0;
                QVERIFY(keeping.save(kept));
                QCOMPARE(allUnder(keeping.root), tidy);
            }
        }
        qInfo("%d kills came after the new version was in place.", newer);
        QCOMPARE(contentsOf(notes), "mine");
    }

    void aLockThatAKillLeftUnsignedHidesNoWork()
    {
        const Scratch folder;
        QVERIFY(storage::RecoveryCopy(folder.filePath("copy")).write(version(0), "Game", {}));
        folder.put("copy.lock", "");
        folder.put("discarded.lock", "");
        QCOMPARE(storage::abandonedCopies(folder.path()).size(), 1U);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
    }

    void aReplacedFileKeepsItsPermissionsAndItsLinks()
    {
        const Scratch folder;
        const QString path = folder.put("real/secret", "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link")));
        QVERIFY(storage::writeFile(folder.filePath("link"), "new"));
        QCOMPARE(contentsOf(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);
        QCOMPARE(allUnder(folder.path()).join(' '), "link real real/secret");
    }

    void aReadOnlyFolderLeavesTheOldMovie_data() { addBothForms(); }
    void aReadOnlyFolderLeavesTheOldMovie()
    {
        QFETCH(QString, name);
        const Scratch folder;
        const QString path = folder.filePath(name);
        QVERIFY(storage::saveMovie(version(0), path));
        const auto permit = [&](int mode) {
            for (const QString& each : {folder.path(), path, path + "/media"})
                QFile::setPermissions(each, QFile::Permissions(mode));
        };
        permit(0x5555);
        Child guest([&] {
            // Nothing is read-only to root.
            constexpr uid_t nobody = 65534;
            if (geteuid() != 0 || seteuid(nobody) == 0)
                Child::say(storage::saveMovie(version(1), path).error().message);
        });
        const std::string said = guest.hearAll();
        permit(0x7755);
        QVERIFY2(said.find("it cannot be written: ") != std::string::npos, said.c_str());
        QCOMPARE(*storage::loadMovie(path), version(0));
    }

    void mediaThatRotInsideAZipAreReportedAndNeverSavedAsGood()
    {
        const Scratch folder;
        QVERIFY(storage::saveMovie(version(0), folder.filePath("good.footlight")));
        QByteArray zip = folder.get("good.footlight");
        zip[zip.indexOf("aaaaaaaa") + 100] = '?';
        const QString path = folder.put("rotten.footlight", zip);
        std::vector<Diagnostic> warnings;
        const Result<movie::Movie> rotten = storage::loadMovie(path, &warnings);
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(toString(warnings[0]), "media/0.png: warning: it is damaged inside the ZIP file, and fails its "
                                        "checksum, so it counts as missing");
        QVERIFY(!storage::saveMovie(*rotten, path));
        QCOMPARE(contentsOf(path), zip);
        QVERIFY(storage::saveMovie(*rotten, folder.filePath("copy")));
        QCOMPARE(storage::loadMovie(folder.filePath("copy"))->memberAt({1, 1})->as<movie::Bitmap>()->file,
                 movie::File{"media/0.png"});
        // Once the picture has been replaced, there is nothing to lose.
        QVERIFY(storage::saveMovie(version(0), path));
    }
};

FOOTLIGHT_TEST(InterruptedSaveTest)

} // namespace footlight::tests

#include "InterruptedSaveTest.moc"

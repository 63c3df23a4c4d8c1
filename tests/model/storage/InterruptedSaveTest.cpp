#include "model/storage/MovieFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <random>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace footlight::tests {

/// Each save is made by another copy of this program, which runs `saver`.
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

    /// A file's name is only a wish.
    static bool isWhole(const movie::Movie& movie)
    {
        const auto contents = [](const movie::Member* member) { return member->as<movie::Bitmap>()->file.contents(); };
        return std::ranges::equal(movie.members(), version(movie.settings().tempo - 1).members(), {}, contents,
                                  contents);
    }

    static bool startSaver(QProcess& process, const QString& path, const QString& manner)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FOOTLIGHT_SAVE_TO", path);
        environment.insert("FOOTLIGHT_SAVE_AS", manner);
        // What the program makes for itself it cannot remove once it is killed.
        environment.insert("TMPDIR", QFileInfo(path).path());
        process.setProcessEnvironment(environment);
        process.setReadChannel(QProcess::StandardError);
        process.start(QCoreApplication::applicationFilePath(), {"InterruptedSaveTest", "saver", "-silent"});
        while (!process.readLine().startsWith("saving")) {
            if (!process.canReadLine() && !process.waitForReadyRead())
                return false;
        }
        return true;
    }

    static void addBothForms()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("file") << "movie.footlight";
        QTest::newRow("folder") << "movie";
    }

private slots:
    void saver()
    {
        const QString path = qEnvironmentVariable("FOOTLIGHT_SAVE_TO");
        if (path.isEmpty())
            QSKIP("This is the other half of the tests below.");
        const bool isOnce = qEnvironmentVariable("FOOTLIGHT_SAVE_AS") == "guest";
#ifdef Q_OS_UNIX
        // Nothing is read-only to root.
        constexpr uid_t nobody = 65534;
        QVERIFY(!isOnce || geteuid() != 0 || seteuid(nobody) == 0);
#endif
        const std::vector versions{version(1), version(2), version(3)};
        std::fputs("saving\n", stderr);
        for (std::size_t round = 0; round == 0 || !isOnce; ++round) {
            const Result<void> saved = storage::saveMovie(versions[round % versions.size()], path);
            std::fputs(saved.error().message.c_str(), stderr);
            QVERIFY(saved);
        }
    }

    void aKillLeavesAWholeMovie_data() { addBothForms(); }
    void aKillLeavesAWholeMovie()
    {
        QFETCH(QString, name);
        const Scratch folder;
        const QString path = folder.filePath(name);
        QVERIFY(storage::saveMovie(version(0), path));
        const QString notes = folder.put(name.contains(u'.') ? "notes.txt" : name + "/media/notes.txt", "mine");
        std::mt19937 random(8);
        for (int kill = 0; kill < 100; ++kill) {
            // It saves without a pause, so every kill falls inside a save.
            QProcess saver;
            QVERIFY(startSaver(saver, path, "endlessly"));
            QThread::usleep(random() % 30'000);
            saver.kill();
            QVERIFY(saver.waitForFinished());
            QCOMPARE(saver.exitStatus(), QProcess::CrashExit);
            const Result<movie::Movie> left = storage::loadMovie(path);
            QVERIFY2(left && isWhole(*left), left.error().message.c_str());
        }
        QCOMPARE(contentsOf(notes), "mine");
        if (!QFileInfo(path).isDir())
            return;
        QVERIFY(storage::saveMovie({}, path));
        QStringList left;
        for (QDirIterator each(path, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            left.append(QDir(path).relativeFilePath(each.next()));
        left.sort();
        QCOMPARE(left.join(' '), "media media/notes.txt movie.json");
    }

    void aReadOnlyFolderLeavesTheOldMovie_data() { addBothForms(); }
    void aReadOnlyFolderLeavesTheOldMovie()
    {
#ifndef Q_OS_UNIX
        QSKIP("A folder is made read-only by its POSIX permissions.");
#endif
        QFETCH(QString, name);
        const Scratch folder;
        const QString path = folder.filePath(name);
        QVERIFY(storage::saveMovie(version(0), path));
        const auto permit = [&](int mode) {
            for (const QString& each : {folder.path(), path, path + "/media"})
                QFile::setPermissions(each, QFile::Permissions(mode));
        };
        permit(0x5555);
        QProcess saver;
        const bool hasRun = startSaver(saver, path, "guest") && saver.waitForFinished();
        permit(0x7755);
        QVERIFY(hasRun);
        QVERIFY(saver.readAll().contains("it cannot be written: "));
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

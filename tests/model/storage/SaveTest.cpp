#include "model/storage/MovieFile.h"
#include "model/storage/Staging.h"
#include "model/storage/Zip.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace footlight;

class SaveTest : public QObject {
    Q_OBJECT

    /// A movie of bitmaps, each from a wished-for path and its bytes.
    static movie::Movie movieOfFiles(const std::vector<std::pair<std::string, std::string>>& files)
    {
        movie::Movie movie;
        for (const auto& [path, bytes] : files) {
            movie = *movie.withMember({.id = movie.nextMemberId(),
                                       .slot = movie.freeSlot(),
                                       .content = movie::Bitmap{.file = movie::File::of(path, bytes)}});
        }
        return movie;
    }

    static QStringList filesIn(const QString& folder)
    {
        QStringList files;
        for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
            files.append(QDir(folder).relativeFilePath(each.next()));
        files.sort();
        return files;
    }

    static void bothForms()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("ZIP") << "Animação 1.footlight";
        QTest::newRow("folder") << "Animação 1";
    }

    /// A released movie.json changes only in its version.
    static QString asSavedNow(const QString& path)
    {
        return QString(tests::contentsOf(path)).replace(R"("version": 1,)", R"("version": 2,)");
    }

private slots:
    void everythingSurvives_data() { bothForms(); }
    void everythingSurvives()
    {
        QFETCH(QString, name);
        const tests::Scratch folder;
        const movie::Movie original = *storage::loadMovie(tests::everyFeaturePath());
        QVERIFY(storage::saveMovie(original, folder.filePath(name)));
        const movie::Movie again = *storage::loadMovie(folder.filePath(name));
        QCOMPARE(again, original);
        QCOMPARE(storage::movieName(folder.filePath(name)), "Animação 1");
        QCOMPARE(*storage::loadSiblingMovie(folder.filePath("other.footlight"), "ANIMAÇÃO 1"), original);

        QVERIFY(storage::saveMovie(again, folder.filePath("copy/movie.json")));
        QCOMPARE(filesIn(folder.filePath("copy")), filesIn(tests::everyFeaturePath()));
        QCOMPARE(QString(folder.get("copy/movie.json")), asSavedNow(tests::everyFeaturePath() + "/movie.json"));
    }

    void effectsLoopsAndTweensSurvive()
    {
        const QString path = FOOTLIGHT_SOURCE_DIR "/tests/model/storage/every-effect/movie.json";
        const tests::Scratch folder;
        QVERIFY(storage::saveMovie(*storage::loadMovie(path), folder.path()));
        // Its film loop has become a clip.
        const QString expected
            = asSavedNow(path)
                  .replace(R"("sprites": [{"channel": 1, "start": 1, "end": 4, "member": 1, )",
                           R"("score": {"markers": [], "sprites": [{"channel": 1, "start": 1, "end": 4, "member": 1, )"
                           R"("followsPlayhead": true, )")
                  .replace(R"("member": 5}]}]})", R"("member": 5}]}]}})");
        QCOMPARE(QString(folder.get("movie.json")), expected);
    }

    void awkwardNamesStayDistinctAndInside()
    {
        const tests::Scratch folder;
        const movie::Movie movie = movieOfFiles({{"media/eye.png", "0"},
                                                 {"media/Eye.png", "1"},
                                                 {"media/eye.png", "2"},
                                                 {"../../out.png", "3"},
                                                 {"media/a:b?.png", "4"},
                                                 {"movie.json", "5"},
                                                 {"media/con.png", "6"},
                                                 {"media/eye.png/x", "7"},
                                                 {".git/config", "8"}});
        QVERIFY(storage::saveMovie(movie, folder.filePath("m")));
        QCOMPARE(filesIn(folder.path()).join(' '),
                 "m/media/Eye-2.png m/media/_con.png m/media/a_b_.png m/media/config m/media/eye-3.png m/media/eye.png "
                 "m/media/out.png m/media/x m/movie-2.json m/movie.json");
        const movie::Movie again = *storage::loadMovie(folder.filePath("m"));
        for (const movie::Member* member : again.members())
            QCOMPARE(member->as<movie::Bitmap>()->file.contents(), std::to_string(member->slot.number - 1));
    }

    void onlyTheMoviesOwnFilesAreReplacedOrDeleted()
    {
        const tests::Scratch folder;
        folder.put("media/mine.png", "the user's");
        QVERIFY(storage::saveMovie(movieOfFiles({{"media/a.png", "old"}, {"media/b.png", "b"}}), folder.path()));
        QVERIFY(storage::saveMovie(movieOfFiles({{"media/a.png", "new"}, {"media/mine.png", "m"}}), folder.path()));
        QCOMPARE(filesIn(folder.path()).join(' '), "media/a.png media/mine-2.png media/mine.png movie.json");
        QCOMPARE(folder.get("media/a.png"), "new");
        QCOMPARE(folder.get("media/mine.png"), "the user's");

        folder.put("movie.json", "another program's");
        QVERIFY(!storage::saveMovie({}, folder.path()));
        QCOMPARE(folder.get("movie.json"), "another program's");
    }

    void aZipKeepsFilesThatNoMemberNames()
    {
        const tests::Scratch folder;
        const QString path = folder.filePath("m.footlight");
        const char* json = R"({"format": "footlight", "version": 1, "casts": [{"members": [{"file": "old.png"}]}]})";
        std::map<QString, std::string_view> files{{"m/media/Mine.png", "mine"}, {"README.txt", "read me"},
                                                  {"old.png", "beside"},        {"art/a/movie.json", "another"},
                                                  {"../up.txt", "odd"},         {"empty/", ""}};
        const std::map<QString, std::string> others(files.begin(), files.end());
        files.insert({{"m/movie.json", json}, {"m/Old.png", "old"}});
        QVERIFY(storage::writeZip(path, files));
        QVERIFY(storage::saveMovie(movieOfFiles({{"media/mine.png", "the member's"}}), path));
        const auto zip = storage::openZip(path);
        QCOMPARE(*(*zip)->readAllBut({"movie.json", "media/mine-2.png"}), others);
        QCOMPARE(*(*zip)->read("media/mine-2.png", 100), "the member's");
    }

    void whatCannotBeReadIsNotOverwritten()
    {
        const tests::Scratch folder;
        const auto zipOf = [&](const QString& name, std::string_view text) {
            std::ignore = storage::writeZip(folder.filePath("made"), {{name, text}});
            return folder.get("made");
        };
        const QByteArray newer = R"({"format": "footlight", "version": 99})";
        for (const QByteArray& bytes :
             {zipOf("movie.json", newer.toStdString()), zipOf("movie.json", "{"), zipOf("notes.txt", "mine"),
              zipOf("movie.json", "{}").chopped(9), QByteArray("a letter")}) {
            QVERIFY(!storage::saveMovie({}, folder.put("a.footlight", bytes)));
            QCOMPARE(folder.get("a.footlight"), bytes);
        }
        QVERIFY(QString::fromStdString(storage::saveMovie({}, folder.put("m/movie.json", newer)).error().message)
                    .contains("version 99"));
        QCOMPARE(folder.get("m/movie.json"), newer);
        QVERIFY(storage::saveMovie({}, folder.put("empty.footlight", {})));
    }

    void aStrandedFileThatTheUserHasChangedStays()
    {
        const tests::Scratch folder;
        storage::FolderTree tree(folder.path());
        const storage::Staging killed(tree);
        const QStringList paths{"media/a.png", "media/b.png"};
        for (const QString& path : paths)
            QVERIFY(killed.write(path, "the save's"));
        QVERIFY(killed.noteAtRisk(paths, {}));
        for (const QString& path : paths)
            QVERIFY(killed.deliver(path));
        folder.put("media/b.png", "painted over");
        folder.put("movie.json.backup", "mine");
        QVERIFY(storage::saveMovie({}, folder.path()));
        QCOMPARE(filesIn(folder.path()).join(' '), "media/b.png movie.json movie.json.backup");
    }

    void aFolderThatCannotBeMadeGivesTheCause()
    {
        const tests::Scratch folder;
        const std::string failure = storage::saveMovie({}, folder.put("plain", {}) + "/movie").error().message;
        QVERIFY2(failure.ends_with(std::make_error_code(std::errc::not_a_directory).message()), failure.c_str());
    }

    void aSaveCutShortBetweenItsStepsIsFinishedByTheNext()
    {
        const tests::Scratch folder;
        folder.put("media/a.png", "old");
        folder.put(".footlight-saving-1/media/a.png", "new");
        folder.put("movie.json", R"({"format": "footlight", "version": 1,)"
                                 R"("casts": [{"members": [{"file": ".footlight-saving-1/media/a.png"}]}]})");
        const movie::Movie movie = *storage::loadMovie(folder.path());
        QCOMPARE(movie, movieOfFiles({{"media/a.png", "new"}}));
        QVERIFY(storage::saveMovie(movie, folder.path()));
        QCOMPARE(filesIn(folder.path()).join(' '), "media/a.png movie.json");
        QCOMPARE(folder.get("media/a.png"), "new");
    }

    void aFullDiskLeavesTheOldMovie_data() { bothForms(); }
    void aFullDiskLeavesTheOldMovie()
    {
#ifdef Q_OS_UNIX
        QFETCH(QString, name);
        const tests::Scratch folder;
        const movie::Movie old = movieOfFiles({{"media/a.png", "a"}, {"media/b.png", "b"}});
        QVERIFY(storage::saveMovie(old, folder.filePath(name)));
        const QStringList before = filesIn(folder.path());
        const Result<void> saved = [&] {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{2000, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            return storage::saveMovie(movieOfFiles({{"media/a.png", "A"},
                                                    { "media/b.png",
                                                      std::string(3000, 'B') }}),
                                      folder.filePath(name));
        }();
        QVERIFY2(saved.error().message.ends_with(qt_error_string(EFBIG).toStdString()), saved.error().message.c_str());
        QCOMPARE(*storage::loadMovie(folder.filePath(name)), old);
        QCOMPARE(filesIn(folder.path()), before);
#else
        QSKIP("A full disk is simulated with a POSIX limit on file size.");
#endif
    }
};

FOOTLIGHT_TEST(SaveTest)
#include "SaveTest.moc"

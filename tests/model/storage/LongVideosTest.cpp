#include "model/storage/LongVideos.h"
#include "model/storage/MovieFile.h"
#include "model/storage/Recovery.h"
#include "model/storage/Zip.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <filesystem>

namespace footlight::tests {

class LongVideosTest : public QObject {
    Q_OBJECT

    static constexpr qint64 length = storage::maxHeldVideoBytes + 1;

    static movie::Movie movieWith(const movie::File& file)
    {
        return *movie::Movie().withMember(
            {.id = {1}, .slot = {1, 1}, .name = "Tour", .content = movie::Video{.file = file, .frameCount = 9}});
    }

    /// Mostly a hole, which takes no room on the disk.
    static void writeLong(const QString& path, qint64 size = length)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("DKIF") == 4 && file.resize(size));
    }

    static movie::Movie imported()
    {
        const QString path = *storage::newVideoPath();
        writeLong(path);
        return movieWith(*storage::takeNewVideo(path, "Tour"));
    }

    static movie::File fileIn(const Result<movie::Movie>& movie) { return *movie->memberAt({1, 1})->mediaFile(); }
    static bool isWhole(const movie::File& file)
    {
        return !file.bytes && file.size() == length && file.read(0, 4) == "DKIF";
    }
    static QString besideName(const movie::Movie& movie)
    {
        return "Footlight Videos/" + storage::longVideoName(fileIn(movie));
    }

private slots:
    void itLiesBesideTheFileAndIsWrittenOnce()
    {
        const Scratch folder;
        QString name;
        {
            const movie::Movie movie = imported();
            name = besideName(movie);
            QVERIFY(storage::saveMovie(movie, folder.filePath("a.footlight")));
            QVERIFY(storage::saveMovie(movie, folder.filePath("b.footlight")));
        }
        QCOMPARE(std::filesystem::hard_link_count(folder.filePath(name).toStdString()), 1U);
        QCOMPARE(QDir(folder.filePath("Footlight Videos")).count(), 3U);
        QVERIFY(folder.get("a.footlight").size() < 2000);
        QVERIFY(storage::saveMovie({}, folder.filePath("a.footlight")));
        QVERIFY(QFile::rename(folder.filePath("b.footlight"), folder.filePath("c.footlight")));
        const auto loaded = storage::loadMovie(folder.filePath("c.footlight"));
        QVERIFY(isWhole(fileIn(loaded)));
        const auto refuseToCopy = [](double) { return false; };
        QVERIFY(storage::saveMovieWithProgress(*loaded, folder.filePath("c.footlight"), refuseToCopy));
    }

    void undoBringsBackOneThatAFolderHasLost()
    {
        const Scratch folder;
        const QString path = folder.filePath("movie");
        QVERIFY(storage::saveMovie(imported(), path));
        const movie::Movie loaded = *storage::loadMovie(path);
        QVERIFY(storage::saveMovie({}, path));
        QVERIFY(!QFile::exists(path + "/media"));
        QCOMPARE(storage::saveMovieWithProgress(loaded, path, [](double done) { return done < 0.5; }).error().kind,
                 Error::Kind::Cancelled);
        QVERIFY(storage::loadMovie(path)->members().empty());
        QVERIFY(storage::saveMovie(loaded, path));
        QVERIFY(isWhole(fileIn(storage::loadMovie(path))));
    }

    void aMissingOneSurvivesASaveAndAShortOneIsMended()
    {
        const Scratch folder;
        const QString path = folder.filePath("a.footlight");
        const movie::Movie movie = imported();
        QVERIFY(storage::saveMovie(movie, path));
        QVERIFY(QFile::remove(folder.filePath(besideName(movie))));
        const auto lacking = storage::loadMovie(path);
        QVERIFY(fileIn(lacking).isMissing());
        QVERIFY(storage::saveMovie(*lacking, path));
        folder.put(besideName(movie), "DKIF");
        const auto cut = storage::loadMovie(path);
        QCOMPARE(fileIn(cut).size(), 4);
        QVERIFY(storage::saveMovie(movie, path));
        QVERIFY(storage::saveMovie(*cut, path));
        QVERIFY(isWhole(fileIn(storage::loadMovie(path))));
    }

    void limitsDoNotRefuseIt()
    {
        const Scratch folder;
        const std::string name = "media/Epic-0123456789abcdef0123.ivf";
        writeLong(folder.filePath("epic"), qint64{3} << 30);
        const movie::Movie movie = movieWith(storage::videoAt(folder.filePath("epic"), name));
        for (const char* place : {"a.footlight", "folder"}) {
            QVERIFY(storage::saveMovie(movie, folder.filePath(place)));
            QCOMPARE(fileIn(storage::loadMovie(folder.filePath(place))).size(), qint64{3} << 30);
        }
    }

    void aRecoveryCopyKeepsIt()
    {
        const Scratch folder;
        const storage::RecoveryCopy copy(folder.filePath("copy"));
        QVERIFY(copy.write(imported(), "Tour", {}));
        const auto recovered = copy.read();
        copy.discard();
        QVERIFY(isWhole(fileIn(recovered)));
    }

    void itReachesNothingElse()
    {
        const Scratch folder;
        const movie::Movie movie = imported();
        const QString path = folder.filePath("a.footlight");
        const QString video = folder.filePath(besideName(movie));
        QVERIFY(storage::saveMovie(movie, path));
        QVERIFY(QFile::rename(folder.filePath("Footlight Videos"), folder.filePath("private")));
        QVERIFY(QFile::link("private", folder.filePath("Footlight Videos")));
        QVERIFY(fileIn(storage::loadMovie(path)).isMissing());
        QVERIFY(!storage::saveMovie(movie, path));

        QVERIFY(QFile::remove(folder.filePath("Footlight Videos")));
        folder.put("Footlight Videos/notes.ivf", "DKIF");
        QVERIFY(QFile::link(folder.put("secret", "DKIF"), video));
        QVERIFY(fileIn(storage::loadMovie(path)).isMissing());
        QVERIFY(!storage::saveMovie(movie, path));
        QCOMPARE(folder.get("secret"), "DKIF");
        QVERIFY(storage::videoBeside(path, "media/notes.ivf").isMissing());
        QVERIFY(storage::videoAt(folder.put("letter", "Dear"), "media/a.ivf").isMissing());
    }

    void itCanBeZippedInPieces()
    {
        const Scratch folder;
        const std::map<QString, movie::File> files{{"movie.json", movie::File::of({}, "{}")},
                                                   {"a.ivf", fileIn(imported())}};
        const QString path = folder.filePath("site.zip");
        QCOMPARE(storage::writeZipOfFiles(path, files, [](double done) { return done < 0.2; }).error().kind,
                 Error::Kind::Cancelled);
        QVERIFY(!QFile::exists(path));
        QVERIFY(storage::writeZipOfFiles(path, files));
        QVERIFY(*(*storage::openZip(path))->read("a.ivf", length) == files.at("a.ivf").read(0, length));
    }
};

FOOTLIGHT_TEST(LongVideosTest)

} // namespace footlight::tests

#include "LongVideosTest.moc"

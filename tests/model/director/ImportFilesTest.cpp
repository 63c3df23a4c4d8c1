#include "model/director/Container.h"
#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "model/storage/MovieFile.h"
#include "tests/model/director/ChunkWriter.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <random>

namespace footlight::tests {

/// Whole files: what is opened, what is refused, and what is found beside them.
class ImportFilesTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const std::string& bytes)
    {
        return QString::fromStdString(director::importBytes(bytes).error().message);
    }

    static QString put(const Scratch& folder, const QString& name, const DirectorFile& file)
    {
        return folder.put(name, QByteArray::fromStdString(file.bytes()));
    }

    static QStringList outputOf(const QString& path, int frames)
    {
        media::MediaCache media;
        runtime::Simulation simulation(director::importFile(path)->movie, media,
                                       {.openMovie = std::bind_front(director::openSiblingMovie, path)});
        simulation.play(frames);
        QStringList lines;
        for (const std::string& line : simulation.output())
            lines.append(QString::fromStdString(line));
        for (const Diagnostic& error : simulation.errors())
            lines.append(QString::fromStdString(error.message));
        return lines;
    }

private slots:
    void everyVersionReadsAlikeInAnyWrapper_data()
    {
        QTest::addColumn<int>("version");
        for (const int version : {4, 5, 6, 7, 8, 10, 11})
            QTest::addRow("Director %d", version) << version;
    }

    void everyVersionReadsAlikeInAnyWrapper()
    {
        QFETCH(int, version);
        DirectorFile file = variedFile(version);
        file.members()[4].script.clear();
        const movie::Movie movie = file.import().movie;
        QCOMPARE(movie.settings().stageSize, (Size{320, 240}));
        QCOMPARE(movie.settings().tempo, 15);
        QCOMPARE(movie.score().markerNamed("End")->frame, 4);
        QCOMPARE(movie.members().size(), 8U);
        QCOMPARE(movie.score().spanAt(1, 3)->poseAt(3, {}).loc, (Point{30, 50}));

        file.isLittleEndian = true;
        QVERIFY(file.import().movie == movie);
        for (const bool isLittleEndian : {false, true}) {
            DirectorFile other = file;
            other.isLittleEndian = isLittleEndian;
            QVERIFY(director::importBytes(projectorOf({{"a.dir", other}}))->movie == movie);
            other.isCompressed = true;
            QVERIFY(other.import().movie == movie);
            QVERIFY(director::importBytes(projectorOf({{"a.dcr", other}}))->movie == movie);
        }
        const std::string macBinary = Bytes().put(1, "\4name").u8(127, 0) + file.bytes() + std::string(99, '\0');
        const Scratch folder;
        const QString path = folder.put("no extension", QByteArray::fromStdString(macBinary));
        QVERIFY(director::isDirectorFile(path));
        QVERIFY(director::importFile(path)->movie == movie);

        QVERIFY(storage::saveMovie(movie, folder.filePath("saved")));
        QVERIFY(storage::saveMovie(*storage::loadMovie(folder.filePath("saved")), folder.filePath("again")));
        QCOMPARE(folder.get("again/movie.json"), folder.get("saved/movie.json"));
    }

    void refusesWithTheReason()
    {
        DirectorFile file = variedFile(6);
        QVERIFY(refusalOf(Bytes(file.bytes()).put(8, "FGDM")).contains("its map of chunks cannot be found"));
        QVERIFY(refusalOf("RIFX").startsWith("it is cut short"));
        QCOMPARE(refusalOf("GIF89a"), "it is not a Director file");
        QCOMPARE(director::importBytes(file.bytes(), {}, {"Klingon"}).error().message,
                 "there is no encoding named “Klingon”");
        file.config.u16(36, 0x404);
        QVERIFY(refusalOf(file.bytes()).startsWith("it is from Director 3"));
    }

    void aFileThatIsCutAnywhereSaysSo()
    {
        DirectorFile file = variedFile(7);
        for (const bool isCompressed : {false, true}) {
            file.isCompressed = isCompressed;
            const std::string whole = file.bytes();
            for (std::size_t size = 4; size + 1 < whole.size(); ++size)
                QVERIFY2(refusalOf(whole.substr(0, size)).startsWith("it is cut short"),
                         qPrintable(QString::number(size)));
        }
    }

    void whateverSurvivesCorruptionCanBeSavedAndOpened()
    {
        const Scratch folder;
        std::mt19937 random(7);
        int survivors = 0;
        for (int round = 0; round < 400; ++round) {
            std::string bytes = variedFile(4 + round % 4).bytes();
            for (int hit = 0; hit < 6; ++hit)
                bytes[random() % bytes.size()] = static_cast<char>(random() % 2 == 0 ? 255 : random());
            const Result<director::Imported> imported = director::importBytes(bytes);
            QVERIFY(imported || !imported.error().message.empty());
            if (!imported || ++survivors % 4 != 0)
                continue;
            const Result<void> saved = storage::saveMovie(imported->movie, folder.filePath("m.footlight"));
            QCOMPARE(saved.error().message + storage::loadMovie(folder.filePath("m.footlight")).error().message, "");
        }
        QVERIFY(survivors > 100);
    }

    void twinScriptsAreSavedAsTwoFiles()
    {
        DirectorFile file(7);
        file.members()[1] = file.members()[2] = storedScript("Twin", "on mouseUp\rbeep\rend");
        const Scratch folder;
        QVERIFY(storage::saveMovie(file.import().movie, folder.filePath("saved")));
        QCOMPARE(QDir(folder.filePath("saved/scripts")).entryList(QDir::Files),
                 (QStringList{"Twin 1-2.ls", "Twin.ls"}));
    }

    void canBeCancelled()
    {
        std::vector<double> steps;
        variedFile(7).import({.onProgress = [&](double done) { return steps.emplace_back(done) <= 1; }});
        QVERIFY(std::ranges::is_sorted(steps));
        QCOMPARE(steps.back(), 1.0);
        const auto cancelled
            = director::importBytes(variedFile(7).bytes(), {}, {.onProgress = [](double done) { return done < 0.5; }});
        QCOMPARE(cancelled.error().message, "it was cancelled");
    }

    void findsLinkedCastsInAnyLetterCase()
    {
        DirectorFile art(7);
        art.isCast = true;
        art.members() = {{5, storedShape({9, 9})}};
        DirectorFile file(7);
        file.casts = {{},
                      {"Art", "C:\\Work\\ART.CST"},
                      {"Gone", "Disk:Work:gone.cst"},
                      {"More", "", {{2, storedScript("", "on startMovie\rput castLib(2).fileName\rend", 3)}}}};
        file.score.set(1, {{2, 5}});
        file.score.endFrames();
        const Scratch folder;
        put(folder, "Art.cst", art);
        const QString path = put(folder, "main.dir", file);
        const director::Imported imported = *director::importFile(path);
        QCOMPARE(imported.movie.member(imported.movie.score().spanAt(1, 1)->memberAt(1))->slot, (Slot{2, 5}));
        QCOMPARE(reportOf(imported), "missing: cast “Gone”: its file, “gone.cst”, is not beside the movie");
        QCOMPARE(outputOf(path, 1), QStringList{"-- \"ART.CST\""});
    }

    void findsALinkedCastUnderAnyOfItsExtensions()
    {
        DirectorFile art(7);
        art.isCast = art.isCompressed = true;
        art.members() = {{5, storedShape({9, 9})}};
        DirectorFile file(7);
        file.casts = {{}, {"Art", "C:\\Work\\art.cst"}};
        for (const char* name : {"art.cct", "ART.CXT", "art"}) {
            const Scratch folder;
            put(folder, name, art);
            QVERIFY2(director::importFile(put(folder, "main.dcr", file))->movie.memberAt({2, 5}), name);
        }
    }

    void aProjectorUsesTheCastsAndMoviesPackedIntoIt()
    {
        DirectorFile art(7);
        art.isCast = true;
        art.members() = {{1, storedScript("", "on greet\rput 1\rend", 3)}};
        DirectorFile first(7);
        first.casts = {{"Internal", "", {{1, storedScript("", "on exitFrame\rgreet\rgo to movie \"two\"\rend", 3)}}},
                       {"Art", "C:\\Work\\art.cst"}};
        DirectorFile second(7);
        second.members() = {{1, storedScript("", "on startMovie\rput 2\rend", 3)}};
        const std::string program
            = projectorOf({{"C:\\Work\\one.dir", first}, {"C:\\Work\\Two.dir", second}, {"C:\\Work\\Art.cxt", art}});
        const Scratch folder;
        QCOMPARE(outputOf(folder.put("game.exe", QByteArray::fromStdString(program)), 2),
                 (QStringList{"-- 1", "-- 2"}));
        QVERIFY(refusalOf(projectorOf({})).startsWith("it is a projector with no movie inside"));
        QCOMPARE(refusalOf("MZ" + std::string(500, 'x')), "it is not a Director file");
    }

    void aChunkThatClaimsToInflatePastTheLimitIsRefusedUnread()
    {
        ChunkWriter writer(false);
        writer.add("DRCF", std::string(1000, 'x'), director::Container::movieOwner);
        writer.extraClaimed = director::maxInflatedChunk;
        QVERIFY(refusalOf(writer.compressed("FGDM")).endsWith("it inflates to more than the limit of 256 MB"));
    }

    void linksReachOnlyMediaInsideTheMoviesFolder()
    {
        const Scratch folder;
        const QByteArray picture = "P1 1 1 1\n";
        folder.put("secret.pbm", picture);
        folder.put("movie/Pics/a.PPM", "P3 1 1 255 1 2 3\n");
        folder.put("movie/diary.txt", "dear diary");
        QVERIFY(QFile::link(folder.filePath("secret.pbm"), folder.filePath("movie/link.pbm")));
        DirectorFile file(7);
        int number = 0;
        for (const auto& [place, name] :
             {std::pair("D:\\Old\\pics", "A.ppm"), {"..", "secret.pbm"}, {"", "link.pbm"}, {"", "diary.txt"}}) {
            StoredMember& member = file.members()[++number] = storedBitmap({1, 1}, 8, "");
            member.flags = 1;
            member.folder = place;
            member.fileName = name;
        }
        const director::Imported imported = *director::importFile(put(folder, "movie/main.dir", file));
        for (const movie::Member* member : imported.movie.members())
            QCOMPARE(member->as<movie::Bitmap>()->file.bytes != nullptr, member->slot.number == 1);
        QCOMPARE(imported.notes.size(), 3U);
    }

    void aLinkedFileMayHaveTheNameThatItsFolderEndsIn()
    {
        const Scratch folder;
        folder.put("Logo", "P3 1 1 255 1 2 3\n");
        DirectorFile file(7);
        int number = 0;
        for (const char* place : {"Disk:Company Logo", "Disk:Art:Logo", "Logo"}) {
            StoredMember& member = file.members()[++number] = storedBitmap({1, 1}, 8, "");
            member.flags = 1;
            member.folder = place;
            member.fileName = "Logo";
        }
        const director::Imported imported = *director::importFile(put(folder, "main.dir", file));
        QCOMPARE(reportOf(imported), "");
        for (number = 1; number <= 3; ++number)
            QCOMPARE(imported.movie.memberAt({1, number})->as<movie::Bitmap>()->file.contents(), "P3 1 1 255 1 2 3\n");
    }

    void anOldMovieUsesTheSharedCastAndGoesToItsNeighbors()
    {
        DirectorFile shared(4);
        shared.members() = {{500, storedScript("Helpers", "on greet\rput the name of cast 501\rend", 3)},
                            {501, storedShape({5, 5})}};
        shared.members()[501].name = "Shared Box";
        DirectorFile first(4);
        first.members() = {{1, storedScript("", "on exitFrame\rgreet\rgo to movie \"C:\\OLD\\SECOND.DIR\"\rend", 3)}};
        first.score.set(1, {{1, 501}});
        first.score.endFrames();
        DirectorFile second(4);
        second.members() = {{1, storedScript("", "on startMovie\rput 2\rend", 3)}};
        const Scratch folder;
        put(folder, "shared.dir", shared);
        put(folder, "Second", second);
        const QString path = put(folder, "first.dir", first);
        const movie::Movie movie = director::importFile(path)->movie;
        QCOMPARE(movie.member(movie.score().spanAt(1, 1)->memberAt(1))->name, "Shared Box");
        QCOMPARE(outputOf(path, 2), (QStringList{"-- \"Shared Box\"", "-- 2"}));
    }
};

FOOTLIGHT_TEST(ImportFilesTest)

} // namespace footlight::tests

#include "ImportFilesTest.moc"

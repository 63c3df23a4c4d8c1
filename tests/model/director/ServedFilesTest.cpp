#include "model/director/Import.h"
#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "model/storage/MovieFile.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QTest>

namespace footlight::tests {

/// What scripts read from beside their movie.
class ServedFilesTest : public QObject {
    Q_OBJECT

    static QString printedBy(const movie::Movie& movie, const QString& path)
    {
        media::MediaCache media;
        runtime::Simulation simulation(movie, media, {.openMovie = std::bind_front(director::openSiblingMovie, path)});
        simulation.play(1);
        QStringList lines;
        for (const std::string& line : simulation.output())
            lines.append(QString::fromStdString(line).mid(3));
        for (const Diagnostic& error : simulation.errors())
            lines.append(QString::fromStdString(error.message));
        return lines.join('|');
    }

    /// It has a shape named "box" in its second cast.
    static movie::Movie starting(const QString& lines)
    {
        movie::Settings settings;
        settings.casts.push_back({.name = "Extra"});
        const movie::File source = movie::File::of("main.ls", "on startMovie\n" + lines.toStdString() + "\nend");
        return *movie::Movie()
                    .withSettings(settings)
                    ->withMember({.id = {1},
                                  .slot = {1, 1},
                                  .content = movie::Script{movie::ScriptType::Movie},
                                  .script = source})
                    ->withMember({.id = {2}, .slot = {2, 1}, .name = "box", .content = movie::Shape{}});
    }

private slots:
    void textsAndPicturesAreServed()
    {
        const Scratch folder;
        const QString text = folder.put("Level.TXT", "\xef\xbb\xbfone\r\ntwo");
        QImage picture(7, 3, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(QFileInfo(text).path() + "/ad.png"));
        const movie::Movie movie
            = starting("put netTextResult(getNetText(\"http://a.example/b/level.txt?c\")).line[2]\n"
                       "member(\"box\").fileName = \"ads:ad.png\"\n"
                       "put member(\"box\").width\n");
        QCOMPARE(printedBy(movie, folder.put("game.dcr", "")), "\"two\"|7");
    }

    void nothingElseIsServed()
    {
        const Scratch folder;
        const QString outside = folder.put("outside.txt", "private");
        const QString path = folder.put("game/game.dcr", "");
        folder.put("game/keys.pem", "private");
        QVERIFY(QFile::link(outside, QFileInfo(path).path() + "/link.txt"));
        for (const QString& address :
             QStringList{"../outside.txt", outside, "file://" + outside, "link.txt", "keys.pem", ""})
            QCOMPARE(printedBy(starting("put netError(getNetText(\"" + address + "\"))"), path), "4146");
    }

    void aCastIsFoundUnderAnyExtension()
    {
        for (const char* name : {"art.cst", "ART.CXT", "art.cct", "art"}) {
            const Scratch folder;
            DirectorFile cast(8);
            cast.members() = {{1, storedBitmap({2, 1}, 8, bytesOf({1, 0}))}};
            folder.put(name, QByteArray::fromStdString(cast.bytes()));
            const movie::Movie movie = starting("castLib(2).fileName = the moviePath & \"art.cct\"\n"
                                                "put [member(1, 2).type, member(1, 2).width]\n");
            QCOMPARE(printedBy(movie, folder.put("game.dcr", "")), "[#bitmap, 2]");
        }
    }

    void aLinkedCastComesBackWithoutItsFile()
    {
        const movie::Movie movie = starting("castLib(2).fileName = \"empty.cst\"\n"
                                            "put member(1, 2).type\n"
                                            "castLib(2).fileName = \"extra.cct\"\n"
                                            "put member(\"box\", 2).type\n");
        movie::Settings settings = movie.settings();
        settings.casts[1].link = "Extra.cst";
        const Scratch folder;
        folder.put("empty.cct", QByteArray::fromStdString(DirectorFile(8).bytes()));
        QCOMPARE(printedBy(*movie.withSettings(settings), folder.put("game.dcr", "")), "#empty|#shape");
    }

    void textVariablesAreThePagesParameters()
    {
        const movie::Movie movie = starting("clearGlobals\n"
                                            "put [externalParamValue(\"SW1\"), externalParamName(1), "
                                            "externalParamValue(\"sw2\"), externalParamCount()]\n");
        movie::Settings settings = movie.settings();
        settings.variables
            = {{.name = "coins"},
               {.name = "sw1", .kind = movie::Variable::Kind::Text, .initial = Literal{std::string("easy")}}};
        QCOMPARE(printedBy(*movie.withSettings(settings), {}), "[\"easy\", \"sw1\", <Void>, 1]");
    }
};

FOOTLIGHT_TEST(ServedFilesTest)

} // namespace footlight::tests

#include "ServedFilesTest.moc"

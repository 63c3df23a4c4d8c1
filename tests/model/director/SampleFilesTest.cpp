#include "model/director/Import.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/model/director/Samples.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace footlight::tests {

class SampleFilesTest : public QObject {
    Q_OBJECT

    QStringList m_files;

    /// Director cuts the white margin off a picture as it imports it.
    static Pixels trimmed(const QImage& image)
    {
        QRect used;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                used |= image.pixelColor(x, y) == Qt::white ? QRect() : QRect(x, y, 1, 1);
        }
        return media::fromQt(image.copy(used));
    }

    /// The movies that test Director 4 ask an XObject to work the mouse. This stands in for the script that does so.
    static Result<movie::Movie> withHarness(const Result<movie::Movie>& movie)
    {
        if (!movie)
            return movie;
        movie::Member harness = *movie->memberAt({2, 500});
        harness.script = movie::File::of({}, "global gCount\n"
                                             "on UTBeginTest\n gCount = 0\n"
                                             "on UTLog\non UTScreenshot\n"
                                             "on UTMoveMouse x, y\n put [#move, x, y]\n"
                                             "on UTLeftMouseDown\n put #down\n"
                                             "on UTLeftMouseUp\n put #up\n"
                                             "on UTAssertTrue isSo, what\n UTAssertEqual TRUE, isSo, what\n"
                                             "on UTAssertEqual a, b, what\n gCount = gCount + 1\n"
                                             " if a <> b then put [what, a, b]\n"
                                             "on UTEndTest total\n"
                                             " if not voidP(total) then UTAssertEqual total, gCount, #total\n"
                                             " put #done\n halt\n");
        return movie->withMember(harness);
    }

private slots:
    void initTestCase()
    {
        m_files = directorSamples();
        if (m_files.isEmpty())
            QSKIP("There are no Director files in FOOTLIGHT_DIRECTOR_SAMPLES");
    }

    void noneIsTakenForDamaged()
    {
        for (const QString& path : std::as_const(m_files)) {
            const Result<director::Imported> imported = director::importFile(path);
            QVERIFY2(imported, qPrintable(path + ": " + imported.error().message.c_str()));
            for (const director::Note& note : imported->notes)
                QVERIFY2(note.kind != director::Note::Kind::Damaged, qPrintable(path + ": " + toString(note).c_str()));
        }
    }

    void eventsComeInDirector4sOrder_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : m_files.filter(QRegularExpression("/T_[A-Z]{4}\\d\\d.DIR$")))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }

    void eventsComeInDirector4sOrder()
    {
        QFETCH(QString, path);
        using enum runtime::InputEvent::Kind;
        QStringList said;
        std::optional<runtime::Simulation> simulation;
        const auto hear = [&](std::string_view words) {
            const QString line = QString::fromUtf8(QByteArrayView(words)).mid(3);
            const QStringList parts = line.chopped(1).split(", ");
            if (line.startsWith("[#move"))
                simulation->schedule({{{0, {.kind = Move, .point = {parts[1].toInt(), parts[2].toInt()}}}}});
            else if (line == "#down" || line == "#up")
                simulation->schedule({{{0, {.kind = line == "#up" ? Up : Down}}}});
            else if (!line.startsWith("<offspring")) // One movie shows an object that it has made.
                said.append(line);
        };
        const auto open = [&](const std::string& name) { return withHarness(director::openSiblingMovie(path, name)); };
        media::MediaCache media;
        simulation.emplace(*withHarness(director::importFile(path)->movie), media,
                           runtime::SimulationOptions{.onPrint = hear, .openMovie = open});
        simulation->play(60);
        for (const Diagnostic& error : simulation->errors())
            said.append(toString(error).c_str());
        QEXPECT_FAIL("T_EVNT18", "It reads a name that it never sets, and counts on 11 assertions where it makes 9",
                     Continue);
        QEXPECT_FAIL("T_PLAY01", "The handler that played another movie goes on once it is back, not before", Continue);
        QCOMPARE(said.join("; "), "#done");
    }

    void mediaMatchTheFilesThatTheyWereMadeFrom()
    {
        media::MediaCache media;
        int compared = 0;
        for (const QString& path : std::as_const(m_files)) {
            const QString picture = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + ".bmp");
            const QString sound = QFileInfo(path).dir().filePath("sound.wav");
            if (!QFile::exists(picture) && !QFile::exists(sound))
                continue;
            const movie::Movie movie = director::importFile(path)->movie;
            for (const movie::Member* member : movie.members()) {
                if (member->as<movie::Bitmap>()) {
                    ++compared;
                    QVERIFY2(*media.pixels(*member) == trimmed(QImage(picture)), qPrintable(path));
                } else if (member->as<movie::Sound>()) {
                    ++compared;
                    const movie::Member original{.content
                                                 = movie::Sound{movie::File::of({}, contentsOf(sound).toStdString())}};
                    QVERIFY2(media.samples(*member)->frames(0, SIZE_MAX)
                                 == media.samples(original)->frames(0, SIZE_MAX),
                             qPrintable(path));
                }
            }
        }
        if (compared == 0)
            QSKIP("None of the samples has the picture or sound that it was made from beside it.");
    }
};

FOOTLIGHT_TEST(SampleFilesTest)

} // namespace footlight::tests

#include "SampleFilesTest.moc"

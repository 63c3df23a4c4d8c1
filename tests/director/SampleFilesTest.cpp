#include "model/director/Import.h"
#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTest>

namespace footlight::tests {

/// Real files, which belong to their authors and so are not in the project. FOOTLIGHT_DIRECTOR_SAMPLES names their
/// folder.
class SampleFilesTest : public QObject {
    Q_OBJECT

    QStringList m_files;

private slots:
    void initTestCase()
    {
        const QString folder
            = qEnvironmentVariable("FOOTLIGHT_DIRECTOR_SAMPLES", FOOTLIGHT_SOURCE_DIR "/../shared/cases/director");
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QString path = files.next(); director::isDirectorFile(path))
                m_files.append(path);
        }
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

    void mediaMatchTheFilesThatTheyWereMadeFrom()
    {
        media::MediaCache media;
        for (const QString& path : std::as_const(m_files)) {
            const QString picture = QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + ".bmp");
            const QString sound = QFileInfo(path).dir().filePath("sound.wav");
            if (!QFile::exists(picture) && !QFile::exists(sound))
                continue;
            const movie::Movie movie = director::importFile(path)->movie;
            for (const movie::Member* member : movie.members()) {
                if (member->as<movie::Bitmap>()) {
                    QVERIFY2(*media.pixels(*member) == media::fromQt(QImage(picture)), qPrintable(path));
                } else if (member->as<movie::Sound>()) {
                    const movie::Member original{.content
                                                 = movie::Sound{movie::File::of({}, contentsOf(sound).toStdString())}};
                    QVERIFY2(media.samples(*member)->data == media.samples(original)->data, qPrintable(path));
                }
            }
        }
    }
};

FOOTLIGHT_TEST(SampleFilesTest)

} // namespace footlight::tests

#include "SampleFilesTest.moc"

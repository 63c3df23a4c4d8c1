#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/SoundFile.h"
#include "model/media/Thumbnail.h"
#include "model/runtime/checks/Check.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/common/Progress.h"

#include <QApplication>
#include <QBuffer>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <sndfile.h>

#include <cmath>

using namespace footlight;

class FormatsTest : public QObject {
    Q_OBJECT

    /// Red on the left and blue on the right.
    static QByteArray flag(const char* format)
    {
        QImage image(32, 16, QImage::Format_RGB32);
        for (int index = 0; index < 32 * 16; ++index)
            image.setPixel(index % 32, index / 32, index % 32 < 16 ? 0xffff0000 : 0xff0000ff);
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return buffer.data();
    }

    /// One pixel that is red for 100 ms, green for 300 ms, and blue for no time at all.
    static QByteArray blinkingGif()
    {
        const auto frame = [](const char* delay, const char* pixel) {
            return QByteArray("21f90400") + delay + "0000 2c000000000100010000 0202" + pixel + "0100";
        };
        return "GIF89a" + QByteArray::fromHex("01000100810000 ff0000 00ff00 0000ff 000000 21ff0b") + "NETSCAPE2.0"
               + QByteArray::fromHex("0301000000" + frame("0a00", "44") + frame("1e00", "4c") + frame("0000", "54")
                                     + "3b");
    }

    tests::Scratch m_folder;
    media::MediaCache m_media;

private slots:
    void picturesAreKnownByContent()
    {
        const QByteArray svg = "<svg width='32' height='16'><rect width='16' height='16' fill='red'/></svg>";
        for (const QByteArray& bytes : {flag("png"), flag("jpeg"), flag("bmp"), flag("webp"), flag("tiff"), svg}) {
            const QString path = m_folder.put("picture.mp3", bytes);
            QCOMPARE(media::likelyType(path), MemberType::Bitmap);
            const auto pixels = m_media.pixels(*media::importFile(path));
            QCOMPARE(pixels->size, (Size{32, 16}));
            QVERIFY(qRed(pixels->at(4, 8)) > 240 && qBlue(pixels->at(4, 8)) < 16);
        }
    }

    void aPhotographIsTurnedUpright()
    {
        const QByteArray quarterTurn
            = QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const auto pixels
            = m_media.pixels(*media::importFile(m_folder.put("photo", flag("jpeg").insert(2, quarterTurn))));
        QCOMPARE(pixels->size, (Size{16, 32}));
        QVERIFY(qRed(pixels->at(8, 4)) > 240 && qBlue(pixels->at(8, 28)) > 240);
    }

    void soundsKeepTheirRateAndPitch()
    {
        const std::pair<int, int> kinds[]
            = {{SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 7418},    {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 96'000},
               {SF_FORMAT_AIFF | SF_FORMAT_PCM_24, 22'254}, {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 32'000},
               {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 11'025},  {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 48'000}};
        for (const auto& [format, rate] : kinds) {
            std::vector<float> tone(rate);
            for (int index = 0; index < rate; ++index)
                tone[index] = static_cast<float>(std::sin(index * 6.283185 * 440 / rate) / 2);
            const QString path = m_folder.filePath("sound.png");
            SF_INFO info{.samplerate = rate, .channels = 1, .format = format};
            SNDFILE* file = sf_open(QFile::encodeName(path).constData(), SFM_WRITE, &info);
            QCOMPARE(sf_write_float(file, tone.data(), rate), rate);
            sf_close(file);

            QCOMPARE(media::likelyType(path), MemberType::Sound);
            const auto samples = m_media.samples(*media::importFile(path));
            QCOMPARE(samples->rate, rate);
            int waves = 0;
            const std::vector<float> heard = samples->frames(0, samples->frameCount());
            for (std::size_t index = 1; index < heard.size(); ++index)
                waves += heard[index - 1] < 0.25F && heard[index] >= 0.25F ? 1 : 0;
            QVERIFY2(std::abs(waves - 440) <= 2, QByteArray::number(format, 16) + ": " + QByteArray::number(waves));
            QVERIFY(!media::importFile(path, [] { return true; }));
        }
    }

    void anAnimatedGifIsPlacedAsOneClip()
    {
        tests::TestEditor editor;
        QVERIFY(tests::TestEditor::drop({.files = {m_folder.put("blink", blinkingGif())}}, editor.onStage({50, 50})));
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.movie().members().size(), 4U);
        QCOMPARE(editor.movie().score().spans().size(), 1U);
        const MemberId loop = editor.movie().score().spans().front()->memberAt(1);
        QString colors;
        for (int elapsed = 0; elapsed < 16; ++elapsed) {
            const QRgb pixel = media::thumbnail(editor.movie(), loop, elapsed, m_media, {2, 2}).pixel(1, 1);
            colors += qRed(pixel) > 200 ? u'r' : qGreen(pixel) > 200 ? u'g' : qBlue(pixel) > 200 ? u'b' : u'?';
        }
        QCOMPARE(colors, "rrrgggggggggbbbr");

        const movie::Movie slow = *movie::Movie().withSettings({.tempo = 1});
        const views::DropImport imported
            = views::bringIntoMovie(slow, {.files = {m_folder.filePath("blink")}}, {1, 1}, views::ImportAs::Links);
        QCOMPARE(imported.movie.member(imported.members.at(0))->as<movie::Clip>()->length(), 1);
        QVERIFY(imported.problems.contains("cannot be linked"));
    }

    void aMissingLinkedPictureIsNamedOnImportAndAsAProblem()
    {
        const QString path = m_folder.put("logo.svg", "<svg width='9' height='9'><image href='gone.png'/></svg>");
        const views::DropImport imported = views::bringIntoMovie({}, {.files = {path}});
        QVERIFY(imported.problems.endsWith("logo.svg: the linked picture “gone.png”"));
        QCOMPARE(runtime::checkMovie(imported.movie, &m_media).at(0).message,
                 "“logo” is drawn without the linked picture “gone.png”.");
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        QTimer user;
        connect(&user, &QTimer::timeout, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        });
        user.start(10);
        int begun = 0;
        QVERIFY(!views::workWithProgress("Work", {"a", "b", "c"}, [&](qsizetype index, const views::Advance& advance) {
            ++begun;
            while (index == 1 && advance(0))
                QThread::msleep(1);
        }));
        QCOMPARE(begun, 2);
    }
};

FOOTLIGHT_TEST(FormatsTest)
#include "FormatsTest.moc"

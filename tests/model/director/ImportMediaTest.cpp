#include "model/director/ShockwaveAudio.h"
#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/media/SoundFile.h"
#include "model/storage/MovieFile.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"
#include "tests/support/Videos.h"

#include <QBuffer>
#include <QImage>
#include <QRandomGenerator>
#include <QTest>

#include <bit>

namespace footlight::tests {

class ImportMediaTest : public QObject {
    Q_OBJECT

    using Argb = std::vector<std::uint32_t>;

    media::MediaCache m_media;
    Scratch m_folder;
    QString m_report;

    /// As if it lay in the folder.
    movie::Movie imported(const DirectorFile& file)
    {
        const director::Imported result = *director::importBytes(file.bytes(), m_folder.filePath("movie.dir"));
        m_report = reportOf(result);
        return result.movie;
    }

    movie::Member imported(const StoredMember& member)
    {
        DirectorFile file(7);
        file.members() = {{1, member}};
        return *imported(file).memberAt({1, 1});
    }

    static std::string hex(const char* digits) { return QByteArray::fromHex(digits).toStdString(); }

    static StoredMember storedXtra(const std::string& symbol, const std::string& own)
    {
        return {.type = 15,
                .data = Bytes().u32(0, std::ssize(symbol)) + symbol + Bytes().u32(0, std::ssize(own)) + own};
    }

    /// A second of a tone that rises, with nothing but MPEG frames.
    std::string bareMp3(int rate, int channels)
    {
        const QString arguments = "-f lavfi -i aevalsrc=sin(3000*t*t):d=1:s=%2 -ac %3 -write_xing 0 -id3v2_version 0";
        return contentsOf(filmedWith(m_folder, "bare.mp3", arguments.arg(rate).arg(channels))).toStdString();
    }

    static std::string shockwaveFile(const std::string& frames, int dropped, int kept)
    {
        return Bytes().u32(0, 320).u32(4, 3).u32(16, dropped).u32(20, kept).put(36, "MACR").put(324, frames);
    }

    static Bytes soundResource(const Bytes& header)
    {
        return Bytes().u16(0, 2).u16(4, 1).u16(6, 0x8051).u32(10, 14) + header;
    }

    static StoredMember storedVectorShape()
    {
        const auto color = [](int red) { return Bytes().u32(0, 18).u32(4, red).u32(12, 0); };
        const auto point = [](int x, int y) { return Bytes().u32(0, 8).u32(4, y).u32(8, x); };
        const auto symbol = [](const std::string& name) { return Bytes().u32(0, 2).u32(4, std::ssize(name)) + name; };
        const auto open = [](int type, std::int64_t count) { return Bytes().u32(0, type).u32(4, count); };
        const auto real = [](float value) { return std::bit_cast<std::uint32_t>(value); };
        const std::string vertex = open(10, 1) + open(2, 0x80000000);
        // It is 24 by 12, and registered at its top left.
        const Bytes head
            = Bytes().u32(36, 12).u32(40, 24).u32(128, 1).u32(132, real(2)).u32(136, 2).u32(144, real(100)).u32(160, 1);
        return storedXtra("vectorShape", head + color(1) + color(2) + color(3) + color(4) + open(7, 4) + open(10, 2)
                                             + symbol("vertex") + point(-10, -5) + symbol("handle1") + point(3, 0)
                                             + vertex + point(10, 5) + open(7, 1) + symbol("newCurve") + vertex
                                             + point(0, 0));
    }

    /// Of two pixels, with a clip region, a comment and then these opcodes.
    static std::string pictWith(const char* opcodes)
    {
        return hex("0000 0000 0000 0001 0002 0011 02ff 0001 000a 0000 0000 0001 0002 00a1 0001 0001 ff00")
               + hex(opcodes) + hex("00ff");
    }

    static constexpr const char* directPict
        = "009a 000000ff 8008 0000 0000 0001 0002 0000 0004 00000000 00480000 00480000 0010 0020 0003 0008"
          "00000000 00000000 00000000 0000 0000 0001 0002 0000 0000 0001 0002 0000 07 01ff00 ff00 ffff";

private slots:
    void aJpegIsKeptUnlessItsAlphaHidesSomething()
    {
        QImage kept(2, 1, QImage::Format_RGB32);
        kept.fill(Qt::white);
        QBuffer file;
        QVERIFY(kept.save(&file, "JPEG"));
        StoredMember stored = storedBitmap({2, 1}, 32, "");
        stored.data = Bytes(stored.data).u8(22, 0x10);
        stored.media = {{"ediM", file.data().toStdString()}, {"ALFA", hex("ff00")}};
        QCOMPARE(m_media.pixels(imported(stored))->argb, (Argb{0xffffffff, 0}));
        stored.media["ALFA"] = hex("01ffff");
        QCOMPARE(imported(stored).mediaFile()->contents(), stored.media["ediM"]);
    }

    void theWebPalette()
    {
        const movie::Member member
            = imported(storedBitmap({4, 1}, 8, bytesOf({0, 10 + 35, 10 + 36 + 12 + 3, 225}), -7));
        QCOMPARE(m_report, "");
        QCOMPARE(m_media.pixels(member)->argb, (Argb{0xffffffff, 0xffff0000, 0xffcc9966, 0xff000000}));
    }

    void shockwaveAudioDropsAndKeepsExactly()
    {
        QRandomGenerator random(21);
        for (const auto& [rate, channels] : {std::pair(44100, 2), {22050, 1}, {11025, 2}}) {
            const std::string frames = bareMp3(rate, channels);
            const runtime::Samples whole = *media::openSound(std::make_shared<const std::string>(frames));
            for (const int kept : {1, random.bounded(2, rate / 2), rate - 1500}) {
                const int dropped = random.bounded(1393, 1501);
                const auto trimmed
                    = m_media.samples(imported({.type = 6, .media = {{"ediM", shockwaveFile(frames, dropped, kept)}}}));
                QCOMPARE(trimmed->frameCount(), static_cast<std::size_t>(kept));
                QVERIFY(std::ranges::equal(trimmed->frames(0, kept), whole.frames(dropped, kept),
                                           [](float one, float other) { return std::abs(one - other) < 1e-4; }));
            }
        }
        QCOMPARE(director::trimmedMp3({"not MPEG frames", "sound"}, 1393, 10), "");
    }

    void linkedShockwaveAudio()
    {
        QFile file(m_folder.filePath("Song.swa"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(shockwaveFile(bareMp3(22050, 1), 1393, 5000)));
        file.close();
        QCOMPARE(m_media.samples(imported({.type = 6, .flags = 1, .fileName = "song.swa"}))->frameCount(), 5000U);
        QCOMPARE(m_media.samples(imported(storedXtra("swa", Bytes().put(8, "http://example.com/song.swa").u8(60, 0))))
                     ->frameCount(),
                 5000U);
        QCOMPARE(m_report, "");
    }

    void imaIsPlayedAndMaceIsNamed()
    {
        // Each packet begins with its first level.
        Bytes header = Bytes()
                           .u32(4, 1)
                           .u32(8, 22050 << 16)
                           .u8(20, 0xfe)
                           .u32(22, 2)
                           .put(40, "ima4")
                           .u16(56, -1)
                           .u16(64, 0x4000)
                           .u16(98, 0xc000)
                           .u8(131, 0);
        const auto samples = m_media.samples(imported({.type = 6, .media = {{"snd ", soundResource(header)}}}));
        QCOMPARE(std::pair(samples->rate, samples->frameCount()), std::pair(22050, std::size_t{128}));
        QCOMPARE(samples->frames(63, 2), (std::vector{0.5F, -0.5F}));
        imported({.type = 6, .media = {{"snd ", soundResource(header.put(40, "MAC3"))}}});
        QVERIFY(m_report.contains("MACE"));
    }

    void aWaitForACuePointBecomesADelay()
    {
        DirectorFile file(7);
        const Bytes cues = Bytes().u32(0, 2).u32(4, 900).put(8, "\4Drop").u32(40, 500).put(44, "\2In").u8(75, 0);
        file.members()[1]
            = {.type = 6,
               .media = {{"snd ", soundResource(Bytes().u32(4, 2).u32(8, 8000 << 16).put(22, "ab"))}, {"cupt", cues}}};
        file.score.poke(4, 0, Bytes().slot(0, {1, 1}));
        for (const auto& [code, value] : {std::pair(246, 10), {255, 1}, {0, 0}, {255, -1}, {255, 7}}) {
            file.score.poke(1, 4, Bytes().u16(0, value).u8(2, code));
            file.score.endFrames();
        }
        const movie::Movie movie = imported(file);
        QCOMPARE(movie.memberAt({1, 1})->as<movie::Sound>()->cues.points,
                 (std::vector<movie::CuePoint>{{500, "In"}, {900, "Drop"}}));
        using enum movie::TempoCue::Kind;
        QCOMPARE(movie.score().spanAt(tempoChannel, 2)->tempo, (movie::TempoCue{.kind = Delay, .delay = 400}));
        QCOMPARE(movie.score().spanAt(tempoChannel, 4)->tempo, (movie::TempoCue{.kind = Delay, .delay = 300}));
        QCOMPARE(movie.score().spanAt(tempoChannel, 5)->tempo.kind, WaitForSound1);
    }

    void aVectorShapeKeepsItsPlaceAndStretch()
    {
        DirectorFile file(7);
        file.members()[1] = storedVectorShape();
        file.score.set(1, {.member = {1, 1}, .size = Size{48, 36}, .ink = 36});
        file.score.endFrames();
        const movie::Movie movie = imported(file);
        QCOMPARE(m_report, "");
        const auto& shape = *movie.memberAt({1, 1})->as<movie::VectorShape>();
        QCOMPARE(shape.curves,
                 (std::vector<movie::Curve>{{{{{2, 1}, {}, {3, 0}}, {{22, 11}}}, true}, {{{{12, 6}}}, true}}));
        QCOMPARE(std::tuple(shape.stroke.width, shape.stroke.color, shape.fill.color, shape.fill.endColor),
                 std::tuple(2.0, Color{1, 0, 0}, Color{2, 0, 0}, Color{4, 0, 0}));
        QCOMPARE(shape.fill.kind, movie::Fill::Kind::Linear);
        QVERIFY((shape.fill.from - PointF{0, 0.5}).length() + (shape.fill.to - PointF{1, 0.5}).length() < 1e-6);
        QCOMPARE(movie.score().spanAt(1, 1)->keyframes.front().pose.size, (Size{40, 30}));
    }

    void picts_data()
    {
        QTest::addColumn<QByteArray>("opcodes");
        QTest::addColumn<QRgb>("left");
        QTest::addColumn<QRgb>("right");
        QTest::newRow("one bit") << QByteArray(
            "0090 0002 0000 0000 0001 0002 0000 0000 0001 0002 0000 0000 0001 0002 0000 8000")
                                 << 0x000000U << 0xffffffU;
        QTest::newRow("indexed") << QByteArray(
            "0098 8008 0000 0000 0001 0002 0000 0000 00000000 00480000 00480000 0000 0008 0001 0008"
            "00000000 00000000 00000000 00000000 0000 0001 0007 1111 2222 3333 0002 4444 5555 6666"
            "0000 0000 0001 0002 0000 0000 0001 0002 0000 05 010207 fb00")
                                 << 0x445566U << 0x112233U;
        QTest::newRow("16 bits") << QByteArray(
            "009a 000000ff 8008 0000 0000 0001 0002 0000 0003 00000000 00480000 00480000 0010 0010 0003 0005"
            "00000000 00000000 00000000 0000 0000 0001 0002 0000 0000 0001 0002 0000 03 fd03e0")
                                 << 0x00ff00U << 0x00ff00U;
        QTest::newRow("32 bits") << QByteArray(directPict) << 0xff00ffU << 0x0000ffU;
    }

    void picts()
    {
        QFETCH(QByteArray, opcodes);
        QFETCH(QRgb, left);
        QFETCH(QRgb, right);
        const movie::Member member = imported({.type = 5, .media = {{"PICT", pictWith(opcodes)}}});
        QCOMPARE(m_report, "");
        QCOMPARE(m_media.pixels(member)->argb, (Argb{0xff000000 | left, 0xff000000 | right}));
    }

    void whatElseAPictDrawsIsNamed()
    {
        imported({.type = 5, .media = {{"PICT", pictWith("0031 0000 0000 0001 0002 0028 0000 0000 02 4869 00")}}});
        QCOMPARE(m_report, "not imported: member 1: the lines and shapes in the picture are left out\n"
                           "not imported: member 1: the text in the picture is left out");
    }

    void aDamagedPictureOrShapeKeepsItsType()
    {
        QRandomGenerator random(5);
        int damaged = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const bool isPicture = trial % 2 == 0;
            StoredMember stored
                = isPicture ? StoredMember{.type = 5, .media = {{"PICT", pictWith(directPict)}}} : storedVectorShape();
            std::string& bytes = isPicture ? stored.media["PICT"] : stored.data;
            for (int count = 0; count < 3; ++count)
                bytes[random.bounded(isPicture ? 0 : 19, static_cast<int>(bytes.size()))]
                    = static_cast<char>(random.generate());
            QCOMPARE(imported(stored).type(), isPicture ? MemberType::Bitmap : MemberType::VectorShape);
            damaged += m_report.contains("damaged") ? 1 : 0;
        }
        QVERIFY(damaged > 50);
    }

    void aPatternRepeatsOverItsShapeInItsSpritesColors()
    {
        DirectorFile file(7);
        file.members()[1] = storedShape({30, 40});
        file.members()[1].data = Bytes(file.members()[1].data).u16(10, 9);
        file.score.set(1, {.member = {1, 1}, .size = Size{20, 2}, .ink = 8, .color = 35});
        file.score.endFrames();
        const movie::Movie movie = imported(file);
        QVERIFY2(m_report.contains("in place of pattern 9"), qPrintable(m_report));
        QVERIFY(storage::saveMovie(movie, m_folder.filePath("patterned")));
        const movie::Movie saved = *storage::loadMovie(m_folder.filePath("patterned"));
        const QImage stage = media::renderStage(runtime::authoredPicture(saved, m_media, 1), m_media);
        for (const int x : {0, 16}) {
            QCOMPARE(stage.pixelColor(x, 0), QColor(Qt::red));
            QCOMPARE(stage.pixelColor(x + 1, 0), QColor(Qt::white));
            QCOMPARE(stage.pixelColor(x + 1, 1), QColor(Qt::red));
        }
    }

    void aTileThatIsCutDownIsReported()
    {
        for (const int width : {128, 130}) {
            DirectorFile file(7);
            file.members()[1] = storedShape({30, 40});
            file.members()[1].data = Bytes(file.members()[1].data).u16(10, 57);
            file.members()[2] = storedBitmap({width, 1}, 8, std::string(width, 35));
            file.tiles = Bytes().u16(4, 1).u16(6, 2).u16(12, 1).u16(14, width);
            QCOMPARE(imported(file).memberAt({1, 1})->as<movie::Shape>()->patternWidth, 128);
            QCOMPARE(m_report.contains("its tile is cut down to at most 128 × 128 pixels"), width > 128);
        }
    }

    void linkedVideo()
    {
        filmedWith(m_folder, "Clip.mov",
                   "-f lavfi -i testsrc=s=32x24:r=10:d=1 -f lavfi -i sine=d=1 -c:v qtrle -c:a pcm_s16be");
        DirectorFile file(7);
        file.members() = {{1, {.type = 10, .folder = "Disk:Work", .fileName = "clip.mov"}},
                          {2, {.type = 10, .fileName = "gone.mov"}}};
        file.score.set(1, {.member = {1, 1}});
        file.score.poke(1, 4, Bytes().u16(0, -2).u8(2, 1));
        file.score.endFrames();
        const movie::Movie movie = imported(file);
        const auto* video = movie.memberAt({1, 1})->as<movie::Video>();
        QVERIFY2(video, qPrintable(m_report));
        QCOMPARE(std::pair(video->size, video->frameCount), std::pair(Size{32, 24}, 10));
        QVERIFY(movie.member(video->sound)->as<movie::Sound>());
        QCOMPARE(movie.score().spanAt(tempoChannel, 1)->tempo.delay, 1000);
        QVERIFY(m_report.contains("missing: member 2: its video “gone.mov” is not beside the movie"));
    }

    void paletteFades()
    {
        DirectorFile file(7);
        for (const int flags : {0x64, 0x40, 0x80}) {
            file.score.poke(5, 0, Bytes().slot(0, {0, -1}).u8(4, 26).u8(5, flags));
            file.score.endFrames(5);
        }
        const movie::Movie movie = imported(file);
        const movie::Span& cover = *movie.score().spanAt(1, 3);
        QCOMPARE(std::tuple(cover.end, cover.poseAt(1, {}).blend, cover.poseAt(3, {}).blend, cover.poseAt(3, {}).color),
                 std::tuple(5, 0, 100, black));
        QCOMPARE(*movie.member(movie.score().spanAt(transitionChannel, 6)->memberAt(6))->as<movie::Transition>(),
                 (movie::Transition{.type = 53, .duration = 500}));
        QVERIFY(m_report.contains("its color cycling is left out"));
    }
};

FOOTLIGHT_TEST(ImportMediaTest)

} // namespace footlight::tests

#include "ImportMediaTest.moc"

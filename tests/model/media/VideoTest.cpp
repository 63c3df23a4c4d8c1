#include "model/compose/VideoIndex.h"
#include "model/draw/Yuv.h"
#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/SoundFile.h"
#include "model/media/VideoFrames.h"
#include "model/media/VideoImport.h"
#include "tests/support/Suite.h"
#include "tests/support/Videos.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

namespace footlight::tests {

class VideoTest : public QObject {
    Q_OBJECT

    Result<media::ConvertedVideo> converted(const QString& path) const
    {
        QFile::remove(m_folder.filePath("made.ivf"));
        auto made = media::convertVideo(path, m_folder.filePath("made.ivf"), [](double) { return true; });
        if (made && made->video)
            made->video->file = movie::File::of("made.ivf", m_folder.get("made.ivf").toStdString());
        return made;
    }

    movie::Video videoOf(const QString& name, const QString& arguments) const
    {
        const auto made = converted(filmedWith(m_folder, name, arguments));
        if (!made)
            qFatal("%s", made.error().message.c_str());
        return made->video.value_or(movie::Video());
    }

    /// The most that any channel differs by.
    static int distance(QRgb one, QRgb other)
    {
        return std::max(
            {qAbs(qRed(one) - qRed(other)), qAbs(qGreen(one) - qGreen(other)), qAbs(qBlue(one) - qBlue(other))});
    }

    static QRgb pixelOf(const movie::Video& video, int frame, Point at)
    {
        return media::VideoFrames().frame(video, frame, video.size)->row(at.y)[at.x];
    }

    Scratch m_folder;
    movie::Video m_moving;

private slots:
    void initTestCase() { m_moving = videoOf("moving.mp4", "-f lavfi -i testsrc2=96x64:r=30:d=2"); }

    void colorsFollowTheStandardAtAnyWidth()
    {
        QRandomGenerator random(3);
        for (int width = 1; width < 70; ++width) {
            std::vector<std::uint8_t> y(width * 3UL), u((width + 1) / 2 * 2UL), v(u.size());
            for (auto* plane : {&y, &u, &v})
                std::ranges::generate(*plane, [&] { return random.bounded(256); });
            const int half = (width + 1) / 2;
            const auto texture
                = draw::textureOfYuv({{width, 3}, {y.data(), width}, {u.data(), half}, {v.data(), half}});
            QVERIFY(texture->isOpaque());
            for (int at = 0; at < width * 3; ++at) {
                const int shared = at / width / 2 * half + at % width / 2;
                const auto level = [&](double blue, double red) {
                    return std::clamp(qRound(1.164 * (y[at] - 16) + blue * (u[shared] - 128) + red * (v[shared] - 128)),
                                      0, 255);
                };
                QVERIFY(distance(texture->row(0)[at], qRgb(level(0, 1.596), level(-0.392, -0.813), level(2.017, 0)))
                        <= 1);
            }
        }
    }

    void camerasFilesComeUprightAndEven_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("rate");
        QTest::addColumn<int>("frames");
        const QString orange = "-f lavfi -i color=0xe07020:d=0.4:";
        QTest::newRow("fast") << "a.mp4" << orange + "s=64x48:r=60" << QSize(64, 48) << 30.0 << 12;
        QTest::newRow("hevc") << "b.mov" << orange + "s=64x64:r=25 -c:v libx265 -x265-params log-level=none"
                              << QSize(64, 64) << 25.0 << 10;
        QTest::newRow("odd") << "c.webm" << orange + "s=64x48:r=50 -vf scale=33:21,setsar=1" << QSize(33, 21) << 25.0
                             << 10;
        QTest::newRow("anamorphic") << "-d é.m4v" << orange + "s=48x48:r=25 -vf setsar=4/3" << QSize(64, 48) << 25.0
                                    << 10;
        QTest::newRow("full range") << "e.mp4" << orange + "s=64x48:r=25 -pix_fmt yuvj420p" << QSize(64, 48) << 25.0
                                    << 10;
        QTest::newRow("huge") << "f.mp4" << orange + "s=3840x64:r=5 -vf scale=out_color_matrix=bt709" << QSize(1920, 32)
                              << 5.0 << 2;
        QTest::newRow("uneven") << "g.mp4" << orange + "s=64x48:r=30 -vf select=not(between(n\\,5\\,8)) -fps_mode vfr"
                                << QSize(64, 48) << 30.0 << 12;
    }

    void camerasFilesComeUprightAndEven()
    {
        QFETCH(QString, name);
        QFETCH(QString, arguments);
        const movie::Video video = videoOf(name, arguments);
        QCOMPARE(media::likelyType(m_folder.filePath(name)), MemberType::Video);
        QTEST(QSize(video.size.width, video.size.height), "size");
        QTEST(video.frameRate, "rate");
        QTEST(video.frameCount, "frames");
        QCOMPARE((*compose::VideoIndex::open(video.file)).count(), video.frameCount);
        QCOMPARE_LE(distance(pixelOf(video, video.frameCount - 1, {9, 9}), 0xe07020), 6);
    }

    void aPhoneHeldUprightIsTurned()
    {
        filmedWith(m_folder, "side.mp4", "-f lavfi -i color=blue:64x32:d=0.1,drawbox=w=32:c=red:t=fill");
        const movie::Video video = videoOf("up.mov", "-i %1/side.mp4 -c copy -metadata:s:v rotate=90");
        QCOMPARE(video.size, (Size{32, 64}));
        QCOMPARE_LE(distance(pixelOf(video, 0, {16, 8}), 0x0000ff), 8);
        QCOMPARE_LE(distance(pixelOf(video, 0, {16, 56}), 0xff0000), 8);
    }

    void hdrLooksAsItShould()
    {
        for (const QString curve : {"arib-std-b67", "smpte2084"}) {
            const movie::Video video = videoOf(
                "hdr.mkv", "-f lavfi -i color=0xa06040:64x48:d=0.1 -c:v ffv1 -color_trc " + curve
                               + " -vf zscale=tin=bt709:pin=bt709:min=smpte170m:p=bt2020:m=bt2020nc:npl=203:t=" + curve
                               + ",format=yuv420p10");
            QCOMPARE_LE(distance(pixelOf(video, 0, {9, 9}), 0xa06040), 10);
        }
    }

    void soundThatBeginsLateStaysInStep()
    {
        const auto made = converted(
            filmedWith(m_folder, "late.webm", "-f lavfi -i color=s=32x32:d=1 -itsoffset 0.5 -f lavfi -i sine=d=0.5"));
        const auto sound = media::openSound(std::make_shared<const std::string>(made->sound));
        const auto peakAt = [&](double seconds) {
            return std::ranges::max(sound->frames(static_cast<std::size_t>(seconds * sound->rate), 500));
        };
        QVERIFY(peakAt(0.42) < 0.01F);
        QVERIFY(peakAt(0.53) > 0.1F);
        const auto heard = converted(filmedWith(m_folder, "heard.mp4", "-f lavfi -i sine=d=0.2"));
        QVERIFY(!heard->video && heard->sound.starts_with("OggS"));
    }

    void anyOrderGivesTheSameFrames()
    {
        media::VideoFrames inOrder;
        std::vector<Pixels> frames;
        frames.reserve(m_moving.frameCount);
        for (int frame = 0; frame < m_moving.frameCount; ++frame) {
            frames.push_back(draw::straightPixelsOf(*inOrder.frame(m_moving, frame, m_moving.size)));
            QVERIFY(frame == 0 || frames[frame] != frames[frame - 1]);
            QVERIFY(frame
                        - (*compose::VideoIndex::open(m_moving.file))
                              .packet(frame)
                              .value_or(compose::VideoIndex::Packet())
                              .keyframe
                    < 15);
        }
        QRandomGenerator random(5);
        for (int round = 0; round < 10; ++round) {
            media::VideoFrames scrubbed;
            for (int step = 0, frame = 0; step < 40; ++step) {
                frame = (frame + 60 + (step % 5 == 0 ? random.bounded(60) : random.bounded(-3, 3))) % 60;
                const draw::SharedTexture texture = scrubbed.frame(m_moving, frame, m_moving.size);
                QVERIFY(draw::straightPixelsOf(*texture) == frames[frame]);
                QCOMPARE(scrubbed.frame(m_moving, frame, m_moving.size), texture);
            }
        }
        QCOMPARE(inOrder.frame(m_moving, 3, {20, 16})->size(), (Size{24, 16}));
    }

    void twoSpritesDecodeEachFrameOnce()
    {
        struct Counted : movie::LargeFile {
            std::string bytes;
            mutable int packets = 0;

            std::int64_t size() const override { return std::ssize(bytes); }
            std::string read(std::int64_t offset, std::int64_t count) const override
            {
                packets += count > compose::VideoIndex::headerBytes;
                return bytes.substr(offset, count);
            }
        };
        const auto file = std::make_shared<Counted>();
        file->bytes = m_moving.file.contents();
        movie::Video video = m_moving;
        video.file = {.large = file};
        media::VideoFrames frames;
        for (int frame = 0; frame < 30; ++frame)
            QVERIFY(frames.frame(video, frame, video.size) && frames.frame(video, frame + 30, video.size));
        QCOMPARE(file->packets, 60);
        file->packets = 0;
        media::VideoFrames backward;
        for (int frame = 59; frame >= 0; --frame)
            QVERIFY(backward.frame(video, frame, video.size));
        QCOMPARE_LE(file->packets, 75);

        // What a stopped sprite has left behind serves for a while, but is not kept all night.
        const auto packetsAfter = [&](int otherVideos, int frame) {
            media::VideoFrames resting;
            resting.frame(video, 4, video.size);
            resting.frame(video, 3, video.size);
            for (int count = 0; count < otherVideos; ++count) {
                movie::Video other = m_moving;
                other.file = movie::File::of("", file->bytes);
                resting.frame(other, 0, other.size);
            }
            file->packets = 0;
            resting.frame(video, frame, video.size);
            return file->packets;
        };
        QCOMPARE(std::pair(packetsAfter(3, 2), packetsAfter(3, 5)), std::pair(0, 1));
        QCOMPARE(std::pair(packetsAfter(210, 2), packetsAfter(210, 5)), std::pair(3, 6));
    }

    void aDamagedVideoIsNamedAndHasAPlaceholder()
    {
        const std::string whole(m_moving.file.contents());
        const auto problemWith = [&](const movie::File& file) {
            media::MediaCache media;
            movie::Video video = m_moving;
            video.file = file;
            for (int frame = -1; frame <= video.frameCount; frame += 7) {
                if (!media.pictures().decoder().videoFrame(video, std::max(frame, 0), video.size))
                    return QString("no placeholder");
            }
            return QString::fromStdString(media.problem({.content = video}).value_or(""));
        };
        QCOMPARE(problemWith(m_moving.file), "");
        QCOMPARE(problemWith({}), "the file is missing");
        QVERIFY(problemWith(movie::File::of("", "DKIF")).contains("Import the original"));
        QVERIFY(problemWith(movie::File::of("", whole.substr(0, whole.size() / 2))).contains("breaks off"));
        QRandomGenerator random(7);
        for (int round = 0; round < 40; ++round) {
            std::string bytes = whole;
            for (int count = 0; count < 30; ++count)
                bytes[random.bounded(round % 2 ? 200 : static_cast<int>(bytes.size()))]
                    = static_cast<char>(random.generate());
            QVERIFY(problemWith(movie::File::of("", bytes)) != "no placeholder");
        }
    }

    void badFilesAreToldWhatToDo()
    {
        const auto errorOf
            = [this](const QString& path) { return QString::fromStdString(converted(path).error().message); };
        QVERIFY(errorOf(m_folder.put("cut.mp4", m_folder.get("moving.mp4").left(3000))).contains("Copy it again"));
        QVERIFY(
            errorOf(m_folder.put("list.mp4", "ffconcat version 1.0\nfile moving.mp4\n")).contains("Export it again"));
        const QString avi = filmedWith(m_folder, "old.avi", "-i %1/moving.mp4");
        QCOMPARE(media::likelyType(avi), MemberType::Video);
        QVERIFY(errorOf(avi).contains("as an MP4"));

        const QByteArray quick
            = contentsOf(filmedWith(m_folder, "quick.mp4", "-i %1/moving.mp4 -c copy -movflags faststart"));
        const auto half = converted(m_folder.put("half.mp4", quick.left(quick.size() / 2)));
        QVERIFY2(half && half->warning.starts_with("it breaks off"), half.error().message.c_str());

        const auto stopped = media::convertVideo(m_folder.filePath("moving.mp4"), m_folder.filePath("never"),
                                                 [](double) { return false; });
        QCOMPARE(stopped.error().kind, Error::Kind::Cancelled);
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(m_folder.path()));
        QVERIFY(errorOf(m_folder.filePath("moving.mp4")).contains("apt install ffmpeg"));
    }
};

FOOTLIGHT_TEST(VideoTest)

} // namespace footlight::tests

#include "VideoTest.moc"

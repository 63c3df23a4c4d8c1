#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "tests/model/media/MediaFiles.h"
#include "tests/model/media/SoundFiles.h"
#include "tests/support/Suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class SoundFormatsTest : public QObject {
    Q_OBJECT

    /// A second of noise, which takes many bits, and then a tone, which takes few.
    static std::vector<float> unevenSound(int rate, int seconds, int channels = 1)
    {
        std::vector<float> samples = toneOf(440, rate, rate * seconds, channels);
        QRandomGenerator random(1);
        std::generate_n(samples.begin(), rate * channels,
                        [&] { return static_cast<float>(random.bounded(0.8) - 0.4); });
        return samples;
    }

    static QByteArray noise(qsizetype size)
    {
        QRandomGenerator random(2);
        QByteArray bytes(size, 0);
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
        return bytes;
    }

    static QByteArray id3Tag(const QByteArray& contents, qsizetype statedSize)
    {
        const auto size = static_cast<std::uint32_t>(statedSize);
        return "ID3" + littleEndian({3, 0, 0, size >> 21, size >> 14 & 127, size >> 7 & 127, size & 127}, 1) + contents;
    }

    /// All of it from start to end, by libsndfile alone.
    static std::vector<float> readStraightThrough(const QByteArray& bytes)
    {
        const Scratch folder;
        SF_INFO info{};
        SNDFILE* file = sf_open(QFile::encodeName(folder.put("sound", bytes)).constData(), SFM_READ, &info);
        std::vector<float> samples(info.frames * info.channels);
        sf_readf_float(file, samples.data(), info.frames);
        sf_close(file);
        for (float& sample : samples)
            sample = std::clamp(sample, -1.0F, 1.0F);
        return samples;
    }

    /// Left and right, in percent of the tone that one channel has.
    static QPoint sidesOf(const QByteArray& file)
    {
        const std::vector<float> stereo = soundOf(file)->frames(4800, 4800);
        return {qRound(200 * strengthOf(stereo, 0)), qRound(200 * strengthOf(stereo, 1))};
    }

    static bool hasFfmpeg() { return !QStandardPaths::findExecutable("ffmpeg").isEmpty(); }

    QString madeByFfmpeg(const QString& source, const QString& name) const
    {
        QProcess::execute("ffmpeg",
                          {"-nostdin", "-v", "error", "-y", "-f", "lavfi", "-i", source, m_folder.filePath(name)});
        return m_folder.filePath(name);
    }

    const QByteArray m_m4aHeader = bigEndian(16) + "ftypM4A " + bigEndian(0);
    Scratch m_folder;
    media::MediaCache m_media;

private slots:
    void anyOrderOfReadingGivesTheSameSound_data()
    {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        QTest::addColumn<int>("channels");
        QTest::addColumn<float>("tolerance");
        QTest::newRow("WAV") << (SF_FORMAT_WAV | SF_FORMAT_PCM_16) << 44'100 << 2 << 0.0F;
        QTest::newRow("ADPCM") << (SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM) << 22'050 << 2 << 0.0F;
        QTest::newRow("GSM, which cannot seek") << (SF_FORMAT_WAV | SF_FORMAT_GSM610) << 16'000 << 1 << 0.0F;
        QTest::newRow("AIFF") << (SF_FORMAT_AIFF | SF_FORMAT_PCM_24) << 22'050 << 1 << 0.0F;
        QTest::newRow("AU") << (SF_FORMAT_AU | SF_FORMAT_ULAW) << 16'000 << 1 << 0.0F;
        QTest::newRow("FLAC") << (SF_FORMAT_FLAC | SF_FORMAT_PCM_16) << 44'100 << 2 << 0.0F;
        QTest::newRow("Vorbis") << (SF_FORMAT_OGG | SF_FORMAT_VORBIS) << 44'100 << 2 << 0.0F;
        QTest::newRow("Opus") << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << 48'000 << 2 << 1e-3F;
        QTest::newRow("MP3") << mp3Format << 44'100 << 2 << 1e-5F;
        QTest::newRow("thin MP3") << mp3Format << 16'000 << 1 << 1e-5F;
    }
    void anyOrderOfReadingGivesTheSameSound()
    {
        QFETCH(int, format);
        QFETCH(int, rate);
        QFETCH(int, channels);
        QFETCH(float, tolerance);
        const QByteArray file = soundFileOf(unevenSound(rate, 4, channels), format, rate, channels);
        const std::vector<float> whole = soundOf(file)->frames(0, SIZE_MAX);
        const float difference = largestDifference(whole, readStraightThrough(file));
        QVERIFY2(difference <= tolerance, QByteArray::number(difference));
        QRandomGenerator random(3);
        for (int round = 0; round < 4; ++round) {
            const runtime::Samples samples = *soundOf(file);
            for (int seek = 0; seek < 8; ++seek) {
                const int first = random.bounded(4 * rate - 900);
                QVERIFY(std::ranges::equal(samples.frames(first, 900),
                                           std::span(whole).subspan(1UL * first * channels, 900UL * channels)));
            }
        }
    }

    void anMp3IsWholeHoweverItIsWrapped_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray headed = soundFileOf(unevenSound(44'100, 4), mp3Format, 44'100);
        const QByteArray bare = headed.sliced(headed.indexOf("\xff\xfb", headed.indexOf("LAME") + 36));
        QTest::newRow("with its length") << headed;
        QTest::newRow("with no length") << bare;
        QTest::newRow("padded") << QByteArray(200'000, 0) + headed + QByteArray(5000, 0);
        QTest::newRow("after junk") << noise(90'000) + bare;
        QTest::newRow("two tags") << id3Tag(noise(500), 500) + id3Tag(noise(90'000), 90'000) + headed;
        QTest::newRow("a tag longer than it says") << id3Tag(noise(9000), 100) + bare;
        QTest::newRow("a tag that claims everything") << id3Tag(noise(100), 9'000'000) + bare;
        QTest::newRow("tags at the end") << bare + "APETAGEX" + noise(200'000) + "TAG" + QByteArray(125, ' ');
        QTest::newRow("a tag in the middle") << QByteArray(bare).insert(bare.indexOf("\xff\xfb", 9000), id3Tag("x", 1));
        QTest::newRow("in a WAV file") << "RIFF" + littleEndian({std::uint32_t(bare.size() + 50)}, 4) + "WAVEfmt "
                                              + littleEndian({30, 0x10055, 44'100, 16'000, 1}, 4)
                                              + littleEndian({12}, 2) + QByteArray(12, 0) + "data"
                                              + littleEndian({std::uint32_t(bare.size())}, 4) + bare;
    }
    void anMp3IsWholeHoweverItIsWrapped()
    {
        QFETCH(QByteArray, file);
        QVERIFY(media::isSound(media::viewOf(file)));
        const Result<runtime::Samples> samples = soundOf(file);
        QVERIFY2(samples, samples.error().message.c_str());
        QCOMPARE(qRound(static_cast<double>(samples->frameCount()) / samples->rate * 5), 20);
        QCOMPARE(qRound(std::ranges::max(samples->frames(170'000, 500)) * 10), 5);
    }

    void otherFilesAreNotTakenForMp3s()
    {
        QVERIFY(!media::isSound(media::viewOf(noise(1'000'000))));
        // Its pixels spell the header of a frame, over and over.
        QVERIFY(!media::isSound(media::viewOf(savedAs("ppm", filledImage({200, 200}, {0xff, 0xfb, 0x90})))));
    }

    void aFileThatIsCutShortLastsAsLongAsWhatIsLeft()
    {
        for (const int format : {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_WAV | SF_FORMAT_PCM_16, mp3Format}) {
            const QByteArray file = soundFileOf(toneOf(440, 44'100, 4 * 44'100), format, 44'100);
            const runtime::Samples samples = *soundOf(file.left(file.size() / 2));
            QCOMPARE(qRound(static_cast<double>(samples.frameCount()) / samples.rate * 2), 4);
            QCOMPARE(qRound(std::ranges::max(samples.frames(samples.frameCount() - 2000, 2000)) * 10), 5);
        }
    }

    void surroundChannelsComeDownToTheirSides_data()
    {
        QTest::addColumn<int>("format");
        QTest::addColumn<QString>("order"); // Capitals are in front, and a dash is the subwoofer.
        const int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
        const int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
        const int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
        QTest::newRow("quad WAV") << wav << "LRlr";
        QTest::newRow("5.1 WAV") << wav << "LRC-lr";
        QTest::newRow("5.1 AIFF") << (SF_FORMAT_AIFF | SF_FORMAT_PCM_16) << "LRC-lr";
        QTest::newRow("7.1 FLAC") << flac << "LRC-lrlr";
        QTest::newRow("3.0 Vorbis") << vorbis << "LCR";
        QTest::newRow("5.1 Vorbis") << vorbis << "LCRlr-";
        QTest::newRow("7.1 Opus") << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << "LCRlrlr-";
    }
    void surroundChannelsComeDownToTheirSides()
    {
        QFETCH(int, format);
        QFETCH(QString, order);
        const auto channels = static_cast<int>(order.size());
        const double half = std::sqrt(0.5);
        const double full = 100 / (1 + half * static_cast<double>(order.count(u'C') + order.count(u'l')));
        const QHash<QChar, QPointF> shares{{u'L', {1, 0}},    {u'R', {0, 1}},    {u'C', {half, half}},
                                           {u'l', {half, 0}}, {u'r', {0, half}}, {u'-', {0, 0}}};
        for (int channel = 0; channel < channels; ++channel) {
            const QPoint sides
                = sidesOf(soundFileOf(toneOf(440, 48'000, 12'000, channels, channel), format, 48'000, channels));
            QVERIFY2((sides - shares[order[channel]] * full).manhattanLength() < 4, QByteArray::number(channel));
        }
    }

    void aFilesOwnListOfSpeakersIsFollowed()
    {
        const std::vector<int> speakers{SF_CHANNEL_MAP_LEFT, SF_CHANNEL_MAP_RIGHT, SF_CHANNEL_MAP_CENTER,
                                        SF_CHANNEL_MAP_LFE};
        QCOMPARE(sidesOf(soundFileOf(toneOf(440, 48'000, 12'000, 4, 2), SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, 48'000, 4,
                                     speakers)),
                 QPoint(41, 41));
        if (!hasFfmpeg())
            QSKIP("ffmpeg is not installed");
        for (const char* name : {"a.flac", "a.aiff"}) {
            QCOMPARE(sidesOf(contentsOf(madeByFfmpeg("aevalsrc=0|0|sin(2000*t)/2|0:c=3.1:d=1", name))), QPoint(41, 41));
            QCOMPARE(sidesOf(contentsOf(madeByFfmpeg("aevalsrc=0|0|0|0|sin(2000*t)/2|0:c=5.1:d=1", name))),
                     QPoint(29, 0));
        }
    }

    void aSoundPastTheLimitsIsRefused()
    {
        const QByteArray file = soundFileOf(std::vector<float>(40'000), SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1);
        QVERIFY(soundOf(file).error().message.ends_with("10 hours"));
        QVERIFY(!media::checkSoundLimit(media::viewOf(file)));
    }

    void aPhonesRecordingIsConvertedOnImport()
    {
        if (!hasFfmpeg())
            QSKIP("ffmpeg is not installed");
        for (const char* name : {"-i memo; $HOME.m4a", "memo.aac"}) {
            const QString path = madeByFfmpeg("aevalsrc=sin(2000*t)/2:d=2:s=48000", name);
            QCOMPARE(media::likelyType(path), MemberType::Sound);
            const Result<movie::Member> member = media::importFile(path);
            QVERIFY2(member, member.error().message.c_str());
            const movie::File& file = member->as<movie::Sound>()->file;
            QCOMPARE(file.path, "media/" + member->name + ".ogg");
            const auto samples = m_media.samples(*member);
            QCOMPARE(qRound(static_cast<double>(samples->frameCount()) / samples->rate * 10), 20);
            QCOMPARE(qRound(std::ranges::max(samples->frames(48'000, 500)) * 10), 5);
            QVERIFY(media::importFile(path)->as<movie::Sound>()->file.contents() == file.contents());
            QVERIFY(QString(soundOf(contentsOf(path)).error().message.c_str()).contains("Import the file"));
        }
        QVERIFY(media::importFile(m_folder.put("cut.m4a", m_m4aHeader)).error().message.starts_with("it is damaged"));
    }

    void withoutFfmpegTheErrorSaysHowToGetIt()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(m_folder.path()));
        const Result<movie::Member> member = media::importFile(m_folder.put("memo", m_m4aHeader));
        QVERIFY(QString(member.error().message.c_str()).contains("apt install ffmpeg"));
    }
};

FOOTLIGHT_TEST(SoundFormatsTest)
#include "SoundFormatsTest.moc"

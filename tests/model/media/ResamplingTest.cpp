#include "model/runtime/play/Mixer.h"
#include "tests/model/media/SoundFiles.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class ResamplingTest : public QObject {
    Q_OBJECT

    static runtime::Voice voiceOf(const std::vector<float>& mono, int rate)
    {
        return runtime::Voice::of(std::make_shared<const runtime::Samples>(
            rate, 1, std::ssize(mono), [mono](std::int64_t first, std::span<float> out) {
                std::ranges::copy(std::span(mono).subspan(first, out.size()), out.begin());
            }));
    }

    /// The left side, mixed in pieces of uneven lengths.
    static std::vector<float> heardOf(const runtime::Voice& voice, int frames)
    {
        runtime::SoundChannel channel;
        channel.play(voice);
        std::vector<float> stereo(2UL * frames);
        QRandomGenerator random(1);
        for (int done = 0, count = 0; done < frames; done += count) {
            count = std::min(random.bounded(1, 700), frames - done);
            channel.advance(&stereo[2UL * done], count);
        }
        std::vector<float> left(frames);
        for (std::size_t frame = 0; frame < left.size(); ++frame)
            left[frame] = stereo[2 * frame];
        return left;
    }

    /// How far it strays from a pure tone, past the onset.
    static float impurityOf(const std::vector<float>& heard, double hertz)
    {
        constexpr std::size_t onset = 400;
        const std::vector<float> pure = toneOf(hertz, runtime::sampleRate, static_cast<int>(heard.size()));
        return largestDifference(std::span(heard).subspan(onset), std::span(pure).subspan(onset));
    }

private slots:
    void onlyTheToneThatFitsIsHeard_data()
    {
        QTest::addColumn<int>("rate");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<double>("heard");
        QTest::newRow("up from 8,000") << 8000 << 1.0 << 3300.0 << 3300.0;
        QTest::newRow("up from 22,050") << 22'050 << 1.0 << 9000.0 << 9000.0;
        QTest::newRow("down from 48,000") << 48'000 << 1.0 << 18'000.0 << 18'000.0;
        QTest::newRow("just too high") << 48'000 << 1.0 << 22'500.0 << 0.0;
        QTest::newRow("far too high") << 96'000 << 1.0 << 30'000.0 << 0.0;
        QTest::newRow("an octave down") << 44'100 << 0.5 << 15'000.0 << 7500.0;
        QTest::newRow("an octave up") << 44'100 << 2.0 << 5000.0 << 10'000.0;
        QTest::newRow("shifted past hearing") << 44'100 << 2.0 << 15'000.0 << 0.0;
        QTest::newRow("four octaves up") << 48'000 << 16.0 << 2000.0 << 0.0;
    }
    void onlyTheToneThatFitsIsHeard()
    {
        QFETCH(int, rate);
        QFETCH(double, speed);
        QFETCH(double, hertz);
        QFETCH(double, heard);
        runtime::Voice voice = voiceOf(toneOf(hertz, rate, rate), rate);
        voice.speed = speed;
        const float impurity = impurityOf(heardOf(voice, 2000), heard);
        QVERIFY2(impurity < 2e-4, QByteArray::number(impurity));
    }

    void aSoundAtTheOutputsRateIsUnchanged()
    {
        const std::vector<float> tone = toneOf(21'000, runtime::sampleRate, 3000);
        QVERIFY(heardOf(voiceOf(tone, runtime::sampleRate), 3000) == tone);
    }

    void aLoopHasNoJoint()
    {
        // Whole waves, some loops shorter than the filter, and then a noise that the loop must never hear.
        for (const int length : {8, 800}) {
            for (const int loopCount : {0, 9999}) {
                std::vector<float> sound = toneOf(1000, 8000, length);
                sound.insert(sound.end(), 100, 1.0F);
                runtime::Voice voice = voiceOf(sound, 8000);
                voice.loopEnd = length;
                voice.loopCount = loopCount;
                QVERIFY(impurityOf(heardOf(voice, 10'000), 1000) < 2e-4);
            }
        }
    }

    void skippingArrivesWherePlayingDoes()
    {
        runtime::Voice voice = voiceOf(toneOf(1234, 22'050, 1500), 22'050);
        voice.loopCount = 0;
        runtime::SoundChannel skipped;
        skipped.play(voice);
        skipped.advance(nullptr, 7000);
        std::array<float, 2> next{};
        skipped.advance(next.data(), 1);
        QVERIFY(std::abs(next[0] - heardOf(voice, 7001).back()) < 1e-6);
    }
};

FOOTLIGHT_TEST(ResamplingTest)
#include "ResamplingTest.moc"

#include "views/score/Waveforms.h"
#include "model/media/MediaCache.h"
#include "tests/model/media/SoundFiles.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class WaveformsTest : public QObject {
    Q_OBJECT

    /// Silent but for a click at half a second before its end.
    static movie::Member clickAfter(int seconds)
    {
        std::vector<float> samples(8000UL * seconds);
        samples[samples.size() - 4000] = 0.25F;
        const QByteArray file = soundFileOf(samples, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 8000);
        return {.content = movie::Sound{movie::File::of("a", file.toStdString())}};
    }

    media::MediaCache m_media;

private slots:
    void aShortSoundIsMeasuredAtOnce()
    {
        views::Waveforms waveforms(m_media, [] {});
        QCOMPARE(waveforms.of(clickAfter(2)).peakBetween(1.49, 1.51, false), 1.0F);
    }

    void aLongSoundGetsItsPeaksLater()
    {
        int readyCount = 0;
        views::Waveforms waveforms(m_media, [&] { ++readyCount; });
        const movie::Member sound = clickAfter(60);
        QCOMPARE(waveforms.of(sound).seconds, 60);
        QVERIFY(waveforms.of(sound).peaks.empty());
        QTRY_COMPARE(readyCount, 1);
        QCOMPARE(waveforms.of(sound).peakBetween(59.49, 59.51, false), 1.0F);
        QCOMPARE(waveforms.of(sound).peakBetween(0, 59.4, false), 0.0F);
    }

    void nothingIsReportedAfterClosing()
    {
        int readyCount = 0;
        views::Waveforms(m_media, [&] { ++readyCount; }).of(clickAfter(60));
        QCoreApplication::processEvents();
        QCOMPARE(readyCount, 0);
    }
};

FOOTLIGHT_TEST(WaveformsTest)
#include "WaveformsTest.moc"

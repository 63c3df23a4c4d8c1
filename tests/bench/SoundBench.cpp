// Measures how long a long sound takes to start, and how much memory it holds, beside decoding all of it first.

#include "model/runtime/play/Mixer.h"
#include "tests/bench/Heap.h"
#include "tests/model/media/SoundFiles.h"

#include <QTextStream>

#include <ctime>

using namespace footlight;

namespace {

constexpr int musicRate = 48'000;
constexpr int tickFrames = runtime::sampleRate / 30;

double soundMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Stereo, with a little noise so that it does not pack down to nothing.
QByteArray musicFile(int format, int seconds)
{
    std::vector<float> samples = tests::toneOf(440, musicRate, musicRate * seconds, 2);
    std::uint32_t state = 1;
    for (float& sample : samples)
        sample += static_cast<float>((state = state * 1664525 + 1013904223) >> 8) * 0x1p-28F;
    return tests::soundFileOf(samples, format, musicRate, 2);
}

struct SoundCost {
    double milliseconds = 0;
    double megabytes = 0;
};

SoundCost costOfDecodingAll(const QByteArray& bytes, int times)
{
    const tests::Scratch folder;
    const QByteArray path = QFile::encodeName(folder.put("sound", bytes));
    const double start = soundMilliseconds();
    // One second's room is used over and over, so that the benchmark needs no gigabyte itself.
    std::vector<float> second(2UL * musicRate);
    double frames = 0;
    for (int pass = 0; pass < times; ++pass) {
        SF_INFO info{};
        SNDFILE* file = sf_open(path.constData(), SFM_READ, &info);
        while (const sf_count_t count = sf_readf_float(file, second.data(), musicRate))
            frames += static_cast<double>(count);
        sf_close(file);
    }
    return {soundMilliseconds() - start, frames * 2 * sizeof(float) / (1 << 20)};
}

/// Only an MP3 can be repeated, and only without its header, which states a length.
QString rowFor(const char* name, const QByteArray& file, int times = 1)
{
    const qsizetype header = times > 1 ? file.indexOf("\xff\xfb", file.indexOf("LAME") + 36) : 0;
    const auto bytes = std::make_shared<const std::string>(file.sliced(header).repeated(times).toStdString());
    std::vector<float> tick(2UL * tickFrames);
    const double heap = bench::megabytesInUse();
    const double start = soundMilliseconds();
    runtime::SoundChannel channel;
    channel.play(runtime::Voice::of(std::make_shared<const runtime::Samples>(*media::openSound(bytes))));
    channel.advance(tick.data(), tickFrames);
    const double started = soundMilliseconds();
    constexpr int playedSeconds = 60;
    double slowest = 0;
    for (int frame = 0; frame < 30 * playedSeconds; ++frame) {
        const double before = soundMilliseconds();
        channel.advance(tick.data(), tickFrames);
        slowest = std::max(slowest, soundMilliseconds() - before);
    }
    const double perSecond = (soundMilliseconds() - started) / playedSeconds;
    const double held = bench::megabytesInUse() - heap;
    const SoundCost all = costOfDecodingAll(file, times);
    return QString::asprintf("| %s | %.1f ms | %.0f ms | %.1f MB | %.0f MB | %.1f ms | %.1f ms |\n", name,
                             started - start, all.milliseconds, held, all.megabytes, perSecond, slowest);
}

} // namespace

int main()
{
    QTextStream out(stdout);
    out << "| Sound | Start | Start, all decoded | Memory | Memory, all decoded | A second of play | Slowest frame |\n"
           "|---|--:|--:|--:|--:|--:|--:|\n";
    const QByteArray mp3 = musicFile(tests::mp3Format, 240);
    out << rowFor("MP3, 4 minutes", mp3);
    out << rowFor("MP3, an hour", mp3, 15);
    out << rowFor("Vorbis, 4 minutes", musicFile(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 240));
    out << rowFor("Opus, 4 minutes", musicFile(SF_FORMAT_OGG | SF_FORMAT_OPUS, 240));
    out << rowFor("FLAC, 4 minutes", musicFile(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 240));
    out << rowFor("WAV, 4 minutes", musicFile(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 240));
}

#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Suite.h"
#include "views/player/AudioOutput.h"
#include "views/player/SoundStream.h"
#include "views/preview/PreviewPlayer.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <atomic>
#include <csignal>

namespace footlight::tests {

/// Plays through a private PulseAudio whose devices are null sinks, and listens to them. It needs pulseaudio, pactl and
/// parec.
class SoundOutputTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 20'000;

    static bool control(const QStringList& words)
    {
        QProcess pactl;
        pactl.start("pactl", words);
        return pactl.waitForFinished() && pactl.exitCode() == 0;
    }

    static bool plugIn(const QString& device)
    {
        return control({"load-module", "module-null-sink", "sink_name=" + device});
    }

    static bool isHeardOn(const QString& device)
    {
        QProcess ear;
        ear.start("parec", {"--device", device + ".monitor", "--latency-msec", "20", "--format", "s16le"});
        const bool isHeard = QTest::qWaitFor(
            [&] { return std::ranges::any_of(ear.readAllStandardOutput(), [](char byte) { return byte != 0; }); },
            patience);
        ear.kill();
        ear.waitForFinished();
        return isHeard;
    }

    bool startServer()
    {
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
                        "--load", "module-null-sink sink_name=speakers", "--load",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket")});
        return QTest::qWaitFor([] { return control({"info"}); }, patience);
    }

    void killServer()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void playBeeps()
    {
        const movie::Member script{.content = movie::Script{movie::ScriptType::Movie},
                                   .script = movie::File::of("scripts/a.ls", "on exitFrame\n beep\nend\n")};
        m_player.start(movie::addMember({}, script)->movie);
    }

    /// The movie goes on, which it would not if the program were waiting for the device.
    bool survivesAPause()
    {
        m_player.pause();
        m_player.resume();
        const quint64 before = m_player.restCount();
        return QTest::qWaitFor([&] { return m_player.restCount() > before + 20; }, patience);
    }

    QTemporaryDir m_folder;
    QProcess m_server;
    media::MediaCache m_media;
    player::PreviewPlayer m_player{m_media};

private slots:
    void initTestCase()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It needs PulseAudio.");
        qputenv("SDL_AUDIODRIVER", "none");
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_folder.filePath("socket")));
        qputenv("PULSE_STATE_PATH", QFile::encodeName(m_folder.filePath("state")));
    }

    void cleanup()
    {
        m_player.stop();
        killServer();
    }

    void cleanupTestCase() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void withNoServerSdlAsksForSamples()
    {
        std::atomic<std::size_t> asked = 0;
        const auto count = [&](std::span<float> samples) { asked += samples.size(); };
        QVERIFY(!player::openSdlStream(count)->isPlaying());
        qputenv("SDL_AUDIODRIVER", "dummy");
        const auto stream = player::openSdlStream(count);
        qputenv("SDL_AUDIODRIVER", "none");
        QVERIFY(stream->isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(asked > 0, patience);
    }

    void soundFollowsTheDefaultDevice()
    {
        QVERIFY(startServer());
        playBeeps();
        QVERIFY(isHeardOn("speakers"));
        QVERIFY(plugIn("headphones"));
        QVERIFY(control({"set-default-sink", "headphones"}));
        QVERIFY(isHeardOn("headphones"));
    }

    void soundReturnsAfterEveryDeviceWasUnplugged()
    {
        QVERIFY(startServer());
        playBeeps();
        QVERIFY(isHeardOn("speakers"));
        QVERIFY(control({"unload-module", "module-null-sink"}));
        QVERIFY(survivesAPause());
        QVERIFY(plugIn("headphones"));
        QVERIFY(isHeardOn("headphones"));
    }

    void soundWaitsForTheFirstDevice()
    {
        QVERIFY(startServer());
        QVERIFY(control({"unload-module", "module-null-sink"}));
        const player::AudioOutput output;
        QTRY_VERIFY_WITH_TIMEOUT(!output.hasDevice(), patience);
        QVERIFY(plugIn("headphones"));
        QTRY_VERIFY_WITH_TIMEOUT(output.hasDevice(), patience);
    }

    void soundReturnsWithTheServer()
    {
        playBeeps();
        for (int round = 0; round < 2; ++round) {
            QVERIFY(survivesAPause());
            QVERIFY(startServer());
            QVERIFY(isHeardOn("speakers"));
            killServer();
        }
    }

    void aServerThatStopsAnsweringHoldsNothingUp()
    {
#ifdef Q_OS_LINUX
        QVERIFY(startServer());
        playBeeps();
        QVERIFY(isHeardOn("speakers"));
        const auto server = static_cast<pid_t>(m_server.processId());
        QCOMPARE(::kill(server, SIGSTOP), 0);
        playBeeps();
        QVERIFY(survivesAPause());
        QCOMPARE(::kill(server, SIGCONT), 0);
        QVERIFY(isHeardOn("speakers"));
#endif
    }
};

FOOTLIGHT_TEST(SoundOutputTest)

} // namespace footlight::tests

#include "SoundOutputTest.moc"

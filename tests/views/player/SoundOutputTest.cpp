#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/SoundServer.h"
#include "tests/support/Suite.h"
#include "views/player/AudioOutput.h"
#include "views/player/SoundStream.h"
#include "views/preview/PreviewPlayer.h"

#include <QTest>

#include <atomic>
#include <csignal>

namespace footlight::tests {

/// Plays through a private sound server, and listens to its devices.
class SoundOutputTest : public QObject {
    Q_OBJECT

    static constexpr int patience = SoundServer::patience;

    static bool plugIn(const QString& device)
    {
        return SoundServer::control({"load-module", "module-null-sink", "sink_name=" + device});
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

    SoundServer m_server;
    media::MediaCache m_media;
    player::PreviewPlayer m_player{m_media};

private slots:
    void initTestCase()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("It needs PulseAudio.");
        qputenv("SDL_AUDIODRIVER", "none");
    }

    void cleanup()
    {
        m_player.stop();
        m_server.kill();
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
        QVERIFY(m_server.start());
        playBeeps();
        QVERIFY(SoundServer::isHeardOn("speakers"));
        QVERIFY(plugIn("headphones"));
        QVERIFY(SoundServer::control({"set-default-sink", "headphones"}));
        QVERIFY(SoundServer::isHeardOn("headphones"));
    }

    void soundReturnsAfterEveryDeviceWasUnplugged()
    {
        QVERIFY(m_server.start());
        playBeeps();
        QVERIFY(SoundServer::isHeardOn("speakers"));
        QVERIFY(SoundServer::control({"unload-module", "module-null-sink"}));
        QVERIFY(survivesAPause());
        QVERIFY(plugIn("headphones"));
        QVERIFY(SoundServer::isHeardOn("headphones"));
    }

    void soundWaitsForTheFirstDevice()
    {
        QVERIFY(m_server.start());
        QVERIFY(SoundServer::control({"unload-module", "module-null-sink"}));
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
            QVERIFY(m_server.start());
            QVERIFY(SoundServer::isHeardOn("speakers"));
            m_server.kill();
        }
    }

    void aServerThatStopsAnsweringHoldsNothingUp()
    {
#ifdef Q_OS_LINUX
        QVERIFY(m_server.start());
        playBeeps();
        QVERIFY(SoundServer::isHeardOn("speakers"));
        const auto server = static_cast<pid_t>(m_server.processId());
        QCOMPARE(::kill(server, SIGSTOP), 0);
        playBeeps();
        QVERIFY(survivesAPause());
        QCOMPARE(::kill(server, SIGCONT), 0);
        QVERIFY(SoundServer::isHeardOn("speakers"));
#endif
    }
};

FOOTLIGHT_TEST(SoundOutputTest)

} // namespace footlight::tests

#include "SoundOutputTest.moc"

#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

/// A private PulseAudio whose devices are null sinks, for this program and those that it starts. It needs pulseaudio,
/// pactl and parec.
class SoundServer {
public:
    static constexpr int patience = 20'000;

    SoundServer()
    {
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_folder.filePath("socket")));
        qputenv("PULSE_STATE_PATH", QFile::encodeName(m_folder.filePath("state")));
    }
    ~SoundServer() { kill(); }
    SoundServer(const SoundServer&) = delete;
    SoundServer& operator=(const SoundServer&) = delete;

    /// With the device "speakers".
    bool start()
    {
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes",
                        "--load", "module-null-sink sink_name=speakers", "--load",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket")});
        return QTest::qWaitFor([] { return control({"info"}); }, patience);
    }

    void kill()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    qint64 processId() const { return m_server.processId(); }

    static bool control(const QStringList& words)
    {
        QProcess pactl;
        pactl.start("pactl", words);
        return pactl.waitForFinished() && pactl.exitCode() == 0;
    }

    /// `meanwhile` is called again and again until then.
    static bool isHeardOn(const QString& device, const std::function<void()>& meanwhile = [] {})
    {
        QProcess ear;
        ear.start("parec", {"--device", device + ".monitor", "--latency-msec", "20", "--format", "s16le"});
        const bool isHeard = QTest::qWaitFor(
            [&] {
                meanwhile();
                return std::ranges::any_of(ear.readAllStandardOutput(), [](char byte) { return byte != 0; });
            },
            patience);
        ear.kill();
        ear.waitForFinished();
        return isHeard;
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
};

} // namespace footlight::tests

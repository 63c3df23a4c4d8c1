#include "tests/app/editor/monkey/StillWorld.h"

#include <QDir>
#include <QRandomGenerator>
#include <QThread>

#include <ctime>

#include <sys/syscall.h>
#include <unistd.h>

namespace footlight::tests::still {

namespace {

struct HeldClock {
    std::chrono::nanoseconds now{}; ///< Zero while it is not held.
    int readings = 0;
};

// It must be a global, because the C library's function has no other way to it.
thread_local HeldClock heldClock;

bool isAnotherThreadAtWork()
{
    const QDir threads("/proc/self/task");
    return std::ranges::any_of(threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot), [&](const QString& thread) {
        QFile status(threads.filePath(thread + "/stat"));
        if (thread.toInt() == gettid() || !status.open(QIODevice::ReadOnly))
            return false;
        const QByteArray line = status.readAll();
        return line.contains(") R ") || line.contains(") D ");
    });
}

} // namespace

void holdTheClock()
{
    // So far ahead of the real one that waiting a moment for another thread means waiting until it is done.
    heldClock.now = std::chrono::days(3650);
}

void letPass(std::chrono::milliseconds time)
{
    heldClock.now += time;
}

void noteProgress()
{
    heldClock.readings = 0;
}

void waitForOtherThreads()
{
    while (isAnotherThreadAtWork())
        QThread::usleep(200);
}

} // namespace footlight::tests::still

// A program's own definitions come before those of its shared libraries.

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int clock_gettime(clockid_t kind, timespec* time) noexcept
{
    using namespace std::chrono_literals;
    auto& [now, readings] = footlight::tests::still::heldClock;
    if (kind != CLOCK_MONOTONIC || now == 0s)
        return static_cast<int>(syscall(SYS_clock_gettime, kind, time));
    if (++readings > 2000)
        now += 500us;
    *time = {now / 1s, (now % 1s).count()};
    return 0;
}

QRandomGenerator64* QRandomGenerator64::global()
{
    thread_local QRandomGenerator64 always(1);
    return &always;
}

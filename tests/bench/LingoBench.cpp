// Runs each pair of programs under lingo/ beside two Lua interpreters, then measures the collector's pauses.

#include "tests/support/BareVm.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryFile>

#include <cmath>
#include <cstdio>
#include <ctime>

namespace {

constexpr int rounds = 5;

/// One interpreter on one file: its best time so far, and what it printed.
struct Contestant {
    QStringList command;
    double seconds = HUGE_VAL;
    QByteArray output;

    void run()
    {
        QProcess process;
        QElapsedTimer timer;
        timer.start();
        process.start(command.first(), command.mid(1));
        if (!process.waitForFinished(60'000) || process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(command.join(' ')), process.readAllStandardError().constData());
        seconds = std::min(seconds, static_cast<double>(timer.nsecsElapsed()) / 1e9);
        output = process.readAllStandardOutput();
    }
};

/// Footlight, Lua and LuaJIT, taking turns so that a busy moment does not favour one.
std::array<Contestant, 3> race(const QString& lingo, const QString& lua)
{
    std::array<Contestant, 3> all{{{{FOOTLIGHT_PROGRAM, "run", lingo}}, {{"lua5.4", lua}}, {{"luajit", "-joff", lua}}}};
    for (int round = 0; round < rounds; ++round)
        std::ranges::for_each(all, &Contestant::run);
    if (all[0].output != all[1].output || all[0].output != all[2].output)
        qFatal("The programs of %s disagree.", qPrintable(lingo));
    return all;
}

void compareWithLua()
{
    QTemporaryFile empty(QDir::temp().filePath("XXXXXX.ls"));
    if (!empty.open())
        qFatal("No temporary file can be made.");
    const auto startUp = race(empty.fileName(), empty.fileName());
    const QFileInfoList scripts = QDir(FOOTLIGHT_SOURCE_DIR "/tests/bench/lingo").entryInfoList({"*.ls"});
    std::printf("| Program | Footlight | lua5.4 | Ratio | luajit -joff | Ratio |\n|---|--:|--:|--:|--:|--:|\n");
    double logOfRatios[2] = {};
    for (const QFileInfo& script : scripts) {
        const auto times = race(script.filePath(), script.dir().filePath(script.baseName() + ".lua"));
        const auto milliseconds = [&](int who) { return 1000 * (times[who].seconds - startUp[who].seconds); };
        std::printf("| %s | %.0f ms |", qPrintable(script.baseName()), milliseconds(0));
        for (const int peer : {1, 2}) {
            std::printf(" %.0f ms | %.2f |", milliseconds(peer), milliseconds(0) / milliseconds(peer));
            logOfRatios[peer - 1]
                += std::log(milliseconds(0) / milliseconds(peer)) / static_cast<double>(scripts.size());
        }
        std::printf("\n");
    }
    std::printf("| **Geometric mean** | | | **%.2f** | | **%.2f** |\n\n", std::exp(logOfRatios[0]),
                std::exp(logOfRatios[1]));
}

/// The processor time of each collection, in order of size, while garbage is made around so many live objects.
std::vector<double> collectionPauses(int liveObjects)
{
    footlight::tests::BareVm lingo;
    const auto* script = lingo.load(R"(
        global gLive
        on build n
          gLive = []
          repeat with i = 1 to n / 4
            gLive.add(thing(i))
          end repeat
        end
        on churn
          repeat with i = 1 to 2000000
            gLive[random(gLive.count)] = thing(i)
          end repeat
        end
        on thing i
          return [#loc: point(i, i), #name: "n" & i, #path: [i, i]]
        end)");
    const auto count = footlight::lingo::Value::integer(liveObjects);
    lingo.vm.call({&script->handlers[0], script->self}, {&count, 1});
    lingo.finish(liveObjects);
    lingo.vm.call({&script->handlers[1], script->self}, {});
    std::vector<double> pauses;
    for (bool isRunning = true; isRunning;) {
        const std::uint64_t collections = lingo.vm.heap().collections();
        const std::clock_t start = std::clock();
        isRunning = lingo.vm.run(100) == footlight::lingo::Vm::Status::BudgetSpent;
        if (lingo.vm.heap().collections() > collections)
            pauses.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::ranges::sort(pauses);
    return pauses;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    compareWithLua();
    std::printf("| Live objects | Collections | Median pause | Longest pause |\n|--:|--:|--:|--:|\n");
    for (const int liveObjects : {500, 50'000}) {
        const std::vector<double> pauses = collectionPauses(liveObjects);
        std::printf("| %d | %zu | %.2f ms | %.2f ms |\n", liveObjects, pauses.size(), pauses[pauses.size() / 2],
                    pauses.back());
    }
}

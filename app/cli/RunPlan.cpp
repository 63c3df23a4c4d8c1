#include "app/cli/RunPlan.h"

#include "app/cli/Console.h"
#include "model/runtime/replay/Tape.h"
#include "model/storage/Disk.h"

namespace footlight::app {

namespace {

constexpr std::int64_t maxInputBytes = std::int64_t{64} << 20;

/// The error is a whole line for the console.
Result<void> readInput(const QString& path, RunPlan& plan)
{
    const Result<std::string> bytes = storage::readFile(path, maxInputBytes);
    if (!bytes)
        return Error{toString({.message = bytes.error().message, .file = path.toStdString()})};
    if (!runtime::isRecording(*bytes)) {
        auto events = runtime::parseInputScript(*bytes, path.toStdString());
        if (!events)
            return events.error();
        plan.input = *std::move(events);
        return {};
    }
    Result<runtime::Tape> tape = runtime::parseRecording(*bytes, path.toStdString());
    if (!tape)
        return tape.error();
    plan.frames = tape->frames;
    plan.options.playback = tape->options;
    plan.options.tape = std::make_shared<const runtime::Tape>(*std::move(tape));
    return {};
}

} // namespace

std::optional<qint64> numberOption(const Call& call, const QString& name, qint64 usual, qint64 least, qint64 most)
{
    if (!call.options.contains(name))
        return usual;
    bool isNumber = false;
    const qint64 value = call.options[name].toLongLong(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    refuseCall(QStringLiteral("--%1 takes a whole number from %2 to %3, not “%4”")
                   .arg(name, QString::number(least), QString::number(most), call.options[name]));
    return std::nullopt;
}

std::optional<RunPlan> RunPlan::of(const Call& call, const Subject& subject)
{
    RunPlan plan{.options = {
                     .onPrint = printLine,
                     .onWarning = [&subject](const Diagnostic& warning) { subject.report(warning); },
                     .onAlert = [](const std::string& text) { printProblem("alert: " + text); },
                 }};
    const QString path = call.options.value(QStringLiteral("input"));
    if (const Result<void> read = path.isEmpty() ? Result<void>() : readInput(path, plan); !read) {
        printProblem(read.error().message);
        return std::nullopt;
    }
    // A recording's seed and length hold unless the call gives others.
    using Limits = std::numeric_limits<int>;
    const auto frames = numberOption(call, QStringLiteral("frames"), plan.frames, 1, Limits::max());
    const auto seed = numberOption(call, QStringLiteral("seed"), plan.options.playback.seed, Limits::min(), UINT32_MAX);
    const auto timeLimit
        = numberOption(call, QStringLiteral("time-limit"), runtime::usualTimeLimit.count(), 0, Limits::max());
    if (!frames || !seed || !timeLimit)
        return std::nullopt;
    plan.options.timeLimit = std::chrono::seconds(*timeLimit);
    plan.frames = static_cast<int>(*frames);
    plan.options.playback.seed = static_cast<std::uint32_t>(*seed);
    if (!subject.path.isEmpty()) {
        plan.options.playback.movieName = subject.name().toStdString();
        plan.options.openMovie = std::bind_front(director::openSiblingMovie, subject.path);
    }
    return plan;
}

} // namespace footlight::app

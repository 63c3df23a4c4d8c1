#include "app/cli/Console.h"

#include "model/base/Diagnostic.h"

#include <cstdio>

namespace footlight::app {

namespace {

void writeLine(std::FILE* stream, std::string_view line)
{
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

} // namespace

void printLine(std::string_view line)
{
    writeLine(stdout, line);
}

void printProblem(std::string_view line)
{
    std::fflush(stdout);
    writeLine(stderr, line);
}

ExitStatus refuse(const QString& subject, const Error& error)
{
    printProblem(toString(Diagnostic{.message = error.message, .file = subject.toStdString()}));
    return ExitStatus::Unusable;
}

ExitStatus refuseCall(const QString& problem)
{
    return refuse(QStringLiteral("footlight"), {problem.toStdString()});
}

} // namespace footlight::app

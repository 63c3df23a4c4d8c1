#pragma once

#include "app/cli/Commands.h"
#include "model/base/Result.h"

#include <string_view>

namespace footlight::app {

void printLine(std::string_view line);
/// To standard error, after whatever standard output has so far.
void printProblem(std::string_view line);

/// Prints `SUBJECT: error: what is wrong`, and gives Unusable.
ExitStatus refuse(const QString& subject, const Error& error);
/// The same, for a wrong call.
ExitStatus refuseCall(const QString& problem);

} // namespace footlight::app

#pragma once

#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// Turns the playing movie, and all that its sprites show, to one of its languages.
void switchLanguage(lingo::Vm& vm, const movie::Language& language);

/// Starts sending languageChanged, if that is due. Call it between handlers.
bool startLanguageNotice(lingo::Vm& vm);

} // namespace footlight::runtime

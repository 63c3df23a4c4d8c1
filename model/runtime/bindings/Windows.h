#pragma once

#include "model/lingo/vm/Vocabulary.h"

namespace footlight::runtime {

void addWindowBindings(lingo::Vocabulary& vocabulary);

} // namespace footlight::runtime

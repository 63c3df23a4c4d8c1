#pragma once

#include "model/lingo/vm/Vocabulary.h"

namespace footlight::runtime {

void addNetworkBindings(lingo::Vocabulary& vocabulary);

} // namespace footlight::runtime

#pragma once

#include "model/lingo/vm/Vocabulary.h"

namespace footlight::runtime {

void addPlaceholderBindings(lingo::Vocabulary& vocabulary);

} // namespace footlight::runtime

#pragma once

#include "model/lingo/vm/Vocabulary.h"

/// The language's own built-ins, one file a topic.
namespace footlight::lingo {

void addLanguageBuiltins(Vocabulary& vocabulary);

void addNumberBuiltins(Vocabulary& vocabulary);
void addStringBuiltins(Vocabulary& vocabulary);
void addListBuiltins(Vocabulary& vocabulary);
void addGeometryBuiltins(Vocabulary& vocabulary);
void addColorBuiltins(Vocabulary& vocabulary);
void addDateBuiltins(Vocabulary& vocabulary);
void addTimecodeBuiltins(Vocabulary& vocabulary);
void addTypeBuiltins(Vocabulary& vocabulary);
void addObjectBuiltins(Vocabulary& vocabulary);
void addFactoryBuiltins(Vocabulary& vocabulary);
void addControlBuiltins(Vocabulary& vocabulary);

} // namespace footlight::lingo

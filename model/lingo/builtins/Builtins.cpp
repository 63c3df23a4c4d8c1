#include "model/lingo/builtins/Builtins.h"

#include "model/lingo/vm/StandIn.h"

namespace footlight::lingo {

void addLanguageBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(standInHostType);
    addTypeBuiltins(vocabulary);
    addNumberBuiltins(vocabulary);
    addStringBuiltins(vocabulary);
    addListBuiltins(vocabulary);
    addGeometryBuiltins(vocabulary);
    addColorBuiltins(vocabulary);
    addDateBuiltins(vocabulary);
    addTimecodeBuiltins(vocabulary);
    addObjectBuiltins(vocabulary);
    addFactoryBuiltins(vocabulary);
    addControlBuiltins(vocabulary);
}

} // namespace footlight::lingo

#pragma once

#include "model/lingo/vm/Vocabulary.h"

namespace footlight::runtime {

inline constexpr char usualTitleBar[]
    = "[#icon: VOID, #visible: 1, #closeBox: 1, #minimizeBox: 1, #maximizeBox: 1, #sideTitlebar: 0]";
inline constexpr char usualAppearance[]
    = "[#mask: VOID, #border: #line, #metal: 0, #dragRegionMask: VOID, #shadow: 1, #liveResize: 0]";

void addWindowBindings(lingo::Vocabulary& vocabulary);

} // namespace footlight::runtime

#pragma once

#include "model/director/Draft.h"

namespace footlight::director {

/// Reports each font that another stands in for, and makes a text smaller where that saves it from taking more lines
/// than Director gave it room for. Every member must be there.
void fitTexts(Draft& draft);

} // namespace footlight::director

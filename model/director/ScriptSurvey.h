#pragma once

#include "model/director/Draft.h"

namespace footlight::director {

/// Notes each script that uses what Footlight lacks, or calls what nothing in the movie defines.
void surveyScripts(Draft& draft);

} // namespace footlight::director

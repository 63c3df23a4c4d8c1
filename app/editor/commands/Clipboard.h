#pragma once

#include "model/movie/clipboard/Excerpt.h"

#include <QUuid>

/// Excerpts on the system's clipboard, where any Footlight can read them.
namespace footlight::app {

struct HeldExcerpt {
    movie::Excerpt excerpt;
    QUuid movieIdentity; ///< Null for one from another process.
};

void putOnClipboard(HeldExcerpt held);
bool isExcerptOnClipboard();
Result<HeldExcerpt> excerptOnClipboard();

} // namespace footlight::app

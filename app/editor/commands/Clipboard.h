#pragma once

#include "model/movie/clipboard/Clipping.h"

#include <QUuid>

/// Clippings on the system's clipboard, where any Footlight can read them.
namespace footlight::app {

struct HeldClipping {
    movie::Clipping clipping;
    QUuid movieIdentity; ///< Null for one from another process.
};

void putOnClipboard(HeldClipping held);
bool isClippingOnClipboard();
Result<HeldClipping> clippingOnClipboard();

} // namespace footlight::app

#pragma once

#include "app/editor/commands/Clipboard.h"

class QWidget;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

enum class PasteStyle {
    Plain, ///< At the playhead, asking what to do if other spans are in the way.
    OnStage, ///< The same, but sprites go to free channels unasked.
    Relative, ///< After the selected spans, going on from where they end.
};

/// Pastes what is on the clipboard into the movie with this identity, as one undo step.
void pasteClipboard(views::Document& document, media::MediaCache& media, int cast, QWidget* window,
                    const QUuid& movieIdentity, PasteStyle style);

} // namespace footlight::app

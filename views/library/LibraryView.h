#pragma once

#include "views/DragData.h"

#include <QWidget>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

/// The Library window: the behaviors, art and sounds that come with Footlight.
class LibraryView : public QWidget {
    Q_OBJECT

public:
    explicit LibraryView(media::MediaCache& media, QWidget* parent = nullptr);

signals:
    /// In place of a drag: put these on the stage (a sound in the cast), or attach this behavior to the selected
    /// sprites or else the frame.
    void useRequested(const footlight::views::DragData& data);
};

} // namespace footlight::views

#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <QImage>
#include <QTransform>

#include <functional>

namespace footlight::views {

/// The pixels under the Stage's marks. They are kept, so that an edit redraws only the sprites that it changes.
class KeptPicture {
public:
    /// All else that decides those pixels.
    struct Setting {
        QSize view;
        QTransform toView;
        qint64 palette = 0;
        bool hasCamera = false;
        bool isInClip = false;
        std::vector<runtime::DisplayItem> surroundings;
        Transform toSurroundings;

        bool operator==(const Setting&) const = default;
    };

    /// `draw` must cover the view, and keep within its painter's clip.
    void paint(QPainter& painter, Setting setting, const runtime::DisplayList& picture,
               const std::function<void(QPainter&)>& draw);

private:
    QRegion changesIn(const runtime::DisplayList& picture, const QTransform& toImage) const;

    QImage m_image;
    Setting m_setting;
    runtime::DisplayList m_picture;
};

} // namespace footlight::views

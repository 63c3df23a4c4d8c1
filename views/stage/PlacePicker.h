#pragma once

#include "views/form/Places.h"

#include <QCoreApplication>
#include <QPointF>
#include <QTransform>

class QPainter;

namespace footlight::runtime {
struct DisplayList;
}

namespace footlight::views {

class StageScene;

/// What the pointer would choose for a place: the pixel or the sprite under it, or the box drawn since the press.
struct PlacePicker {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::PlacePicker)

public:
    const StageScene& scene;
    const runtime::DisplayList& picture; ///< The one on show, which may be a playing movie's.
    const Place& place;
    QPointF pointer;
    std::optional<QPointF> press;
    QTransform toStage; ///< From the space of the place.

    std::optional<Literal> value() const;
    /// Words for beside the pointer.
    QString hint() const;
    void paint(QPainter& painter) const;
};

/// The place's label and its numbers or its sprite.
QString placeInWords(const movie::Movie& movie, const Place& place, const Literal& value);

} // namespace footlight::views

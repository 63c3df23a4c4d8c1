#pragma once

#include "model/runtime/DisplayList.h"

#include <QPolygonF>
#include <QTransform>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// A grip on a selected sprite. Each part of `side` is -1 for the left or top edge, 1 for the other, 0 for neither.
struct ResizeHandle {
    QPoint side;
    QPointF position; ///< In the view.
};

/// The authored picture at the playhead as it lies in the stage's view, and what is where in it.
class StageScene {
public:
    StageScene(Document& document, media::MediaCache& media);

    Document& document() const { return m_document; }
    media::MediaCache& media() const { return m_media; }

    /// Good until the movie or the playhead changes.
    const runtime::DisplayList& picture() const;
    void invalidate() { m_picture.reset(); }

    const QTransform& toView() const { return m_toView; }
    void setTransform(const QTransform& toView) { m_toView = toView; }
    double zoom() const { return m_toView.m11(); }
    QPointF toStage(QPointF position) const { return m_toView.inverted().map(position); }
    QRectF stageInView() const;

    /// Null when the span is not in the picture.
    const runtime::DisplayItem* item(SpanId span) const;
    /// The sprite's corners in the view; for a line, its two ends.
    QPolygonF outline(const runtime::DisplayItem& item) const;
    /// The frontmost sprite that shows at this place, or failing that the frontmost whose box holds it.
    SpanId spriteAt(QPointF position) const;
    std::vector<SpanId> spritesTouching(const QRectF& band) const;

    /// None unless exactly one sprite is selected.
    std::vector<ResizeHandle> handles() const;
    std::optional<ResizeHandle> handleAt(QPointF position) const;

private:
    bool shows(const runtime::DisplayItem& item, QPointF position) const;

    Document& m_document;
    media::MediaCache& m_media;
    QTransform m_toView;
    mutable std::optional<runtime::DisplayList> m_picture;
};

/// Whether the item holds the place of a member that is missing or has no picture. Its member's name says which.
bool isStandIn(const runtime::DisplayItem& item);

/// The item's shape if it is a line, or null.
const movie::Shape* lineOf(const runtime::DisplayItem& item);

} // namespace footlight::views

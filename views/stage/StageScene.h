#pragma once

#include "model/movie/score/PoseEdits.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/stage/EditingLooks.h"
#include "views/stage/StageOptions.h"
#include "views/stage/Surroundings.h"
#include "views/stage/Tool.h"

#include <QPolygonF>
#include <QSet>
#include <QTransform>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// How far from a line or a handle a press may miss, in the view's pixels.
inline constexpr double pressTolerance = 5;

/// The authored picture at the playhead as it lies in the stage's view, and what is where in it.
class StageScene {
public:
    /// A text sprite whose words are being typed.
    struct Typing {
        SpanId span;
        std::shared_ptr<const movie::Member> member;
        runtime::TextSelection selection;
    };

    StageScene(Document& document, media::MediaCache& media);

    Document& document() const { return m_document; }
    media::MediaCache& media() const { return m_media; }

    const StageOptions& options() const { return m_options; }
    void setOptions(const StageOptions& options) { m_options = options; }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool) { m_tool = tool; }
    /// Space pans, G suspends snapping and L reaches locked sprites.
    bool isHeld(Qt::Key key) const { return m_heldKeys.contains(key); }
    QSet<int>& heldKeys() { return m_heldKeys; }
    bool isTyping() const { return m_typing.has_value(); }
    void setTyping(std::optional<Typing> typing);
    /// The frames that an edit of the selected sprites is for.
    movie::PoseScope scope() const;

    /// Good until the movie or the playhead changes.
    const runtime::DisplayList& picture() const;
    /// The same as it is painted, with the looks that behaviors give their sprites.
    const runtime::DisplayList& paintedPicture() const;
    /// Takes the particles of selected emitters a frame further in that picture, and gives the area that changes.
    Rect advanceParticles();
    /// With one, the scene is a world that reaches beyond the stage.
    bool hasCamera() const;
    /// Empty unless a clip is open.
    const Surroundings& surroundings() const;
    /// The movie's stage, which an open clip may see moved, turned or scaled.
    QPolygonF stageOutline() const;
    void invalidate()
    {
        m_picture.reset();
        m_hasCamera.reset();
    }

    const QTransform& toView() const { return m_toView; }
    void setTransform(const QTransform& toView) { m_toView = toView; }
    double zoom() const { return m_toView.m11(); }
    QPointF toStage(QPointF position) const { return m_toView.inverted().map(position); }
    QRectF stageInView() const;

    /// Null when the span is not in the picture.
    const runtime::DisplayItem* item(SpanId span) const;
    bool isLocked(SpanId span) const;
    /// Where the sprite's registration point is on the stage.
    Point locOf(SpanId span) const;
    /// The box on the stage around those of these sprites that are in the picture.
    Rect boundsOf(const std::vector<SpanId>& spans) const;
    /// A corner or the middle of a side. Each part of `side` is -1 for the left or top, 1 for the other, 0 for neither.
    QPointF sideInView(const runtime::DisplayItem& item, QPoint side) const;
    /// The sprite's corners in the view; for a line, its two ends.
    QPolygonF outline(const runtime::DisplayItem& item) const;
    /// The frontmost sprite that shows at this place, or failing that the frontmost whose box holds it. Locked
    /// sprites are passed over. A camera is found by its outline or its name, a mask by its outline, and a tile map by
    /// its tiles.
    SpanId spriteAt(QPointF position) const;
    /// The same in any picture of the movie, locked sprites included. Null where there is none.
    const runtime::DisplayItem* anySpriteAt(const runtime::DisplayList& shown, QPointF position) const;
    std::vector<SpanId> spritesTouching(const QRectF& band) const;

private:
    const runtime::DisplayItem* frontmostAt(const runtime::DisplayList& shown, QPointF position,
                                            bool takesLocked) const;
    Rect showLiveParticles() const;
    bool findCamera() const;
    bool isPickable(SpanId span) const;
    bool isNearEdge(const runtime::DisplayItem& item, QPointF position, int lineSize) const;
    bool shows(const runtime::DisplayItem& item, QPointF position) const;

    Document& m_document;
    media::MediaCache& m_media;
    QTransform m_toView;
    StageOptions m_options;
    Tool m_tool = Tool::Select;
    QSet<int> m_heldKeys;
    std::optional<Typing> m_typing;
    int m_particleFrames = 0;
    mutable std::optional<runtime::DisplayList> m_picture;
    mutable std::optional<runtime::DisplayList> m_withLooks;
    mutable std::optional<bool> m_hasCamera;
    mutable Rect m_particleArea;
    mutable Surroundings m_surroundings;
    mutable EditingLooks m_looks;
};

/// Whether the item holds the place of a member that is missing or has no picture. Its member's name says which.
bool isStandIn(const runtime::DisplayItem& item);

/// The item's shape if it is a line, or null.
const movie::Shape* lineOf(const runtime::DisplayItem& item);

/// The sides, as `StageScene::sideInView` takes them, of a sprite's four corners or a line's two ends.
QList<QPoint> cornerSides(const runtime::DisplayItem& item);

} // namespace footlight::views

#pragma once

#include "views/canvas/Canvas.h"
#include "views/stage/KeptPicture.h"
#include "views/stage/StageScene.h"

#include <QPointer>

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {

class ParameterTool;
class TextOverlay;
class TileTool;
class ToolPalette;
class TryOut;
class VectorTools;

/// The stage. While the player is stopped it edits the frame at the playhead with the palette's tool; otherwise it
/// shows the player's picture and gives it the mouse and keys.
class StageView : public Canvas {
    Q_OBJECT

public:
    StageView(Document& document, media::MediaCache& media, Drops& drops, ToolPalette& tools,
              player::PreviewPlayer& player, QWidget* parent = nullptr);

    const StageScene& scene() const { return m_scene; }
    void setOptions(const StageOptions& options);
    void setZoom(double zoom);
    void zoomBy(double factor, QPointF anchor) override;
    void zoomIn();
    void zoomOut();
    /// Keeps the whole stage in view, as large as it goes, until the zoom is next set. With a camera, it brings the
    /// whole world into view instead.
    void zoomToFit();
    /// Fills the view with this part of the stage.
    void zoomTo(const QRectF& part);
    /// Brings the stage, the sprites parked beside it and the paths into view.
    void zoomToSprites();
    /// Where a new sprite is in plain sight: the middle of the stage, or of the part of a world that is in view.
    Point middleOfView() const;
    /// Lets the sprite's words be typed in place. False unless it is a text in this frame.
    bool editText(SpanId span);

signals:
    void zoomChanged(double zoom);
    /// Gives the pixel of the stage that is under the pointer.
    void pointerMoved(QPoint point);
    void pointerLeft();
    /// A form needs the stage, which is hidden.
    void wanted();

protected:
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press) override;
    DropTarget targetAt(QPoint position) const override;
    QCursor cursorAt(QPoint position) const override;
    void paintContents(QPainter& painter) override;
    void nudge(QPoint direction, Qt::KeyboardModifiers modifiers) override;
    QPoint autoScrollAt(QPoint position) const override;

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void linkToForms();
    bool isPlaying() const;
    /// Ctrl+Shift-click selects a sprite where the playing movie has it, unseen by the movie.
    bool selectsInPlay(const QMouseEvent& event);
    bool pans() const;
    bool selects() const;
    QRectF occupiedArea() const;
    bool handleKey(QKeyEvent& event);
    void followTool();
    /// Lets the view go all over a scene with a camera. It comes back to the stage for playing and for other scenes.
    void followWorld();
    void followOpenClip();
    void fitWithin(double largestZoom);
    QPoint farthestPan() const;
    void widenScrolling(QPoint pan);
    void layOut();
    void finishDrawing();

    StageScene m_scene;
    KeptPicture m_kept;
    ToolPalette& m_tools;
    player::PreviewPlayer& m_player;
    TryOut* m_tryOut;
    ParameterTool* m_parameters = nullptr;
    TileTool* m_tiles = nullptr;
    VectorTools* m_vectors = nullptr;
    Size m_stageSize;
    double m_zoom = 1;
    std::optional<double> m_largestFit = 1; ///< While there is one, the zoom follows the view's size up to it.
    QTransform m_clipToStage;
    std::optional<double> m_fitOutsideClip;
    std::optional<std::pair<double, QPoint>> m_viewOfWorld; ///< The zoom and the pan to go back to.
    bool m_isWorld = false; ///< In a clip, it is of the scene that the clip was opened from.
    bool m_showsWorld = false;
    bool m_isSelectingInPlay = false;
    bool m_scrollsWithDrag = false;
    QPointer<TextOverlay> m_textOverlay;
};

} // namespace footlight::views

#pragma once

#include <QCoreApplication>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace footlight::runtime {
struct DisplayItem;
struct DisplayList;
} // namespace footlight::runtime

namespace footlight::views {

class KeptPicture;
class StageScene;
struct DropPlan;

/// Paints the stage once, in the view's coordinates.
class StagePainter {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::StagePainter)

public:
    StagePainter(QPainter& painter, const StageScene& scene, QPalette palette, const QRect& view);

    /// The authored picture, with sprites parked beside the stage, the selection and its handles.
    void paintEditing(KeptPicture& kept);
    /// A playing movie's picture, in a frame of this color.
    void paintPlaying(const runtime::DisplayList& picture, const QColor& frame);
    /// The frame as a behavior that is being dragged would play it.
    void paintTryOut(const runtime::DisplayList& picture);
    /// Faint sprites over a playing movie, as an earlier play-through had them.
    void paintGhost(const runtime::DisplayList& ghost);
    /// Outlines the sprites that a drop would land on, or else the whole stage.
    void paintDrop(const DropPlan& plan, const QColor& color);

private:
    QColor backdrop() const;
    /// The picture with faint sprites from the neighboring frames, each just behind its channel.
    runtime::DisplayList onionSkinnedPicture() const;
    void paintUnderMarks(const runtime::DisplayList& picture);
    void paintInSurroundings(const runtime::DisplayList& picture);
    void paintWorld(const runtime::DisplayList& picture);
    void paintParkedSprites(const runtime::DisplayList& picture);
    void paintPicture(const runtime::DisplayList& picture);
    void paintFrame(const QColor& color, int width);
    void paintEmptyHint();
    void paintStandInNames();
    void paintSelection();
    void paintBorder(const runtime::DisplayItem& item);
    void paintRegistrationPoint(const runtime::DisplayItem& item);
    void paintInfo(const runtime::DisplayItem& item);
    /// Words on a patch of color under the sprite.
    void paintCaption(const runtime::DisplayItem& item, const QStringList& lines, const QColor& color);

    QPainter& m_painter;
    const StageScene& m_scene;
    QPalette m_palette;
    QRect m_view;
    QRectF m_stage;
};

} // namespace footlight::views

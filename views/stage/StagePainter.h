#pragma once

#include <QCoreApplication>
#include <QPalette>

class QPainter;

namespace footlight::runtime {
struct DisplayList;
}

namespace footlight::views {

class StageScene;
struct DropPlan;

/// Paints the stage once, in the view's coordinates.
class StagePainter {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::StagePainter)

public:
    StagePainter(QPainter& painter, const StageScene& scene, QPalette palette, const QRect& view);

    /// The authored picture, with sprites parked beside the stage, the selection and its handles.
    void paintEditing();
    /// A playing movie's picture, in a frame of this colour.
    void paintPlaying(const runtime::DisplayList& picture, const QColor& frame);
    /// Outlines the sprites that a drop would land on, or else the whole stage.
    void paintDrop(const DropPlan& plan, const QColor& color);

private:
    QColor backdrop() const;
    void paintParkedSprites();
    void paintPicture(const runtime::DisplayList& picture);
    void paintFrame(const QColor& color, int width);
    void paintEmptyHint();
    void paintStandInNames();
    void paintSelection();

    QPainter& m_painter;
    const StageScene& m_scene;
    QPalette m_palette;
    QRect m_view;
    QRectF m_stage;
};

} // namespace footlight::views

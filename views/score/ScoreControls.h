#pragma once

#include "views/score/ScoreRows.h"

#include <QObject>

class QAction;
class QMenu;
class QSlider;
class QWidget;

namespace footlight::views {

class Document;
class ScoreView;

/// The buttons in the score's two corners, and the menus and remembered choices behind them.
class ScoreControls : public QObject {
    Q_OBJECT

public:
    ScoreControls(Document& document, ScoreView& view);

    /// Lists the markers, and jumps to the one that is chosen.
    QMenu* markerMenu() const { return m_markers; }
    QMenu* labelMenu() const { return m_labels; }
    /// Checked while the effects channels show.
    QAction* effectsAction() const { return m_effects; }
    BarLabels labels() const;
    void follow(const ScoreGeometry& geometry);

signals:
    void choicesChanged();

private:
    void addLabelChoices();
    void listMarkers();
    QWidget* makeMarkerCorner();
    QWidget* makeZoomCorner();

    Document& m_document;
    ScoreView& m_view;
    QMenu* m_markers;
    QMenu* m_labels;
    QAction* m_effects;
    QSlider* m_zoom = nullptr;
    QWidget* m_markerCorner = nullptr;
    QWidget* m_zoomCorner = nullptr;
};

} // namespace footlight::views

#pragma once

#include "views/stage/Tool.h"

#include <QWidget>

class QActionGroup;
class QToolButton;

namespace footlight::views {

class ColorButton;
class Document;

/// The stage's tools, and the color, fill and line width that they draw with. They stand in three columns, to fit
/// beside the stage on a small screen.
class ToolPalette : public QWidget {
    Q_OBJECT

public:
    explicit ToolPalette(Document& document, QWidget* parent = nullptr);

    Tool tool() const;
    void setTool(Tool tool);
    /// As a click on its button does, and so not while the tool is unavailable.
    void pick(Tool tool);
    /// One for each tool, for a menu.
    QList<QAction*> toolActions() const;
    /// Chooses between filled and outline shapes.
    QAction* fillAction() const { return m_filled; }
    /// The tile tools have their buttons in the tile palette. One that is no longer offered gives way to Select.
    void offerTileTools(bool areOffered);
    int chosenTile() const { return m_tile; }
    void chooseTile(int tile) { m_tile = tile; }

    const DrawingStyle& drawingStyle() const { return m_style; }
    void setDrawingStyle(const DrawingStyle& style);

signals:
    void toolChanged();
    /// The tool has become Select, though the designer did not choose it.
    void toolWithdrawn();
    void drawingStyleChanged(const footlight::views::DrawingStyle& before, const footlight::views::DrawingStyle& after);

protected:
    void changeEvent(QEvent* event) override;

private:
    QAction* makeTool(const QString& iconName, const QString& text, const QKeySequence& key, const QString& advice);
    QToolButton* makeControlTools();
    QToolButton* makeButton(QAction* action = nullptr);
    QToolButton* makeMenuButton(const char* name, const QString& text);
    void layOut(const QList<QList<QToolButton*>>& groups);
    void fillLineSizeMenu();
    void showStyle();

    QActionGroup* m_tools;
    ColorButton* m_colorButton = nullptr;
    QToolButton* m_lineSizeButton = nullptr;
    QAction* m_filled = nullptr;
    DrawingStyle m_style;
    int m_tile = 0;
};

} // namespace footlight::views

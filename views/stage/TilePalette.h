#pragma once

#include <QWidget>

class QLabel;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;
class PropertySheet;
class TileChooser;
class ToolPalette;

/// For the selected tile map: the tools that paint it, its tile set to choose from, and what the chosen tile does.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    TilePalette(Document& document, media::MediaCache& media, ToolPalette& tools, QWidget* parent);

signals:
    /// Whether a tile map is selected.
    void availabilityChanged(bool isAvailable);

private:
    QLayout* makeToolButtons();
    void choose(int tile);
    void refresh();

    Document& m_document;
    media::MediaCache& m_media;
    ToolPalette& m_tools;
    TileChooser* m_chooser;
    QLabel* m_note;
    PropertySheet* m_meaning;
};

} // namespace footlight::views

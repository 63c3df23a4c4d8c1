#pragma once

#include "views/stage/TileSets.h"

#include <QTableWidget>

namespace footlight::views {

/// Shows a tile set as it lies in its picture, each tile with a sign of its surface. A block whose edges join is one
/// choice.
class TileChooser : public QTableWidget {
    Q_OBJECT

public:
    explicit TileChooser(QWidget* parent);

    void showTiles(const movie::Movie& movie, media::MediaCache& media, const movie::TileMap& map);
    /// In tiles.
    Size sheetSize() const { return m_sheet.size(); }
    void showChoice(int tile);

signals:
    void chosen(int tile);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void layOut();

    movie::TileMap m_map; ///< Without its cells.
    std::shared_ptr<const movie::Member> m_picture;
    TileSheet m_sheet;
};

} // namespace footlight::views

#include "views/stage/TileChooser.h"

#include "model/movie/cast/TileEdits.h"
#include "views/canvas/Marks.h"
#include "views/stage/TileMeanings.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace footlight::views {

namespace {

constexpr int smallestChoice = 22;
constexpr int largestChoice = 40;
constexpr int tallestChooser = 200;

/// Within a square of side 1.
QPolygonF signOfSurface(movie::Tile::Surface surface)
{
    using enum movie::Tile::Surface;
    const auto ground
        = [](double left, double right) { return QPolygonF({{0, 1}, {0, 1 - left}, {1, 1 - right}, {1, 1}}); };
    switch (surface) {
    case Solid:
        return ground(1, 1);
    case OneWay:
        return {QRectF(0, 0, 1, 0.3)};
    case Ladder:
        return QPolygonF({{0, 0},
                          {0.25, 0},
                          {0.25, 0.4},
                          {0.75, 0.4},
                          {0.75, 0},
                          {1, 0},
                          {1, 1},
                          {0.75, 1},
                          {0.75, 0.6},
                          {0.25, 0.6},
                          {0.25, 1},
                          {0, 1}});
    case Hurting:
        return QPolygonF({{0, 1}, {0.5, 0}, {1, 1}});
    case Rising:
        return ground(0, 1);
    case Falling:
        return ground(1, 0);
    case RisingLow:
        return ground(0, 0.5);
    case RisingHigh:
        return ground(0.5, 1);
    case FallingHigh:
        return ground(1, 0.5);
    case FallingLow:
        return ground(0.5, 0);
    case None:
        break;
    }
    return {};
}

void paintSurfaceSign(QPainter& painter, QPointF corner, movie::Tile::Surface surface)
{
    const QPolygonF sign = signOfSurface(surface);
    if (sign.isEmpty())
        return;
    const QRectF ground(corner - QPointF(12, 12), QSizeF(11, 11));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(surface == movie::Tile::Surface::Hurting ? refusalColor : translucent(hintColor, 210));
    painter.drawRoundedRect(ground, 2, 2);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QTransform(7, 0, 0, 7, ground.left() + 2, ground.top() + 2).map(sign));
}

} // namespace

class TileChooser::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(TileChooser* chooser)
        : QStyledItemDelegate(chooser)
        , m_chooser(*chooser)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const movie::TileMap& map = m_chooser.m_map;
        const int tile = index.row() * map.columns + index.column();
        const int count = m_chooser.rowSpan(index.row(), index.column());
        const QRect room = option.rect.adjusted(1, 1, -1, -1);
        const auto cornerOf = [&](int x, int y) {
            return room.topLeft() + QPoint(room.width() * x / count, room.height() * y / count);
        };
        painter->save();
        painter->fillRect(room, QColor(128, 134, 150, 70));
        for (int y = 0; y < count; ++y) {
            for (int x = 0; x < count; ++x)
                m_chooser.m_sheet.paint(*painter, QRectF(cornerOf(x, y), cornerOf(x + 1, y + 1)),
                                        tile + y * map.columns + x);
        }
        paintSurfaceSign(*painter, cornerOf(count, count), map.tile(tile).surface);
        if (index == m_chooser.currentIndex()) {
            painter->setBrush(Qt::NoBrush);
            painter->setPen(QPen(Qt::white, 1));
            painter->drawRect(QRectF(option.rect).adjusted(3.5, 3.5, -3.5, -3.5));
            painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 3, Qt::SolidLine,
                                 Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5));
        }
        painter->restore();
    }

private:
    const TileChooser& m_chooser;
};

TileChooser::TileChooser(QWidget* parent)
    : QTableWidget(parent)
{
    setObjectName(QStringLiteral("tileChooser"));
    setAccessibleName(tr("Tile set"));
    setItemDelegate(new Delegate(this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->hide();
    }
    const auto announce = [this](int row, int column) {
        if (row >= 0 && column >= 0)
            emit chosen(row * m_map.columns + column);
    };
    connect(this, &QTableWidget::currentCellChanged, this, announce);
    connect(this, &QTableWidget::cellClicked, this, announce);
}

void TileChooser::showTiles(const movie::Movie& movie, media::MediaCache& media, const movie::TileMap& map)
{
    movie::TileMap set = map;
    set.cells = {};
    set.size = {};
    if (set == m_map && movie.shareMember(map.picture) == m_picture)
        return;
    m_map = std::move(set);
    m_picture = movie.shareMember(map.picture);
    m_sheet = TileSheet(movie, media, map, largestChoice * devicePixelRatio() / map.tileSize.width);

    const QSignalBlocker blocker(this);
    clearSpans();
    setRowCount(m_sheet.size().height);
    setColumnCount(m_sheet.size().width);
    for (int tile = 0; tile < rowCount() * columnCount(); ++tile) {
        const int row = tile / columnCount();
        const int column = tile % columnCount();
        auto* item = new QTableWidgetItem(surfaceTitle(map.tile(tile).surface));
        item->setToolTip(item->text());
        setItem(row, column, item);
        if (map.tile(tile).joinsEdges && movie::joiningBlockOf(map, tile) == tile && rowSpan(row, column) == 1)
            setSpan(row, column, 4, 4);
    }
    layOut();
    viewport()->update();
}

void TileChooser::showChoice(int tile)
{
    const QSignalBlocker blocker(this);
    setCurrentCell(tile / m_map.columns, tile % m_map.columns);
}

void TileChooser::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    layOut();
}

void TileChooser::layOut()
{
    const int bar = verticalScrollBar()->sizeHint().width();
    const auto sizeWithin = [this](int room) {
        const int across = std::clamp(room / std::max(columnCount(), 1), smallestChoice, largestChoice);
        return QSize(across, std::clamp(across * m_map.tileSize.height / m_map.tileSize.width, smallestChoice / 2,
                                        2 * largestChoice));
    };
    const bool scrollsDown = sizeWithin(width()).height() * rowCount() > tallestChooser;
    const int room = width() - (scrollsDown ? bar : 0);
    const QSize cell = sizeWithin(room);
    horizontalHeader()->setDefaultSectionSize(cell.width());
    verticalHeader()->setDefaultSectionSize(cell.height());
    setFixedHeight(std::min(cell.height() * rowCount(), tallestChooser)
                   + (cell.width() * columnCount() > room ? bar : 0));
}

} // namespace footlight::views

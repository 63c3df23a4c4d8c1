#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/TileEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/common/MemberLooks.h"
#include "views/drops/LibraryNeeds.h"
#include "views/inspector/Inspector.h"
#include "views/stage/TileChooser.h"

#include <QAbstractSpinBox>
#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QTest>

namespace footlight::tests {

/// Each test begins with a new map of the Library's tiles.
class TilePaintingTest : public QObject {
    Q_OBJECT

    using Surface = movie::Tile::Surface;
    static constexpr int stone = 21;

    std::unique_ptr<TestEditor> m_editor;

    views::Document& document() { return m_editor->document(); }
    const movie::Span& sprite()
    {
        return *m_editor->movie().score().spanAt(m_editor->movie().score().lastChannel(), 1);
    }
    const movie::TileMap& map() { return *m_editor->movie().member(sprite().memberAt(1))->as<movie::TileMap>(); }
    views::Tool tool() { return m_editor->panels().stage->scene().tool(); }
    views::TileChooser& chooser() { return *m_editor->findChild<views::TileChooser*>(); }
    QWidget* row(const char* key) { return m_editor->panels().inspector->findChild<QWidget*>(key); }
    Spot cell(int x, int y) { return m_editor->onStage({x * 32 + 16, y * 32 + 16}); }

    int paintedCells()
    {
        int count = 0;
        for (const Point place : movie::placesBetween({}, {map().size.width, map().size.height}))
            count += map().cells.at(place).tile() >= 0 ? 1 : 0;
        return count;
    }

    void chooseTile(int tile)
    {
        QCoreApplication::processEvents();
        const QModelIndex index = chooser().model()->index(tile / map().columns, tile % map().columns);
        QTest::mouseClick(chooser().viewport(), Qt::LeftButton, {}, chooser().visualRect(index).center());
    }

    void type(const char* key, const char* part, const QString& text)
    {
        auto* box = row(key)->findChild<QAbstractSpinBox*>(part);
        box->selectAll();
        QTest::keyClicks(box, text);
        QTest::keyClick(box, Qt::Key_Return);
    }

    /// Selects it. Each tile has a color of its own.
    void addSheet(int side, int columns, int rows)
    {
        QImage image(side * columns, side * rows, QImage::Format_ARGB32);
        for (int tile = 0; tile < columns * rows; ++tile)
            QPainter(&image).fillRect(tile % columns * side, tile / columns * side, side, side,
                                      QColor::fromHsv(tile * 77 % 360, 255, 255));
        QBuffer buffer;
        image.save(&buffer, "png");
        const movie::AddedMember added = *movie::addMember(
            m_editor->movie(),
            {.name = "sheet", .content = movie::Bitmap{movie::File::of("sheet.png", buffer.data().toStdString())}});
        document().apply("Import", added.movie, views::Selection{.members = {added.id}});
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<TestEditor>();
        m_editor->choose("tile-map");
    }

    void cleanup() { m_editor.reset(); }

    void aNewMapCoversTheStageAndIsReadyToPaint()
    {
        QCOMPARE(m_editor->undoSteps(), 1);
        QVERIFY(m_editor->spriteRect(1) == (Rect{0, 0, 640, 480}));
        QCOMPARE(m_editor->movie().member(map().picture)->name, "Meadow Tiles");
        QVERIFY(map().tile(0).joinsEdges && map().tile(27).surface == Surface::Solid
                && map().tile(7).surface == Surface::Ladder);
        QCOMPARE(map().shownAfter(28, map().tile(28).frameLength), 29);
        QCOMPARE(tool(), views::Tool::TileBrush);
        QVERIFY(chooser().isVisible());
        QVERIFY(!views::memberIcon(m_editor->movie(), sprite().memberAt(1), m_editor->media()).pixmap(48).isNull());

        document().undo();
        QVERIFY(m_editor->movie().members().empty());
        QCOMPARE(tool(), views::Tool::Select);
        QVERIFY(!chooser().isVisible() && !m_editor->findChild<QAction*>("paint-brush-tool")->isEnabled());
    }

    void aSelectedPictureIsCutAtItsSeams_data()
    {
        QTest::addColumn<int>("side");
        for (const int side : {16, 24, 64})
            QTest::addRow("%d", side) << side;
    }

    void aSelectedPictureIsCutAtItsSeams()
    {
        QFETCH(int, side);
        addSheet(side, 8, 4);
        m_editor->choose("tile-map");
        QVERIFY(map().tileSize == (Size{side, side}));
        QCOMPARE(map().columns, 8);
        QVERIFY(map().tiles.empty());
    }

    void aStrokeIsOneStepAndJoinsItsEdges()
    {
        const QColor blank = m_editor->stagePixel({112, 180});
        TestEditor::drag(cell(2, 5), cell(6, 5));
        QCOMPARE(m_editor->undoSteps(), 2);
        QCOMPARE(paintedCells(), 5);
        QCOMPARE(map().at({2, 5}).tile(), 24);
        QCOMPARE(map().at({4, 5}).tile(), 25);
        QCOMPARE(map().at({6, 5}).tile(), 26);
        QVERIFY(m_editor->stagePixel({112, 180}) != blank);
    }

    void escapeGivesUpAStrokeAndThenTheBrush()
    {
        TestEditor::beginDrag(cell(2, 5), cell(6, 5));
        QCOMPARE(paintedCells(), 5);
        QTest::keyClick(m_editor->panels().stage, Qt::Key_Escape);
        QCOMPARE(paintedCells(), 0);
        QCOMPARE(m_editor->undoSteps(), 1);
        QCOMPARE(tool(), views::Tool::TileBrush);
        QTest::keyClick(m_editor->panels().stage, Qt::Key_Escape);
        QCOMPARE(tool(), views::Tool::Select);
    }

    void theRectangleTheFillAndTheEraserWork()
    {
        chooseTile(stone);
        m_editor->choose("tile-rectangle-tool");
        TestEditor::drag(cell(6, 6), cell(2, 2));
        QCOMPARE(paintedCells(), 25);
        TestEditor::drag(cell(3, 3), cell(5, 5), Qt::ShiftModifier);
        QCOMPARE(paintedCells(), 16);

        m_editor->choose("fill-tool");
        chooseTile(28);
        TestEditor::click(cell(4, 4));
        QCOMPARE(paintedCells(), 25);
        QCOMPARE(map().at({3, 5}).tile(), 28);
        QCOMPARE(map().at({2, 5}).tile(), stone);

        m_editor->choose("paint-eraser-tool");
        TestEditor::drag(cell(2, 2), cell(6, 2));
        QCOMPARE(paintedCells(), 20);
        QCOMPARE(m_editor->undoSteps(), 5);
    }

    void aStretchedMapGrowsWithoutSquashingItsTiles()
    {
        movie::Span halved = sprite();
        halved.keyframes.front().pose.size = Size{320, 240};
        document().apply("Resize", m_editor->movie().withSpan(halved));
        TestEditor::click(m_editor->onStage({29 * 16 + 8, 19 * 16 + 8}));
        QVERIFY(map().size == (Size{30, 20}));
        QVERIFY(m_editor->spriteRect(1) == (Rect{0, 0, 480, 320}));
    }

    void aMapIsPickedByItsTilesAlone()
    {
        TestEditor::click(cell(2, 2));
        document().select({});
        QCOMPARE(tool(), views::Tool::Select);
        TestEditor::drag(cell(8, 8), cell(10, 10));
        QVERIFY(document().selection().isEmpty());
        TestEditor::click(cell(2, 2));
        QVERIFY(views::isSelected(document(), sprite().id));
        QCOMPARE(tool(), views::Tool::Select);
    }

    void aDoubleClickOnATileTakesUpTheBrush()
    {
        TestEditor::click(cell(2, 2));
        document().select({});
        QTest::mouseDClick(cell(2, 2).viewport, Qt::LeftButton, {}, cell(2, 2).position);
        QCOMPARE(tool(), views::Tool::TileBrush);
    }

    void aTileIsPickedFromTheMap()
    {
        TestEditor::click(cell(8, 8));
        chooseTile(stone);
        TestEditor::click(cell(2, 2));
        chooseTile(28);
        const int steps = m_editor->undoSteps();
        for (const Spot spot : {cell(2, 2), cell(12, 12)})
            QTest::mouseClick(spot.viewport, Qt::LeftButton, Qt::ControlModifier, spot.position);
        QCOMPARE(m_editor->undoSteps(), steps);
        TestEditor::click(cell(4, 4));
        QCOMPARE(map().at({4, 4}).tile(), stone);

        QTest::keyClick(m_editor->panels().stage, Qt::Key_Escape);
        QTest::mouseDClick(cell(8, 8).viewport, Qt::LeftButton, {}, cell(8, 8).position);
        QCOMPARE(m_editor->panels().tools->chosenTile(), 0);
    }

    void theAdviceGoesWithTheBrush()
    {
        const auto advisesPainting = [this] {
            return std::ranges::any_of(m_editor->findChildren<QLabel*>(),
                                       [](const QLabel* label) { return label->text().startsWith("Drag to paint"); });
        };
        QVERIFY(advisesPainting());
        document().select({});
        QVERIFY(!advisesPainting());
    }

    void theCellarTilesKnowWhatTheyDo()
    {
        const movie::AddedMember added
            = *views::fetchFromLibrary(m_editor->movie(), "Cellar Tiles", MemberType::Bitmap);
        document().apply("Import", added.movie, views::Selection{.members = {added.id}});
        m_editor->choose("tile-map");
        QVERIFY(map().picture == added.id && map().tile(0).joinsEdges && map().tile(23).surface == Surface::Solid);
        QVERIFY(map().tile(4) == movie::Tile() && map().tile(28).surface == Surface::Hurting);
    }

    void aLockedMapCannotBePainted()
    {
        m_editor->choose("lock-sprite");
        chooseTile(stone);
        TestEditor::click(cell(2, 2));
        QCOMPARE(paintedCells(), 0);
    }

    void aBlockHasOneSurfaceAndATileCanBeAnimated()
    {
        chooseTile(9);
        emit row("tileSurface")->findChild<QComboBox*>()->activated(static_cast<int>(Surface::OneWay));
        QVERIFY(map().tile(0).surface == Surface::OneWay && map().tile(27).surface == Surface::OneWay);

        chooseTile(22);
        type("tileFrames", "value", "2");
        type("tileFrameLength", "value", "9");
        QVERIFY(map().tile(22) == (movie::Tile{.frames = {22, 23}, .frameLength = 9}));
        row("tileJoinsEdges")->findChild<QCheckBox*>()->click();
        QVERIFY(!map().tile(22).joinsEdges);
        chooseTile(4);
        row("tileJoinsEdges")->findChild<QCheckBox*>()->click();
        QCOMPARE(movie::joiningBlockOf(map(), 31), 4);
    }

    void theInspectorKeepsTheColumnsAndTheCellsRight()
    {
        TestEditor::drag(cell(2, 2), cell(9, 2));
        type("mapSize", "width", "5");
        QCOMPARE(map().at({4, 2}).tile(), 25);
        type("mapSize", "width", "20");
        QCOMPARE(paintedCells(), 3);
        QCOMPARE(map().at({4, 2}).tile(), 26);

        type("tileSize", "width", "16");
        QCOMPARE(map().columns, 16);
        type("tileSpacing", "value", "4");
        QCOMPARE(map().columns, 13);
        QCOMPARE(chooser().columnCount(), 13);
        type("tileSize", "width", "0");
        QCOMPARE(map().tileSize.width, 16);
    }

    void aFillCoversAMillionCells()
    {
        type("mapSize", "width", "1000");
        type("mapSize", "height", "1000");
        chooseTile(stone);
        m_editor->choose("fill-tool");
        TestEditor::click(cell(2, 2));
        QCOMPARE(map().at({999, 999}).tile(), stone);
    }

    void aDuplicatedSceneIsPaintedApart()
    {
        const movie::TileMap first = map();
        const MemberId original = m_editor->movie().score().spanAt(1, 1)->memberAt(1);
        m_editor->choose("duplicate-scene");
        const Frame frame = m_editor->document().frame();
        const MemberId copy = m_editor->movie().score().spanAt(1, frame)->memberAt(frame);
        QVERIFY(copy != original);
        QVERIFY(*m_editor->movie().member(copy)->as<movie::TileMap>() == first);
    }
};

FOOTLIGHT_TEST(TilePaintingTest)

} // namespace footlight::tests

#include "TilePaintingTest.moc"

#include "tests/model/media/TiledFiles.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/drops/DropImport.h"

#include <QTest>
#include <QUndoStack>

namespace footlight::tests {

class MapDropsTest : public QObject {
    Q_OBJECT

    const TiledFolder m_folder;
    const QByteArray m_layers = TiledFolder::layer("1,1,1,1,1,1", "name='Back'")
                                + TiledFolder::layer("0,5,0,0,0,0", "name='Front' offsety='4'");
    const QString m_level = m_folder.write("level.tmx", TiledFolder::map(TiledFolder::set + m_layers));

private slots:
    void layersBecomeSpritesInOneStep()
    {
        TestEditor editor;
        QVERIFY(editor.drop({.files = {m_level}}, editor.onStage({300, 200}), Qt::AltModifier));
        QCOMPARE(editor.spriteRect(1), (Rect{0, 0, 48, 32}));
        QCOMPARE(editor.spriteRect(2), (Rect{0, 4, 48, 36}));
        editor.click(editor.onStage({300, 300}));
        QCOMPARE(editor.stagePixel({8, 12}), Qt::red);
        QCOMPARE(editor.stagePixel({24, 12}), Qt::blue);
        QCOMPARE(editor.undoSteps(), 1);
        editor.document().history().undo();
        QVERIFY(editor.movie().members().empty());
    }

    void anImageLayerKeepsItsCornerAndOpacity()
    {
        const QString path = m_folder.write(
            "sky.tmx",
            TiledFolder::map(
                "<imagelayer offsetx='5' offsety='7' opacity='0.4'><image source='tiles.png'/></imagelayer>"));
        TestEditor editor;
        QVERIFY(editor.drop({.files = {path}}, editor.inScore(3, 1)));
        QCOMPARE(editor.spriteRect(3), Rect::at({5, 7}, {64, 32}));
        QCOMPARE(editor.movie().score().spanAt(3, 1)->keyframes[0].pose.blend, 40);
    }

    void aLevelFromTheCastBeginsAtTheCorner()
    {
        const QString path = m_folder.write(
            "wide.tmx",
            TiledFolder::map(TiledFolder::set + m_layers).replace("'orthogonal' width='3'", "'orthogonal' width='50'"));
        const views::DropImport imported = views::bringIntoMovie({}, {.files = {path}});
        TestEditor editor;
        QVERIFY(editor.document().apply("Import", imported.movie));
        QVERIFY(editor.drop({.members = imported.members}, editor.onStage({300, 200})));
        QCOMPARE(editor.spriteRect(1), (Rect{0, 0, 800, 32}));
        QCOMPARE(editor.spriteRect(2), (Rect{0, 0, 800, 32}));
    }

    void aMapsOwnFilesComeInOnlyThroughIt()
    {
        const QStringList files{
            m_folder.write("own.tmx", TiledFolder::map("<tileset firstgid='1' source='own.tsx'/>" + m_layers)),
            m_folder.write("own.tsx", TiledFolder::set), m_folder.filePath("tiles.png")};
        const views::DropImport imported = views::bringIntoMovie({}, {.files = files});
        QCOMPARE(imported.problems, "");
        QCOMPARE(imported.members.size(), 2U);
        QCOMPARE(imported.movie.members().size(), 3U);
    }

    void problemsAreToldUnderTheMapsName()
    {
        const QByteArray objects = "<objectgroup name='Coins'><object/></objectgroup>";
        const QStringList files{m_folder.write("coins.tmx", TiledFolder::map(TiledFolder::set + m_layers + objects)),
                                m_folder.write("cut.json", "{'tilewidth':16, ")};
        const views::DropImport imported = views::bringIntoMovie({}, {.files = files}, {1, 1}, views::ImportAs::Links);
        QCOMPARE(imported.layers.size(), 2U);
        for (const char* words : {"coins.tmx: The object layer “Coins”", "cannot be linked", "cut.json: it is damaged"})
            QVERIFY2(imported.problems.contains(words), qPrintable(imported.problems));
    }
};

FOOTLIGHT_TEST(MapDropsTest)

} // namespace footlight::tests

#include "MapDropsTest.moc"

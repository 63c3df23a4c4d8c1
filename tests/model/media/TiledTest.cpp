#include "model/media/TiledFile.h"
#include "model/media/TiledMap.h"
#include "tests/model/media/TiledFiles.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class TiledTest : public QObject {
    Q_OBJECT

    using Surface = movie::Tile::Surface;
    static constexpr int tempo = 30;

    const TiledFolder m_folder;
    const QByteArray m_set = TiledFolder::set;
    const QByteArray m_ground = TiledFolder::layer("\n1,0,2,\n0,8,3\n");

    Result<media::TiledMap> read(const QByteArray& bytes, const QString& name = "level.tmx") const
    {
        return media::readTiledMap(m_folder.write(name, bytes), tempo);
    }

    Result<media::TiledMap> readXml(const QByteArray& contents) const { return read(TiledFolder::map(contents)); }

    QByteArray setWith(const QByteArray& tiles) const
    {
        return QByteArray(m_set).replace("</tileset>", tiles + "</tileset>");
    }

    static QByteArray layerOf(const QByteArray& data)
    {
        return "<layer name='Ground' width='3' height='2'>" + data + "</layer>";
    }

    static QByteArray jsonMap(const QByteArray& layer, const QByteArray& tiles = {})
    {
        return "{'height':2, 'infinite':false, 'layers':[{'name':'Ground', 'type':'tilelayer', 'width':3, 'height':2,\n"
               "'x':0, 'y':0, 'opacity':1, 'visible':true, "
               + layer
               + "}], 'orientation':'orthogonal', 'tileheight':16, 'tilesets':[{'firstgid':1, 'name':'Tiles',\n"
                 "'image':'tiles.png', 'tilewidth':16, 'tileheight':16, 'tiles':["
               + tiles + "]}], 'tilewidth':16, 'type':'map', 'width':3}";
    }

    static QByteArray zlibOf(const QByteArray& bytes) { return qCompress(bytes).sliced(4); }

    /// A layer's tiles row by row, or else the error.
    static QString rowsOf(const Result<media::TiledMap>& map, std::size_t layer = 0)
    {
        if (!map || layer >= map->layers.size() || !map->layers[layer].tiles)
            return "No such layer: " + QString::fromStdString(map.error().message);
        const movie::TileMap& tiles = *map->layers[layer].tiles;
        QStringList rows;
        for (int y = 0; y < tiles.size.height; ++y) {
            rows.append(QString());
            for (int x = 0; x < tiles.size.width; ++x)
                rows.back() += tiles.at({x, y}).tile() < 0 ? "." : QString::number(tiles.at({x, y}).tile());
        }
        return rows.join('/');
    }

    static QString notesOf(const media::TiledMap& map)
    {
        QString notes;
        for (const std::string& note : map.notes)
            notes += QString::fromStdString(note);
        return notes;
    }

private slots:
    void everyFormGivesTheSameTiles_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray plain = littleEndian({1, 0, 2, 0, 8, 3}, 4);
        const QByteArray zlib = zlibOf(plain);
        const QByteArray gzip = QByteArray::fromHex("1f8b0800000000000003") + zlib.sliced(2, zlib.size() - 6)
                                + littleEndian({crc32Of(plain), 24}, 4);
        const auto packed = [&](const QByteArray& how, const QByteArray& bytes) {
            return TiledFolder::map(
                m_set + layerOf("<data encoding='base64' " + how + ">\n   " + bytes.toBase64() + "\n</data>"));
        };
        const QByteArray csv = TiledFolder::map(m_set + m_ground);
        const QByteArray json = jsonMap("'data':[1,0,2,0,8,3]");
        const QString wide = QChar(QChar::ByteOrderMark) + QString(csv).replace("UTF-8", "UTF-16");
        QTest::newRow("CSV") << csv;
        QTest::newRow("a mark and CRLF") << "\xef\xbb\xbf" + QByteArray(csv).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2);
        QTest::newRow("a doctype") << QByteArray(csv).replace("<map ", "<!DOCTYPE map SYSTEM 'map.dtd'><map ");
        QTest::newRow("elements") << TiledFolder::map(
            m_set
            + layerOf("<data> <tile gid='1'/> <tile/> <tile gid='2'/>\n"
                      "<tile gid='0'/> <tile gid='8'/> <tile gid='3'/> </data>"));
        QTest::newRow("base64") << packed("", plain);
        QTest::newRow("zlib") << packed("compression='zlib'", zlib);
        QTest::newRow("gzip") << packed("compression='gzip'", gzip);
        QTest::newRow("JSON") << json;
        QTest::newRow("JSON with a mark and CRLF") << "\xef\xbb\xbf" + QByteArray(json).replace("\n", "\r\n");
        QTest::newRow("JSON with zlib") << jsonMap("'encoding':'base64', 'compression':'zlib', 'data':'"
                                                   + zlib.toBase64() + "'");
    }

    void everyFormGivesTheSameTiles()
    {
        QFETCH(QByteArray, file);
        const Result<media::TiledMap> map = read(file);
        QCOMPARE(rowsOf(map), "0.1/.72");
        QCOMPARE(map->layers[0].name, "level Ground");
        QCOMPARE(map->layers[0].tiles->columns, 4);
        QCOMPARE(notesOf(*map), "");
    }

    void aMapInJsonIsToldFromASheetsDescription()
    {
        QVERIFY(media::isTiledFile(m_folder.write("map.json", jsonMap("'data':[]"))));
        QVERIFY(!media::isTiledFile(m_folder.write("sheet.json", "{'frames':[], 'meta':{'image':'tiles.png'}}")));
        QVERIFY(media::isTiledFile("LEVEL.TMX"));
    }

    void flipsAreKept()
    {
        const Result<media::TiledMap> map
            = readXml(m_set + TiledFolder::layer("2147483649,1073741826,536870915,0,0,0"));
        QCOMPARE(rowsOf(map), "012/...");
        const movie::TileMap& tiles = *map->layers[0].tiles;
        QCOMPARE(tiles.at({0, 0}).bits, movie::TileCell::flipH | 1);
        QCOMPARE(tiles.at({1, 0}).bits, movie::TileCell::flipV | 2);
        QCOMPARE(tiles.at({2, 0}).bits, movie::TileCell::swapsAxes | 3);
    }

    void aLayerOfSeveralSetsBecomesSeveralMaps()
    {
        m_folder.writeBytes("sets/art/spaced.png", savedAs("png", filledImage({56, 20}, Qt::green)));
        m_folder.write("sets/one.tsx", "<tileset name='One' tilewidth='16' tileheight='16' margin='2' spacing='2'>\n"
                                       "<tileoffset x='3' y='-1'/><image source='art\\spaced.png'/></tileset>");
        m_folder.write("sets/two.tsj", "{'name':'Two', 'tilewidth':16, 'tileheight':16, 'image':'../tiles.png'}");
        const Result<media::TiledMap> map
            = readXml("<tileset firstgid='1' source='sets/one.tsx'/><tileset firstgid='4' source='sets/two.tsj'/>\n"
                      "<tileset firstgid='90' source='unused and missing.tsx'/>"
                      + TiledFolder::layer("1,4,3,0,11,0"));
        QCOMPARE(rowsOf(map, 0), "0.2/...");
        QCOMPARE(rowsOf(map, 1), ".0./.7.");
        QCOMPARE(map->layers[0].name, "level Ground One");
        QCOMPARE(map->layers[0].corner, (Point{3, -1}));
        QCOMPARE(map->layers[0].tiles->rectInPicture(2), Rect::at({38, 2}, {16, 16}));

        const Result<media::AddedMap> added = media::addTiledMap({}, *map, {1, 1});
        QCOMPARE(added->movie.members().size(), 4U);
        const auto* second = added->movie.member(added->layers[1].member)->as<movie::TileMap>();
        QCOMPARE(added->movie.member(second->picture)->name, "tiles");
        QCOMPARE(media::addTiledMap(added->movie, *map, {1, 1})->movie.members().size(), 6U);
    }

    void anInfiniteMapBeginsAtItsFirstTile()
    {
        const Result<media::TiledMap> map = read(
            TiledFolder::map(m_set
                             + "\n"
                               "<imagelayer name='Sky' offsetx='-16'><image source='tiles.png'/></imagelayer>\n"
                               "<layer name='Empty' width='3' height='2'><data encoding='csv'/></layer>\n"
                               "<layer name='A' width='3' height='2'><data encoding='csv'>\n"
                               "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>\n"
                               "<chunk x='0' y='0' width='2' height='2'>2,0,0,0</chunk></data></layer>\n"
                               "<layer name='B' width='3' height='2'><data>\n"
                               "<chunk x='0' y='0' width='2' height='1'><tile/><tile gid='3'/></chunk></data></layer>")
                .replace("infinite='0'", "infinite='1'"));
        QCOMPARE(rowsOf(map, 1), "0../.1.");
        QCOMPARE(rowsOf(map, 2), ".../..2");
        QCOMPARE(map->layers[0].corner, (Point{0, 16}));
    }

    void groupsPassOnTheirOffsetOpacityAndVisibility()
    {
        const Result<media::TiledMap> map
            = readXml(m_set + "<group offsetx='10' opacity='0.5'>"
                      + TiledFolder::layer("1,1,1,1,1,1", "name='2' offsetx='1.6' offsety='-4' opacity='0.5'")
                      + "<group visible='0'>" + m_ground + "</group></group>" + TiledFolder::layer("0,0,0,0,0,0"));
        QCOMPARE(rowsOf(map, 1), "0.1/.72");
        QCOMPARE(map->layers.size(), 2U);
        QCOMPARE(map->layers[0].name, "level 2");
        QCOMPARE(map->layers[0].corner, (Point{12, -4}));
        QCOMPARE(map->layers[0].blend, 25);
        QCOMPARE(map->layers[1].blend, 0);
    }

    void aTileDoesWhatItsMakerMeant_data()
    {
        QTest::addColumn<QByteArray>("tile");
        QTest::addColumn<int>("surface");
        const auto row = [](const char* name, const QByteArray& tile, Surface surface) {
            QTest::newRow(name) << "<tile id='1' " + tile + "</tile>" << static_cast<int>(surface);
        };
        const auto flag = [](const QByteArray& name, const QByteArray& value) {
            return "<property type='bool' name='" + name + "' value='" + value + "'/>";
        };
        const auto polygon = [](const QByteArray& points) {
            return "><objectgroup><object x='0' y='16'><polygon points='" + points + "'/></object></objectgroup>";
        };
        row("class", "class='Ladder'>", Surface::Ladder);
        row("type", "type='One-Way'>", Surface::OneWay);
        row("another class", "type='Flower'>", Surface::None);
        row("true", "><properties>" + flag("collides", "true") + "</properties>", Surface::Solid);
        row("false", "><properties>" + flag("collides", "false") + "</properties>", Surface::None);
        row("both", "><properties>" + flag("hurts", "true") + flag("solid", "true") + "</properties>",
            Surface::Hurting);
        row("box", "><objectgroup><object x='0.3' width='15.5' height='16'/></objectgroup>", Surface::Solid);
        row("ledge", "><objectgroup><object width='16' height='4'/></objectgroup>", Surface::OneWay);
        row("rising", "class='solid'" + polygon("0,0 15.7,-16.2 16,0"), Surface::Rising);
        row("falling", polygon("0,0 0,-16 16,0"), Surface::Falling);
        row("rising low", polygon("0,0 16,-8 16,0"), Surface::RisingLow);
        row("rising high", polygon("0,0 0,-8 16,-16 16,0"), Surface::RisingHigh);
        row("falling high", polygon("0,0 0,-16 16,-8 16,0"), Surface::FallingHigh);
        row("falling low", polygon("0,0 0,-8 16,0"), Surface::FallingLow);
    }

    void aTileDoesWhatItsMakerMeant()
    {
        QFETCH(QByteArray, tile);
        const Result<media::TiledMap> map = readXml(setWith(tile) + m_ground);
        QCOMPARE(rowsOf(map), "0.1/.72");
        QTEST(static_cast<int>(map->layers[0].tiles->tile(1).surface), "surface");
        QCOMPARE(notesOf(*map), "");
    }

    void aLayerGivesItsMeaningToPlainTiles()
    {
        const Result<media::TiledMap> map
            = read(jsonMap("'data':[1,0,2,0,8,3], 'properties':[{'name':'solid', 'type':'bool', 'value':true}]",
                           "{'id':1, 'objectgroup':{'objects':[{'x':0, 'y':0, 'polygon':[{'x':0,'y':0}, "
                           "{'x':16,'y':16}, {'x':0,'y':16}]}]}}"));
        QCOMPARE(rowsOf(map), "0.1/.72");
        QCOMPARE(map->layers[0].tiles->tile(0).surface, Surface::Solid);
        QCOMPARE(map->layers[0].tiles->tile(1).surface, Surface::Falling);
        QCOMPARE(map->layers[0].tiles->tile(3).surface, Surface::None);
    }

    void animatedTilesKeepTheirTimes()
    {
        const Result<media::TiledMap> map = readXml(
            setWith("\n"
                    "<tile id='0'><animation><frame tileid='4' duration='100'/><frame tileid='5' "
                    "duration='200'/></animation></tile>\n"
                    "<tile id='1'><animation><frame tileid='1' duration='4033'/><frame tileid='2' duration='100'/>\n"
                    "<frame tileid='99' duration='100'/></animation></tile>")
            + m_ground);
        QCOMPARE(rowsOf(map), "0.1/.72");
        const movie::TileMap& tiles = *map->layers[0].tiles;
        QCOMPARE(tiles.tile(0).frames, (std::vector{4, 5, 5}));
        QCOMPARE(tiles.tile(0).frameLength, 3);
        QVERIFY(std::ssize(tiles.tile(1).frames) <= movie::maxTileFrames);
        QCOMPARE(tiles.shownAfter(1, 119), 1);
        QCOMPARE(tiles.shownAfter(1, 123), 2);
        QCOMPARE(tiles.shownAfter(1, 124), 1);
    }

    void theTransparentColorBecomesClear()
    {
        const Result<media::TiledMap> map
            = readXml(QByteArray(m_set).replace("<image", "<image trans='0000ff'") + m_ground);
        QCOMPARE(rowsOf(map), "0.1/.72");
        const QImage picture = shownPicture(QByteArray::fromStdString(*map->pictures[0].mediaFile()->bytes));
        QCOMPARE(picture.pixelColor(0, 0), Qt::red);
        QCOMPARE(picture.pixelColor(0, 20).alpha(), 0);
    }

    void whatIsLeftOutIsNamed()
    {
        const Result<media::TiledMap> map = readXml(
            setWith("<tile id='0'><objectgroup><object width='16' height='16'><ellipse/></object></objectgroup></tile>")
            + "<tileset firstgid='20' name='Props' tilewidth='16' tileheight='16'>\n"
              "<tile id='0'><image source='tiles.png'/></tile></tileset>\n"
              "<tileset firstgid='30' name='Trees' tilewidth='32' tileheight='32'><image "
              "source='tiles.png'/></tileset>\n"
              "<objectgroup name='Enemies'><object x='1' y='2'/></objectgroup><objectgroup name='Unused'/>"
            + TiledFolder::layer("1,20,30,15,0,0", "name='Far' parallaxx='0.5' tintcolor='#ff0000'"));
        QCOMPARE(rowsOf(map), "0../...");
        for (const char* words : {"“Props”", "“Trees”", "“Enemies”", "Scroll Layer", "tint", "no tile set", "all over"})
            QVERIFY2(notesOf(*map).contains(words), words);
        QVERIFY(!notesOf(*map).contains("Unused"));
    }

    void aPathFromTheTopOfADiskIsLookedForBesideTheMap()
    {
        const QByteArray map = TiledFolder::map(m_set + m_ground);
        QCOMPARE(rowsOf(read(QByteArray(map).replace("tiles.png", "C:\\Art\\tiles.png"))), "0.1/.72");
        const QString elsewhere
            = m_folder.writeBytes("private/photo.png", savedAs("png", filledImage({64, 32}, Qt::red)));
        QVERIFY(!read(QByteArray(map).replace("tiles.png", elsewhere.toUtf8())));
    }

    void refusalsAreQuickAndSayWhy_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        const QByteArray good = TiledFolder::map(m_set + m_ground);
        const auto changed = [&](const char* from, const char* to) { return QByteArray(good).replace(from, to); };
        const auto packed = [&](const QByteArray& how, const QByteArray& bytes) {
            return TiledFolder::map(
                m_set + layerOf("<data encoding='base64' compression='" + how + "'>" + bytes.toBase64() + "</data>"));
        };
        m_folder.write("notes.txt", "private");
        m_folder.write("notes.png", "private");
        m_folder.write("script.ls", "on startMovie\nend");
        m_folder.writeBytes("many.png", savedAs("png", filledImage({1600, 1600}, Qt::red)));
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("other XML") << QByteArray("<html/>") << "not one of Tiled’s";
        QTest::newRow("other text") << QByteArray("hello") << "not one of Tiled’s";
        QTest::newRow("a set") << m_set << "Import a map that uses it";
        QTest::newRow("cut XML") << good.chopped(20) << "damaged at line 7";
        QTest::newRow("cut JSON") << jsonMap("'data':[1,0,2,0,8,3]").chopped(9) << "damaged at line 3";
        QTest::newRow("isometric") << changed("orthogonal", "isometric") << "it is isometric";
        QTest::newRow("hexagonal") << changed("orthogonal", "hexagonal") << "it is hexagonal";
        QTest::newRow("zstd") << packed("zstd", "x") << "zstd. In Tiled";
        QTest::newRow("bad zlib") << packed("zlib", "not packed") << "damaged";
        QTest::newRow("too much zlib") << packed("zlib", zlibOf(QByteArray(1 << 24, 0))) << "damaged";
        QTest::newRow("too few tiles") << changed("8,3", "8") << "“Ground” cannot be used";
        QTest::newRow("no number") << changed("8,3", "8,x") << "damaged";
        QTest::newRow("a negative number") << jsonMap("'data':[1,0,2,0,8,-3]") << "damaged";
        QTest::newRow("too wide") << changed("width='3'", "width='2001'") << "at most 2000 × 2000";
        QTest::newRow("huge tiles") << changed("tilewidth='16'", "tilewidth='5000'") << "from 1 to 1024";
        QTest::newRow("tiles of no size") << changed("tilewidth='16'", "tilewidth='0'") << "from 1 to 1024";
        QTest::newRow("too many tiles") << changed("tiles.png", "many.png").replace("8,3", "8,9000") << "first 8191";
        QTest::newRow("chunks far apart")
            << TiledFolder::map(m_set
                                + layerOf("<data encoding='csv'>\n"
                                          "<chunk x='2000000000' y='0' width='1' height='1'>1</chunk></data>"))
            << "at most 2000 × 2000";
        QTest::newRow("too many layers") << TiledFolder::map(m_set + m_ground.repeated(251)) << "more than 250";
        QTest::newRow("too deep") << TiledFolder::map(QByteArray("<group>").repeated(100'000)) << "damaged";
        QTest::newRow("no tiles") << TiledFolder::map(m_set) << "no tiles";
        QTest::newRow("no picture") << changed("tiles.png", "gone.png") << "“gone.png” cannot be used";
        QTest::newRow("text as a picture") << changed("tiles.png", "notes.txt") << "not a picture";
        QTest::newRow("text named as a picture") << changed("tiles.png", "notes.png") << "“notes.png” cannot be used";
        QTest::newRow("a script as a picture") << changed("tiles.png", "script.ls") << "not a picture";
        QTest::newRow("text as a set") << TiledFolder::map("<tileset firstgid='1' source='notes.txt'/>" + m_ground)
                                       << "“notes.txt” cannot be used";
    }

    void refusalsAreQuickAndSayWhy()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, words);
        const Result<media::TiledMap> map = read(file);
        QVERIFY2(QString::fromStdString(map.error().message).contains(words), map.error().message.c_str());
    }

    void theLargestMapComesInAndCanBeCancelled()
    {
        const QByteArray cells = zlibOf(littleEndian({5}, 4).repeated(4'000'000)).toBase64();
        const Result<media::TiledMap> map
            = read(TiledFolder::map(m_set + layerOf("<data encoding='base64' compression='zlib'>" + cells + "</data>"))
                       .replace("width='3' height='2'", "width='2000' height='2000'"));
        QVERIFY2(map, map.error().message.c_str());
        QCOMPARE(map->layers[0].tiles->at({1999, 1999}).tile(), 4);
        QCOMPARE(media::readTiledMap(m_folder.filePath("level.tmx"), tempo, [] { return true; }).error().kind,
                 Error::Kind::Cancelled);
    }
};

FOOTLIGHT_TEST(TiledTest)

} // namespace footlight::tests

#include "TiledTest.moc"

// What brings several members into a movie at once: Tiled's maps, described sprite sheets, and the clipboard.

#include "app/editor/commands/Clipboard.h"
#include "model/media/Sheets.h"
#include "model/media/TiledMap.h"
#include "tests/fuzz/ChosenReader.h"
#include "tests/fuzz/RoundTrip.h"
#include "tests/model/media/TiledFiles.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace footlight::tests {

namespace {

QString fileOf(const QString& name, std::string_view bytes)
{
    static const TiledFolder folder;
    return folder.writeBytes(name, media::borrowedBytes(bytes));
}

void readMap(std::string_view bytes)
{
    const Result<media::TiledMap> map = media::readTiledMap(fileOf("map", bytes), 30);
    if (const Result<media::AddedMap> added = map ? media::addTiledMap({}, *map, {1, 1}) : map.error())
        checkRoundTrip(added->movie);
}

void readTileSet(std::string_view bytes)
{
    fileOf("set", bytes);
    readMap(TiledFolder::map("<tileset firstgid='1' source='set'/>" + TiledFolder::layer("1,2,3,4,5,0")).toStdString());
}

void readSheet(std::string_view bytes)
{
    const Result<media::DescribedSheet> sheet = media::readDescribedSheet(fileOf("sheet.json", bytes));
    if (const auto added = sheet ? media::addAnimation({}, "sheet", sheet->animation, {1, 1}) : sheet.error())
        checkRoundTrip(added->movie);
}

constexpr QLatin1String clippingType("application/x-footlight-clipping");

void readClipboard(std::string_view bytes)
{
    auto* data = new QMimeData;
    data->setData(clippingType, QByteArrayView(bytes).toByteArray());
    QGuiApplication::clipboard()->setMimeData(data);
    const Result<app::HeldExcerpt> held = app::excerptOnClipboard();
    if (!held)
        return;
    if (const auto pasted = movie::pasteSpans({}, held->excerpt, movie::Origin::OtherMovie, 3))
        checkRoundTrip(pasted->movie);
    if (const auto pasted = movie::pasteMembers({}, held->excerpt, movie::Origin::OtherMovie))
        checkRoundTrip(pasted->movie);
}

std::string clippingOf(const char* path)
{
    movie::Excerpt excerpt{.source = *movieOfJson(sourceFile(path))};
    for (const movie::Span* span : excerpt.source.score().spans())
        excerpt.spans.push_back(span->id);
    excerpt.members.push_back(excerpt.source.members().front()->id);
    app::putOnClipboard({excerpt});
    return QGuiApplication::clipboard()->mimeData()->data(clippingType).toStdString();
}

/// See TiledFolder::write.
std::string withDoubleQuotes(QByteArray text)
{
    return text.replace('\'', '"').toStdString();
}

} // namespace

std::vector<FuzzedReader> fuzzedReaders()
{
    const QByteArray cells = littleEndian({1, 2, 0, 0x80000003, 4, 8}, 4);
    return {
        {readMap,
         {withDoubleQuotes(TiledFolder::map(
              TiledFolder::set + ("<group offsetx='2' opacity='0.5'>" + TiledFolder::layer("1,2,3,4,5,0"))
              + "</group><imagelayer repeatx='1'><image source='tiles.png' trans='ff0000'/></imagelayer>"
                "<layer width='3' height='2'><data encoding='base64' compression='zlib'>"
              + qCompress(cells).mid(4).toBase64() + "</data></layer><objectgroup><object/></objectgroup>")),
          withDoubleQuotes("{'orientation':'orthogonal','infinite':true,'tilewidth':16,'tileheight':16,'tilesets':"
                           "[{'firstgid':1,'image':'tiles.png','tilewidth':16,'tileheight':16,'margin':0,'spacing':0}],"
                           "'layers':[{'type':'tilelayer','name':'Walls','chunks':"
                           "[{'x':-16,'y':8,'width':2,'height':1,'data':[1,2]}]}]}")}},
        {readTileSet,
         {withDoubleQuotes(
             "<tileset tilewidth='16' tileheight='16' margin='0' spacing='0'><tileoffset x='1' y='2'/>"
             "<image source='tiles.png'/><tile id='0' type='solid'><objectgroup><object x='0' y='16' rotation='0'>"
             "<polygon points='0,0 16,-16 16,0'/></object></objectgroup></tile><tile id='1'><properties>"
             "<property name='solid' type='bool' value='true'/></properties><objectgroup>"
             "<object x='0' y='0' width='16' height='3'/></objectgroup><animation><frame tileid='2' duration='100'/>"
             "<frame tileid='3' duration='250'/></animation></tile></tileset>")}},
        {readSheet,
         {withDoubleQuotes("{'frames':[{'filename':'a 0','frame':{'x':0,'y':0,'w':8,'h':8},'duration':50},"
                           "{'frame':{'x':8,'y':0,'w':8,'h':4},'rotated':true},{}],'meta':{'image':'tiles.png',"
                           "'frameTags':[{'name':'a','from':0,'to':2,'direction':'pingpong_reverse'}]}}"),
          withDoubleQuotes("{'frames':{'run/1.png':{'frame':{'w':8,'h':8},'sourceSize':{'w':9,'h':9},"
                           "'spriteSourceSize':{'x':1,'y':1}},'sit_2':{}},'meta':{'image':'tiles.png'}}")}},
        {readClipboard,
         {clippingOf("tests/model/storage/every-feature/movie.json"),
          clippingOf("tests/model/storage/every-effect/movie.json")}},
    };
}

} // namespace footlight::tests

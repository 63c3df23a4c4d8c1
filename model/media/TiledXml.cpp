#include "model/media/TiledXml.h"

#include <QJsonArray>
#include <QXmlStreamReader>

#include <map>

namespace footlight::media {

namespace {

/// An element that JSON has as an item of a list.
struct TiledListItem {
    QStringView element;
    QStringView list;
    QStringView type;
};

constexpr TiledListItem tiledListItems[] = {
    {u"layer", u"layers", u"tilelayer"}, {u"imagelayer", u"layers", u"imagelayer"},
    {u"group", u"layers", u"group"},     {u"objectgroup", u"layers", u"objectgroup"},
    {u"tileset", u"tilesets", {}},       {u"tile", u"tiles", {}},
    {u"object", u"objects", {}},         {u"property", u"properties", {}},
    {u"frame", u"animation", {}},        {u"chunk", u"chunks", {}},
};

QJsonObject tiledAttributes(const QXmlStreamReader& xml)
{
    static constexpr QStringView words[] = {u"name", u"type", u"class", u"source", u"value", u"trans"};
    QJsonObject object;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        bool isNumber = false;
        const double number = attribute.value().toDouble(&isNumber);
        if (attribute.name() == u"visible")
            object.insert(attribute.name(), attribute.value() != u"0");
        else if (isNumber && std::ranges::count(words, attribute.name()) == 0)
            object.insert(attribute.name(), number);
        else
            object.insert(attribute.name(), attribute.value().toString());
    }
    if (object.value(u"type") == QLatin1String("bool"))
        object.insert(u"value", object.value(u"value") == QLatin1String("true"));
    return object;
}

QJsonArray tiledPoints(const QString& text)
{
    QJsonArray points;
    for (const QString& pair : text.split(u' ', Qt::SkipEmptyParts)) {
        points.append(QJsonObject{{QStringLiteral("x"), pair.section(u',', 0, 0).toDouble()},
                                  {QStringLiteral("y"), pair.section(u',', 1, 1).toDouble()}});
    }
    return points;
}

/// Takes in a child that has no object of its own in JSON.
void mergeTiledChild(QJsonObject& parent, const QString& name, const QJsonObject& child)
{
    if (name == u"image") {
        parent.insert(u"image", child.value(u"source").toString());
        parent.insert(u"transparentcolor", child.value(u"trans").toString());
    } else if (name == u"polygon" || name == u"polyline") {
        parent.insert(name, tiledPoints(child.value(u"points").toString()));
    } else if (name == u"ellipse" || name == u"point") {
        parent.insert(name, true);
    } else if (name == u"data" || name == u"properties" || name == u"animation") {
        for (const QString& key : child.keys())
            parent.insert(key, child.value(key));
    } else if (name == u"tileoffset" || name == u"objectgroup") {
        parent.insert(name, child);
    }
}

/// Reads from an element's start to its end.
QJsonObject tiledElement(QXmlStreamReader& xml, int depth)
{
    constexpr int deepest = 100;
    if (depth > deepest)
        xml.raiseError();
    const bool holdsCells = xml.name() == u"data" || xml.name() == u"chunk";
    const bool isTile = xml.name() == u"tile";
    QJsonObject object = tiledAttributes(xml);
    std::map<QStringView, QJsonArray> lists;
    QString cells;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (holdsCells && xml.isCharacters())
            cells += xml.text();
        if (!xml.isStartElement())
            continue;
        if (holdsCells && xml.name() == u"tile") {
            const QString number = xml.attributes().value(QLatin1String("gid")).toString();
            cells += (number.isEmpty() ? QStringLiteral("0") : number) + u',';
            xml.skipCurrentElement();
            continue;
        }
        const QString name = xml.name().toString();
        QJsonObject child = tiledElement(xml, depth + 1);
        const auto* item = std::ranges::find(tiledListItems, QStringView(name), &TiledListItem::element);
        if (isTile || item == std::end(tiledListItems)) {
            mergeTiledChild(object, name, child);
            continue;
        }
        if (!item->type.isEmpty())
            child.insert(u"type", item->type.toString());
        lists[item->list].append(child);
    }
    for (const auto& [key, list] : lists)
        object.insert(key, list);
    if (holdsCells)
        object.insert(u"data", cells);
    return object;
}

} // namespace

Result<QJsonObject> tiledXmlAsJson(const QString& text)
{
    QXmlStreamReader xml(text);
    QJsonObject root;
    if (xml.readNextStartElement()) {
        const QString type = xml.name().toString();
        if (type != u"map" && type != u"tileset")
            return Error{translated("it is not one of Tiled’s files")};
        root = tiledElement(xml, 0);
        root.insert(u"type", type);
    }
    if (xml.hasError())
        return Error{translated("it is damaged at line %1", xml.lineNumber())};
    return root;
}

} // namespace footlight::media

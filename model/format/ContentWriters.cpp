#include "model/format/ContentWriters.h"

#include "model/format/VectorFields.h"

namespace footlight::format {

namespace {

template <typename Items, typename Fields>
Json objectsJson(const Items& items, const Fields& fields)
{
    Json all = Json::array();
    for (const auto& item : items) {
        ObjectWriter object;
        fields(object, item);
        all.push_back(object.finish({}));
    }
    return all;
}

Json vertexJson(const movie::Vertex& vertex)
{
    Json numbers;
    const std::array points{vertex.point, vertex.in, vertex.out};
    const bool isCorner = vertex.in == PointF() && vertex.out == PointF();
    for (const PointF point : std::span(points).first(isCorner ? 1 : 3)) {
        numbers.push_back(plainNumber(point.withinLimits().x));
        numbers.push_back(plainNumber(point.withinLimits().y));
    }
    return numbers;
}

} // namespace

Json variableJson(const movie::Variable& variable)
{
    ObjectWriter object;
    variableFields(object, variable);
    if (const auto* text = variable.initial.as<std::string>())
        object.always("value", *text);
    else if (variable.kind == movie::Variable::Kind::YesOrNo)
        object.always("value", variable.initial == Literal{1});
    else
        object.always("value", variable.initial.number().value_or(0));
    return object.finish({});
}

void writeEasing(ObjectWriter& object, const movie::Easing& easing)
{
    object.choice("easing", easing.kind, easingNames, movie::Easing::Kind::Even);
    Json curve;
    for (const double number : easing.numbers)
        curve.push_back(plainNumber(number));
    object.nested("curve", std::move(curve));
    if (easing.bend) {
        object.always("bendOut", (*easing.bend)[0]);
        object.always("bendIn", (*easing.bend)[1]);
    }
}

Json tilesJson(const movie::TileMap& map)
{
    Json tiles;
    for (const auto& [number, tile] : map.tiles) {
        ObjectWriter object;
        object.json()["tile"] = number;
        tileFields(object, tile);
        object.nested("frames", tile.frames);
        tiles.push_back(object.finish({}));
    }
    return tiles;
}

Json controlsJson(const std::vector<movie::Control>& controls)
{
    Json all = Json::array();
    for (const movie::Control& control : controls)
        all.push_back({{"name", control.name}, {"keys", control.keys}});
    return all;
}

Json colorsJson(const std::vector<Color>& colors)
{
    Json all;
    for (const Color color : colors)
        all.push_back(color.hex());
    return all;
}

void writeText(ObjectWriter& object, const movie::Text& text)
{
    textFields(object, text);
    object.nested("runs", objectsJson(text.runs, [&](auto& each, const auto& run) { runFields(each, run, text); }));
    object.nested("tabs", objectsJson(text.tabs, [](auto& each, const auto& tab) { tabFields(each, tab); }));
}

void writeVectorShape(ObjectWriter& object, const movie::VectorShape& shape)
{
    vectorFields(object, shape);
    ObjectWriter polygon;
    if (shape.polygon)
        polygonFields(polygon, *shape.polygon);
    object.nested("polygon", polygon.finish({}));
    object.json()["curves"] = objectsJson(shape.curves, [](ObjectWriter& each, const movie::Curve& curve) {
        each.field("closed", curve.isClosed, false);
        for (const movie::Vertex& vertex : curve.vertices)
            each.json()["points"].push_back(vertexJson(vertex));
    });
}

void writeCues(ObjectWriter& object, const movie::Cues& cues)
{
    object.nested("captions",
                  objectsJson(cues.captions, [](auto& each, const auto& caption) { captionFields(each, caption); }));
    object.nested("cuePoints",
                  objectsJson(cues.points, [](auto& each, const auto& point) { cuePointFields(each, point); }));
}

Json languagesJson(const std::vector<movie::Language>& languages)
{
    return objectsJson(languages, [](ObjectWriter& object, const movie::Language& language) {
        object.always("name", language.name);
        object.nested("words", objectsJson(language.words, [](ObjectWriter& each, const auto& pair) {
                          each.always("from", pair.first);
                          each.always("to", pair.second);
                      }));
    });
}

} // namespace footlight::format

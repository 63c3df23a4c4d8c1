#include "model/format/ContentReaders.h"

#include "model/format/VectorFields.h"
#include "model/movie/TextRuns.h"

#include <algorithm>

namespace footlight::format {

namespace {

/// Objects that hold only plain fields.
template <typename T, typename Fields>
std::vector<T> readEach(const std::vector<Node>& nodes, const Fields& fields)
{
    std::vector<T> all;
    all.reserve(nodes.size());
    for (const Node& node : nodes) {
        ObjectReader object(node);
        fields(object, all.emplace_back());
        object.noteMisspellings();
    }
    return all;
}

movie::Vertex readVertex(const Node& node)
{
    const std::vector<Node> parts = node.items();
    if (parts.size() != 2 && parts.size() != 6)
        node.expected(translated("a point's x and y, and perhaps those of its two handles"));
    std::array<double, 6> numbers{};
    for (std::size_t index = 0; index < parts.size(); ++index)
        numbers[index] = parts[index].as<double>(Bounds{});
    return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
}

} // namespace

void readRuns(const std::vector<Node>& nodes, movie::Text& text)
{
    std::vector<movie::TextRun> styles{movie::styleAt(text, 0)};
    for (const Node& node : nodes) {
        ObjectReader object(node);
        styles.push_back(styles.front());
        runFields(object, styles.back(), text);
        object.noteMisspellings();
    }
    movie::setStyles(text, std::move(styles));
}

movie::Easing readEasing(ObjectReader& object)
{
    movie::Easing easing;
    object.choice("easing", easing.kind, easingNames);
    for (const Node& node : object.items("curve"))
        easing.numbers.push_back(std::clamp(node.as<double>(), -1e6, 1e6));
    const std::optional<Node> out = object.take("bendOut");
    const std::optional<Node> in = object.take("bendIn");
    if (out && in)
        easing.bend = {out->as<PointF>(), in->as<PointF>()};
    return easing;
}

movie::Variable readVariable(const Node& node)
{
    ObjectReader object(node);
    movie::Variable variable;
    variableFields(object, variable);
    const std::optional<Node> value = object.take("value");
    if (variable.kind == movie::Variable::Kind::Text)
        variable.initial = {value ? value->as<std::string>() : ""};
    else if (value && variable.kind == movie::Variable::Kind::YesOrNo)
        variable.initial = {value->as<bool>() ? 1 : 0};
    else if (value)
        variable.initial = Literal::ofNumber(value->as<double>());
    object.noteMisspellings();
    return variable;
}

std::vector<movie::Control> readControls(const Node& all)
{
    std::vector<movie::Control> controls;
    for (const Node& node : all.items()) {
        ObjectReader object(node);
        object.always("name", controls.emplace_back().name);
        for (const Node& key : object.items("keys"))
            controls.back().keys.push_back(key.as<std::string>());
        object.noteMisspellings();
    }
    return controls;
}

void readTiles(const std::vector<Node>& nodes, movie::TileMap& map)
{
    constexpr Bounds numbers{0, movie::maxTiles - 1};
    for (const Node& node : nodes) {
        ObjectReader object(node);
        int number = 0;
        object.always("tile", number, numbers);
        movie::Tile& tile = map.tiles[number];
        tileFields(object, tile);
        for (const Node& frame : object.items("frames"))
            tile.frames.push_back(frame.as<int>(numbers));
        object.noteMisspellings();
    }
}

std::vector<movie::TabStop> readTabs(const std::vector<Node>& nodes)
{
    auto tabs = readEach<movie::TabStop>(nodes, [](auto& object, auto& tab) { tabFields(object, tab); });
    std::ranges::sort(tabs, {}, &movie::TabStop::position);
    return tabs;
}

movie::VectorShape readVectorShape(ObjectReader& object)
{
    movie::VectorShape shape;
    vectorFields(object, shape);
    if (const std::optional<Node> node = object.take("polygon")) {
        ObjectReader polygon(*node);
        polygonFields(polygon, shape.polygon.emplace());
    }
    shape.curves = readEach<movie::Curve>(object.items("curves"), [](ObjectReader& each, movie::Curve& curve) {
        each.always("closed", curve.isClosed);
        for (const Node& point : each.items("points"))
            curve.vertices.push_back(readVertex(point));
    });
    return shape;
}

movie::Cues readCues(ObjectReader& object)
{
    movie::Cues cues{readEach<movie::Caption>(object.items("captions"),
                                              [](auto& each, auto& caption) { captionFields(each, caption); }),
                     readEach<movie::CuePoint>(object.items("cuePoints"),
                                               [](auto& each, auto& point) { cuePointFields(each, point); })};
    if (!std::ranges::is_sorted(cues.captions, {}, &movie::Caption::start)
        || !std::ranges::is_sorted(cues.points, {}, &movie::CuePoint::time))
        object.node().fail(translated("captions and cue points must be in order of time"));
    return cues;
}

movie::Language readLanguage(const Node& node)
{
    ObjectReader object(node);
    movie::Language language;
    object.always("name", language.name);
    for (const Node& entry : object.items("words")) {
        ObjectReader pair(entry);
        std::string source;
        pair.always("from", source);
        pair.always("to", language.words[source]);
    }
    object.noteMisspellings();
    return language;
}

} // namespace footlight::format

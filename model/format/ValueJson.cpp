#include "model/format/ValueJson.h"

#include "model/base/Translation.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace footlight::format {

namespace {

void writeSlot(Json& object, const char* key, Slot slot)
{
    const bool isPossible
        = slot.number >= 1 && slot.number <= movie::maxMemberNumber && slot.cast >= 1 && slot.cast <= movie::maxCasts;
    object[key] = isPossible ? slot.number : 0;
    if (isPossible && slot.cast != 1)
        object["castLib"] = slot.cast;
}

Json taggedJson(const char* tag, Json value)
{
    Json object;
    object[tag] = std::move(value);
    return object;
}

Literal::Props readProps(const Node& node, const Finders& find)
{
    Literal::Props props;
    for (const Node& entry : node.items()) {
        const std::vector<Node> pair = entry.items(2);
        props.keys.push_back(readValue(pair[0], find));
        props.values.push_back(readValue(pair[1], find));
    }
    return props;
}

double readSpecialFloat(const Node& node)
{
    const auto name = node.as<std::string>();
    if (name != "nan" && name != "inf" && name != "-inf")
        node.expected(R"("inf", "-inf" or "nan")");
    return std::stod(name);
}

Literal readTaggedValue(ObjectReader& object, const Finders& find)
{
    if (const std::optional<MemberId> member = readReference(object, "member", find.member))
        return {*member};
    if (const auto channel = object.take("sprite")) {
        Frame frame = 1;
        object.always("frame", frame, Bounds{1, movie::maxFrame});
        return {find.sprite(channel->as<int>(Bounds{0, movie::maxChannel}), frame)};
    }
    if (const auto symbol = object.take("symbol"))
        return {Literal::Symbol{symbol->as<std::string>()}};
    if (const auto color = object.take("color"))
        return {color->as<Color>()};
    if (const auto point = object.take("point")) {
        const std::vector<Node> parts = point->items(2);
        return {PointF{parts[0].as<double>(), parts[1].as<double>()}};
    }
    if (const auto rect = object.take("rect")) {
        const std::vector<Node> parts = rect->items(4);
        return {RectF{parts[0].as<double>(), parts[1].as<double>(), parts[2].as<double>(), parts[3].as<double>()}};
    }
    if (const auto props = object.take("props"))
        return {readProps(*props, find)};
    if (const auto special = object.take("float"))
        return {readSpecialFloat(*special)};
    object.node().expected(
        translated("an object with one of the keys symbol, member, sprite, point, rect, color, props and float"));
}

struct ValueWriter {
    const movie::Movie& movie;

    Json operator()(std::monostate) const { return nullptr; }
    Json operator()(int number) const { return number; }
    Json operator()(const std::string& text) const { return text; }
    Json operator()(const Literal::Symbol& symbol) const { return taggedJson("symbol", symbol.name); }
    Json operator()(Color color) const { return taggedJson("color", color.hex()); }
    Json operator()(MemberId member) const { return (*this)(movie.slotOf(member).value_or(Slot{})); }

    Json operator()(double number) const
    {
        if (std::isfinite(number))
            return number;
        return taggedJson("float", std::isnan(number) ? "nan" : number > 0 ? "inf" : "-inf");
    }

    Json operator()(SpanId id) const
    {
        if (!id)
            return 0;
        const movie::Span* span = movie.span(id);
        Json object = taggedJson("sprite", span && span->isSprite() ? span->channel : 0);
        if (span)
            object["frame"] = span->start;
        return object;
    }

    Json operator()(Slot slot) const
    {
        Json object;
        writeSlot(object, "member", slot);
        return object;
    }

    Json operator()(PointF point) const
    {
        return taggedJson("point", Json::array({plainNumber(point.x), plainNumber(point.y)}));
    }

    Json operator()(const RectF& rect) const
    {
        return taggedJson("rect", Json::array({plainNumber(rect.left), plainNumber(rect.top), plainNumber(rect.right),
                                               plainNumber(rect.bottom)}));
    }

    Json operator()(const Literal::List& list) const
    {
        Json items = Json::array();
        for (const Literal& item : list)
            items.push_back(valueJson(movie, item));
        return items;
    }

    Json operator()(const Literal::Props& props) const
    {
        Json pairs = Json::array();
        for (std::size_t index = 0; index < props.keys.size(); ++index)
            pairs.push_back(Json::array({valueJson(movie, props.keys[index]), valueJson(movie, props.values[index])}));
        return taggedJson("props", std::move(pairs));
    }
};

} // namespace

std::optional<MemberId> readReference(ObjectReader& object, std::string_view key, const MemberFinder& find)
{
    Slot slot;
    object.always("castLib", slot.cast, Bounds{1, movie::maxCasts});
    const std::optional<Node> number = object.take(key);
    if (!number)
        return std::nullopt;
    number->read(slot.number, {0, movie::maxMemberNumber});
    return slot.number == 0 ? MemberId{} : find(slot);
}

void writeReference(Json& object, const char* key, const movie::Movie& movie, MemberId member)
{
    writeSlot(object, key, movie.slotOf(member).value_or(Slot{}));
}

Literal readValue(const Node& node, const Finders& find)
{
    const Json& json = *node.json;
    if (json.is_object()) {
        ObjectReader object(node);
        Literal value = readTaggedValue(object, find);
        object.noteMisspellings();
        return value;
    }
    if (json.is_array()) {
        Literal::List list;
        for (const Node& item : node.items())
            list.push_back(readValue(item, find));
        return {std::move(list)};
    }
    if (json.is_string())
        return {node.as<std::string>()};
    if (json.is_boolean())
        return {node.as<bool>() ? 1 : 0};
    if (json.is_null())
        return {};
    // As in Lingo, a whole number too large for an integer is a float.
    const auto number = node.as<double>();
    const bool fits = number >= std::numeric_limits<int>::min() && number <= std::numeric_limits<int>::max();
    return json.is_number_integer() && fits ? Literal{static_cast<int>(number)} : Literal{number};
}

Json valueJson(const movie::Movie& movie, const Literal& literal)
{
    return std::visit(ValueWriter{movie}, literal.value);
}

} // namespace footlight::format

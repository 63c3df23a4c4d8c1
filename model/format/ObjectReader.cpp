#include "model/format/ObjectReader.h"

#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <functional>

namespace footlight::format {

void Node::fail(const std::string& cause) const
{
    throw FormatError(place.empty() ? cause : place + ": " + cause);
}

void Node::expected(const std::string& what) const
{
    const std::string found = oneLine(*json);
    const std::size_t shown = byteOffset(found, 40);
    fail(translated("expected %1, but found %2%3", what, found.substr(0, shown), shown < found.size() ? "…" : ""));
}

std::vector<Node> Node::items(std::optional<std::size_t> count) const
{
    if (!json->is_array() || (count && json->size() != *count))
        expected(count ? translated("an array of %1 values", *count) : translated("an array"));
    if (json->size() > movie::maxFrame)
        fail(translated("an array has more than the limit of %1 items", movie::maxFrame));
    std::vector<Node> nodes;
    for (const Json& item : *json)
        nodes.push_back({&item, place + '[' + std::to_string(nodes.size()) + ']', misspellings});
    return nodes;
}

void Node::read(int& value, Bounds bounds) const
{
    const double number = json->is_number() ? json->get<double>() : std::nan("");
    if (number != std::trunc(number) || number < bounds.least || number > bounds.most)
        expected(translated("a whole number from %1 to %2", bounds.least, bounds.most));
    value = static_cast<int>(number);
}

void Node::read(double& value) const
{
    if (!json->is_number())
        expected(translated("a number"));
    value = json->get<double>();
}

void Node::read(double& value, Bounds bounds) const
{
    read(value);
    if (value < bounds.least || value > bounds.most)
        expected(translated("a number from %1 to %2", bounds.least, bounds.most));
}

void Node::read(bool& value) const
{
    // Lingo's TRUE and FALSE are 1 and 0.
    if (!json->is_boolean() && *json != 0 && *json != 1)
        expected(translated("true or false"));
    value = json->is_boolean() ? json->get<bool>() : *json == 1;
}

void Node::read(std::string& value) const
{
    if (!json->is_string())
        expected(translated("a string"));
    value = json->get<std::string>();
}

void Node::read(Color& value) const
{
    const std::optional<Color> color = json->is_string() ? Color::fromHex(as<std::string>()) : std::nullopt;
    if (!color)
        expected(translated("a color such as \"#ff8800\""));
    value = *color;
}

void Node::read(Point& value) const
{
    const std::vector<Node> parts = items(2);
    value = {parts[0].as<int>(Bounds{}), parts[1].as<int>(Bounds{})};
}

void Node::read(PointF& value) const
{
    const std::vector<Node> parts = items(2);
    value = {parts[0].as<double>(), parts[1].as<double>()};
    if (value != value.withinLimits())
        expected(translated("numbers from %1 to %2", -maxCoordinate, maxCoordinate));
}

void Node::read(Ink& value) const
{
    const std::optional<Ink> ink = json->is_number() ? inkFromNumber(as<int>(Bounds{})) : inkFromKey(as<std::string>());
    if (!ink)
        expected(translated("an ink such as \"copy\" or \"matte\""));
    value = *ink;
}

void Node::read(movie::LineDirection& value) const
{
    value = static_cast<movie::LineDirection>(as<int>(Bounds{0, 1}));
}

ObjectReader::ObjectReader(Node node)
    : m_node(std::move(node))
{
    if (!m_node.json->is_object())
        m_node.expected(translated("an object"));
}

std::optional<Node> ObjectReader::take(std::string_view key)
{
    const auto found = m_node.json->find(std::string(key));
    m_asked.push_back(key);
    if (found == m_node.json->end() || found->is_null())
        return std::nullopt;
    return Node{&*found, m_node.place.empty() ? found.key() : m_node.place + '.' + found.key(), m_node.misspellings};
}

std::vector<Node> ObjectReader::items(std::string_view key)
{
    const std::optional<Node> found = take(key);
    return found ? found->items() : std::vector<Node>();
}

bool ObjectReader::isNull(std::string_view key) const
{
    const auto found = m_node.json->find(std::string(key));
    return found != m_node.json->end() && found->is_null();
}

movie::UnknownKeys ObjectReader::rest() const
{
    Json unknown;
    for (auto item = m_node.json->begin(); item != m_node.json->end(); ++item) {
        if (!wasAskedFor(item.key()))
            unknown[item.key()] = *item;
    }
    if (unknown.is_null())
        return {};
    noteMisspellings();
    return oneLine(unknown);
}

void ObjectReader::noteMisspellings() const
{
    constexpr std::size_t mostNotes = 100;
    Misspellings* notes = m_node.misspellings;
    for (auto item = m_node.json->begin(); notes && notes->size() < mostNotes && item != m_node.json->end(); ++item) {
        const std::string& key = item.key();
        if (wasAskedFor(key))
            continue;
        lingo::Suggestion suggestion(key);
        for (const std::string_view known : m_asked)
            suggestion.consider(known);
        const auto inOtherCase = std::ranges::find_if(m_asked, std::bind_front(equalFolded, key));
        const std::string meant = inOtherCase == m_asked.end() ? suggestion.best() : std::string(*inOtherCase);
        if (!meant.empty()) {
            notes->try_emplace(key, translated("%1the key %2 has no effect. Did you mean %3?",
                                               m_node.place.empty() ? "" : m_node.place + ": ", lingo::inQuotes(key),
                                               lingo::inQuotes(meant)));
        }
    }
}

bool ObjectReader::wasAskedFor(std::string_view key) const
{
    return std::ranges::find(m_asked, key) != m_asked.end();
}

} // namespace footlight::format

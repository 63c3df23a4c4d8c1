#include "model/format/Json.h"

#include "model/base/Translation.h"
#include "model/format/Limits.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace footlight::format {

namespace {

std::string scalarText(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename ItemText>
std::string joinItems(const Json& value, const std::string& first, const std::string& between, const std::string& last,
                      ItemText itemText)
{
    std::string text = (value.is_object() ? "{" : "[") + first;
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin())
            text += between;
        if (value.is_object())
            text += scalarText(item.key()) + ": ";
        text += itemText(*item);
    }
    return text + last + (value.is_object() ? '}' : ']');
}

bool holdsRows(const Json& value)
{
    if (value.is_array())
        return !value.empty() && value.front().is_object();
    return value.is_object() && std::any_of(value.begin(), value.end(), holdsRows);
}

/// The library's message without its code number and without the raw bytes that it may quote.
std::string causeOf(const Json::exception& failure)
{
    std::string text = failure.what();
    text.erase(0, text.find("] ") + 2);
    if (constexpr std::string_view lead = "parse error at "; text.starts_with(lead))
        text.erase(0, lead.size());
    constexpr std::size_t longest = 300;
    return text.substr(0, std::min(text.find("; last read"), longest));
}

std::string lineAt(std::string_view text, std::size_t at)
{
    return translated("line %1", std::ranges::count(text.substr(0, at), '\n') + 1);
}

/// Takes valid JSON. The library would keep only the last value of a key that is given twice.
Result<void> checkKeysDiffer(std::string_view text)
{
    std::vector<std::map<std::string, std::size_t>> openObjects;
    std::size_t stringStart = 0;
    std::string_view quoted;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (stringStart = at++; text[at] != '"';)
                at += text[at] == '\\' ? 2 : 1;
            quoted = text.substr(stringStart, at + 1 - stringStart);
        } else if (text[at] == '{') {
            openObjects.emplace_back();
        } else if (text[at] == '}') {
            openObjects.pop_back();
            if (openObjects.empty())
                break;
        } else if (text[at] == ':') {
            const bool hasEscapes = quoted.find('\\') != std::string_view::npos;
            const std::string key = hasEscapes ? scalarText(Json::parse(quoted)) : std::string(quoted);
            if (const auto [first, isNew] = openObjects.back().emplace(key, stringStart); !isNew) {
                return Error{
                    translated("%1: the key %2 is given twice in one object, first on %3. Join the two, or remove one",
                               lineAt(text, stringStart), key, lineAt(text, first->second))};
            }
        }
    }
    return {};
}

} // namespace

Result<void> checkJsonLimits(std::string_view text)
{
    if (std::ssize(text) > maxJsonBytes)
        return tooLarge(maxJsonBytes);
    std::vector<int> keyCounts;
    int values = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const auto failure = [&](const std::string& cause) { return Error{lineAt(text, at) + ": " + cause}; };
        if (byte == '"')
            isInString = !isInString;
        else if (isInString)
            at += byte == '\\' ? 1 : 0;
        else if (byte == '{' || byte == '[')
            keyCounts.push_back(0);
        else if ((byte == '}' || byte == ']') && !keyCounts.empty())
            keyCounts.pop_back();
        else if (byte == ':' && !keyCounts.empty() && ++keyCounts.back() > maxJsonKeys)
            return failure(translated("an object has more than the limit of %1 keys", maxJsonKeys));
        if (!isInString && (byte == ',' || byte == '[' || byte == '{') && ++values > maxJsonValues)
            return failure(translated("there are more than the limit of %1 values", maxJsonValues));
        if (std::ssize(keyCounts) > maxJsonDepth)
            return failure(translated("values nest deeper than the limit of %1 levels", maxJsonDepth));
    }
    return {};
}

Result<Json> parseJson(std::string_view text)
{
    if (const Result<void> within = checkJsonLimits(text); !within)
        return within.error();
    try {
        Json json = Json::parse(text);
        if (const Result<void> distinct = json.is_object() ? checkKeysDiffer(text) : Result<void>(); !distinct)
            return distinct.error();
        return json;
    } catch (const Json::exception& failure) {
        return Error{causeOf(failure)};
    }
}

std::string oneLine(const Json& value)
{
    return value.is_structured() ? joinItems(value, "", ", ", "", oneLine) : scalarText(value);
}

std::string spreadOut(const Json& value, int depth, const std::string& indent)
{
    if (depth == 0 || !holdsRows(value))
        return oneLine(value);
    const std::string inner = indent + "  ";
    return joinItems(value, '\n' + inner, ",\n" + inner, '\n' + indent,
                     [&](const Json& item) { return spreadOut(item, depth - 1, inner); });
}

Json plainNumber(double number)
{
    const bool isWhole = std::abs(number) <= std::numeric_limits<int>::max() && number == std::trunc(number);
    return isWhole ? Json(static_cast<int>(number)) : Json(std::isfinite(number) ? number : 0.0);
}

} // namespace footlight::format

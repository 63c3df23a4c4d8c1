#pragma once

#include "model/format/Fields.h"
#include "model/format/Json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace footlight::format {

/// Builds one object. Numbers are brought within their bounds, so that whatever is saved can be opened.
class ObjectWriter {
public:
    void always(const char* key, const auto& value, auto... bounds) { m_json[key] = toJson(value, bounds...); }

    void field(const char* key, const auto& value, const auto& usual, auto... bounds)
    {
        m_leftOut.emplace_back(key);
        if (value != usual)
            always(key, value, bounds...);
    }

    void choice(const char* key, auto value, const auto& names, auto... usual)
    {
        m_leftOut.emplace_back(key);
        for (const auto& name : names) {
            if (name.value == value && ((value != usual) && ...))
                m_json[key] = std::string(name.key);
        }
    }

    /// Leaves out an empty array or object.
    void nested(std::string_view key, Json value)
    {
        m_leftOut.emplace_back(key);
        if (!value.empty())
            m_json[std::string(key)] = std::move(value);
    }

    Json& json() { return m_json; }

    /// A kept key that has a meaning here, as it may after a member changes its type, gives way.
    Json finish(const movie::UnknownKeys& unknownKeys)
    {
        const Json unknown = unknownKeys.empty() ? Json() : Json::parse(unknownKeys, nullptr, false);
        if (unknown.is_object()) {
            for (auto item = unknown.begin(); item != unknown.end(); ++item) {
                if (std::ranges::find(m_leftOut, item.key()) == m_leftOut.end())
                    m_json.emplace(item.key(), Json(*item));
            }
        }
        return std::move(m_json);
    }

private:
    static Json toJson(int value, Bounds bounds) { return std::clamp(value, bounds.least, bounds.most); }
    static Json toJson(double value) { return plainNumber(value); }
    static Json toJson(double value, Bounds bounds)
    {
        return toJson(std::clamp<double>(value, bounds.least, bounds.most));
    }
    static Json toJson(bool value) { return value; }
    static Json toJson(const std::string& value) { return value; }
    static Json toJson(Color value) { return value.hex(); }
    static Json toJson(Point value) { return Json::array({toJson(value.x, {}), toJson(value.y, {})}); }
    static Json toJson(PointF value)
    {
        return Json::array({toJson(value.withinLimits().x), toJson(value.withinLimits().y)});
    }
    static Json toJson(movie::LineDirection value) { return static_cast<int>(value); }
    static Json toJson(Ink value) { return std::string(std::ranges::find(inkNames(), value, &InkName::ink)->key); }
    template <typename T>
    static Json toJson(const std::optional<T>& value, auto... bounds)
    {
        return value ? toJson(*value, bounds...) : Json();
    }

    Json m_json = Json::object();
    std::vector<std::string_view> m_leftOut;
};

} // namespace footlight::format

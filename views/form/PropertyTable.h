#pragma once

#include "views/form/Subject.h"

#include <QString>

/// Makes a form's subject from a table with a getter and a setter for each property.
namespace footlight::views {

/// `Item` names something in a movie, as an id does.
template <typename Item>
struct PropertyRow {
    /// None for an item that lacks the property. A row is shown only when every item has it.
    using Getter = std::function<std::optional<Literal>(const movie::Movie&, const Item&)>;

    PropertySpec spec;
    Getter get;
    std::function<Result<movie::Movie>(const movie::Movie&, const Item&, const Literal&)> set;
    /// For a default that depends on the item. Without it, the spec's default counts unless that is VOID.
    Getter getDefault;
};

template <typename Item>
using PropertyTable = std::vector<PropertyRow<Item>>;

/// A field of the model as a form's value.
template <typename T>
Literal toLiteral(const T& value)
{
    if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>)
        return {static_cast<int>(value)};
    else if constexpr (std::is_same_v<T, Point>)
        return {PointF(value)};
    else if constexpr (std::is_same_v<T, Size>)
        return toLiteral(Point{value.width, value.height});
    else
        return {value};
}

template <typename T>
T fromLiteral(const Literal& literal)
{
    if constexpr (std::is_same_v<T, double>) {
        return literal.number().value_or(0);
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        return static_cast<T>(toCoordinate(fromLiteral<double>(literal)));
    } else if constexpr (std::is_same_v<T, Point> || std::is_same_v<T, Size>) {
        const auto point = fromLiteral<PointF>(literal);
        return {toCoordinate(point.x), toCoordinate(point.y)};
    } else {
        return literal.as<T>() ? *literal.as<T>() : T{};
    }
}

inline PropertySpec makeSpec(const char* key, const QString& label, PropertyKind kind, const QString& help,
                             Literal defaultValue = {}, std::optional<PropertySpec::Range> range = {})
{
    return {.key = key,
            .label = label.toStdString(),
            .kind = kind,
            .defaultValue = std::move(defaultValue),
            .range = range,
            .help = help.toStdString()};
}

inline PropertySpec withFormat(PropertySpec spec, const char* format)
{
    spec.format = format;
    return spec;
}

/// Makes the spec a menu for an enumeration whose values count from zero.
inline PropertySpec withChoices(PropertySpec spec, std::initializer_list<QString> labels)
{
    for (const QString& label : labels)
        spec.choices.push_back({{static_cast<int>(spec.choices.size())}, label.toStdString()});
    return spec;
}

template <typename Item>
std::optional<Field> readRow(const PropertyRow<Item>& row, const movie::Movie& movie, const std::vector<Item>& items)
{
    Field field{.spec = row.spec};
    for (const Item& item : items) {
        std::optional<Literal> value = row.get(movie, item);
        if (!value)
            return std::nullopt;
        field.values.push_back(std::move(*value));
        if (row.getDefault)
            field.defaults.push_back(row.getDefault(movie, item).value_or(Literal{}));
        else if (!row.spec.defaultValue.isVoid())
            field.defaults.push_back(row.spec.defaultValue);
    }
    return items.empty() ? std::nullopt : std::optional(std::move(field));
}

template <typename Item>
Result<movie::Movie> writeRow(const PropertyRow<Item>& row, const movie::Movie& movie, const std::vector<Item>& items,
                              const Values& values)
{
    Result<movie::Movie> result = movie;
    for (std::size_t index = 0; result && index < std::min(items.size(), values.size()); ++index) {
        const std::optional<Literal> present = row.get(*result, items[index]);
        if (present && *present != values[index])
            result = row.set(*result, items[index], values[index]);
    }
    return result;
}

template <typename Item>
Subject tableSubject(PropertyTable<Item> rows, const std::vector<Item>& items)
{
    const auto table = std::make_shared<const PropertyTable<Item>>(std::move(rows));
    const auto read = [table, items](const movie::Movie& movie) {
        std::vector<Field> fields;
        for (const PropertyRow<Item>& row : *table) {
            if (std::optional<Field> field = readRow(row, movie, items))
                fields.push_back(std::move(*field));
        }
        return fields;
    };
    const auto write = [table, items](const movie::Movie& movie, const std::vector<Change>& changes) {
        Result<movie::Movie> result = movie;
        for (const Change& change : changes) {
            for (const PropertyRow<Item>& row : *table) {
                if (result && row.spec.key == change.key)
                    result = writeRow(row, *result, items, change.values);
            }
        }
        return result;
    };
    return {read, write};
}

} // namespace footlight::views

#include "views/form/Places.h"

#include "views/common/PanelParts.h"
#include "views/form/PropertyEditor.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>
#include <set>

namespace footlight::views {

namespace {

enum class Meaning { Unknown, Position, Amount };

/// "start pos" for pStartPos or my_start_pos.
QString nameInWords(QString name)
{
    static const QRegularExpression breaks(QStringLiteral(R"([\W_]+|(?<=\p{Ll})(?=[\p{Lu}\d]))"));
    static const QRegularExpression prefix(QStringLiteral(R"(^(p|my|the)\b)"));
    return name.replace(breaks, QStringLiteral(" ")).toLower().remove(prefix).simplified();
}

Meaning meaningOf(const QString& name)
{
    static const QRegularExpression amount(QStringLiteral(
        "speed|veloc|accel|gravity|friction|size|scale|zoom|stretch|width|height|radius|offset|delta|distance|"
        "direction|amplitude|frequency|margin|padding|inset|spacing|percent|factor|angle|skew|increment|jitter|"
        R"(\bp?(vel|v|d|dir|dist|rate|steps?|gap|pad|force|wind|drift|shift|amount|count|num|flip|crop|border|keys?|)"
        R"(reg|move|motion|movement|vector|grid|tiles?|shadow)\b)"));
    static const QRegularExpression position(
        QStringLiteral("origin|location|position|cent(er|re)|start|target|home|destination|anchor|pivot|spawn|coord|"
                       R"(\bp?(loc|pos|point|dest|end|goal|from|to|at|spot|place|stage|mouth)\b)"));
    const QString words = nameInWords(name);
    if (words.contains(amount))
        return Meaning::Amount;
    return words.contains(position) ? Meaning::Position : Meaning::Unknown;
}

/// The name has the first word, and failing that the label.
Meaning meaningOf(const QString& name, const PropertySpec& spec)
{
    const Meaning named = meaningOf(name);
    return named == Meaning::Unknown ? meaningOf(QString::fromStdString(spec.label)) : named;
}

/// A number whose slider, if it has one, is long enough to cross a stage.
bool mayBeCoordinate(const PropertySpec& spec)
{
    constexpr double shortestRange = 50;
    return (spec.kind == PropertyKind::Integer || spec.kind == PropertyKind::Float) && spec.choices.empty()
           && (!spec.range || std::abs(spec.range->max - spec.range->min) >= shortestRange);
}

/// What the parts' labels start with, or else their names' stem.
QString sharedLabel(const Place& place, const QString& stem)
{
    QString shared = labelOf(place.parts.front());
    for (const PropertySpec& part : place.parts) {
        while (!labelOf(part).startsWith(shared))
            shared.chop(1);
    }
    while (!shared.isEmpty() && !shared.back().isLetterOrNumber())
        shared.chop(1);
    if (shared.size() < 4 || place.parts.front().label == place.parts.front().key)
        shared = nameInWords(stem);
    if (shared.isEmpty()) {
        return place.kind == Place::Kind::Point ? QCoreApplication::translate("Place", "Point")
                                                : QCoreApplication::translate("Place", "Box");
    }
    return capitalized(shared);
}

/// Whether numbers with matching names are a place. Those that say neither way are judged by how large they are.
bool readsAsPlace(const Place& place, const QString& stem)
{
    constexpr double smallestCoordinate = 20;
    const Meaning meaning = meaningOf(stem, place.parts.front());
    if (meaning != Meaning::Unknown)
        return meaning == Meaning::Position;
    return place.kind == Place::Kind::Rect || nameInWords(stem).isEmpty()
           || std::ranges::all_of(place.parts, [](const PropertySpec& part) {
                  return part.defaultValue.number().value_or(0) > smallestCoordinate;
              });
}

/// The numbers whose names are `first`'s with each of the words in place of the first word.
std::optional<Place> spelledPlace(const PropertySpec& first, const QStringList& words,
                                  const std::vector<PropertySpec>& specs)
{
    const QString key = QString::fromStdString(first.key);
    for (qsizetype at = key.size() - 1; at >= 0; --at) {
        if (!QStringView(key).sliced(at).startsWith(words.front(), Qt::CaseInsensitive))
            continue;
        const QString before = key.left(at);
        const QString after = key.mid(at + words.front().size());
        Place place{.kind = words.size() == 2 ? Place::Kind::Point : Place::Kind::Rect};
        for (const QString& word : words) {
            const auto found = std::ranges::find_if(specs, [&](const PropertySpec& spec) {
                return QString::fromStdString(spec.key).compare(before + word + after, Qt::CaseInsensitive) == 0;
            });
            if (found != specs.end() && mayBeCoordinate(*found))
                place.parts.push_back(*found);
        }
        const QString stem = before + u' ' + after;
        if (std::ssize(place.parts) == words.size() && readsAsPlace(place, stem)) {
            place.label = sharedLabel(place, stem);
            return place;
        }
    }
    return std::nullopt;
}

std::optional<Place> declaredPlace(const PropertySpec& spec)
{
    if (!spec.choices.empty())
        return std::nullopt;
    if (spec.kind == PropertyKind::Sprite)
        return Place{Place::Kind::Sprite, labelOf(spec), {spec}};
    if (spec.kind == PropertyKind::Path)
        return Place{Place::Kind::Path, labelOf(spec), {spec}};
    const bool isAmount = !spec.isRelative && meaningOf(QString::fromStdString(spec.key)) == Meaning::Amount;
    const bool isPoint = spec.kind == PropertyKind::Point;
    if ((!isPoint && spec.kind != PropertyKind::Rect) || isAmount)
        return std::nullopt;
    return Place{isPoint ? Place::Kind::Point : Place::Kind::Rect, labelOf(spec), {spec}};
}

} // namespace

Literal Place::joined(const std::vector<Literal>& values) const
{
    const Literal& first = values.front();
    const auto part = [&](std::size_t index) { return values.size() > 1 ? values[index].number().value_or(0) : 0; };
    if (kind == Kind::Point && !first.as<PointF>())
        return {PointF{part(0), part(1)}};
    if (kind == Kind::Rect && !first.as<RectF>())
        return {RectF{part(0), part(1), part(2), part(3)}};
    return first;
}

std::vector<Literal> Place::split(const Literal& whole) const
{
    if (parts.size() == 1)
        return {whole};
    std::array<double, 4> numbers{};
    if (const auto* rect = whole.as<RectF>())
        numbers = {rect->left, rect->top, rect->right, rect->bottom};
    else if (const auto* point = whole.as<PointF>())
        numbers = {point->x, point->y};
    std::vector<Literal> values;
    for (const PropertySpec& part : parts) {
        const double wanted = numbers[values.size()];
        const double number = part.range ? std::clamp(wanted, part.range->min, part.range->max) : wanted;
        values.push_back(part.kind == PropertyKind::Float ? Literal{number} : Literal{toCoordinate(number)});
    }
    return values;
}

std::vector<Place> placesIn(const std::vector<PropertySpec>& specs)
{
    // Boxes first, because the corners of one would also pass for points.
    static const QList<QStringList> spellings{{"left", "top", "right", "bottom"},
                                              {"minx", "miny", "maxx", "maxy"},
                                              {"minh", "minv", "maxh", "maxv"},
                                              {"xmin", "ymin", "xmax", "ymax"},
                                              {"h", "v"},
                                              {"x", "y"},
                                              {"horizontal", "vertical"},
                                              {"horiz", "vert"}};
    std::vector<Place> places;
    std::set<std::string> taken;
    const auto add = [&](std::optional<Place> place) {
        const auto isTaken = [&](const PropertySpec& part) { return taken.contains(part.key); };
        if (!place || std::ranges::any_of(place->parts, isTaken))
            return;
        for (const PropertySpec& part : place->parts)
            taken.insert(part.key);
        places.push_back(std::move(*place));
    };
    for (const PropertySpec& spec : specs)
        add(declaredPlace(spec));
    for (const QStringList& words : spellings) {
        for (const PropertySpec& spec : specs) {
            if (mayBeCoordinate(spec))
                add(spelledPlace(spec, words, specs));
        }
    }
    return places;
}

} // namespace footlight::views

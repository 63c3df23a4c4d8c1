#include "model/movie/PoseProperties.h"
#include "model/movie/score/PoseEdits.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

class TweeningTable {
    Q_DECLARE_TR_FUNCTIONS(TweeningTable)

public:
    static PropertyTable<SpanId> rows(bool withSwitches)
    {
        PropertyTable<SpanId> table{
            row(&Tweening::curvature, "curvature", tr("Curvature"),
                tr("From straight lines between the keyframes to a smooth curve through them.")),
            row(&Tweening::easeIn, "easeIn", tr("Ease in"),
                tr("The percentage of the span over which it gathers speed.")),
            row(&Tweening::easeOut, "easeOut", tr("Ease out"),
                tr("The percentage of the span over which it slows to a stop.")),
            row(&Tweening::smoothSpeed, "smoothSpeed", tr("Smooth speed"),
                tr("The speed changes gradually at keyframes, not at once.")),
            row(&Tweening::closesLoop, "closesLoop", tr("Close the loop"),
                tr("A curve that ends where it began has no corner there.")),
        };
        if (withSwitches) {
            table.push_back(row(&Tweening::path, "tweenPath", tr("Tween position")));
            table.push_back(row(&Tweening::size, "tweenSize", tr("Tween size")));
            movie::forEachPoseProperty([&](const auto& property, movie::PosePropertySet bit) {
                table.push_back(tweenSwitch(bit, property.tweenKey, tr(property.tweenLabel)));
            });
        }
        return table;
    }

private:
    using Tweening = movie::Tweening;

    /// A switch, or a percentage.
    template <typename T>
    static PropertyRow<SpanId> row(T Tweening::* field, const char* key, const QString& label, const QString& help = {})
    {
        PropertySpec spec = makeSpec(key, label, PropertyKind::Boolean, help, toLiteral(Tweening{}.*field));
        if constexpr (std::is_same_v<T, int>) {
            spec.kind = PropertyKind::Integer;
            spec.range = PropertySpec::Range{0, 100};
        }
        return spriteRow(
            std::move(spec), [field](const Tweening& tweening) { return toLiteral(tweening.*field); },
            [field](Tweening& tweening, const Literal& value) { tweening.*field = fromLiteral<T>(value); });
    }

    static PropertyRow<SpanId> tweenSwitch(movie::PosePropertySet bit, const char* key, const QString& label)
    {
        return spriteRow(
            makeSpec(key, label, PropertyKind::Boolean, {}, toLiteral(true)),
            [bit](const Tweening& tweening) { return toLiteral((tweening.untweened & bit) == 0); },
            [bit](Tweening& tweening, const Literal& value) {
                tweening.untweened = fromLiteral<bool>(value) ? tweening.untweened & ~bit : tweening.untweened | bit;
            });
    }

    static PropertyRow<SpanId> spriteRow(PropertySpec spec, const std::function<Literal(const Tweening&)>& get,
                                         const std::function<void(Tweening&, const Literal&)>& set)
    {
        return {std::move(spec),
                [get](const movie::Movie& movie, SpanId id) -> std::optional<Literal> {
                    const movie::Span* span = movie.span(id);
                    return span && span->isSprite() ? std::optional(get(span->tweening)) : std::nullopt;
                },
                [set](const movie::Movie& movie, SpanId id, const Literal& value) {
                    return movie::editSprites(movie, {&id, 1}, [&](movie::Span& span) { set(span.tweening, value); });
                }};
    }
};

} // namespace

Subject tweeningSubject(const std::vector<SpanId>& sprites, bool withSwitches)
{
    return tableSubject(TweeningTable::rows(withSwitches), sprites);
}

} // namespace footlight::views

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
        if (withSwitches)
            table.insert(table.end(), {row(&Tweening::path, "tweenPath", tr("Tween position")),
                                       row(&Tweening::size, "tweenSize", tr("Tween size")),
                                       row(&Tweening::rotation, "tweenRotation", tr("Tween rotation")),
                                       row(&Tweening::skew, "tweenSkew", tr("Tween skew")),
                                       row(&Tweening::blend, "tweenBlend", tr("Tween blend")),
                                       row(&Tweening::color, "tweenColor", tr("Tween color")),
                                       row(&Tweening::bgColor, "tweenBgColor", tr("Tween background"))});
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
        return {std::move(spec),
                [field](const movie::Movie& movie, SpanId id) -> std::optional<Literal> {
                    const movie::Span* span = movie.span(id);
                    return span && span->isSprite() ? std::optional(toLiteral(span->tweening.*field)) : std::nullopt;
                },
                [field](const movie::Movie& movie, SpanId id, const Literal& value) {
                    return movie::editSprites(movie, {&id, 1},
                                              [&](movie::Span& span) { span.tweening.*field = fromLiteral<T>(value); });
                }};
    }
};

} // namespace

Subject tweeningSubject(const std::vector<SpanId>& sprites, bool withSwitches)
{
    return tableSubject(TweeningTable::rows(withSwitches), sprites);
}

} // namespace footlight::views

#include "views/inspector/TweeningProperties.h"

#include "model/movie/PoseProperties.h"
#include "model/movie/score/PoseEdits.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

class TweeningTable {
    Q_DECLARE_TR_FUNCTIONS(TweeningTable)

public:
    static PropertyTable<SpanId> rows(Frame frame, bool withSwitches)
    {
        PropertyTable<SpanId> table{
            easing(frame),
            curve(frame),
            row(&Tweening::curvature, "curvature", tr("Curvature"),
                tr("From straight lines between the keyframes to a smooth curve through them.")),
            spanEase(row(&Tweening::easeIn, "easeIn", tr("Ease in"),
                         tr("The percentage of the span over which it gathers speed."))),
            spanEase(row(&Tweening::easeOut, "easeOut", tr("Ease out"),
                         tr("The percentage of the span over which it slows to a stop."))),
            row(&Tweening::smoothSpeed, "smoothSpeed", tr("Smooth speed"),
                tr("The speed changes gradually at keyframes, not at once.")),
            row(&Tweening::closesLoop, "closesLoop", tr("Close the loop"),
                tr("A curve that ends where it began has no corner there.")),
        };
        if (withSwitches) {
            table.push_back(row(&Tweening::path, "tweenPath", tr("Tween position")));
            table.push_back(row(&Tweening::size, "tweenSize", tr("Tween size")));
            table.push_back(row(&Tweening::shape, "tweenShape", tr("Morph vector shapes")));
            movie::forEachPoseProperty([&](const auto& property, movie::PosePropertySet bit) {
                table.push_back(tweenSwitch(bit, property.tweenKey, tr(property.tweenLabel)));
            });
        }
        return table;
    }

private:
    using Tweening = movie::Tweening;

    using Easing = movie::Easing;

    /// From the keyframe at or before the frame. After the last, it is the one that leads to it.
    static PropertyRow<SpanId> easingRow(PropertySpec spec, Frame frame,
                                         const std::function<std::optional<Literal>(const Easing&)>& get,
                                         const std::function<void(Easing&, const Literal&)>& set)
    {
        const auto indexIn = [frame](const movie::Span& span) {
            return std::min(span.keyframeIndexAt(frame), std::max<std::size_t>(span.keyframes.size(), 2) - 2);
        };
        return {std::move(spec),
                [=](const movie::Movie& movie, SpanId id) {
                    const movie::Span* span = movie.span(id);
                    return span && span->isSprite() ? get(span->keyframes[indexIn(*span)].easing) : std::nullopt;
                },
                [=](const movie::Movie& movie, SpanId id, const Literal& value) {
                    return movie::editSprites(movie, {&id, 1}, [&](movie::Span& span) {
                        span.tweening.easeIn = span.tweening.easeOut = 0;
                        set(span.keyframes[indexIn(span)].easing, value);
                    });
                }};
    }

    static PropertyRow<SpanId> easing(Frame frame)
    {
        const PropertySpec spec
            = withChoices(makeSpec("easing", tr("Easing"), PropertyKind::Integer,
                                   tr("From the keyframe at or before the playhead to the next."), {0}),
                          {tr("Even"), tr("Ease in"), tr("Ease out"), tr("Ease in and out"), tr("Overshoot"),
                           tr("Bounce"), tr("Elastic"), tr("Hold"), tr("Curve")});
        return easingRow(
            spec, frame,
            [](const Easing& easing) {
                return easing.kind == Easing::Kind::Kept ? Literal{tr("Part of a curve").toStdString()}
                                                         : toLiteral(easing.kind);
            },
            [](Easing& easing, const Literal& value) {
                easing = {.kind = fromLiteral<Easing::Kind>(value), .bend = easing.bend};
            });
    }

    static PropertyRow<SpanId> curve(Frame frame)
    {
        return easingRow(
            withFormat(makeSpec("curve", tr("Curve"), PropertyKind::Rect, tr("Time goes across, and progress up.")),
                       curveFormat),
            frame,
            [](const Easing& easing) {
                const auto [left, top, right, bottom] = easing.handles();
                return easing.kind == Easing::Kind::Curve ? std::optional(Literal{RectF{left, top, right, bottom}})
                                                          : std::nullopt;
            },
            [](Easing& easing, const Literal& value) {
                const auto corners = fromLiteral<RectF>(value);
                easing.numbers = {corners.left, corners.top, corners.right, corners.bottom};
            });
    }

    /// Shown only for a sprite that was stored with one ease over its whole span.
    static PropertyRow<SpanId> spanEase(PropertyRow<SpanId> ease)
    {
        ease.get = [get = ease.get](const movie::Movie& movie, SpanId id) {
            const movie::Span* span = movie.span(id);
            return span && span->tweening.easeIn + span->tweening.easeOut > 0 ? get(movie, id) : std::nullopt;
        };
        return ease;
    }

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

PropertyRow<SpanId> easingAt(Frame frame)
{
    return TweeningTable::rows(frame, false).front();
}

Subject tweeningSubject(const std::vector<SpanId>& sprites, Frame frame, bool withSwitches)
{
    return tableSubject(TweeningTable::rows(frame, withSwitches), sprites);
}

} // namespace footlight::views

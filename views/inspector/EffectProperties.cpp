#include "model/movie/score/PoseEdits.h"
#include "model/runtime/scene/MediaSource.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/Subjects.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

PropertyRow<SpanId> effectRow(const movie::EffectProperty& which, const movie::PoseScope& scope)
{
    const auto words = [](const char* english) { return QCoreApplication::translate("SpanTable", english); };
    const auto valueIn = [&which](const movie::Effects& effects) {
        return which.number ? toLiteral(std::round(effects.*which.number * 10) / 10) : toLiteral(effects.*which.color);
    };
    PropertySpec spec
        = makeSpec(which.key, words(which.label), which.number ? PropertyKind::Float : PropertyKind::Color,
                   words(which.help), valueIn({}));
    if (which.number)
        spec.range = PropertySpec::Range{1.0 * which.least, 1.0 * which.most, 1};
    const auto get = [&which, valueIn, scope](const movie::Movie& movie, SpanId id) -> std::optional<Literal> {
        const movie::Span* span = movie.span(id);
        if (!span || !span->isSprite())
            return std::nullopt;
        const movie::SharedEffects shown = span->poseAt(scope.frame, {}).effects;
        return which.needs && (*shown).*which.needs == 0 ? std::nullopt : std::optional(valueIn(*shown));
    };
    const auto set = [&which, scope](const movie::Movie& movie, SpanId id, const Literal& value) {
        return movie::reposeSprites(movie, {&id, 1}, scope, [&](movie::Pose& pose) {
            movie::Effects effects = *pose.effects;
            if (which.number)
                effects.*which.number = std::clamp<double>(fromLiteral<double>(value), which.least, which.most);
            else
                effects.*which.color = fromLiteral<Color>(value);
            pose.effects = effects;
        });
    };
    return {std::move(spec), get, set};
}

} // namespace

Subject effectsSubject(const std::vector<SpanId>& sprites, Frame frame, runtime::MediaSource& media, bool isFrameOnly)
{
    const movie::PoseScope scope{frame, isFrameOnly,
                                 [&media](const movie::Member& member) { return media.naturalSize(member); }};
    PropertyTable<SpanId> rows;
    for (const movie::EffectProperty& each : movie::effectProperties)
        rows.push_back(effectRow(each, scope));
    return tableSubject(std::move(rows), sprites);
}

} // namespace footlight::views

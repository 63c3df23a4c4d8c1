#include "model/runtime/checks/OrphanedValues.h"

#include "model/base/Unicode.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/play/Parameters.h"

#include <algorithm>
#include <functional>

namespace footlight::runtime {

namespace {

bool couldTake(const PropertySpec& spec, const Literal& value)
{
    if (!spec.choices.empty() && spec.kind != PropertyKind::Member)
        return std::ranges::count(spec.choices, value, &PropertySpec::Choice::value) > 0;
    switch (spec.kind) {
    case PropertyKind::Integer:
    case PropertyKind::Frame:
    case PropertyKind::Ink:
    case PropertyKind::Cursor:
        return value.as<int>() != nullptr;
    case PropertyKind::Boolean:
        return value == Literal{0} || value == Literal{1};
    case PropertyKind::Float:
        return value.number().has_value();
    case PropertyKind::Member:
        return value.as<MemberId>() || value == Literal{0} || value.value.index() == spec.defaultValue.value.index();
    case PropertyKind::Sprite:
        return value.as<SpanId>() || value.as<int>();
    case PropertyKind::Marker:
        return value.as<std::string>() || value.as<int>() || value.as<Literal::Symbol>();
    case PropertyKind::Message:
    case PropertyKind::Symbol:
        return value.as<Literal::Symbol>() || value.isVoid();
    case PropertyKind::String:
    case PropertyKind::Key:
        return value.as<std::string>() != nullptr;
    case PropertyKind::Color:
        return value.as<Color>() != nullptr;
    case PropertyKind::Point:
        return value.as<PointF>() != nullptr;
    case PropertyKind::Rect:
        return value.as<RectF>() != nullptr;
    case PropertyKind::Path:
        return value.as<Literal::List>() != nullptr;
    case PropertyKind::Expression:
        return true;
    }
    return false;
}

} // namespace

std::vector<OrphanedValue> orphanedValuesOf(const movie::Attachment& attachment, std::span<const PropertySpec> specs,
                                            const std::set<std::string>& properties)
{
    std::vector<OrphanedValue> orphans;
    for (std::size_t place = 0; place < attachment.parameters.size(); ++place) {
        const movie::Parameter& stored = attachment.parameters[place];
        if (properties.contains(foldCase(stored.key))
            || std::ranges::any_of(specs, [&](const PropertySpec& spec) { return equalFolded(spec.key, stored.key); }))
            continue;
        OrphanedValue& orphan = orphans.emplace_back(OrphanedValue{stored});
        std::vector<CarryOver> vacant;
        for (const PropertySpec& spec : specs) {
            if (!couldTake(spec, stored.value))
                continue;
            orphan.choices.push_back({attachment.script, stored.key, spec});
            if (!attachment.parameter(spec.key))
                vacant.push_back(orphan.choices.back());
        }
        const auto prefer = [&](const auto& fits) {
            if (std::ranges::any_of(vacant, fits))
                std::erase_if(vacant, std::not_fn(fits));
        };
        prefer([&](const CarryOver& each) { return each.to.defaultValue.value.index() == stored.value.value.index(); });
        // Values are first stored in the order of the parameters, which a renaming keeps.
        prefer([&](const CarryOver& each) { return place < specs.size() && each.to == specs[place]; });
        if (vacant.size() == 1)
            orphan.likeliest = vacant.front();
    }
    return orphans;
}

movie::Movie carryOver(const movie::Movie& movie, const CarryOver& step)
{
    return movie::carryParameterOver(movie, step.script, step.from, step.to.key, initialValue(movie, step.to));
}

} // namespace footlight::runtime

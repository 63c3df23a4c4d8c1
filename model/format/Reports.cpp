#include "model/format/Reports.h"

#include "model/format/ValueJson.h"

#include <nlohmann/json.hpp>

#include <map>

namespace footlight::format {

namespace {

Json parameterReport(const movie::Movie& movie, const PropertySpec& spec)
{
    Json report;
    report["name"] = spec.key;
    report["label"] = spec.label;
    report["format"] = spec.format;
    report["default"] = valueJson(movie, spec.defaultValue);
    if (spec.range) {
        const auto bound
            = [&](double value) { return spec.kind == PropertyKind::Float ? Json(value) : plainNumber(value); };
        report["min"] = bound(spec.range->min);
        report["max"] = bound(spec.range->max);
    }
    for (const PropertySpec::Choice& choice : spec.choices)
        report["choices"].push_back(valueJson(movie, choice.value));
    if (!spec.help.empty())
        report["help"] = spec.help;
    return report;
}

} // namespace

std::string movieReport(const movie::Movie& movie)
{
    const movie::Settings& settings = movie.settings();
    std::map<std::string, int> members;
    for (const movie::Member* member : movie.members()) {
        if (settings.casts[member->slot.cast - 1].link.empty())
            ++members[std::string(member->nameOfType())];
    }
    std::size_t sprites = 0;
    std::size_t attachments = 0;
    std::size_t withParameters = 0;
    for (const movie::Span* span : movie.score().spans()) {
        sprites += span->isSprite() ? 1 : 0;
        attachments += span->behaviors.size();
        withParameters
            += std::ranges::count_if(span->behaviors, [](const auto& each) { return !each.parameters.empty(); });
    }

    Json report;
    report["stage"] = Json::array({settings.stageSize.width, settings.stageSize.height});
    report["tempo"] = settings.tempo;
    report["frames"] = movie.score().lastFrame();
    report["markers"] = Json::array();
    for (const movie::Marker& marker : movie.score().markers())
        report["markers"].push_back(marker.name);
    report["members"] = members;
    report["spans"] = sprites;
    report["frameScripts"] = movie.score().spansIn(scriptChannel).size();
    report["attachments"] = attachments;
    report["attachmentsWithParameters"] = withParameters;
    return oneLine(report);
}

std::string behaviorReport(const movie::Movie& movie, const std::optional<std::string>& description,
                           const std::optional<std::string>& tooltip, std::span<const PropertySpec> parameters)
{
    Json report;
    report["description"] = description ? Json(*description) : Json();
    report["tooltip"] = tooltip ? Json(*tooltip) : Json();
    report["parameters"] = Json::array();
    for (const PropertySpec& spec : parameters)
        report["parameters"].push_back(parameterReport(movie, spec));
    return spreadOut(report, 2);
}

} // namespace footlight::format

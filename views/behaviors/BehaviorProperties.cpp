#include "views/behaviors/BehaviorProperties.h"

#include "model/base/Unicode.h"
#include "model/runtime/play/Parameters.h"
#include "views/drops/LibraryNeeds.h"
#include "views/form/Places.h"
#include "views/form/PropertyTable.h"

#include <map>

namespace footlight::views {

namespace {

/// None when the behavior does not describe that parameter for this attachment.
std::optional<Literal> describedDefault(const movie::Movie& movie, const DescribedAttachment& item,
                                        const std::string& key)
{
    const auto found
        = std::ranges::find_if(*item.specs, [&](const PropertySpec& spec) { return equalFolded(spec.key, key); });
    return found == item.specs->end() ? std::nullopt : std::optional(runtime::initialValue(movie, *found));
}

PropertyRow<DescribedAttachment> parameterRow(PropertySpec spec)
{
    const std::string key = spec.key;
    const bool isSound = spec.format == "sound";
    spec.format = isSound ? librarySoundFormat : spec.format;
    return {std::move(spec),
            [key](const movie::Movie& movie, const DescribedAttachment& item) -> std::optional<Literal> {
                const movie::Attachment* attachment = movie::findAttachment(movie, item.ref);
                if (!attachment)
                    return std::nullopt;
                const Literal* stored = attachment->parameter(key);
                return stored ? *stored : describedDefault(movie, item, key).value_or(Literal{});
            },
            [key, isSound](const movie::Movie& movie, const DescribedAttachment& item, const Literal& value) {
                const auto* name = isSound ? value.as<std::string>() : nullptr;
                const Result<movie::AddedMember> fetched
                    = name ? fetchFromLibrary(movie, QString::fromStdString(*name), MemberType::Sound) : Error{};
                const movie::Parameter parameter{key, fetched ? Literal{fetched->id} : value};
                return movie::setParameters(fetched ? fetched->movie : movie, {&item.ref, 1}, {&parameter, 1});
            }};
}

PropertyKind kindOfValue(const Literal& value)
{
    if (value.number())
        return value.as<int>() ? PropertyKind::Integer : PropertyKind::Float;
    if (value.as<MemberId>())
        return PropertyKind::Member;
    if (value.as<std::string>())
        return PropertyKind::String;
    return value.as<Color>() ? PropertyKind::Color : PropertyKind::Expression;
}

/// Tells each field which place on the stage it is a part of.
Subject withPlaces(Subject subject, const std::vector<PropertySpec>& specs)
{
    std::map<std::string, std::shared_ptr<const Place>> placeOf;
    for (const Place& place : placesIn(specs)) {
        const auto shared = std::make_shared<const Place>(place);
        for (const PropertySpec& part : place.parts)
            placeOf[part.key] = shared;
    }
    subject.read = [read = subject.read, placeOf](const movie::Movie& movie) {
        std::vector<Field> fields = read(movie);
        for (Field& field : fields) {
            if (const auto found = placeOf.find(field.spec.key); found != placeOf.end())
                field.place = found->second;
        }
        return fields;
    };
    return subject;
}

/// Hides the fields that none of the attachments has use for, and marks those that are overridden in all.
Subject withConditions(Subject subject, const std::vector<DescribedAttachment>& attachments)
{
    subject.read = [read = subject.read, attachments](const movie::Movie& movie) {
        std::vector<Field> fields = read(movie);
        for (Field& field : fields) {
            field.isShown = std::ranges::any_of(attachments, [&](const DescribedAttachment& item) {
                const movie::Attachment* attachment = movie::findAttachment(movie, item.ref);
                return attachment && runtime::isShown(movie, *attachment, field.spec, *item.specs);
            });
            const bool isOverridden = std::ranges::all_of(attachments, [&](const DescribedAttachment& item) {
                if (const movie::Attachment* attachment = movie::findAttachment(movie, item.ref))
                    field.overrider
                        = runtime::overriderOf(movie, *movie.span(item.ref.span), *attachment, field.spec, *item.specs);
                return !field.overrider.empty();
            });
            field.overrider = isOverridden ? field.overrider : "";
        }
        return fields;
    };
    return subject;
}

} // namespace

Subject behaviorSubject(const std::vector<DescribedAttachment>& attachments)
{
    PropertyTable<DescribedAttachment> table;
    for (const PropertySpec& spec : *attachments.front().specs) {
        table.push_back(parameterRow(spec));
        table.back().getDefault = [key = spec.key](const movie::Movie& movie, const DescribedAttachment& item) {
            return describedDefault(movie, item, key);
        };
    }
    return withConditions(withPlaces(tableSubject(std::move(table), attachments), *attachments.front().specs),
                          attachments);
}

Subject storedValuesSubject(const movie::Movie& movie, const std::vector<movie::AttachmentRef>& attachments)
{
    PropertyTable<DescribedAttachment> table;
    for (const movie::Parameter& parameter : movie::findAttachment(movie, attachments.front())->parameters) {
        PropertySpec spec{.key = parameter.key, .label = parameter.key, .kind = kindOfValue(parameter.value)};
        const auto* id = parameter.value.as<MemberId>();
        if (const movie::Member* member = id ? movie.member(*id) : nullptr)
            spec.memberTypes = {member->type()};
        table.push_back(parameterRow(std::move(spec)));
    }
    const auto undescribed = std::make_shared<const std::vector<PropertySpec>>();
    std::vector<DescribedAttachment> items;
    items.reserve(attachments.size());
    for (const movie::AttachmentRef ref : attachments)
        items.push_back({ref, undescribed});
    return tableSubject(std::move(table), items);
}

} // namespace footlight::views

#include "views/stage/ParameterHandles.h"

#include "model/runtime/play/Parameters.h"
#include "views/behaviors/BehaviorReport.h"

#include <set>

namespace footlight::views {

namespace {

/// More would hide the stage.
constexpr std::size_t mostParameterHandles = 100;

Literal valueOfPlace(const movie::Movie& movie, const movie::Attachment& attachment, const Place& place)
{
    std::vector<Literal> values;
    values.reserve(place.parts.size());
    for (const PropertySpec& part : place.parts)
        values.push_back(runtime::presentValue(movie, attachment, part));
    return place.joined(values);
}

/// More would be a tangle.
constexpr std::ptrdiff_t mostArrows = 6;

bool isArrow(const ParameterHandle& handle)
{
    return handle.place.kind == Place::Kind::Sprite;
}

void addOrShare(std::vector<ParameterHandle>& handles, ParameterHandle handle, bool sharesArrows)
{
    const auto twin = std::ranges::find_if(handles, [&](const ParameterHandle& other) {
        return other.script == handle.script && other.place.parts.front().key == handle.place.parts.front().key
               && other.value == handle.value;
    });
    if (twin != handles.end() && !handle.place.isRelative() && (sharesArrows || !isArrow(handle)))
        twin->attachments.push_back(handle.attachments.front());
    else if (handles.size() < mostParameterHandles)
        handles.push_back(std::move(handle));
}

} // namespace

Result<movie::Movie> ParameterHandle::movedTo(const movie::Movie& movie, const Literal& to) const
{
    if (to == value)
        return movie;
    std::vector<movie::Parameter> parameters;
    for (Literal& part : place.split(to))
        parameters.push_back({place.parts[parameters.size()].key, std::move(part)});
    return movie::setParameters(movie, attachments, parameters);
}

std::vector<ParameterHandle> HandleFinder::find(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                                                runtime::MediaSource& media,
                                                const std::vector<movie::AttachmentRef>& attachments, Frame playhead)
{
    std::vector<ParameterHandle> found;
    std::set<MemberId> placeless;
    for (const movie::AttachmentRef ref : attachments) {
        const movie::Attachment* attachment = movie::findAttachment(movie, ref);
        if (!attachment || placeless.contains(attachment->script))
            continue;
        const auto [known, isNew] = m_described.try_emplace({attachment->script, ref.span});
        Described& described = known->second;
        if (isNew) {
            described.specs = BehaviorReport::ask(behaviors, movie, media, {ref}, playhead).description.parameters;
            described.places = placesIn(described.specs);
        }
        if (described.places.empty())
            placeless.insert(attachment->script);
        for (const Place& place : described.places) {
            if (runtime::isShown(movie, *attachment, place.parts.front(), described.specs))
                found.push_back({place, valueOfPlace(movie, *attachment, place), attachment->script, {ref}});
        }
    }
    const bool hasManyArrows = std::ranges::count_if(found, isArrow) > mostArrows;
    std::vector<ParameterHandle> handles;
    for (ParameterHandle& handle : found)
        addOrShare(handles, std::move(handle), hasManyArrows);
    // One sprite's own arrows are never too many.
    if (std::ranges::count_if(handles, isArrow) > mostArrows && attachments.front().span != attachments.back().span)
        std::erase_if(handles, isArrow);
    return handles;
}

} // namespace footlight::views

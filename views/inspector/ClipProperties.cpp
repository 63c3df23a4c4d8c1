#include "views/inspector/ClipProperties.h"

#include "model/movie/score/ClipUses.h"
#include "model/movie/score/PoseEdits.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/Probe.h"
#include "views/common/MemberLooks.h"
#include "views/form/PropertyTable.h"

#include <QCoreApplication>

namespace footlight::views {

namespace {

struct ClipTable {
    Q_DECLARE_TR_FUNCTIONS(ClipTable)

public:
    static PropertyRow<SpanId> row(PropertySpec spec, const std::function<Literal(const movie::Span&)>& get,
                                   const std::function<void(movie::Span&, const Literal&)>& set)
    {
        return {std::move(spec),
                [get](const movie::Movie& movie, SpanId id) {
                    return movie.span(id) ? std::optional(get(*movie.span(id))) : std::nullopt;
                },
                [set](const movie::Movie& movie, SpanId id, const Literal& value) {
                    return movie::editSprites(movie, {&id, 1}, [&](movie::Span& span) { set(span, value); });
                }};
    }

    template <typename T>
    static PropertyRow<SpanId> own(T movie::Span::* field, PropertySpec spec)
    {
        return row(
            std::move(spec), [field](const movie::Span& span) { return toLiteral(span.*field); },
            [field](movie::Span& span, const Literal& value) { span.*field = fromLiteral<T>(value); });
    }

    /// A use that is given the clip's own value follows the clip again.
    static PropertyRow<SpanId> chosen(const PropertySpec& spec)
    {
        return row(
            spec,
            [spec](const movie::Span& span) {
                const Literal* value = movie::valueIn(span.chosen, spec.key);
                return value ? *value : spec.defaultValue;
            },
            [spec](movie::Span& span, const Literal& value) {
                std::erase_if(span.chosen, [&](const movie::Parameter& each) { return each.key == spec.key; });
                if (value != spec.defaultValue)
                    span.chosen.push_back({spec.key, value});
            });
    }
};

} // namespace

std::vector<Offerable> offerablesOf(const movie::Movie& movie, runtime::MediaSource& media, const movie::Span& part)
{
    std::vector<Offerable> found;
    if (const movie::Member* member = part.isSprite() ? movie.member(part.memberAt(part.start)) : nullptr) {
        const auto* text = member->as<movie::Text>();
        PropertySpec spec = makeSpec("", spriteTitle(movie, part), text ? PropertyKind::String : PropertyKind::Member,
                                     {}, text ? Literal{text->text} : Literal{member->id});
        spec.memberTypes = {MemberType::Bitmap, MemberType::Shape};
        if (!member->as<movie::Clip>())
            found.push_back({std::move(spec)});
    }
    for (int index = 0; index < std::ssize(part.behaviors); ++index) {
        const movie::Attachment& attachment = part.behaviors[index];
        for (PropertySpec spec :
             runtime::describeBehavior(movie, media, attachment.script, {part.channel, part.start}).parameters) {
            spec.defaultValue = runtime::presentValue(movie, attachment, spec);
            // A use cannot name the sprites inside its clip.
            if (spec.kind != PropertyKind::Sprite)
                found.push_back({std::move(spec), index});
        }
    }
    return found;
}

std::vector<PropertySpec> offeredBy(const movie::Movie& movie, runtime::MediaSource& media, MemberId clip)
{
    std::vector<PropertySpec> specs;
    const Result<movie::Movie> opened = movie.opened({clip});
    if (!opened)
        return specs;
    for (const movie::Offer& offer : movie::offersOf(*movie.member(clip)->as<movie::Clip>())) {
        for (Offerable& each : offerablesOf(*opened, media, *opened->span(offer.part))) {
            if (each.behavior == offer.behavior && each.spec.key == offer.property) {
                each.spec.key = each.spec.label = offer.label;
                each.spec.shownWhen.reset();
                specs.push_back(std::move(each.spec));
            }
        }
    }
    return specs;
}

std::shared_ptr<const movie::Member> clipShownBy(const movie::Movie& movie, const std::vector<SpanId>& sprites)
{
    const auto shownBy = [&](SpanId id) { return movie.span(id)->keyframes.front().pose.member; };
    std::shared_ptr<const movie::Member> member
        = sprites.empty() ? nullptr : movie.shareMember(shownBy(sprites.front()));
    const bool isShared = member && std::ranges::count(sprites, member->id, shownBy) == std::ssize(sprites);
    return isShared && member->as<movie::Clip>() ? member : nullptr;
}

Subject clipUseSubject(const movie::Clip& clip, const std::vector<PropertySpec>& offered,
                       const std::vector<SpanId>& uses)
{
    PropertyTable<SpanId> rows;
    std::ranges::transform(offered, std::back_inserter(rows), ClipTable::chosen);
    PropertySpec animation = makeSpec("use:animation", ClipTable::tr("Animation"), PropertyKind::String,
                                      ClipTable::tr("The one that it begins with."), {std::string()});
    animation.choices = {{{std::string()}, ClipTable::tr("From the start").toStdString()}};
    for (const movie::Marker& marker : clip.score.markers())
        animation.choices.push_back({{marker.name}, marker.name});
    if (animation.choices.size() > 1)
        rows.push_back(ClipTable::own(&movie::Span::animation, std::move(animation)));
    rows.push_back(ClipTable::own(
        &movie::Span::followsPlayhead,
        makeSpec("use:followsPlayhead", ClipTable::tr("Follows playhead"), PropertyKind::Boolean,
                 ClipTable::tr("It stands still while the playhead does, and jumps when that jumps."), {0})));
    return tableSubject(std::move(rows), uses);
}

} // namespace footlight::views

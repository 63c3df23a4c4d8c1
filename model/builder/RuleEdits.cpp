#include "model/builder/RuleEdits.h"

#include "model/base/Translation.h"
#include "model/builder/Reader.h"
#include "model/builder/VariableEdits.h"
#include "model/builder/Writer.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/play/Parameters.h"

#include <set>

namespace footlight::builder {

namespace {

const movie::Member* scriptOf(const movie::Movie& movie, movie::AttachmentRef ref)
{
    const movie::Attachment* attachment = movie::findAttachment(movie, ref);
    const movie::Member* member = attachment ? movie.member(attachment->script) : nullptr;
    return member && member->script ? member : nullptr;
}

Error scriptIsGone()
{
    return {translated("That behavior's script is missing.")};
}

std::vector<movie::AttachmentRef> attachmentsOf(const movie::Movie& movie, MemberId script)
{
    std::vector<movie::AttachmentRef> refs;
    for (const movie::Span* span : movie.score().spans()) {
        for (int index = 0; index < std::ssize(span->behaviors); ++index) {
            if (span->behaviors[index].script == script)
                refs.push_back({span->id, index});
        }
    }
    return refs;
}

/// A member's default is a name or #none, but what is stored is an id or 0.
Literal storable(const movie::Movie& movie, PropertySpec spec, const Literal& value)
{
    if (spec.kind != PropertyKind::Member || value.as<MemberId>() || value.as<int>())
        return value;
    spec.defaultValue = value;
    return runtime::initialValue(movie, spec);
}

} // namespace

Result<Behavior> openRules(const movie::Movie& movie, movie::AttachmentRef attachment)
{
    const movie::Member* member = scriptOf(movie, attachment);
    if (!member)
        return scriptIsGone();
    Result<Behavior> behavior = readScript(member->script->contents());
    if (!behavior)
        return behavior;
    forEachFilling(*behavior, [&](const Blank& blank, Filling& filling) {
        if (!filling.label)
            return;
        const Literal* stored = movie::findAttachment(movie, attachment)->parameter(filling.property);
        filling.stored = stored ? *stored : storable(movie, blank.spec, filling.value);
    });
    return behavior;
}

Result<movie::AttachedBehavior> attachNewRules(const movie::Movie& movie, const Behavior& behavior,
                                               const std::string& name, std::span<const SpanId> spans, Frame frame)
{
    const movie::Member script{.name = name, .content = movie::Script{}};
    const Result<movie::AddedMember> added = movie::addMember(movie, script);
    if (!added)
        return added.error();
    const Result<movie::Movie> withText = movie::setScriptText(added->movie, added->id, writeScript(behavior, movie));
    if (!withText)
        return withText.error();
    Result<movie::AttachedBehavior> attached = spans.empty() ? movie::attachToFrame(*withText, frame, added->id)
                                                             : movie::attachToSpans(*withText, spans, added->id);
    if (!attached)
        return attached;
    const Result<movie::Movie> filled = replaceRules(attached->movie, behavior, attached->refs);
    if (!filled)
        return filled.error();
    return movie::AttachedBehavior{*filled, attached->refs};
}

Result<movie::Movie> replaceRules(const movie::Movie& movie, const Behavior& behavior,
                                  std::span<const movie::AttachmentRef> attachments)
{
    const movie::Member* member = attachments.empty() ? nullptr : scriptOf(movie, attachments.front());
    if (!member)
        return scriptIsGone();
    if (const Result<void> checked = checkRules(behavior); !checked)
        return checked.error();
    const std::vector<movie::AttachmentRef> everywhere = attachmentsOf(movie, member->id);
    const auto isOnFrame = [&](movie::AttachmentRef ref) { return !movie.span(ref.span)->isSprite(); };
    if (needsSprite(behavior) && std::ranges::any_of(everywhere, isOnFrame))
        return Error{translated("These rules are about a sprite, but the behavior is on a frame.")};

    std::vector<bool> isNew;
    forEachFilling(behavior, [&](const Blank&, const Filling& filling) { isNew.push_back(filling.property.empty()); });
    const Behavior named = withNamedParameters(behavior);
    std::vector<movie::Parameter> added;
    std::vector<movie::Parameter> changed;
    std::set<std::string> kept;
    std::size_t index = 0;
    forEachFilling(named, [&](const Blank& blank, const Filling& filling) {
        std::vector<movie::Parameter>& values = isNew[index++] ? added : changed;
        if (filling.label)
            kept.insert(filling.property);
        // A sprite's name is only a default, which finds the sprite when the movie plays.
        const bool isSpriteName = blank.spec.kind == PropertyKind::Sprite && filling.value.as<std::string>();
        if (filling.label && !filling.stored && !isSpriteName)
            values.push_back({filling.property, storable(movie, blank.spec, filling.value)});
    });
    Result<movie::Movie> result
        = movie::setScriptText(withVariablesOf(movie, named), member->id, writeScript(named, movie));
    // The values of the blanks that were removed go with them.
    if (const Result<Behavior> before = readScript(member->script->contents()); before && result) {
        forEachFilling(*before, [&](const Blank&, const Filling& filling) {
            if (filling.label && !kept.contains(filling.property))
                result = movie::discardParameter(*result, member->id, filling.property);
        });
    }
    if (result)
        result = movie::setParameters(*result, everywhere, added);
    return result ? movie::setParameters(*result, attachments, changed) : result;
}

} // namespace footlight::builder

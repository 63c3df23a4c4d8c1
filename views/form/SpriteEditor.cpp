#include "views/form/SpriteEditor.h"

#include "model/movie/score/ScoreEdits.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/form/Subject.h"

namespace footlight::views {

namespace {

constexpr int noSpriteChosen = 0;

/// Whether the menu would list the two alike.
bool listsAlike(const movie::Span* first, const movie::Span* second)
{
    return first && second && first->name == second->name && first->channel == second->channel
           && first->start == second->start && first->end == second->end
           && first->memberAt(first->start) == second->memberAt(second->start);
}

} // namespace

std::vector<MenuEditor::Entry> SpriteEditor::entries() const
{
    const FrameRange frames = selectedFrames();
    std::vector<Entry> found{{{noSpriteChosen}, spec().format == playerFormat ? tr("The player") : tr("None")}};
    for (Channel channel = 1; channel <= movie().score().lastChannel(); ++channel) {
        const std::span<const SpanId> spans = movie::spansBetween(movie(), channel, frames.first, frames.last);
        for (const SpanId id : spans) {
            const movie::Span& span = *movie().span(id);
            found.push_back(spriteEntry(span, spans.size() > 1 ? spanPlace(span) : channelPlace(channel)));
        }
    }
    if (spec().format == oneSpriteFormat)
        return found;
    std::vector<int> counts(movie().nextMemberId().value);
    for (const movie::Span* span : movie().score().spans()) {
        if (const MemberId member = span->keyframes.front().pose.member; member.value < counts.size())
            ++counts[member.value];
    }
    // A clip may have no sprite until one is spawned, and the sprites around an open clip cannot be named singly.
    for (const movie::Member* member : movie().members()) {
        const bool isMany = counts[member->id.value] > 1 || member->as<movie::Clip>() || document().isInClip();
        if (isMany && isVisual(member->type()))
            found.push_back(unlisted(movie::anySpriteOf(member->id)));
    }
    return found;
}

bool SpriteEditor::isOutdated(const movie::Movie& before)
{
    const FrameRange frames = selectedFrames();
    const auto differs = [&](SpanId id) { return !listsAlike(before.span(id), movie().span(id)); };
    return std::exchange(m_frames, frames) != frames || MenuEditor::isOutdated(before)
           || std::ranges::any_of(before.diff(movie()).spans, differs);
}

Literal SpriteEditor::listedAs(const Literal& value) const
{
    return value.isVoid() || value == Literal{SpanId{}} ? Literal{noSpriteChosen} : value;
}

MenuEditor::Entry SpriteEditor::unlisted(const Literal& value) const
{
    if (const MemberId member = movie::memberMeantBy(value)) {
        const Entry entry = memberEntry(member);
        return {value, tr("Any “%1”").arg(entry.label), entry.icon};
    }
    const auto* id = value.as<SpanId>();
    if (!id)
        return {value, value.as<int>() ? tr("Whatever is in channel %1").arg(*value.as<int>()) : standInText()};
    if (const movie::Span* span = movie().span(*id))
        return spriteEntry(*span, spanPlace(*span));
    return {value, tr("Deleted sprite"), icon(QStringLiteral("warning"))};
}

FrameRange SpriteEditor::selectedFrames() const
{
    if (document().selection().spans.empty())
        return {1, movie::maxFrame};
    FrameRange frames{movie::maxFrame, 1};
    for (const SpanId id : document().selection().spans)
        frames = {std::min(frames.first, movie().span(id)->start), std::max(frames.last, movie().span(id)->end)};
    return frames;
}

MenuEditor::Entry SpriteEditor::spriteEntry(const movie::Span& span, const QString& place) const
{
    const Entry member = memberEntry(span.memberAt(span.start));
    const QString title = spriteTitle(movie(), span);
    return {{span.id},
            title == member.label ? tr("%1 (%2)").arg(title, place) : tr("%1 (%2, %3)").arg(title, member.label, place),
            member.icon};
}

} // namespace footlight::views

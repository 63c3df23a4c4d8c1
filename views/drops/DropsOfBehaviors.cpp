// The part of Drops that attaches a behavior, after asking it whether it is willing.

#include "model/media/MediaCache.h"
#include "model/runtime/probe/DropHints.h"
#include "model/runtime/probe/Probe.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/document/Document.h"
#include "views/drops/Drops.h"
#include "views/drops/Placing.h"

namespace footlight::views {

namespace {

/// Art that covers half the Stage or more. A drop over it is meant for the place, not for the picture.
bool isBackdrop(const movie::Movie& movie, const movie::Span& sprite, Frame frame, media::MediaCache& media)
{
    using enum MemberType;
    const movie::Member* member = sprite.isSprite() ? movie.member(sprite.memberAt(frame)) : nullptr;
    if (!member || std::ranges::count(std::array{Bitmap, Shape, VectorShape, TileMap}, member->type()) == 0)
        return false;
    const Size natural = media.naturalSize(*member);
    const Size stage = movie.settings().stageSize;
    const Rect shown
        = runtime::placedRect(*member, natural, sprite.poseAt(frame, natural)).intersected(Rect::at({}, stage));
    return 1.0 * shown.width() * shown.height() >= 0.5 * stage.width * stage.height;
}

} // namespace

DropPlan Drops::planBehavior(const DropTarget& target)
{
    if (m_behavior->members.empty())
        return {.hint = m_behavior->problems};
    DropPlan plan = planAttachment(target);
    const movie::Movie& movie = m_document.settledMovie();
    const movie::Span* under = movie.span(target.span);
    const bool isOverBackdrop = under && target.surface == DropTarget::Surface::Stage && !target.isAlternate
                                && isBackdrop(movie, *under, m_document.frame(), m_media);
    if ((!plan.isRefused() && !isOverBackdrop)
        || (target.surface == DropTarget::Surface::Score && !(under && under->isSprite())))
        return plan;
    const runtime::Placement place
        = under ? placementOf(*under, m_document.frame()) : runtime::Placement{scriptChannel, m_document.frame()};
    const auto [offers, isNew] = m_offersSprite.try_emplace({place.channel, place.frame});
    if (isNew) {
        const MemberId script = m_behavior->members.front();
        offers->second = (isOverBackdrop || !runtime::mayAttach(m_behavior->movie, m_media, script, place))
                         && runtime::dropHintsOf(m_behavior->movie, m_media, script, place, {}).ownSprite;
    }
    if (!offers->second)
        return plan;
    return {DropPlan::Action::MakeSprite, tr("Make a sprite for “%1” here").arg(behaviorName()),
            under ? std::vector{under->id} : std::vector<SpanId>()};
}

DropPlan Drops::planAttachment(const DropTarget& target)
{
    if (const movie::Span* span = m_document.settledMovie().span(target.span); span && span->channel >= scriptChannel)
        return planSpanBehavior(target.span);
    if (target.surface == DropTarget::Surface::Stage)
        return planFrameBehavior(m_document.frame());
    if (target.cell.channel == scriptChannel)
        return planFrameBehavior(target.cell.frame);
    return {.hint = tr("Drop a behavior on a sprite, or in the script channel.")};
}

DropPlan Drops::planSpanBehavior(SpanId target)
{
    const movie::Movie& movie = m_document.settledMovie();
    const auto isFrame = [&](SpanId id) { return movie.span(id)->channel == scriptChannel; };
    DropPlan plan{.spans = isSelected(m_document, target) ? m_document.selection().spans : std::vector{target}};
    std::erase_if(plan.spans, [&](SpanId id) {
        return !movie.span(id) || movie.span(id)->channel < scriptChannel || isFrame(id) != isFrame(target);
    });
    for (const SpanId id : plan.spans) {
        const movie::Span& span = *movie.span(id);
        plan.hint = vetoAt({span.channel, span.start});
        if (!plan.hint.isEmpty())
            return plan;
    }
    plan.action = DropPlan::Action::AttachToSpans;
    if (isFrame(target))
        plan.hint = tr("Replace the frame’s behavior with “%1”").arg(behaviorName());
    else if (plan.spans.size() > 1)
        plan.hint = tr("Attach “%1” to %2 sprites").arg(behaviorName(), QString::number(plan.spans.size()));
    else
        plan.hint = tr("Attach “%1” to sprite %2").arg(behaviorName(), QString::number(movie.span(target)->channel));
    return plan;
}

DropPlan Drops::planFrameBehavior(Frame frame)
{
    if (const movie::Span* present = m_document.settledMovie().score().spanAt(scriptChannel, frame))
        return planSpanBehavior(present->id);
    const QString veto = vetoAt({scriptChannel, frame});
    return {.action = veto.isEmpty() ? DropPlan::Action::AttachToFrame : DropPlan::Action::Refuse,
            .hint = veto.isEmpty() ? tr("Attach “%1” to frame %2").arg(behaviorName(), QString::number(frame)) : veto,
            .newSpans = {{.channel = scriptChannel, .start = frame, .end = frame}}};
}

QString Drops::behaviorName() const
{
    return QString::fromStdString(m_behavior->movie.member(m_behavior->members.front())->displayName());
}

QString Drops::vetoAt(movie::Cell cell)
{
    if (const Result<void> open = checkCellIsOpen(m_document.settledMovie(), cell); !open)
        return QString::fromStdString(open.error().message);
    const auto [veto, isNew] = m_vetoes.try_emplace({cell.channel, cell.frame});
    if (isNew) {
        const Result<void> allowed
            = runtime::mayAttach(m_behavior->movie, m_media, m_behavior->members.front(), {cell.channel, cell.frame});
        if (!allowed)
            veto->second = QString::fromStdString(allowed.error().message);
    }
    return veto->second;
}

Result<movie::AttachedBehavior> Drops::foresee(const DropTarget& target)
{
    const DropPlan planned = plan(target);
    const Result<Attaching> made = m_behavior && planned.attaches() ? attaching(*m_behavior, planned, target)
                                                                    : Error{planned.hint.toStdString()};
    if (!made)
        return made.error();
    return movie::AttachedBehavior{
        withInitialValues(m_document.behaviors(), m_media, made->attached, m_document.frame()), made->attached.refs};
}

Result<Attaching> Drops::attaching(const DropImport& imported, const DropPlan& plan, const DropTarget& target)
{
    if (imported.members.empty())
        return Error{imported.problems.toStdString()};
    return attachWithNeeds(
        m_document.behaviors(), imported.movie, m_media,
        {.script = imported.members.front(),
         .spans = plan.spans,
         .frame = plan.newSpans.empty() ? m_document.frame() : plan.newSpans.front().start,
         .spot = target.surface == DropTarget::Surface::Stage ? target.point : stageCenter(imported.movie),
         .makesSprite = plan.action == DropPlan::Action::MakeSprite,
         .isFromLibrary = !m_data.libraryItems.isEmpty()});
}

void Drops::attach(const DropPlan& plan, const DropTarget& target)
{
    // Afresh, in case the movie has changed since the drag began.
    const Result<Attaching> made = attaching(bringIntoMovie(m_document.settledMovie(), m_data), plan, target);
    if (!made)
        return m_document.refuse(made.error());
    const QString name = behaviorName();
    emit behaviorDropped(*made);
    if (!made->missing.isEmpty()) {
        emit importFailed(tr("“%1” uses “%2”, which neither this movie nor the Library has. Import what is "
                             "missing under that name, or choose something else for the behavior.")
                              .arg(name, made->missing.join(u"”, “")));
    }
}

} // namespace footlight::views

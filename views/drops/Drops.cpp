#include "views/drops/Drops.h"

#include "model/media/Captions.h"
#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/TiledFile.h"
#include "model/movie/score/ChannelEdits.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/drops/DroppedSprites.h"
#include "views/drops/Placing.h"
#include "views/drops/VideoDrops.h"

#include <QFileInfo>

namespace footlight::views {

namespace {

using DropAction = DropPlan::Action;
using DropSurface = DropTarget::Surface;

/// Null unless the span shows a text, a field or a button.
const movie::Member* textShownBy(const movie::Movie& movie, SpanId id, Frame frame)
{
    const movie::Member* member = movie.span(id) ? movie.member(movie.span(id)->memberAt(frame)) : nullptr;
    return member && member->as<movie::Text>() ? member : nullptr;
}

/// The member of the span that a drop is over, if any.
MemberId memberUnder(const Document& document, const DropTarget& target)
{
    const movie::Span* span = document.settledMovie().span(target.span);
    return span ? span->memberAt(target.surface == DropSurface::Score ? target.cell.frame : document.frame())
                : MemberId();
}

} // namespace

Drops::Drops(Document& document, media::MediaCache& media, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_media(media)
{
}

bool Drops::begin(const QMimeData& mime)
{
    take(DragData::fromMimeData(mime));
    return !m_data.isEmpty();
}

DropPlan Drops::plan(const DropTarget& target)
{
    if (target.surface == DropSurface::PlayingStage)
        return {.hint = tr("Stop the movie to change the stage.")};
    const bool isInSoundChannel = target.surface == DropSurface::Score && isSoundChannel(target.cell.channel);
    const bool hasSounds = countOf(DragKind::Sound) > 0;
    if (countOf(DragKind::Visual) > 0 && !(hasSounds && isInSoundChannel))
        return planSprites(heeded(target));
    if (hasSounds || loneTransition())
        return planEffects(target);
    if (m_behavior)
        return planBehavior(target);
    if (countOf(DragKind::Font) == std::ssize(m_kinds) && !m_kinds.empty())
        return planFont(target);
    if (!m_data.files.isEmpty() && std::ranges::all_of(m_data.files, media::isCaptionFile))
        return planCaptions(target);
    if (countOf(DragKind::Behavior) > 1)
        return {.hint = tr("Drop one behavior at a time, so that each can be given its parameters.")};
    const QString advice
        = tr("The score takes pictures, shapes, text, videos, sounds, behaviors and one transition at a time.");
    if (m_data.files.isEmpty() && m_data.libraryItems.isEmpty())
        return {.hint = advice};
    return {DropAction::AddToCast, tr("Add to the cast. %1").arg(advice)};
}

bool Drops::drop(const DropTarget& target)
{
    const DropPlan planned = plan(target);
    if (planned.isRefused()) {
        m_document.refuse(planned.hint);
    } else if (planned.attaches()) {
        attach(planned, target);
    } else if (planned.action == DropAction::SetFont) {
        setFont(planned.spans);
    } else if (planned.action == DropAction::SetCaptions) {
        setCaptions(target);
    } else {
        bringIn(heeded(target), planned.action);
    }
    return !planned.isRefused();
}

void Drops::use(const DragData& data, Point place)
{
    m_document.settle();
    take(data);
    if (data.members.empty() && countOf(DragKind::Sound) == std::ssize(m_kinds)) {
        bringIn({}, DropAction::AddToCast);
        return;
    }
    const std::vector<SpanId>& selected = m_document.selection().spans;
    // A behavior goes on what is selected even if that is a backdrop.
    drop({.point = place,
          .span = selected.empty() ? SpanId() : selected.front(),
          .isAlternate = m_behavior.has_value()});
}

void Drops::take(const DragData& data)
{
    m_document.finishTyping();
    m_data = data;
    m_kinds = dragKinds(m_document.settledMovie(), data);
    m_hasMap = std::ranges::any_of(data.files, media::isTiledFile);
    m_hasVideoFile = std::ranges::count(data.files, MemberType::Video, media::likelyType) > 0;
    m_vetoes.clear();
    m_offersSprite.clear();
    m_behavior.reset();
    if (m_kinds == std::vector{DragKind::Behavior})
        m_behavior = bringIntoMovie(m_document.settledMovie(), data);
}

DropTarget Drops::heeded(DropTarget target) const
{
    target.isAlternate = target.isAlternate && !m_hasMap;
    return target;
}

int Drops::countOf(DragKind kind) const
{
    return static_cast<int>(std::ranges::count(m_kinds, kind));
}

DropPlan Drops::planSprites(const DropTarget& target) const
{
    const movie::Movie& movie = m_document.settledMovie();
    if (target.surface == DropSurface::Score) {
        if (!isSpriteChannel(target.cell.channel))
            return {.hint = tr("The %1 does not take pictures. Drop this in a numbered channel.")
                                .arg(channelPlace(target.cell.channel))};
        if (const Result<void> open = movie::checkSpanIsOpen(movie, {.channel = target.cell.channel}); !open)
            return {.hint = QString::fromStdString(open.error().message)};
        if (const movie::Span* inTheWay = movie.score().spanAt(target.cell.channel, target.cell.frame))
            return {.hint = tr("These frames are taken. Drop this on an empty cell."), .spans = {inTheWay->id}};
    }
    std::vector<movie::Span> blanks(m_hasMap ? 1 : countOf(DragKind::Visual));
    auto blank = blanks.begin();
    for (const MemberId id : m_data.members) {
        if (movie.member(id) && isVisual(movie.member(id)->type()) && blank != blanks.end())
            (blank++)->keyframes.front().pose.member = id;
    }
    const Result<movie::Placed> placed = movie::addSpans(movie, laidOut(movie, m_document.frame(), target, blanks));
    if (!placed)
        return {.hint = QString::fromStdString(placed.error().message)};
    if (const Result<movie::Movie> allowed = movie::respectingLocks(movie, placed->movie); !allowed)
        return {.hint = QString::fromStdString(allowed.error().message)};
    DropPlan plan{DropAction::PlaceSprites};
    for (const SpanId id : placed->spans)
        plan.newSpans.push_back(*placed->movie.span(id));
    const movie::Span& first = plan.newSpans.front();
    plan.hint = plan.newSpans.size() > 1
                    ? tr("%1 new sprites, from channel %2. Hold Alt for one flip-book.")
                          .arg(plan.newSpans.size())
                          .arg(first.channel)
                    : tr("New sprite in channel %1, frames %2–%3").arg(first.channel).arg(first.start).arg(first.end);
    if (m_hasVideoFile && plan.newSpans.size() == 1)
        plan.hint = tr("New video in channel %1, from frame %2").arg(first.channel).arg(first.start);
    if (m_hasMap)
        plan.hint = tr("A sprite for each layer of the map, from channel %1").arg(first.channel);
    return plan;
}

DropPlan Drops::planEffects(const DropTarget& target) const
{
    const movie::Movie& movie = m_document.settledMovie();
    const movie::Member* transition = loneTransition();
    const bool isInScore = target.surface == DropSurface::Score;
    // Files are not read during a drag, so the length of those sounds is not known until the drop.
    std::vector<const movie::Member*> members;
    for (const MemberId id : m_data.members) {
        if (const movie::Member* member = movie.member(id); member && (transition || member->as<movie::Sound>()))
            members.push_back(member);
    }
    const bool areAllMembers = transition || std::ssize(members) == countOf(DragKind::Sound);
    members.resize(transition ? 1 : countOf(DragKind::Sound));
    const Result<movie::Placed> placed = placeEffects(movie, members, target);
    if (!placed) {
        const QString reason = QString::fromStdString(placed.error().message);
        if (isInScore || areAllMembers)
            return {.hint = reason};
        return {DropAction::AddToCast, tr("Add to the cast. %1").arg(reason)};
    }
    DropPlan plan{DropAction::PlaceEffects};
    for (const SpanId id : placed->spans)
        plan.newSpans.push_back(*placed->movie.span(id));
    const movie::Span& first = plan.newSpans.front();
    plan.hint = transition
                    ? tr("Transition into frame %1").arg(first.start)
                    : tr("Play in sound %1, from frame %2").arg(first.channel - sound1Channel + 1).arg(first.start);
    return plan;
}

DropPlan Drops::planFont(const DropTarget& target) const
{
    const movie::Movie& movie = m_document.settledMovie();
    DropPlan plan{DropAction::SetFont, tr("Set the text in this font"),
                  isSelected(m_document, target.span) ? m_document.selection().spans : std::vector{target.span}};
    std::erase_if(plan.spans, [&](SpanId id) { return !textShownBy(movie, id, m_document.frame()); });
    if (!plan.spans.empty())
        return plan;
    const QString advice = tr("Drop a font on a text to use it there.");
    return m_data.files.isEmpty() ? DropPlan{.hint = advice}
                                  : DropPlan{DropAction::AddToCast, tr("Add to the cast. %1").arg(advice)};
}

void Drops::setFont(const std::vector<SpanId>& spans)
{
    const DropImport imported = bringIntoMovie(m_document.settledMovie(), m_data);
    const movie::Member* font = imported.members.empty() ? nullptr : imported.movie.member(imported.members.front());
    const movie::File* file = font ? font->mediaFile() : nullptr;
    // By its family, so that Bold and Italic find the family's other files.
    const std::vector<std::string> families
        = file ? m_media.fonts().familiesIn({{{font->name, *file}}}) : std::vector<std::string>();
    if (!families.empty()) {
        Result<movie::Movie> edited = imported.movie;
        for (const SpanId id : spans) {
            movie::Member text = *textShownBy(imported.movie, id, m_document.frame());
            text.as<movie::Text>()->font = families.front();
            edited = edited ? edited->withMember(std::move(text)) : edited;
        }
        m_document.apply(tr("Set Font"), edited, Selection{.spans = spans});
    }
    if (!imported.problems.isEmpty())
        emit importFailed(imported.problems);
}

DropPlan Drops::planCaptions(const DropTarget& target) const
{
    const movie::Movie& movie = m_document.settledMovie();
    const MemberId under = memberUnder(m_document, target);
    const bool isAimed = takesCaptions(movie.member(under));
    const Result<MemberId> owner = isAimed ? under : ownerOfCaptions(movie, m_data.files.front(), {});
    if (!owner)
        return {.hint = tr("Drop captions on the video or the sound that they are for.")};
    return {DropAction::SetCaptions, tr("Give “%1” these captions").arg(memberTitle(movie, *owner)),
            isAimed ? std::vector{target.span} : std::vector<SpanId>()};
}

void Drops::setCaptions(const DropTarget& target)
{
    const DropImport imported
        = bringIntoMovie(m_document.settledMovie(), m_data, {1, 1}, ImportAs::Copies, memberUnder(m_document, target));
    if (!imported.captioned.empty())
        m_document.apply(tr("Import Captions"), imported.movie, Selection{.members = imported.captioned});
    if (!imported.problems.isEmpty())
        emit importFailed(imported.problems);
}

const movie::Member* Drops::loneTransition() const
{
    const bool isLone = m_kinds.size() == 1 && m_data.members.size() == 1;
    const movie::Member* member = isLone ? m_document.settledMovie().member(m_data.members.front()) : nullptr;
    return member && member->as<movie::Transition>() ? member : nullptr;
}

Result<movie::Placed> Drops::placeEffects(const movie::Movie& movie, std::vector<const movie::Member*> members,
                                          const DropTarget& target) const
{
    const bool isInScore = target.surface == DropSurface::Score;
    const Frame frame = isInScore ? target.cell.frame : m_document.frame();
    // Their own rows may be folded away, so any row will do.
    const bool isInOwnRow = isInScore && isSoundChannel(target.cell.channel);
    if (const movie::Member* transition = loneTransition())
        return placeTransitionMember(movie, transition->id, frame);
    std::erase_if(members, [](const movie::Member* member) { return member && !member->as<movie::Sound>(); });
    return placeSounds(movie, m_media, members, isInOwnRow ? std::optional(target.cell.channel) : std::nullopt, frame);
}

void Drops::bringIn(const DropTarget& target, DropPlan::Action action)
{
    const DropImport imported = bringIntoMovie(m_document.settledMovie(), m_data);
    const Point center = target.surface == DropSurface::Stage ? target.point : stageCenter(imported.movie);
    std::vector<const movie::Member*> members;
    members.reserve(imported.members.size());
    for (const MemberId id : imported.members)
        members.push_back(imported.movie.member(id));
    std::vector<movie::Span> sprites;
    if (action == DropAction::PlaceSprites)
        sprites = droppedSprites(center, target.isAlternate, imported, m_media);
    const bool placesEffects = action == DropAction::PlaceEffects;
    const QString effectTitle = loneTransition() ? tr("Place Transition") : tr("Place Sound");
    const Result<movie::Placed> placed
        = placesEffects ? placeEffects(imported.movie, members, target)
                        : movie::addSpans(imported.movie,
                                          laidOut(imported.movie, m_document.frame(), target, std::move(sprites)));
    if (!placed) {
        m_document.refuse(placed.error());
    } else if (placed->spans.empty()) {
        m_document.apply(tr("Add to Cast"), imported.movie, Selection{.members = imported.members});
    } else if (m_document.apply(placesEffects ? effectTitle : tr("Place Sprite"), placed->movie,
                                Selection{.spans = placed->spans})) {
        const movie::Span& first = *placed->movie.span(placed->spans.front());
        if (first.isSprite() && !first.covers(m_document.frame()))
            emit droppedOutOfSight(first.start);
    }
    if (m_data.files.size() == 1 && !m_hasMap && members.size() == 1 && members.front()->as<movie::Bitmap>()
        && QFileInfo(m_data.files.front()).fileName().contains(u"sheet", Qt::CaseInsensitive))
        emit sheetDropped(members.front()->id);
    if (!imported.problems.isEmpty())
        emit importFailed(imported.problems);
}

} // namespace footlight::views

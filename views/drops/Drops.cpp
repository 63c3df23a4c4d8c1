#include "views/drops/Drops.h"

#include "model/media/Captions.h"
#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/media/TiledFile.h"
#include "model/movie/ScoreClock.h"
#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "model/runtime/probe/DropHints.h"
#include "model/runtime/probe/Probe.h"
#include "model/runtime/scene/DisplayList.h"
#include "views/common/MemberLooks.h"
#include "views/document/Document.h"
#include "views/drops/Placing.h"
#include "views/drops/VideoDrops.h"

#include <QFileInfo>

namespace footlight::views {

namespace {

using DropAction = DropPlan::Action;
using DropSurface = DropTarget::Surface;

/// Art that was saved without transparency sits in a white box, which the Matte ink takes away.
bool isInWhiteBox(const movie::Member& member, media::MediaCache& media)
{
    const auto pixels = member.as<movie::Bitmap>() ? media.pixels(member) : nullptr;
    if (!pixels || pixels->size.isEmpty())
        return false;
    const auto isWhite = [&](int x, int y) { return pixels->at(x, y) == white.argb(); };
    const int right = pixels->size.width - 1;
    const int bottom = pixels->size.height - 1;
    return isWhite(0, 0) && isWhite(right, 0) && isWhite(0, bottom) && isWhite(right, bottom)
           && !isWhite(right / 2, bottom / 2);
}

/// A shape has no color of its own, so its new sprite takes after one that it already has.
Color accustomedColor(const movie::Movie& movie, const movie::Member& member)
{
    if (member.as<movie::Shape>()) {
        for (const movie::Span* span : movie.score().spans()) {
            if (span->memberAt(span->start) == member.id)
                return span->keyframes.front().pose.color;
        }
    }
    return black;
}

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

int newSpriteLength(const movie::Movie& movie, MemberId shown, Frame frame)
{
    const auto* video = movie.member(shown) ? movie.member(shown)->as<movie::Video>() : nullptr;
    if (!video)
        return movie::lengthWithinScene(movie, frame, movie::defaultSpriteLength);
    return std::min(movie::ScoreClock(movie).framesLasting(frame, video->duration() / 1000),
                    movie::maxFrame - frame + 1);
}

/// Gives the sprites their channels and frames.
std::vector<movie::Span> laidOut(const movie::Movie& movie, Frame playhead, const DropTarget& target,
                                 std::vector<movie::Span> sprites)
{
    const bool isInScore = target.surface == DropSurface::Score;
    movie::Cell cell = isInScore ? target.cell : movie::frontCell(movie, playhead);
    for (movie::Span& sprite : sprites) {
        while (movie.score().channelSettings(cell.channel).locked)
            ++cell.channel;
        const int wished
            = target.isAlternate ? 1 : newSpriteLength(movie, sprite.keyframes.front().pose.member, cell.frame);
        const int room = isInScore ? movie::roomAt(movie, cell, wished) : 0;
        const Ink ink = sprite.ink;
        sprite = movie::stillSprite(sprite.keyframes.front().pose, cell, room > 0 ? room : wished);
        sprite.ink = ink;
        ++cell.channel;
    }
    if (target.isAlternate && !sprites.empty())
        return {movie::flipBook(sprites)};
    return sprites;
}

Size droppedSizeOf(const movie::Member& member, const movie::Movie& movie, media::MediaCache& media)
{
    const Size natural = media.naturalSize(member);
    if (member.as<movie::Video>())
        return fittedWithin(natural, movie.settings().stageSize);
    return member.as<movie::Bitmap>() ? sizeWhenDropped(natural, movie.settings().stageSize) : natural;
}

movie::Span spriteCenteredOn(Point center, const movie::Movie& movie, const movie::Member& member,
                             media::MediaCache& media)
{
    const Size natural = media.naturalSize(member);
    const Size size = droppedSizeOf(member, movie, media);
    Point corner = center - Point{size.width / 2, size.height / 2};
    if (const Size stage = movie.settings().stageSize;
        member.as<movie::Video>() && Rect::at({}, stage).contains(center))
        corner
            = {std::clamp(corner.x, 0, stage.width - size.width), std::clamp(corner.y, 0, stage.height - size.height)};
    const Rect rect = Rect::at(corner, size);
    movie::Span sprite{.ink = isInWhiteBox(member, media) ? Ink::Matte : Ink::Copy};
    sprite.keyframes.front().pose = {.member = member.id,
                                     .loc = runtime::locForRect(member, natural, rect),
                                     .size = size == natural ? std::nullopt : std::optional(size),
                                     .color = accustomedColor(movie, member)};
    return sprite;
}

movie::Span spriteOfLayer(const media::MapLayer& layer, const movie::Member& member, media::MediaCache& media)
{
    const Size natural = media.naturalSize(member);
    movie::Span sprite;
    sprite.keyframes.front().pose = {.member = member.id,
                                     .loc = runtime::locForRect(member, natural, Rect::at(layer.corner, natural)),
                                     .blend = layer.blend};
    return sprite;
}

/// The layers of the maps that were imported, and any other tile map that is a whole level and so begins at 0, 0.
std::vector<media::MapLayer> layersAmong(const DropImport& imported)
{
    const Size stage = imported.movie.settings().stageSize;
    std::vector<media::MapLayer> layers = imported.layers;
    for (const MemberId id : imported.members) {
        const auto* map = imported.movie.member(id)->as<movie::TileMap>();
        if (map && (map->pixelSize().width >= stage.width || map->pixelSize().height >= stage.height)
            && std::ranges::count(imported.layers, id, &media::MapLayer::member) == 0)
            layers.push_back({.member = id});
    }
    return layers;
}

/// A sprite for each member that can be seen. They stand side by side, unless they are the pages of a flip-book.
std::vector<movie::Span> spritesAround(Point center, bool areStacked, const movie::Movie& movie,
                                       std::vector<const movie::Member*> members, media::MediaCache& media)
{
    std::erase_if(members, [](const movie::Member* member) { return !isVisual(member->type()); });
    Size largest;
    for (const movie::Member* member : members) {
        const Size size = droppedSizeOf(*member, movie, media);
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    }
    // Out in a world, they are set out as on a Stage that had the drop at its middle.
    const Size stage = movie.settings().stageSize;
    const Point corner = Rect::at({}, stage).contains(center) ? Point() : center - stageCenter(movie);
    const std::vector<Point> centers
        = areStacked || members.size() < 2
              ? std::vector(members.size(), snappedCenter(center - corner, largest, stage))
              : centersInRows(static_cast<int>(members.size()), largest, center - corner, stage);
    std::vector<movie::Span> sprites;
    sprites.reserve(members.size());
    for (const movie::Member* member : members)
        sprites.push_back(spriteCenteredOn(corner + centers[sprites.size()], movie, *member, media));
    return sprites;
}

/// Layers keep their places, behind the other members.
std::vector<movie::Span> droppedSprites(Point center, bool areStacked, const DropImport& imported,
                                        media::MediaCache& media)
{
    const std::vector<media::MapLayer> layers = layersAmong(imported);
    std::vector<const movie::Member*> others;
    for (const MemberId id : imported.members) {
        if (std::ranges::count(layers, id, &media::MapLayer::member) == 0)
            others.push_back(imported.movie.member(id));
    }
    std::vector<movie::Span> sprites;
    sprites.reserve(layers.size() + others.size());
    for (const media::MapLayer& layer : layers)
        sprites.push_back(spriteOfLayer(layer, *imported.movie.member(layer.member), media));
    std::ranges::move(spritesAround(center, areStacked, imported.movie, std::move(others), media),
                      std::back_inserter(sprites));
    return sprites;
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
    return attachWithNeeds(m_document.behaviors(), imported.movie, m_media,
                           {.script = imported.members.front(),
                            .spans = plan.spans,
                            .frame = plan.newSpans.empty() ? m_document.frame() : plan.newSpans.front().start,
                            .spot = target.surface == DropSurface::Stage ? target.point : stageCenter(imported.movie),
                            .makesSprite = plan.action == DropAction::MakeSprite,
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

void Drops::use(const DragData& data, Point place)
{
    m_document.settle();
    take(data);
    if (data.members.empty() && countOf(DragKind::Sound) == std::ssize(m_kinds)) {
        bringIn({}, DropAction::AddToCast);
        return;
    }
    const std::vector<SpanId>& selected = m_document.selection().spans;
    drop({.point = place, .span = selected.empty() ? SpanId() : selected.front()});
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

DropPlan Drops::planBehavior(const DropTarget& target)
{
    if (m_behavior->members.empty())
        return {.hint = m_behavior->problems};
    DropPlan plan = planAttachment(target);
    const movie::Movie& movie = m_document.settledMovie();
    const movie::Span* under = movie.span(target.span);
    if (!plan.isRefused() || (target.surface == DropSurface::Score && !(under && under->isSprite())))
        return plan;
    const runtime::Placement place
        = under ? placementOf(*under, m_document.frame()) : runtime::Placement{scriptChannel, m_document.frame()};
    const auto [offers, isNew] = m_offersSprite.try_emplace({place.channel, place.frame});
    if (isNew) {
        const MemberId script = m_behavior->members.front();
        offers->second = !runtime::mayAttach(m_behavior->movie, m_media, script, place)
                         && runtime::dropHintsOf(m_behavior->movie, m_media, script, place, {}).ownSprite;
    }
    if (!offers->second)
        return plan;
    return {DropAction::MakeSprite, tr("Make a sprite for “%1” here").arg(behaviorName()),
            under ? std::vector{under->id} : std::vector<SpanId>()};
}

DropPlan Drops::planAttachment(const DropTarget& target)
{
    if (const movie::Span* span = m_document.settledMovie().span(target.span); span && span->channel >= scriptChannel)
        return planSpanBehavior(target.span);
    if (target.surface == DropSurface::Stage)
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
    plan.action = DropAction::AttachToSpans;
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
    return {.action = veto.isEmpty() ? DropAction::AttachToFrame : DropAction::Refuse,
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

#include "model/director/SpanMaker.h"

#include "model/base/Translation.h"
#include "model/director/KeyframeFit.h"
#include "model/director/ParameterText.h"
#include "model/director/Patterns.h"

namespace footlight::director {

namespace {

/// What a span has only one of.
auto lookOf(const SpriteCell& cell)
{
    return std::tuple(cell.ink, cell.flipH, cell.flipV, cell.trails, cell.moveable, cell.editable);
}

/// The changes that are in force on any of the frames. The first may have come earlier.
template <typename Cell>
std::span<const Change<Cell>> changesDuring(const std::vector<Change<Cell>>& changes, Frame first, Frame last)
{
    auto begin = std::ranges::upper_bound(changes, first, {}, &Change<Cell>::frame);
    begin -= begin == changes.begin() ? 0 : 1;
    return {begin, std::max(begin, std::ranges::upper_bound(changes, last, {}, &Change<Cell>::frame))};
}

/// A tween cannot be told from here what size a member has by nature, so the size is spelled out or left out
/// throughout.
void unifySizes(std::vector<movie::Keyframe>& changes, const std::map<MemberId, Size>& sizes)
{
    const auto natural = [&](const movie::Keyframe& change) {
        const auto found = sizes.find(change.pose.member);
        return found == sizes.end() ? std::nullopt : std::optional(found->second);
    };
    const bool isResized = std::ranges::any_of(changes, [&](const movie::Keyframe& change) {
        return change.pose.size && change.pose.size != natural(change);
    });
    for (movie::Keyframe& change : changes) {
        if (!isResized || !change.pose.size)
            change.pose.size = isResized ? natural(change) : std::nullopt;
    }
    changes.erase(std::ranges::unique(changes, {}, &movie::Keyframe::pose).begin(), changes.end());
}

/// Director's size of a vector shape takes in its line and a margin, and Footlight's only its curves.
void fitVectorShapes(std::vector<movie::Keyframe>& changes, const Draft& draft)
{
    for (movie::Keyframe& change : changes) {
        std::optional<Size>& size = change.pose.size;
        const movie::Member* member = size ? draft.movie.member(change.pose.member) : nullptr;
        const auto* shape = member ? member->as<movie::VectorShape>() : nullptr;
        if (!shape || !size)
            continue;
        const Size own = shape->box().size();
        const Size stored = draft.sizes.at(member->id);
        size = Size{std::max(toCoordinate(1.0 * size->width * own.width / stored.width), 1),
                    std::max(toCoordinate(1.0 * size->height * own.height / stored.height), 1)};
    }
}

} // namespace

SpanMaker::SpanMaker(Draft& draft, const Charset& charset, const FrameStream& stream, const movie::Member* owner)
    : m_draft(draft)
    , m_charset(charset)
    , m_stream(stream)
    , m_owner(owner)
    , m_ownCast(owner ? owner->slot.cast : 1)
    , m_paletteChanges{{0, draft.config.palette}}
{
    for (const auto& [frame, cell] : stream.effects) {
        if (cell.palette.number != 0)
            m_paletteChanges[frame] = cell.palette;
    }
}

Notebook SpanMaker::notesOn(Channel channel, Frame start, Frame end) const
{
    if (m_owner)
        return m_draft.notesOn(*m_owner);
    const std::string frames
        = start == end ? translated(", frame %1", start) : translated(", frames %1-%2", start, end);
    return {m_draft.report, {.subject = movie::channelTitle(channel) + frames, .channel = channel, .frame = start}};
}

std::vector<movie::Span> SpanMaker::make(std::vector<StoredSpan> listed)
{
    std::ranges::stable_sort(listed, {}, [](const StoredSpan& span) { return std::pair(span.channel, span.start); });
    std::set<Channel> channels{scriptChannel};
    for (const StoredSpan& span : listed)
        channels.insert(span.channel);
    for (const auto& [channel, cells] : m_stream.sprites)
        channels.insert(channel);

    std::vector<StoredSpan> all;
    auto next = listed.begin();
    for (const Channel channel : channels) {
        Frame free = 1;
        for (; next != listed.end() && next->channel == channel; ++next) {
            if (next->start < free || next->end < next->start || next->end > movie::maxFrame) {
                notesOn(channel, next->start, next->end)
                    .add(Note::Kind::Damaged, translated("the span does not fit in its channel"));
                continue;
            }
            addUnlisted(channel, free, std::min(next->start - 1, m_stream.frameCount), all);
            free = next->end + 1;
            all.push_back(std::move(*next));
        }
        addUnlisted(channel, free, m_stream.frameCount, all);
    }

    std::vector<movie::Span> spans;
    for (const StoredSpan& stored : all) {
        m_draft.advance();
        if (stored.channel > movie::maxChannel)
            notesOn(stored.channel, stored.start, stored.end).dropped(translated("it is beyond the last channel"));
        else
            spans.push_back(spanOf(stored));
    }
    return spans;
}

SpanMaker::Cells SpanMaker::cellsOf(Channel channel, Frame first, Frame last) const
{
    const auto found = m_stream.sprites.find(channel);
    return found == m_stream.sprites.end() ? Cells() : changesDuring(found->second, first, last);
}

void SpanMaker::addUnlisted(Channel channel, Frame first, Frame last, std::vector<StoredSpan>& spans) const
{
    if (first > last)
        return;
    // `identify` gives what the cells of a span share, the script first, and all zeros for an empty cell.
    const auto join = [&](const auto& changes, auto identify) {
        const decltype(identify(changes.front().cell)) none{};
        auto open = none;
        for (const auto& [frame, cell] : changes) {
            const auto identity = identify(cell);
            if (identity == open)
                continue;
            if (std::exchange(open, identity) != none)
                spans.back().end = frame - 1;
            if (open == none)
                continue;
            spans.push_back({.channel = channel, .start = std::max(frame, first), .end = last});
            if (const Slot script = std::get<0>(open); script.number > 0)
                spans.back().behaviors.push_back({script});
        }
    };
    const auto scriptOf = [](const auto& cell) { return cell.script.number > 0 ? cell.script : Slot{}; };
    if (channel == scriptChannel) {
        join(changesDuring(m_stream.effects, first, last),
             [&](const EffectsCell& cell) { return std::tuple(scriptOf(cell)); });
    } else {
        join(cellsOf(channel, first, last), [&](const SpriteCell& stored) {
            const SpriteCell cell = stored.isEmpty ? SpriteCell() : stored;
            return std::tuple(scriptOf(cell), cell.member, lookOf(cell));
        });
    }
}

movie::Span SpanMaker::spanOf(const StoredSpan& stored)
{
    const Notebook notes = notesOn(stored.channel, stored.start, stored.end);
    movie::Span span{.channel = stored.channel,
                     .start = stored.start,
                     .end = stored.end,
                     .name = m_charset.decode(stored.name),
                     .locked = stored.isLocked};
    if (span.isSprite())
        addLook(span, stored, notes);
    for (const auto& [script, parameters] : stored.behaviors) {
        const MemberId id = m_draft.memberAt(script, m_ownCast);
        span.behaviors.push_back({id, readParameters(m_charset.decode(parameters), m_draft, notes)});
        if (const movie::Member* member = m_draft.movie.member(id); !member || !member->script)
            notes.add(Note::Kind::Missing, translated("its behavior, member %1, is not there", script.number));
    }
    return span;
}

void SpanMaker::addLook(movie::Span& span, const StoredSpan& stored, const Notebook& notes)
{
    const Cells cells = cellsOf(span.channel, span.start, span.end);
    std::vector<movie::Keyframe> changes;
    if (cells.empty() || cells.front().frame > span.start)
        changes.emplace_back();
    for (const auto& [frame, cell] : cells) {
        const Frame from = std::max(frame, span.start);
        changes.push_back({from - span.start, poseOf(cell, from)});
        if (cell.member.number > 0 && !m_draft.movie.member(changes.back().pose.member))
            notes.add(Note::Kind::Missing, translated("its member, %1, is not there", cell.member.number));
        if (lookOf(cell) != lookOf(cells.front().cell))
            notes.approximated(translated("it keeps the ink, flips and options of its first frame throughout"));
    }
    unifySizes(changes, m_draft.sizes);
    fitVectorShapes(changes, m_draft);
    fitKeyframes(span, changes, stored.keyframes);
    if (cells.empty())
        return;
    int ink = 0;
    std::tie(ink, span.flipH, span.flipV, span.trails, span.moveable, span.editable) = lookOf(cells.front().cell);
    const std::optional<Ink> known = ink <= static_cast<int>(Ink::Darken) ? inkFromNumber(ink) : std::nullopt;
    span.ink = known.value_or(Ink::Copy);
    const movie::Member* first = m_draft.movie.member(span.memberAt(span.start));
    if (first && span.ink == Ink::Copy && first->as<movie::VectorShape>())
        m_draft.notesOn(*first).approximated(translated("the background of its rectangle is not drawn"));
    if (!known)
        notes.approximated(translated("Copy stands in for the unknown ink %1", ink));
}

movie::Pose SpanMaker::poseOf(const SpriteCell& cell, Frame frame)
{
    movie::Pose pose{.member = m_draft.memberAt(cell.member, m_ownCast),
                     .loc = cell.loc,
                     .rotation = cell.rotation,
                     .skew = cell.skew,
                     .blend = cell.blend};
    const movie::Member* member = m_draft.movie.member(pose.member);
    const bool isShape = member && member->as<movie::Shape>();
    if (isShape || (cell.isStretched && m_draft.sizes.contains(pose.member)))
        pose.size = cell.size;

    if (const auto pattern = m_draft.patterns.find(pose.member);
        pattern != m_draft.patterns.end() && pattern->second >= firstTile)
        return pose;
    // Director 4 for Windows gives a new text white on white, and draws it in the member's own colors.
    if (member && member->as<movie::Text>() && m_draft.config.version < 7 && cell.color.index == cell.bgColor.index)
        return pose;

    const Slot which = std::prev(m_paletteChanges.upper_bound(frame))->second;
    const auto [palette, isNew] = m_palettes.try_emplace(which);
    if (isNew)
        palette->second = m_draft.paletteAt(which, m_ownCast, 8, m_draft.notesOn(translated("the score")));
    const auto resolve = [&](const StoredColor& color, int plainIndex, Color plain) {
        // Any but a shape is tinted by its colors, unless they are the palette's two ends, whatever those hold.
        const bool isPlain = !isShape && color.index == plainIndex;
        return color.rgb.value_or(isPlain ? plain : Color::fromPaletteIndex(color.index, palette->second));
    };
    // A field's own color wins over one that its sprite was left with.
    const auto* text = member ? member->as<movie::Text>() : nullptr;
    if (!text || text->kind != movie::TextKind::Field || text->color == black)
        pose.color = resolve(cell.color, 255, black);
    pose.bgColor = resolve(cell.bgColor, 0, white);
    return pose;
}

} // namespace footlight::director

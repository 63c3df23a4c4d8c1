#include "model/movie/Movie.h"

#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"

namespace footlight::movie {

namespace {

Result<void> checkRange(int value, int first, int last, const std::string& what)
{
    if (value >= first && value <= last)
        return {};
    return Error{what + " must be from " + std::to_string(first) + " to " + std::to_string(last) + ", not "
                 + std::to_string(value) + "."};
}

Result<void> firstFailure(std::initializer_list<Result<void>> checks)
{
    const auto* failed = std::ranges::find_if(checks, [](const Result<void>& check) { return !check; });
    return failed == checks.end() ? Result<void>() : *failed;
}

std::size_t rowIndex(Channel channel)
{
    return static_cast<std::size_t>(channel - topChannel);
}

template <typename T, typename Id>
void collectChanges(const SharedTable<T>& first, const SharedTable<T>& second, std::vector<Id>& changed)
{
    first.forEachDifference(second, [&](std::size_t index) {
        const T* before = first.find(index);
        const T* after = second.find(index);
        if (!before || !after || *before != *after)
            changed.push_back({static_cast<std::uint32_t>(index)});
    });
}

} // namespace

Result<Movie> Movie::withSettings(Settings settings) const
{
    const Result<void> checked = firstFailure({
        checkRange(settings.stageSize.width, 1, maxStageSide, "The stage's width"),
        checkRange(settings.stageSize.height, 1, maxStageSide, "The stage's height"),
        checkRange(settings.tempo, 1, maxTempo, "The tempo"),
        checkRange(static_cast<int>(settings.casts.size()), 1, maxCasts, "The number of casts"),
    });
    if (!checked)
        return checked.error();
    for (const Marker& marker : settings.markers) {
        if (const Result<void> placed = checkRange(marker.frame, 1, maxFrame, "A marker's frame"); !placed)
            return placed.error();
    }
    std::ranges::stable_sort(settings.markers, {}, &Marker::frame);
    std::erase_if(settings.channels, [](const auto& each) {
        return each.second == ChannelSettings() || each.first < topChannel || each.first > maxChannel;
    });
    Movie result = *this;
    result.m_hasSolo = std::ranges::any_of(
        settings.channels, [](const auto& each) { return isSpriteChannel(each.first) && each.second.solo; });
    result.m_settings = std::make_shared<const Settings>(std::move(settings));
    return result;
}

const Member* Movie::memberAt(Slot slot) const
{
    if (slot.cast < 1 || slot.cast > std::ssize(m_slots) || slot.number < 1)
        return nullptr;
    const MemberId* id = m_slots[slot.cast - 1].find(slot.number);
    return id ? member(*id) : nullptr;
}

const Member* Movie::memberNamed(std::string_view name, int cast) const
{
    const Member* found = nullptr;
    m_members.forEach([&](std::size_t, const Member& each) {
        if ((cast == 0 || each.slot.cast == cast) && equalFolded(each.name, name)
            && (!found || each.slot < found->slot))
            found = &each;
    });
    return name.empty() ? nullptr : found;
}

std::vector<const Member*> Movie::members(int cast) const
{
    std::vector<const Member*> found;
    for (int each = 1; each <= std::ssize(m_slots); ++each) {
        if (cast != 0 && cast != each)
            continue;
        m_slots[each - 1].forEach([&](std::size_t, MemberId id) {
            if (const Member* present = member(id))
                found.push_back(present);
        });
    }
    return found;
}

Slot Movie::freeSlot(Slot from) const
{
    from.number = std::max(from.number, 1);
    while (from.cast >= 1 && from.cast <= std::ssize(m_slots) && m_slots[from.cast - 1].find(from.number))
        ++from.number;
    return from;
}

std::optional<Slot> Movie::slotOf(MemberId id) const
{
    if (const Member* present = member(id))
        return present->slot;
    const Slot* left = m_missingMembers.find(id.value);
    return left && !memberAt(*left) ? std::optional(*left) : std::nullopt;
}

void Movie::vacate(Slot slot)
{
    m_slots[slot.cast - 1].set(slot.number, nullptr);
}

Result<Movie> Movie::withMember(Member member) const
{
    Movie result = *this;
    const Result<void> done = result.put(std::move(member));
    return done ? Result<Movie>(std::move(result)) : done.error();
}

Result<void> Movie::put(Member member)
{
    const Slot slot = member.slot;
    const MemberId id = member.id;
    const Member* old = this->member(id);
    if (!old || old->slot != slot) {
        const Result<void> checked = firstFailure({
            checkRange(slot.cast, 1, static_cast<int>(settings().casts.size()), "A cast's number"),
            checkRange(slot.number, 1, maxMemberNumber, "A member's number"),
        });
        if (!checked)
            return checked.error();
        if (!id)
            return Error{"A member needs an id."};
        if (const Member* occupant = memberAt(slot))
            return Error{"Slot " + std::to_string(slot.number) + " already holds “" + occupant->displayName() + "”."};
        // A missing member that comes back elsewhere gives up the slot that was kept for it.
        const Slot* left = old ? &old->slot : m_missingMembers.find(id.value);
        const MemberId* holder = left && left->cast >= 1 && left->cast <= std::ssize(m_slots)
                                     ? m_slots[left->cast - 1].find(left->number)
                                     : nullptr;
        if (holder && *holder == id)
            vacate(*left);
        m_slots.resize(std::max<std::size_t>(m_slots.size(), slot.cast));
        m_slots[slot.cast - 1].set(slot.number, std::make_shared<const MemberId>(id));
    }
    if (old && old->as<Text>() && member.as<Text>())
        carryRuns(*old->as<Text>(), *member.as<Text>());
    m_members.set(id.value, std::make_shared<const Member>(std::move(member)));
    m_lastMemberId = std::max(m_lastMemberId, id.value);
    return {};
}

void Movie::remove(MemberId id)
{
    if (const Member* old = member(id)) {
        m_missingMembers.set(id.value, std::make_shared<const Slot>(old->slot));
        m_members.set(id.value, nullptr);
    }
}

Movie Movie::withoutMember(MemberId id) const
{
    Movie result = *this;
    result.remove(id);
    return result;
}

MemberId Movie::putMissingMember(Slot slot)
{
    const MemberId id = nextMemberId();
    if (put(Member{.id = id, .slot = slot})) {
        remove(id);
    } else {
        m_missingMembers.set(id.value, std::make_shared<const Slot>(slot));
        m_lastMemberId = id.value;
    }
    return id;
}

Movie Movie::withMissingMember(Slot slot) const
{
    Movie result = *this;
    result.putMissingMember(slot);
    return result;
}

std::span<const SpanId> Movie::spansIn(Channel channel) const
{
    const Row* row = channel < topChannel ? nullptr : m_channels.find(rowIndex(channel));
    return row ? std::span(*row) : std::span<const SpanId>();
}

const Span* Movie::spanAt(Channel channel, Frame frame) const
{
    const std::span<const SpanId> row = spansIn(channel);
    const auto found = std::ranges::lower_bound(row, frame, {}, [this](SpanId id) { return span(id)->end; });
    return found != row.end() && span(*found)->covers(frame) ? span(*found) : nullptr;
}

std::vector<const Span*> Movie::spans() const
{
    std::vector<const Span*> found;
    m_channels.forEach([&](std::size_t, const Row& row) {
        for (const SpanId id : row)
            found.push_back(span(id));
    });
    return found;
}

Channel Movie::lastChannel() const
{
    Channel last = 0;
    m_channels.forEach(
        [&](std::size_t index, const Row&) { last = std::max(last, static_cast<Channel>(index) + topChannel); });
    return last;
}

Frame Movie::lastFrame() const
{
    Frame last = settings().markers.empty() ? 1 : settings().markers.back().frame;
    m_channels.forEach([&](std::size_t, const Row& row) { last = std::max(last, span(row.back())->end); });
    return last;
}

Result<Movie> Movie::withSpan(Span span) const
{
    Movie result = *this;
    const Result<void> done = result.put(std::move(span));
    return done ? Result<Movie>(std::move(result)) : done.error();
}

Result<void> Movie::put(Span span)
{
    const Result<void> checked = firstFailure({
        checkRange(span.channel, topChannel, maxChannel, "A channel"),
        checkRange(span.start, 1, maxFrame, "A span's first frame"),
        checkRange(span.end, span.start, maxFrame, "A span's last frame"),
    });
    if (!checked)
        return checked.error();
    if (!span.id)
        return Error{"A span needs an id."};
    const auto outOfOrder = [](const Keyframe& first, const Keyframe& second) { return first.offset >= second.offset; };
    if (span.keyframes.empty() || span.keyframes.front().offset != 0
        || std::ranges::adjacent_find(span.keyframes, outOfOrder) != span.keyframes.end())
        return Error{"A span's keyframes must be in order, with one on its first frame."};

    const SpanId id = span.id;
    const Span* old = this->span(id);
    const bool stays = old && old->channel == span.channel && old->start == span.start && old->end == span.end;
    if (!stays) {
        const auto endOf = [this](SpanId each) { return this->span(each)->end; };
        const std::span<const SpanId> others = spansIn(span.channel);
        auto next = std::ranges::lower_bound(others, span.start, {}, endOf);
        if (next != others.end() && *next == id)
            ++next;
        if (next != others.end() && this->span(*next)->start <= span.end) {
            std::string where = channelTitle(span.channel);
            where.front() = span.isSprite() ? 'C' : 'T';
            return Error{where + " is already in use at frame "
                         + std::to_string(std::max(span.start, this->span(*next)->start)) + "."};
        }
        remove(id);
        Row& row = m_channels.edit(rowIndex(span.channel));
        row.insert(std::ranges::lower_bound(row, span.start, {}, endOf), id);
    }
    m_spans.set(id.value, std::make_shared<const Span>(std::move(span)));
    m_lastSpanId = std::max(m_lastSpanId, id.value);
    return {};
}

void Movie::remove(SpanId id)
{
    if (const Span* old = span(id)) {
        Row& row = m_channels.edit(rowIndex(old->channel));
        std::erase(row, id);
        if (row.empty())
            m_channels.set(rowIndex(old->channel), nullptr);
        m_spans.set(id.value, nullptr);
    }
}

Movie Movie::withoutSpan(SpanId id) const
{
    Movie result = *this;
    result.remove(id);
    return result;
}

const ChannelSettings& Movie::channelSettings(Channel channel) const
{
    static const ChannelSettings usual;
    const auto found = settings().channels.find(channel);
    return found == settings().channels.end() ? usual : found->second;
}

bool Movie::isChannelOn(Channel channel) const
{
    const ChannelSettings& own = channelSettings(channel);
    return m_hasSolo && isSpriteChannel(channel) ? own.solo : !own.muted;
}

int Movie::tempoAt(Frame frame) const
{
    if (!isChannelOn(tempoChannel))
        return settings().tempo;
    const std::span<const SpanId> row = spansIn(tempoChannel);
    auto next = std::ranges::upper_bound(row, frame, {}, [this](SpanId id) { return span(id)->start; });
    while (next != row.begin()) {
        if (const TempoCue& cue = span(*--next)->tempo; cue.kind == TempoCue::Kind::Rate)
            return std::clamp(cue.rate, 1, maxTempo);
    }
    return settings().tempo;
}

const Marker* Movie::markerNamed(std::string_view name) const
{
    const std::vector<Marker>& markers = settings().markers;
    const auto found
        = std::ranges::find_if(markers, [name](const Marker& each) { return equalFolded(each.name, name); });
    return found == markers.end() ? nullptr : &*found;
}

Diff Movie::diff(const Movie& other) const
{
    Diff changes{.settings = m_settings != other.m_settings && settings() != other.settings()};
    collectChanges(m_members, other.m_members, changes.members);
    collectChanges(m_spans, other.m_spans, changes.spans);
    return changes;
}

std::string channelTitle(Channel channel)
{
    constexpr const char* effects[] = {"tempo", "transition", "first sound", "second sound", "script"};
    if (channel < topChannel || isSpriteChannel(channel))
        return "channel " + std::to_string(channel);
    return std::string("the ") + effects[rowIndex(channel)] + " channel";
}

} // namespace footlight::movie

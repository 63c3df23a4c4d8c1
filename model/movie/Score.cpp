#include "model/movie/Score.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/RangeChecks.h"

namespace footlight::movie {

namespace {

std::size_t rowIndex(Channel channel)
{
    return static_cast<std::size_t>(channel - topChannel);
}

} // namespace

Result<void> Score::setSettings(ScoreSettings settings)
{
    for (const Marker& marker : settings.markers) {
        if (const Result<void> placed = checkRange(marker.frame, 1, maxFrame, translatable("A marker's frame"));
            !placed)
            return placed.error();
    }
    std::ranges::stable_sort(settings.markers, {}, &Marker::frame);
    std::erase_if(settings.channels, [](const auto& each) {
        return each.second == ChannelSettings() || each.first < topChannel || each.first > maxChannel;
    });
    m_hasSolo = std::ranges::any_of(settings.channels,
                                    [](const auto& each) { return isSpriteChannel(each.first) && each.second.solo; });
    m_settings = std::make_shared<const ScoreSettings>(std::move(settings));
    return {};
}

std::span<const SpanId> Score::spansIn(Channel channel) const
{
    const Row* row = channel < topChannel ? nullptr : m_channels.find(rowIndex(channel));
    return row ? std::span(*row) : std::span<const SpanId>();
}

const Span* Score::spanAt(Channel channel, Frame frame) const
{
    const std::span<const SpanId> row = spansIn(channel);
    const auto found = std::ranges::lower_bound(row, frame, {}, [this](SpanId id) { return span(id)->end; });
    return found != row.end() && span(*found)->covers(frame) ? span(*found) : nullptr;
}

const Span* Score::activeSpanAt(Channel channel, Frame frame) const
{
    const Span* found = spanAt(channel, frame);
    return found && isChannelOn(channel) ? found : nullptr;
}

std::vector<const Span*> Score::spans() const
{
    std::vector<const Span*> found;
    m_channels.forEach([&](std::size_t, const Row& row) {
        for (const SpanId id : row)
            found.push_back(span(id));
    });
    return found;
}

bool Score::operator==(const Score& other) const
{
    return settings() == other.settings() && spansDifferingFrom(other).empty();
}

Result<void> Score::put(Span span)
{
    const Result<void> checked = firstFailure({
        checkRange(span.channel, topChannel, maxChannel, translatable("A channel")),
        checkRange(span.start, 1, maxFrame, translatable("A span's first frame")),
        checkRange(span.end, span.start, maxFrame, translatable("A span's last frame")),
    });
    if (!checked)
        return checked.error();
    if (!span.id)
        return Error{translated("A span needs an id.")};
    const auto outOfOrder = [](const Keyframe& first, const Keyframe& second) { return first.offset >= second.offset; };
    if (span.keyframes.empty() || span.keyframes.front().offset != 0
        || std::ranges::adjacent_find(span.keyframes, outOfOrder) != span.keyframes.end())
        return Error{translated("A span's keyframes must be in order, with one on its first frame.")};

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
            return Error{
                translated("%1 is already in use at frame %2.", where, std::max(span.start, this->span(*next)->start))};
        }
        remove(id);
        Row& row = m_channels.edit(rowIndex(span.channel));
        row.insert(std::ranges::lower_bound(row, span.start, {}, endOf), id);
    }
    m_lastChannel = std::max(m_lastChannel, span.channel);
    m_lastSpanEnd = std::max(m_lastSpanEnd, span.end);
    m_lastSpanId = std::max(m_lastSpanId, id);
    m_spans.set(id.value, std::make_shared<const Span>(std::move(span)));
    return {};
}

void Score::remove(SpanId id)
{
    if (const Span* old = span(id)) {
        Row& row = m_channels.edit(rowIndex(old->channel));
        std::erase(row, id);
        if (row.empty())
            m_channels.set(rowIndex(old->channel), nullptr);
        const Frame end = old->end;
        m_spans.set(id.value, nullptr);

        while (m_lastChannel > 0 && spansIn(m_lastChannel).empty())
            --m_lastChannel;
        if (end < m_lastSpanEnd)
            return;
        m_lastSpanEnd = 1;
        for (Channel channel = m_lastChannel; channel >= topChannel && m_lastSpanEnd < end; --channel) {
            if (!spansIn(channel).empty())
                m_lastSpanEnd = std::max(m_lastSpanEnd, span(spansIn(channel).back())->end);
        }
    }
}

const ChannelSettings& Score::channelSettings(Channel channel) const
{
    static const ChannelSettings usual;
    const auto found = settings().channels.find(channel);
    return found == settings().channels.end() ? usual : found->second;
}

bool Score::isChannelOn(Channel channel) const
{
    const ChannelSettings& own = channelSettings(channel);
    return m_hasSolo && isSpriteChannel(channel) ? own.solo : !own.muted;
}

std::optional<int> Score::rateAt(Frame frame) const
{
    if (!isChannelOn(tempoChannel))
        return std::nullopt;
    const std::span<const SpanId> row = spansIn(tempoChannel);
    auto next = std::ranges::upper_bound(row, frame, {}, [this](SpanId id) { return span(id)->start; });
    while (next != row.begin()) {
        if (const TempoCue& cue = span(*--next)->tempo; cue.kind == TempoCue::Kind::Rate)
            return std::clamp(cue.rate, 1, maxTempo);
    }
    return std::nullopt;
}

const Marker* Score::markerNamed(std::string_view name) const
{
    const std::vector<Marker>& markers = settings().markers;
    const auto found
        = std::ranges::find_if(markers, [name](const Marker& each) { return equalFolded(each.name, name); });
    return found == markers.end() ? nullptr : &*found;
}

std::string channelTitle(Channel channel)
{
    constexpr const char* ordinals[] = {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
    static_assert(std::size(ordinals) == soundRows);
    if (channel < topChannel || isSpriteChannel(channel))
        return translated("channel %1", channel);
    if (isSoundChannel(channel))
        return std::string("the ") + ordinals[channel - sound1Channel] + " sound channel";
    if (channel == scriptChannel)
        return "the script channel";
    return channel == tempoChannel ? "the tempo channel" : "the transition channel";
}

} // namespace footlight::movie

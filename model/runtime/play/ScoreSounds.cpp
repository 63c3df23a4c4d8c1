#include "model/runtime/play/ScoreSounds.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/SpanSounds.h"

#include <utility>

namespace footlight::runtime {

static_assert(soundRows <= Mixer::channelCount);

void ScoreSounds::follow(const movie::Movie& movie, MediaSource& media, Mixer& mixer, Frame frame)
{
    const bool isFirst = !std::exchange(m_hasBegun, true);
    for (int index = 0; index < soundRows; ++index) {
        SoundChannel& channel = mixer[index + 1];
        const Channel row = sound1Channel + index;
        const movie::Span* span = channel.isPuppet ? nullptr : movie.score().activeSpanAt(row, frame);
        const SoundingSpan sounding(movie, span, frame);
        const Row now{sounding.origin(), span ? span->memberAt(frame) : MemberId{}};
        if (std::exchange(m_rows[index], now) == now && !isFirst) {
            if (span)
                channel.changeVoices([&](Voice& voice) { return voice.isScored && sounding.follow(voice); });
            continue;
        }
        channel.release([](const Voice& voice) { return voice.isScored; });
        const movie::Member* member = movie.member(now.member);
        std::optional<Voice> voice
            = member ? sounding.voiceOf(*member, media, isFirst ? sounding.timeIn() : 0) : std::nullopt;
        if (!voice)
            continue;
        voice->isScored = true;
        // Director's two rows take their channels. The others share theirs with the Library's behaviors.
        if (row <= sound2Channel)
            channel.play(*std::move(voice));
        else
            channel.playBeside(*std::move(voice));
    }
}

void ScoreSounds::rewind(const movie::Movie& movie)
{
    for (Row& row : m_rows) {
        const movie::Span* span = movie.span(row.origin);
        const movie::Member* member = span ? movie.member(row.member) : nullptr;
        if (member && member->as<movie::Sound>() && !member->as<movie::Sound>()->loop && span->start == 1)
            row.origin = {};
    }
}

void ScoreSounds::addTo(lingo::StateHash& hash) const
{
    const auto& [rows, hasBegun] = *this;
    hash.add(hasBegun);
    for (const Row& row : rows)
        hash.add(static_cast<bool>(row.origin));
}

} // namespace footlight::runtime

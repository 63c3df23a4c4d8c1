#pragma once

#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/support/ScriptMovie.h"

#include <QDataStream>
#include <QIODevice>

namespace footlight::tests {

/// A mono sound at a quarter of full level from one time to another, and silent before.
inline movie::Sound levelSound(double from, double to, bool loop = false)
{
    constexpr int rate = 8000;
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.writeRawData(".snd", 4);
    const int count = static_cast<int>(to * rate);
    out << 24 << 2 * count << 3 << rate << 1;
    for (int index = 0; index < count; ++index)
        out << static_cast<qint16>(index >= from * rate ? 8192 : 0);
    return {movie::File::of("level.au", bytes.toStdString()), loop};
}

/// A movie in the making.
struct Score {
    explicit Score(Frame frames, const std::string& script = {})
        : movie(scriptMovie(script, frames))
    {
    }

    MemberId add(decltype(movie::Member::content) content, const std::string& name = {})
    {
        const movie::AddedMember added = *movie::addMember(movie, {.name = name, .content = std::move(content)});
        movie = added.movie;
        return added.id;
    }

    void place(movie::Span span, MemberId member = {})
    {
        span.id = movie.nextSpanId();
        for (movie::Keyframe& keyframe : span.keyframes)
            keyframe.pose.member = member;
        movie = *movie.withSpan(std::move(span));
    }

    void cue(Frame frame, movie::TempoCue cue)
    {
        place({.channel = tempoChannel, .start = frame, .end = frame, .tempo = cue});
    }

    void set(Channel channel, const movie::ChannelSettings& own)
    {
        movie::ScoreSettings settings = movie.score().settings();
        settings.channels[channel] = own;
        movie = *movie.withScoreSettings(settings);
    }

    movie::Movie movie;
};

/// A run whose left speaker is kept.
struct Listening {
    Listening(const movie::Movie& movie, media::MediaCache& media, Frame start = 1)
        : run(movie, media, {.playback = {.startFrame = start}, .onSound = [this](std::span<const float> samples) {
                                 for (std::size_t index = 0; index < samples.size(); index += 2)
                                     heard.push_back(samples[index]);
                             }})
    {
    }

    /// In hundredths of full level.
    int level() const { return heard.empty() ? 0 : qRound(heard.back() * 100); }

    std::vector<float> heard;
    runtime::Simulation run;
};

} // namespace footlight::tests

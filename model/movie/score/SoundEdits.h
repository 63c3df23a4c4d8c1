#pragma once

#include "model/movie/score/ScoreEdits.h"

/// How spans play sounds and videos. The pieces of a split one count as one run: it has the trim and the fade in of
/// its first piece and the fade out of its last, while each piece has a volume of its own.
namespace footlight::movie {

inline constexpr int maxVolume = 400; ///< In percent.
inline constexpr int maxSoundTime = 14'400'000; ///< Milliseconds, for a trim or a fade.

/// Whether it is in a sound channel, or begins with a video.
bool playsSoundOrVideo(const Movie& movie, const Span& span);
/// The other end of the run that `originOf` begins.
const Span& lastPieceOf(const Movie& movie, const Score& score, const Span& span);
/// The run's trim and fades, with this piece's volume.
SoundCue heardCue(const Movie& movie, const Score& score, const Span& span);
/// What its samples are multiplied by, at a moment so many seconds after the run's start and before its end.
double levelOf(const SoundCue& cue, double secondsIn, double secondsLeft);

/// Makes `heardCue` give this, as near as the limits allow. Fails if a piece that must change is locked.
Result<Movie> withHeardCue(const Movie& movie, SpanId id, SoundCue cue);
/// What the span must skip in order to begin at `start` by itself, and play in each frame what it does now.
int skippedFrom(const Movie& movie, const Span& span, Frame start);
/// The first frame that its start can be drawn back to before there is no more to uncover.
Frame untrimmedStart(const Movie& movie, const Span& span);

/// The first sound channel that is open and has room, or else the one with the most.
Channel roomiestSoundRow(const Movie& movie, Frame frame, int length);

} // namespace footlight::movie

#pragma once

#include "model/movie/score/ScoreEdits.h"

/// Edits of one cell of the tempo, transition or sound channels. Each changes the span that covers the cell, or else
/// adds one there, and fails if the cell is locked.
namespace footlight::movie {

/// The name that a transition member of a type has until a designer gives it another.
using TransitionNamer = std::function<std::string(int type)>;

/// Null when the frame has no transition, or its member is missing.
const Transition* transitionAt(const Movie& movie, Frame frame);

Result<Movie> setTempoCue(const Movie& movie, Frame frame, const TempoCue& cue);

/// Changes the cell's member if nothing else in the score uses it. Otherwise the cell gets an equal member from the
/// cast, or a new one.
Result<Movie> setTransitionCue(const Movie& movie, Frame frame, const Transition& transition,
                               const TransitionNamer& nameOf);

/// Changes a transition member, and so every cell that uses it.
Result<Movie> setTransitionMember(const Movie& movie, MemberId id, const Transition& transition,
                                  const TransitionNamer& nameOf);

/// The span lasts `length` frames, or until the next one.
Result<Movie> setSoundCue(const Movie& movie, Cell cell, MemberId sound, int length);

/// Members stay in the cast.
Result<Movie> removeCue(const Movie& movie, Cell cell);

} // namespace footlight::movie

#pragma once

#include "model/movie/Member.h"

/// Styles within one text. Characters count from 0.
namespace footlight::movie {

/// The style of a character.
TextRun styleAt(const Text& text, int index);

/// Gives the text these styles, the first of which becomes its own, and drops those that change nothing.
void setStyles(Text& text, std::vector<TextRun> styles);

/// Every style, starting with the text's own, with a run that starts at `first` and one at `end`.
std::vector<TextRun> stylesSplitAt(const Text& text, int first, int end);

/// If the runs are as they were, makes them follow the rest: a change of style reaches them all, and letters that
/// were kept keep theirs.
void carryRuns(const Text& before, Text& after);

} // namespace footlight::movie

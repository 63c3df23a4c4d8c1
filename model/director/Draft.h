#pragma once

#include "model/director/Config.h"
#include "model/director/Palettes.h"
#include "model/director/Report.h"
#include "model/movie/Movie.h"

#include <functional>
#include <span>

namespace footlight::director {

/// Thrown when whoever watches an import's progress has cancelled it.
struct Cancellation {};

/// The movie that an import is building, with what its parts need to know of one another.
class Draft {
public:
    /// The member that a file names by this slot; a missing one if the slot is empty, and none if it is no slot.
    /// `ownCast` stands in for a cast below 1.
    MemberId memberAt(Slot stored, int ownCast = 1);
    /// A palette member's or a built-in palette's colors, or else, with a note, the movie's.
    Palette paletteAt(Slot stored, int ownCast, int depth, const Notebook& notes) const;
    /// Notes about a member of the movie.
    Notebook notesOn(const movie::Member& member);
    /// Notes about the movie as a whole, or a part that `subject` names.
    Notebook notesOn(std::string subject) { return {report, {.subject = std::move(subject)}}; }
    /// Says that at least this much is done, from 0 to 1. Throws Cancellation.
    void advance(double done = 0);

    movie::Movie movie;
    Report report;
    Config config; ///< Of the file that was opened.
    /// While a member is read: the casts that its own cast refers to. It names one by its place here, from 0.
    std::span<const int> castLinks;
    std::map<Slot, Palette> palettes; ///< Of the palette members.
    std::map<MemberId, Size> sizes; ///< Of the members that sprites can stretch, as Director had them.
    std::map<MemberId, int> patterns; ///< Of the shapes that are not filled with a plain color.
    std::map<std::string, Slot> lastAdded; ///< In each cast that the import has made, by its name.
    std::function<bool(double)> onProgress;

private:
    Slot resolved(Slot stored, int ownCast) const;

    std::map<Slot, MemberId> m_missing;
    double m_done = 0;
};

} // namespace footlight::director

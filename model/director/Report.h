#pragma once

#include "model/base/Ids.h"

#include <set>
#include <string>
#include <vector>

namespace footlight::director {

/// One way in which an imported movie is not what the file held.
struct Note {
    /// In order of gravity.
    enum class Kind { Damaged, Missing, Script, Dropped, Approximated };

    Kind kind = Kind::Approximated;
    std::string subject; ///< Such as "member 3 “logo”" or "channel 4, frames 1-10".
    std::string message;
    MemberId member; ///< Where to look in the imported movie: a member,
    int line = 0; ///< with a line of its script,
    Channel channel = 0; ///< or else a cell of the score, if there is a frame.
    Frame frame = 0;

    auto operator<=>(const Note&) const = default;
};

/// One line, such as `approximated: member 3 “logo”: its shadow is not drawn`.
std::string toString(const Note& note);

/// Gathers notes, without repeats.
class Report {
public:
    static constexpr std::size_t mostNotes = 10'000;

    void add(Note note);
    /// The gravest first, and otherwise in the order in which they came.
    std::vector<Note> notes() const;

private:
    std::set<Note> m_seen;
    std::vector<Note> m_notes;
    std::size_t m_leftOut = 0;
};

/// Writes notes about one thing.
class Notebook {
public:
    /// `about` has all but the kind and the message.
    Notebook(Report& report, Note about);

    void add(Note::Kind kind, std::string message, int line = 0) const;
    void dropped(std::string message) const { add(Note::Kind::Dropped, std::move(message)); }
    void approximated(std::string message) const { add(Note::Kind::Approximated, std::move(message)); }

private:
    Report& m_report;
    Note m_about;
};

} // namespace footlight::director

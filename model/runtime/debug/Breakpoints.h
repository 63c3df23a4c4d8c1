#pragma once

#include "model/movie/Movie.h"

#include <map>

namespace footlight::runtime {

struct Breakpoint {
    MemberId member;
    int line = 0;
    std::string condition; ///< A Lingo expression, or empty to stop every time.

    bool operator==(const Breakpoint&) const = default;
};

/// The breakpoints in the scripts of a movie that is being edited.
class Breakpoints {
public:
    const movie::Movie& movie() const { return m_movie; }
    /// Takes the movie's next version, and keeps each breakpoint on its line. Those of a deleted script wait for it to
    /// come back. Gives whether any script's text has changed.
    bool follow(const movie::Movie& movie);

    /// The first line from this one on at which the script can stop, or zero. Any line, while it does not compile.
    int stoppingLine(MemberId member, int line) const;
    /// Adds one, or changes its condition. The member must have a script.
    void set(const Breakpoint& breakpoint);
    void remove(MemberId member, int line);
    void clear();

    /// Null if there is no breakpoint there.
    const std::string* conditionAt(MemberId member, int line) const;
    bool anyIn(MemberId member) const { return m_scripts.contains(member); }
    bool isEmpty() const { return m_scripts.empty(); }
    std::vector<Breakpoint> all() const;
    /// The script as it is now. Null if there is none.
    std::shared_ptr<const std::string> source(MemberId member) const;
    /// Grows with every change to the breakpoints or to a script.
    std::uint64_t version() const { return m_version; }

private:
    struct Marked {
        std::shared_ptr<const std::string> source;
        std::map<int, std::string> conditions; ///< By line, and never empty.
    };

    movie::Movie m_movie;
    std::map<MemberId, Marked> m_scripts;
    std::uint64_t m_version = 0;
};

/// Why the text is not one Lingo expression, if it is not.
Result<void> checkExpression(std::string_view text);

} // namespace footlight::runtime

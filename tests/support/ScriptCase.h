#pragma once

#include "model/runtime/replay/Simulation.h"

#include <QStringList>

#include <map>

namespace footlight::tests {

/// A small movie written as one .ls file, with what it must print. Lines that start with `--=` build the movie:
///
///     --= frames 5                      how many to play (1)
///     --= input 2 move 10 10            a line of an input file
///     --= marker 5 Name
///     --= sprite 1 1 30 box 10 20 A B   channel (0 for the frame), first and last frame, member, loc, behaviors
///     --= behavior A                    starts another script; so does `parent`. The first is the movie script "main"
///     --= open Name                     starts another movie, for `go to movie`
///
/// `-- expect: TEXT` is the next line of output, and `-- error: TEXT` an error on that line. Every movie's cast has a
/// shape "box", a bitmap "dot", a field "note", a check box "tick" and a one-second sound "tone"; a second cast,
/// "Extra", has another "box".
class ScriptCase {
public:
    explicit ScriptCase(const QString& source);

    const movie::Movie& movie() const { return m_movies.at(""); }
    /// One that `--= open` started, or the first for an empty name.
    Result<movie::Movie> movieNamed(const std::string& name) const;
    int frames() const { return m_frames; }
    std::vector<runtime::ScriptedEvent> input() const { return *runtime::parseInputScript(m_input, "input"); }
    const QStringList& expected() const { return m_expected; }
    /// What was printed, warned of and alerted, and any error, in order. An error that contains the expected words on
    /// the expected line is given as it is in `expected`.
    QStringList run(runtime::SimulationOptions options = {}) const;

private:
    std::map<std::string, movie::Movie> m_movies;
    std::string m_input;
    int m_frames = 1;
    QStringList m_expected;
    QString m_errorWords;
    int m_errorLine = 0;
};

} // namespace footlight::tests

#pragma once

#include "model/lingo/editing/NameSpot.h"
#include "model/lingo/editing/Term.h"
#include "model/movie/Movie.h"

#include <functional>
#include <map>

namespace footlight::views {

/// Whether the tables have a name, given in lower case, as one of these kinds.
bool isBuiltIn(const std::string& key, std::initializer_list<lingo::Term::Kind> kinds);

/// The names that a movie's scripts can use. A script is read again only when it has changed.
class MovieTerms {
public:
    struct Question {
        MemberId script;
        lingo::NameSpot spot;
        std::vector<lingo::Term> variables; ///< Those of the handler around the spot.
        std::function<bool(const std::string& name)> isWanted;
    };

    const std::vector<lingo::Term>& definitions(const movie::Member& member);
    /// What could stand at the spot, likeliest first. A name comes once for each meaning.
    std::vector<lingo::Term> find(const movie::Movie& movie, const Question& question);

private:
    class Search;
    struct Reading {
        std::shared_ptr<const std::string> source;
        std::vector<lingo::Term> terms;
    };

    std::map<MemberId, Reading> m_readings;
};

} // namespace footlight::views

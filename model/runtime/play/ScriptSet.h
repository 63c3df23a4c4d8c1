#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Vm.h"
#include "model/movie/Movie.h"

#include <map>
#include <unordered_set>

namespace footlight::runtime {

class Footprint;

/// Movies' scripts, each compiled when it is first wanted. Each call is about the movie of the VM's context.
class ScriptSet {
public:
    explicit ScriptSet(lingo::Vm& vm);

    /// Turns to a movie, and makes its movie scripts callable. Call this first.
    void open(const movie::Movie& movie, const std::string& name);
    /// Finds the movie scripts' handlers again, after one of them has changed.
    void link(const movie::Movie& movie);
    /// Makes the movie scripts of the VM's new context callable.
    void followContext() { m_vm->setMovieScripts(opened().scripts); }
    /// Null if the member has no script, or one that does not compile.
    const lingo::Script* script(const movie::Member& member);
    /// Whether any script compiled so far has a handler of this name.
    bool anyHandles(lingo::Symbol name) const { return m_allHandlers.contains(name); }
    /// Errors and warnings.
    const std::vector<Diagnostic>& diagnostics(const movie::Member& member) { return entry(member).diagnostics; }
    /// Compiles every script of the movie.
    std::vector<Diagnostic> errorsIn(const movie::Movie& movie);

    void addTo(Footprint& footprint) const;

private:
    struct Entry {
        std::shared_ptr<const std::string> source;
        const lingo::Script* script = nullptr;
        std::vector<Diagnostic> diagnostics;
    };

    struct Opened {
        std::string name;
        std::unordered_set<lingo::Symbol> handlers; ///< Those of its movie scripts.
        std::vector<const lingo::Script*> scripts;
    };

    Opened& opened();
    const Entry& entry(const movie::Member& member, const lingo::ScriptTree* parsed = nullptr);

    lingo::Vm* m_vm;
    /// By name. Compiled scripts are never freed, so a movie that is visited again must not be compiled again.
    std::map<std::string, std::map<MemberId, Entry>> m_movies;
    std::vector<Opened> m_opened; ///< By context.
    std::unordered_set<lingo::Symbol> m_allHandlers;
};

} // namespace footlight::runtime

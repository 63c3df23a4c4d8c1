#pragma once

#include "model/runtime/checks/Problems.h"

#include <map>
#include <set>

namespace footlight::runtime {

/// Warns of the handlers and the literal channels, messages, members and markers in scripts that match nothing.
class UnmatchedNames {
public:
    /// `scripts` has the names of every member with a script, and `builtins` Lingo's own functions and methods. All
    /// must outlive this.
    UnmatchedNames(const movie::Movie& movie, const std::map<MemberId, ScriptNames>& scripts,
                   const FoldedNames& builtins);

    std::vector<Problem> in(const movie::Member& script) const;

private:
    /// What is wrong, and perhaps what to write in place of one literal.
    struct Finding {
        std::string message;
        LiteralName place;
        std::string replacement;
        std::string fixTitle;
    };

    void noteSpan(const movie::Span& span);
    std::optional<Finding> check(const NameUse& use) const;
    std::optional<Finding> checkSprite(const LiteralName& sprite) const;
    std::optional<Finding> checkMember(const NameUse& use) const;
    std::optional<Finding> checkMarker(const LiteralName& name) const;
    std::optional<Finding> checkHandler(const LiteralName& name) const;
    std::optional<Finding> checkMessage(const NameUse& use) const;
    std::optional<Finding> checkDelivery(const NameUse& use) const;
    static Finding withNearest(std::string message, const LiteralName& name,
                               const std::vector<std::string>& candidates);

    std::vector<const movie::Span*> spritesNamed(const LiteralName& sprite) const;
    bool handles(MemberId script, std::string_view message) const;
    bool answers(const movie::Span& span, std::string_view message) const;
    bool isAnsweredWhereverSent(std::string_view message) const;

    const movie::Movie& m_movie;
    const std::map<MemberId, ScriptNames>& m_scripts;
    const FoldedNames& m_builtins;
    std::set<std::string> m_handlers; ///< Every script's, folded.
    std::vector<const movie::Span*> m_sprites;
    ScriptNames m_all; ///< Every script's, but for the uses.
    /// Scripts that may get a message sent to any sprite: those of the movie and of frames, and those that scripts
    /// make instances of.
    std::set<MemberId> m_everywhere;
    std::set<std::string> m_awaited; ///< The messages that parameters name for `messageHeard`, folded.
};

} // namespace footlight::runtime

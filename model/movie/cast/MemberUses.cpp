#include "model/movie/cast/MemberUses.h"

#include "model/base/Unicode.h"
#include "model/movie/NestedValues.h"
#include "model/movie/cast/MemberIds.h"
#include "model/movie/cast/MemberRuns.h"

#include <algorithm>
#include <charconv>
#include <string>

namespace footlight::movie {

namespace {

class UseFinder {
public:
    using Role = MemberUse::Role;

    explicit UseFinder(const Movie& movie)
        : m_movie(movie)
    {
        for (const Member* member : movie.members()) {
            const std::string name = foldCase(member->name);
            if (!name.empty())
                m_byName[name].push_back(member->id);
            const std::size_t stem = name.find_last_not_of("0123456789 ") + 1;
            if (stem > 0 && stem < name.size())
                m_byStem[name.substr(0, stem)].push_back(member->id);
        }
    }

    MemberUses find() &&
    {
        for (const Span* span : m_movie.score().spans())
            searchSpan(*span, {});
        for (const Member* member : m_movie.members()) {
            for (const Span& span : spansHeldBy(*member))
                searchSpan(span, member->id);
            if (member->script)
                searchScript(foldCase(member->script->contents()), member->id);
        }
        return std::move(m_uses);
    }

private:
    using Index = std::map<std::string, std::vector<MemberId>, std::less<>>;

    void note(MemberId id, const MemberUse& use)
    {
        if (!id || id == use.holder)
            return;
        // One place is searched at a time, so a repeat can only be among the last few.
        std::vector<MemberUse>& uses = m_uses[id];
        if (std::find(uses.end() - std::min<std::ptrdiff_t>(std::ssize(uses), 4), uses.end(), use) == uses.end())
            uses.push_back(use);
    }

    void noteNamed(const Index& index, std::string_view name, const MemberUse& use)
    {
        if (const auto found = index.find(name); found != index.end()) {
            for (const MemberId id : found->second)
                note(id, use);
        }
    }

    void searchSpan(const Span& span, MemberId holder)
    {
        const SpanId place = holder ? SpanId() : span.id;
        visitMemberIds(span,
                       [&](MemberId id, Role role, MemberId behavior) { note(id, {role, place, behavior, holder}); });
        for (const MemberRun& run : m_runs.runsOf(span)) {
            // The first has been noted by its id, and so has the last of a behavior's.
            for (std::size_t index = 1; index + (run.behavior ? 1 : 0) < run.members.size(); ++index)
                note(run.members[index], {run.behavior ? Role::Parameter : Role::Mask, place, run.behavior, holder});
        }
        for (const Attachment& attachment : span.behaviors) {
            for (const Parameter& parameter : attachment.parameters) {
                visitNested<std::string>(parameter.value, [&](const std::string& name) {
                    noteNamed(m_byName, foldCase(name), {Role::Parameter, place, attachment.script, holder});
                });
            }
        }
    }

    /// Goes by the text alone, so that a script that does not compile still counts.
    void searchScript(std::string_view text, MemberId holder)
    {
        bool isInHints = false;
        for (int line = 1; !text.empty(); ++line) {
            const std::size_t end = std::min(text.find('\n'), text.size());
            // Hints tell the editor what a behavior suits, and the movie plays without what they name.
            if (text.starts_with("on "))
                isInHints = text.starts_with("on getdrophints");
            if (!isInHints)
                searchLine(text.substr(0, end), {.role = Role::Script, .holder = holder, .line = line});
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }

    void searchLine(std::string_view rest, const MemberUse& use)
    {
        const auto skip = [&rest](const char* characters) {
            const std::string_view skipped = rest.substr(0, rest.find_first_not_of(characters));
            rest.remove_prefix(skipped.size());
            return skipped;
        };
        while (!rest.empty() && !rest.starts_with("--")) {
            if (rest.front() == '"') {
                const std::string_view name = rest.substr(1, rest.find('"', 1) - 1);
                rest.remove_prefix(std::min(name.size() + 2, rest.size()));
                noteNamed(m_byName, name, use);
                skip(" \t");
                // "fly" & n may be any of fly1, fly2 and so on.
                if (rest.starts_with('&'))
                    noteNamed(m_byStem, name.substr(0, name.find_last_not_of("0123456789 ") + 1), use);
                continue;
            }
            const std::string_view word = skip("abcdefghijklmnopqrstuvwxyz_0123456789");
            if (word.empty()) {
                rest.remove_prefix(1);
            } else if (word == "member" || word == "cast" || word == "field" || word == "script" || word == "membernum"
                       || word == "castnum") {
                skip(" \t(=");
                const std::string_view digits = skip("0123456789");
                skip(" \t");
                noteNumbered(digits, rest.starts_with(',') || rest.starts_with("of castlib"), use);
            }
        }
    }

    void noteNumbered(std::string_view digits, bool inAnyCast, const MemberUse& use)
    {
        int number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        for (int cast = 1; cast <= (inAnyCast ? std::ssize(m_movie.settings().casts) : 1); ++cast) {
            if (const Member* member = m_movie.memberAt({cast, number}))
                note(member->id, use);
        }
    }

    const Movie& m_movie;
    RunFinder m_runs{m_movie};
    Index m_byName;
    Index m_byStem; ///< By name, less the number that it ends in.
    MemberUses m_uses;
};

} // namespace

MemberUses allUses(const Movie& movie)
{
    MemberUses uses = UseFinder(movie).find();
    if (movie.openings().empty())
        return uses;
    // Only the spans of the open clip can be named. Those of the movie around it have neither span nor holder.
    const MemberId open = movie.openings().back().clip;
    const Movie whole = movie.whole();
    for (auto& [id, own] : uses)
        std::erase_if(own, [](const MemberUse& use) { return static_cast<bool>(use.holder); });
    for (const auto& [id, others] : UseFinder(whole).find()) {
        for (MemberUse use : others) {
            use.span = {};
            if (use.holder != open || use.role == MemberUse::Role::Script)
                uses[id].push_back(use);
        }
    }
    std::erase_if(uses, [](const auto& each) { return each.second.empty(); });
    return uses;
}

std::vector<MemberUse> usesOf(const Movie& movie, MemberId id)
{
    return allUses(movie)[id];
}

bool usesVariable(const Member& member, const Variable& variable)
{
    bool isUsed = false;
    if (const auto* text = member.as<Text>()) {
        withBracesFilled(text->text, [&](std::string_view name) {
            isUsed = isUsed || variable.isNamed(name);
            return std::nullopt;
        });
    }
    const std::string script = foldCase(member.script ? member.script->contents() : "") + '\n';
    const std::string name = foldCase(variable.owner == Variable::Owner::EachSprite ? "variables[#" + variable.key()
                                                                                    : variable.globalName());
    for (std::size_t at = script.find(name); !isUsed && at != std::string::npos; at = script.find(name, at + 1))
        isUsed = std::isalnum(static_cast<unsigned char>(script[at + name.size()])) == 0;
    return isUsed;
}

bool isUnused(const Member& member, const MemberUses& uses)
{
    return !uses.contains(member.id) && !member.isScript(ScriptType::Movie);
}

} // namespace footlight::movie

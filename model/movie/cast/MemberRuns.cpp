#include "model/movie/cast/MemberRuns.h"

#include "model/base/Unicode.h"

#include <algorithm>
#include <set>

namespace footlight::movie {

namespace {

MemberRun runBetween(const Movie& movie, const Member& one, const Member& other, MemberId behavior)
{
    MemberRun run{std::min(one.slot, other.slot), std::max(one.slot.number, other.slot.number), behavior};
    for (Slot slot = run.first; slot.number <= run.last; ++slot.number) {
        if (const Member* member = movie.memberAt(slot); member && member->type() == one.type())
            run.members.push_back(member->id);
    }
    return run;
}

MemberRun runWithMask(const Movie& movie, const Member& masked)
{
    MemberRun run{.first = masked.slot, .last = masked.slot.number + 1, .members = {masked.id}};
    if (const Member* mask = movie.memberAt({masked.slot.cast, run.last}); mask && mask->as<Bitmap>())
        run.members.push_back(mask->id);
    return run;
}

} // namespace

RunFinder::RunFinder(const Movie& movie)
    : m_movie(movie)
{
}

std::vector<MemberRun> RunFinder::runsOf(const Span& span)
{
    std::vector<MemberRun> runs;
    if (span.isSprite() && span.ink == Ink::Mask) {
        std::set<MemberId> seen;
        for (const Keyframe& keyframe : span.keyframes) {
            if (const Member* shown = m_movie.member(keyframe.pose.member); shown && seen.insert(shown->id).second)
                runs.push_back(runWithMask(m_movie, *shown));
        }
    }
    for (const Attachment& attachment : span.behaviors) {
        const Member* from = nullptr;
        for (const Parameter& parameter : attachment.parameters) {
            const auto* id = parameter.value.as<MemberId>();
            const Member* end = id ? m_movie.member(*id) : nullptr;
            if (!end || !takesNumberOf(attachment.script, parameter.key))
                continue;
            if (from && from->type() == end->type() && from->slot.cast == end->slot.cast)
                runs.push_back(runBetween(m_movie, *from, *end, attachment.script));
            from = end;
        }
    }
    return runs;
}

/// Goes by the text alone, so that a script that does not compile still counts.
bool RunFinder::takesNumberOf(MemberId script, const std::string& key)
{
    const auto [answer, isNew] = m_answers.try_emplace({script, key});
    const Member* member = m_movie.member(script);
    if (isNew && member && member->script) {
        std::string text = foldCase(member->script->contents());
        std::erase_if(text, [](char each) { return each == ' ' || each == '\t' || each == '(' || each == ')'; });
        const std::string name = foldCase(key);
        for (const std::string& phrase : {name + ".membernum", name + ".number", "membernumof" + name,
                                          "numberof" + name, "membernumofmember" + name, "numberofmember" + name})
            answer->second = answer->second || text.find(phrase) != std::string::npos;
    }
    return answer->second;
}

} // namespace footlight::movie

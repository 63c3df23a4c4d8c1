#include "model/runtime/trace/TraceLog.h"

#include <algorithm>

namespace footlight::runtime {

TraceRow TraceEntry::summary() const
{
    using Tone = TraceRow::Tone;
    TraceRow heading = rows.front();
    const auto has = [this](Tone tone) { return std::ranges::find(rows, tone, &TraceRow::tone) != rows.end(); };
    if (isForSeveralSprites)
        heading.text += " · likewise for other sprites";
    const auto worst = std::ranges::max_element(rows, {}, &TraceRow::tone);
    if (worst != rows.begin() && worst->tone >= Tone::Missed) {
        heading.tone = worst->tone;
        heading.text += " · " + worst->text;
    } else if (kind == Kind::Input && has(Tone::Unanswered) && !has(Tone::Handler)) {
        heading.tone = Tone::Unanswered;
        heading.text += " · no handler ran";
    }
    return heading;
}

void TraceLog::clear()
{
    m_entries.clear();
    m_kept = {};
    m_repeating.clear();
    ++m_revision;
}

void TraceLog::add(std::uint64_t number, TraceEntry entry, std::uint64_t likeness, Channel subject)
{
    std::deque<Kept>& kept = m_kept[static_cast<std::size_t>(entry.kind)];
    if (kept.size() == mostEntriesOfAKind) {
        const Kept oldest = kept.front();
        kept.pop_front();
        m_entries.erase(oldest.number);
        if (const auto found = m_repeating.find(oldest.likeness);
            found != m_repeating.end() && found->second.number == oldest.number)
            m_repeating.erase(found);
    }
    kept.push_back({number, likeness});
    m_inputs += entry.kind == TraceEntry::Kind::Input ? 1 : 0;
    if (likeness != 0)
        m_repeating[likeness] = {number, subject, m_frames, m_inputs};
    entry.revision = ++m_revision;
    m_entries[number] = std::move(entry);
}

bool TraceLog::fold(std::uint64_t likeness, Channel subject, Frame frame)
{
    const auto found = m_repeating.find(likeness);
    if (found == m_repeating.end())
        return false;
    Repeating& last = found->second;
    // A repeat that new input has restarted gets a new row, after that input's.
    if (last.inputs != m_inputs && last.frames + 1 < m_frames)
        return false;
    last.frames = m_frames;
    last.inputs = m_inputs;
    TraceEntry& entry = m_entries.at(last.number);
    ++entry.count;
    entry.frame = frame;
    ++m_revision;
    if (last.subject != subject && !std::exchange(entry.isForSeveralSprites, true))
        entry.revision = m_revision;
    return true;
}

TraceEntry* TraceLog::amend(std::uint64_t number)
{
    const auto found = m_entries.find(number);
    if (found == m_entries.end())
        return nullptr;
    found->second.revision = ++m_revision;
    return &found->second;
}

} // namespace footlight::runtime

#include "model/runtime/replay/History.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

int framesAtMark(const History::Mark& mark)
{
    return mark.place.frames;
}

} // namespace

const History::Mark* History::markBefore(int frames) const
{
    const auto after = std::ranges::upper_bound(m_marks, frames, {}, framesAtMark);
    return after == m_marks.begin() ? nullptr : &*std::prev(after);
}

History::Mark* History::markAfter(int frames)
{
    const auto after = std::ranges::upper_bound(m_marks, frames, {}, framesAtMark);
    return after == m_marks.end() ? nullptr : &*after;
}

void History::add(Mark mark)
{
    measure(mark, m_marks.empty() ? nullptr : &m_marks.back());
    if (mark.place.frames > 0)
        tape.hashes[mark.place.frames] = mark.hash;
    m_marks.push_back(std::move(mark));
}

void History::cutAt(const TapeHost::Place& place)
{
    while (!m_marks.empty() && m_marks.back().place.frames > place.frames) {
        m_marksSize -= m_marks.back().size;
        m_marks.pop_back();
    }
    tape.cues.erase(std::ranges::upper_bound(tape.cues, place.frames, {}, &TapeCue::frame), tape.cues.end());
    tape.hashes.erase(tape.hashes.upper_bound(place.frames), tape.hashes.end());
    tape.frames = place.frames;
    duration = place.time;
    std::erase_if(gaps, [&](const Gap& gap) { return gap.frame > place.frames; });
}

void History::trimTo(std::size_t bytes)
{
    while (size() > bytes && !m_marks.empty()) {
        const int first = m_marks.front().place.frames;
        if (tapeSize() > bytes / 4 && !tape.cues.empty() && tape.cues.front().frame <= first) {
            tape.cues.erase(tape.cues.begin(), std::ranges::upper_bound(tape.cues, first, {}, &TapeCue::frame));
            tape.hashes.erase(tape.hashes.begin(), tape.hashes.lower_bound(first));
            m_hasWholeTape = false;
        } else if (m_marks.size() > 1) {
            m_marksSize -= m_marks.front().size;
            m_marks.pop_front();
            measure(m_marks.front(), nullptr);
        } else {
            return;
        }
    }
}

std::size_t History::tapeSize() const
{
    constexpr std::size_t hashEntrySize = 48;
    return tape.cues.size() * sizeof(TapeCue) + tape.hashes.size() * hashEntrySize;
}

void History::measure(Mark& mark, const Mark* before)
{
    m_marksSize -= mark.size;
    mark.size = sizeof(Mark) + mark.checkpoint.size(before ? &before->checkpoint : nullptr);
    for (const auto& [key, file] : mark.place.files) {
        const bool isShared
            = before && before->place.files.contains(key) && before->place.files.at(key).bytes == file.bytes;
        mark.size += sizeof(file) + 2 * key.size() + (isShared ? 0 : file.bytes->size());
    }
    m_marksSize += mark.size;
}

} // namespace footlight::runtime

#pragma once

#include "model/base/Ids.h"

#include <array>
#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace footlight::runtime {

/// One sentence of the trace, with the place that it is about.
struct TraceRow {
    /// The last three grow more serious.
    enum class Tone {
        Plain,
        Handler,
        Aside,
        Unanswered, ///< As its sender allows for.
        Missed, ///< Unanswered, though it was meant to be answered.
        Failed,
    };

    int depth = 0; ///< It belongs to the nearest row before it that is less deep.
    Tone tone = Tone::Plain;
    std::string text;
    SpanId span;
    MemberId script;
    int line = 0;
};

/// A click, key, message or event, and all that came of it.
struct TraceEntry {
    enum class Kind { Input, Message, Event };

    Kind kind = Kind::Input;
    std::vector<TraceRow> rows; ///< The first is the only one at depth 0.
    Frame frame = 1; ///< Where it last happened.
    std::uint64_t count = 1;
    bool isForSeveralSprites = false; ///< The same happened for other sprites than the rows name.
    std::uint64_t revision = 0; ///< The log's, when the rows last changed.

    /// The first row, with the worst of what came of it, such as a message that missed or that no handler ran.
    TraceRow summary() const;
};

/// The latest entries of each kind, so that no kind crowds out another. Repeats are counted rather than kept.
class TraceLog {
public:
    static constexpr std::size_t mostEntriesOfAKind = 300;
    static constexpr std::size_t mostRows = 200; ///< For one event or message.

    /// By their numbers, which are in the order in which they began.
    const std::map<std::uint64_t, TraceEntry>& entries() const { return m_entries; }
    /// Grows with every change.
    std::uint64_t revision() const { return m_revision; }
    void clear();

    std::uint64_t takeNumber() { return ++m_lastNumber; }
    /// `likeness` is the same for entries that can be folded into one, or zero for one that cannot.
    void add(std::uint64_t number, TraceEntry entry, std::uint64_t likeness = 0, Channel subject = 0);
    /// Counts one more of a like entry, unless there is none or it had ended before the latest click or key.
    bool fold(std::uint64_t likeness, Channel subject, Frame frame);
    /// Null if the entry has been dropped.
    TraceEntry* amend(std::uint64_t number);
    void noteFrame() { ++m_frames; }

private:
    struct Kept {
        std::uint64_t number = 0;
        std::uint64_t likeness = 0;
    };
    struct Repeating {
        std::uint64_t number = 0;
        Channel subject = 0;
        std::uint64_t frames = 0; ///< These two are as they were when it last happened.
        std::uint64_t inputs = 0;
    };

    std::map<std::uint64_t, TraceEntry> m_entries;
    std::array<std::deque<Kept>, 3> m_kept; ///< By kind, the oldest first.
    std::unordered_map<std::uint64_t, Repeating> m_repeating; ///< By likeness.
    std::uint64_t m_lastNumber = 0;
    std::uint64_t m_revision = 0;
    std::uint64_t m_frames = 0;
    std::uint64_t m_inputs = 0;
};

} // namespace footlight::runtime

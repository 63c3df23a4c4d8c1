#pragma once

#include "model/runtime/replay/Checkpoint.h"
#include "model/runtime/replay/TapeHost.h"

namespace footlight::runtime {

/// One play-through: its tape, and checkpoints from which the tape leads to any frame.
class History {
public:
    struct Mark {
        Checkpoint checkpoint;
        TapeHost::Place place;
        std::uint64_t hash = 0;
        Time work{}; ///< What playing took since the mark before.
        bool isChecked = false; ///< The tape has been tried from the mark before to this one, or is not to be.
        std::size_t size = 0;
    };

    /// Something that changed the movie and is not on the tape.
    struct Gap {
        int frame = 1;
        std::string what;
    };

    const std::deque<Mark>& marks() const { return m_marks; }
    /// The last mark at or before that many frames, and the first after. Null for none.
    const Mark* markBefore(int frames) const;
    Mark* markAfter(int frames);
    void add(Mark mark);
    /// Forgets what came after this place.
    void cutAt(const TapeHost::Place& place);

    /// In bytes.
    std::size_t size() const { return m_marksSize + tapeSize(); }
    /// Drops the oldest marks, though never the last, and the start of the tape once that takes a quarter of the room.
    void trimTo(std::size_t bytes);
    bool hasWholeTape() const { return m_hasWholeTape; }

    std::shared_ptr<Playback> playback; ///< The one that the checkpoints are of.
    TapeHost::Place start;
    Tape tape;
    Time duration{};
    std::vector<Gap> gaps;

private:
    std::size_t tapeSize() const;
    void measure(Mark& mark, const Mark* before);

    std::deque<Mark> m_marks;
    std::size_t m_marksSize = 0;
    bool m_hasWholeTape = true;
};

} // namespace footlight::runtime

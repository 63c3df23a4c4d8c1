#include "model/runtime/replay/Recording.h"

#include "model/base/Translation.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/replay/InputScript.h"

#include <algorithm>
#include <utility>

namespace footlight::runtime {

namespace {

using WorkClock = std::chrono::steady_clock;

/// Bounds the time that a seek takes.
constexpr Time workBetweenMarks(20'000);

Time workSince(WorkClock::time_point start)
{
    return std::chrono::duration_cast<Time>(WorkClock::now() - start);
}

bool hasEditsAfter(const Tape& tape, int frames)
{
    return std::ranges::any_of(tape.cues, [&](const TapeCue& cue) { return cue.edit && cue.frame > frames; });
}

/// A member that a script changed is another object in each play-through.
bool looksTheSame(const DisplayItem& one, const DisplayItem& other)
{
    return one.channel == other.channel && one.rect == other.rect && one.transform == other.transform
           && one.style == other.style && one.blend == other.blend
           && (one.member == other.member || *one.member == *other.member)
           && std::ranges::equal(one.parts, other.parts, looksTheSame);
}

std::string gapSentence(const History::Gap& gap)
{
    return translated("%1 in frame %2 of the play-through was not recorded", gap.what, gap.frame);
}

} // namespace

std::string clockText(Time time)
{
    const std::int64_t tenths = time.count() / 100'000;
    const std::int64_t seconds = tenths / 10 % 60;
    return std::to_string(tenths / 600) + (seconds < 10 ? ":0" : ":") + std::to_string(seconds) + "."
           + std::to_string(tenths % 10);
}

/// The play-through that a replay takes its input from.
struct Recording::Earlier {
    History history;
    std::optional<TapeReader> reader;
    bool mustMatch = false; ///< The movie is the same, and no difference has been found yet.
    int firstPicture = 0;
    std::vector<DisplayList> pictures; ///< Of the frames from one mark to the next.
    std::optional<DisplayList> ghost;

    /// Null unless it is among those loaded.
    const DisplayList* pictureOf(int frame) const
    {
        const int index = frame - firstPicture;
        return index >= 0 && index < std::ssize(pictures) ? &pictures[index] : nullptr;
    }
};

Recording::Recording(const movie::Movie& movie, Host& host, MediaSource& media, const PlaybackOptions& options,
                     RecordingLimits limits)
    : m_media(media)
    , m_limits(limits)
    , m_host(host, movie)
    , m_present(m_host.place().movie)
{
    m_history.tape = {.options = options, .startDate = m_host.startDate()};
    begin();
    m_host.record(&m_history.tape);
}

Recording::~Recording() = default;

Pause Recording::run(int budget, Stepper* debugger)
{
    if (m_mode == Mode::Stopped)
        return Pause::Stopped;
    if (m_mode == Mode::Rewound)
        goLive();
    const auto start = WorkClock::now();
    const Pause pause = m_host.run(*m_history.playback, budget, debugger);
    m_workSinceMark += workSince(start);
    if (pause == Pause::FrameDone)
        endFrame();
    else if (pause == Pause::Stopped)
        stop();
    else if (m_earlier && (pause == Pause::Redraw || pause == Pause::StageUpdated))
        showGhost(framesPlayed() + 1);
    return pause;
}

void Recording::tune(const movie::Movie& edited)
{
    m_present = std::make_shared<const movie::Movie>(edited);
    m_host.tune(m_present);
}

void Recording::stop()
{
    if (m_mode != Mode::Stopped)
        m_host.record(nullptr);
    m_mode = Mode::Stopped;
}

void Recording::noteUnrecorded(const std::string& what)
{
    if (!m_unrecorded)
        m_unrecorded = what;
}

int Recording::firstFrame() const
{
    return m_history.marks().empty() ? lastFrame() + 1 : std::max(m_history.marks().front().place.frames, 1);
}

std::size_t Recording::size() const
{
    return m_history.size() + (m_earlier ? m_earlier->history.size() : 0);
}

void Recording::seek(int frames)
{
    if (!canSeek())
        return;
    const int target = std::clamp(frames, firstFrame(), lastFrame());
    if (m_earlier)
        loadGhosts(target);
    const History::Mark& from = *m_history.markBefore(target);
    // Only a mark has a hash to compare with, so each stretch is played to its end once.
    History::Mark* next = m_history.markAfter(target);
    if (next && !next->isChecked && from.place.frames < target && next->work < 2 * workBetweenMarks
        && rerun(m_history, from, next->place.frames))
        check(m_history, *next);
    const auto start = WorkClock::now();
    const bool hasArrived = rerun(m_history, from, target);
    if (!hasArrived)
        rerun(m_history, from, from.place.frames);
    m_workSinceMark = workSince(start);
    m_mode = Mode::Rewound;
    m_unrecorded.reset();
    m_replayFrom = framesPlayed() > 1 && framesPlayed() < std::max(lastFrame(), replayLength()) ? framesPlayed() : 0;
    if (m_earlier)
        showGhost(framesPlayed());
}

void Recording::replay()
{
    // A replay that was cut short must not cost the rest of the input.
    const bool keepsEarlier = replayLength() > lastFrame();
    if (!keepsEarlier && !canSeek())
        return;
    const bool isFromStart = m_replayFrom == 0 && (keepsEarlier ? m_earlier->history : m_history).hasWholeTape();
    if (!isFromStart)
        seek(m_replayFrom);
    if (!keepsEarlier)
        m_earlier = std::make_unique<Earlier>(Earlier{.history = m_history});
    Earlier& earlier = *m_earlier;
    earlier.history.trimTo(m_limits.bytes / 2);
    m_unrecorded.reset();
    if (isFromStart) {
        TapeHost::Place start = m_history.start;
        start.movie = m_present;
        m_host.goTo(std::move(start));
        m_history = {};
        m_history.tape = {.options = earlier.history.tape.options, .startDate = m_host.startDate()};
    } else {
        m_history.cutAt(m_host.place());
    }

    const int from = framesPlayed();
    const bool isEdited = !(*m_host.place().movie == *m_present);
    earlier.mustMatch = *earlier.history.start.movie == *m_present && !hasEditsAfter(earlier.history.tape, 0)
                        && (isFromStart || (*m_history.start.movie == *m_present && !hasEditsAfter(m_history.tape, 0)));
    for (const History::Gap& gap : earlier.history.gaps) {
        if (gap.frame > from) {
            m_reports.push_back(translated("%1, so the replay leaves it out.", gapSentence(gap)));
            earlier.mustMatch = false;
        }
    }
    earlier.reader.emplace(earlier.history.tape, from, time());
    if (!earlier.mustMatch)
        earlier.reader->allowForChanges();
    m_host.tune(isEdited ? m_present : nullptr);
    m_host.dub(*earlier.reader, m_history.tape);
    if (isFromStart)
        begin();
    m_mode = Mode::Replaying;
    followEarlier();
    showGhost(from);
}

int Recording::replayLength() const
{
    return m_earlier ? m_earlier->history.tape.frames : 0;
}

const DisplayList* Recording::ghost() const
{
    return m_earlier && m_earlier->ghost && m_mode != Mode::Stopped ? &*m_earlier->ghost : nullptr;
}

std::vector<std::string> Recording::takeReports()
{
    return std::exchange(m_reports, {});
}

Result<std::string> Recording::inputFile() const
{
    if (lastFrame() == 0)
        return Error{translated("No frame has been played yet.")};
    if (!m_history.hasWholeTape())
        return Error{translated("The start of this play-through was dropped to save memory.")};
    return recordingText(m_history.tape, omissions());
}

std::vector<std::string> Recording::omissions() const
{
    std::vector<std::string> sentences;
    if (hasEditsAfter(m_history.tape, 0) || !(*m_history.start.movie == *m_present))
        sentences.emplace_back(translated("The movie was edited after this play-through began. Replay it from the "
                                          "start, and save that, to have a recording of the movie as it is now."));
    if (!m_history.start.files.empty())
        sentences.emplace_back(
            translated("The movie began with preferences or files of its own, which footlight run does not have."));
    for (const History::Gap& gap : m_history.gaps)
        sentences.push_back(gapSentence(gap) + ".");
    return sentences;
}

void Recording::begin()
{
    m_history.start = m_host.place();
    m_history.playback = std::make_shared<Playback>(*m_present, m_host, m_media, m_history.tape.options);
    addMark();
}

void Recording::goLive()
{
    m_history.cutAt(m_host.place());
    m_earlier.reset();
    m_replayFrom = 0;
    m_mode = Mode::Live;
    m_host.record(&m_history.tape);
    m_host.tune(*m_host.place().movie == *m_present ? nullptr : m_present);
    // Release what was held in the recording, since the person is not holding it now.
    const InputState& input = inputOf(m_history.playback->vm());
    if (input.isDown)
        m_host.send({.kind = InputEvent::Kind::Up});
    if (input.isRightDown)
        m_host.send({.kind = InputEvent::Kind::RightUp});
    m_host.send({.kind = InputEvent::Kind::FocusLost});
}

void Recording::endFrame()
{
    m_history.tape.frames = framesPlayed();
    m_history.duration = time();
    const int sinceMark = framesPlayed() - (m_history.marks().empty() ? 0 : m_history.marks().back().place.frames);
    if (m_unrecorded || sinceMark >= m_limits.framesBetweenCheckpoints
        || m_workSinceMark >= std::max(workBetweenMarks, 12 * m_markCost))
        addMark();
    m_history.trimTo(m_limits.bytes - std::min(m_limits.bytes, size() - m_history.size()));
    if (m_mode == Mode::Replaying)
        followEarlier();
}

void Recording::addMark()
{
    const auto start = WorkClock::now();
    Playback& playback = *m_history.playback;
    // Where it is refused, the next frame tries again.
    Result<Checkpoint> checkpoint = Checkpoint::take(playback);
    if (!checkpoint)
        return;
    // With a mark straight after it, no seek has to cross what the tape lacks.
    if (m_unrecorded)
        m_history.gaps.push_back({framesPlayed(), *m_unrecorded});
    m_history.add({.checkpoint = *std::move(checkpoint),
                   .place = m_host.place(),
                   .hash = Checkpoint::hashOf(playback),
                   .work = std::exchange(m_workSinceMark, {}),
                   .isChecked = m_unrecorded.has_value()});
    m_unrecorded.reset();
    m_markCost = workSince(start);
}

/// Plays a history's own playback from a mark, unheard. False, with a report, if it did not get there.
bool Recording::rerun(History& history, const History::Mark& from, int until, const std::function<void()>& afterFrame)
{
    Playback& playback = *history.playback;
    if (const Result<void> restored = from.checkpoint.restore(playback); !restored) {
        m_reports.push_back(translated("The movie could not be rewound: %1", restored.error().message));
        return false;
    }
    Observer* const observer = std::exchange(observerOf(playback.vm()), nullptr);
    TapeReader reader(history.tape, from.place.frames, from.place.time);
    m_host.goTo(from.place);
    m_host.skim(reader);
    const History::Mark* next = history.markAfter(from.place.frames);
    const auto deadline = WorkClock::now() + std::chrono::seconds(5) + 4 * (next ? next->work : Time());
    Pause pause = Pause::BudgetSpent;
    while (framesPlayed() < until && pause != Pause::Stopped && WorkClock::now() < deadline) {
        pause = m_host.run(playback, 100'000);
        if (pause == Pause::FrameDone && afterFrame)
            afterFrame();
    }
    m_host.record(nullptr);
    playback.setObserver(observer);
    if (framesPlayed() < until)
        m_reports.push_back(
            translated("Played again, the recording does not get past %1 as it did before.", clockText(time())));
    return framesPlayed() >= until;
}

/// For a history whose playback has just been rerun up to the mark.
void Recording::check(const History& history, History::Mark& mark)
{
    if (!std::exchange(mark.isChecked, true) && Checkpoint::hashOf(*history.playback) != mark.hash) {
        m_reports.push_back(translated("Played again, the recording differs by %1 from what happened, so the frames "
                                       "just before then may be wrong.",
                                       clockText(mark.place.time)));
    }
}

/// Leaves the host, and the earlier history's playback, wherever that takes them.
void Recording::loadGhosts(int frame)
{
    Earlier& earlier = *m_earlier;
    const History::Mark* from = earlier.history.markBefore(frame - 1);
    if (!from || earlier.pictureOf(frame))
        return;
    History::Mark* next = earlier.history.markAfter(frame - 1);
    const int until = next ? next->place.frames : replayLength();
    earlier.firstPicture = from->place.frames + 1;
    earlier.pictures.clear();
    const auto keep = [&] { earlier.pictures.push_back(earlier.history.playback->picture()); };
    if (rerun(earlier.history, *from, until, keep) && next)
        check(earlier.history, *next);
    earlier.pictures.resize(until - from->place.frames);
}

/// Between two frames of a replay: compares, and then ends it or readies the next frame's ghost.
void Recording::followEarlier()
{
    Earlier& earlier = *m_earlier;
    Playback& playback = *m_history.playback;
    const std::map<int, std::uint64_t>& hashes = earlier.history.tape.hashes;
    earlier.mustMatch = earlier.mustMatch && *m_host.place().movie == *earlier.history.start.movie;
    if (const auto hash = hashes.find(framesPlayed()); earlier.mustMatch && hash != hashes.end()
                                                       && m_history.gaps.size() <= earlier.history.gaps.size()
                                                       && hash->second != Checkpoint::hashOf(playback)) {
        m_reports.push_back(translated("Though the movie is unchanged, the replay differs from the recording by %1.",
                                       clockText(time())));
        earlier.mustMatch = false;
    }
    if (framesPlayed() >= replayLength()) {
        m_host.goTo(m_host.place());
        m_host.record(nullptr);
        m_mode = Mode::Rewound;
        return;
    }
    const int frame = framesPlayed() + 1;
    if (earlier.pictureOf(frame) || !earlier.history.markBefore(frame - 1))
        return;
    // A checkpoint fits only its own playback, so a replay that began midway takes turns with its ghost.
    std::optional<Checkpoint> here;
    if (earlier.history.playback == m_history.playback) {
        Result<Checkpoint> taken = Checkpoint::take(playback);
        if (!taken)
            return;
        here = *std::move(taken);
    }
    TapeHost::Place place = m_host.place();
    loadGhosts(frame);
    if (const Result<void> restored = here ? here->restore(playback) : Result<void>(); !restored)
        m_reports.push_back(translated("The replay lost its place: %1", restored.error().message));
    m_host.goTo(std::move(place));
    m_host.dub(*earlier.reader, m_history.tape);
}

void Recording::showGhost(int frame)
{
    Earlier& earlier = *m_earlier;
    const DisplayList* picture = earlier.pictureOf(frame);
    earlier.ghost.reset();
    if (!picture)
        return;
    const std::vector<DisplayItem>& shown = m_history.playback->picture().items;
    earlier.ghost = *picture;
    earlier.ghost->transition.reset();
    std::erase_if(earlier.ghost->items, [&](const DisplayItem& item) {
        return std::ranges::any_of(shown, [&](const DisplayItem& each) { return looksTheSame(item, each); });
    });
}

} // namespace footlight::runtime

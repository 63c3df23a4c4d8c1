#pragma once

#include "model/runtime/driver/LiveHost.h"
#include "model/runtime/driver/UpdatePacer.h"
#include "model/runtime/playback/Playback.h"

namespace footlight::runtime {

/// Plays a movie at the pace of a real clock, in short turns, so that its program stays alive even while a script loops
/// without end. It calls nobody back, and needs from a platform only a timer:
///
///     driver.beginTurn();
///     for (auto events = driver.next(); !events.empty(); events = driver.next())
///         show(events);
///     timer.start(driver.endTurn().rest);
class Driver {
public:
    /// The playback's picture is new: the next frame's, or else by `updateStage`.
    struct Drew {
        SceneChanges changes;
        bool isFrame = false;
    };
    /// A script has called `alert`. Pause the host until the text has been read.
    struct Alerted {
        std::string text;
    };
    /// A click has led to `gotoNetPage`.
    struct Linked {
        std::string address;
    };
    /// After a script error the movie can go on. After compile errors it has ended.
    struct Failed {
        std::vector<Diagnostic> errors;
        bool hasEnded = false;
    };
    enum class Notice {
        FrameEnded,
        Waiting, ///< There is nothing to do for a while.
        Suspended, ///< By a debugger.
        Ended,
    };
    using Event = std::variant<LiveHost::Message, Drew, Alerted, Linked, Failed, Notice>;

    struct TurnEnd {
        Time rest{}; ///< Until the next turn.
        std::optional<Cursor> cursor; ///< None while it is not worth working out.
    };

    /// The playback must be one that is answered by this host.
    Driver(std::shared_ptr<LiveHost> host, std::shared_ptr<Playback> playback);
    virtual ~Driver() = default;
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    const std::shared_ptr<LiveHost>& host() const { return m_host; }
    Playback& playback() const { return *m_playback; }

    void beginTurn();
    /// Runs the movie until there is something to tell, in order. Gives nothing once the turn is over.
    std::vector<Event> next();
    TurnEnd endTurn();
    /// Silences the sound and runs endSprite and stopMovie, for a moment at most. What they say, and what goes wrong in
    /// them, is left among the host's messages.
    virtual void stop();

protected:
    /// A subclass may put something between the driver and its playback.
    virtual Pause run(int budget) { return m_playback->run(budget); }
    virtual Time wakeTime() const { return m_playback->wakeTime(); }

private:
    std::optional<Event> eventOf(Pause pause);

    std::shared_ptr<LiveHost> m_host;
    std::shared_ptr<Playback> m_playback;
    UpdatePacer m_pacer;
    Pause m_pause = Pause::BudgetSpent;
    Time m_turnEnd{}; ///< In real time.
    Time m_heldUntil{};
    bool m_isCursorDue = false;
};

} // namespace footlight::runtime

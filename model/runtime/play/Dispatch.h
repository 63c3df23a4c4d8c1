#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprite.h"

namespace footlight::runtime {

/// The levels of the message hierarchy that a message may reach, in order.
struct Route {
    bool primary = false; ///< `the mouseDownScript` and its kin.
    Channel first = 1; ///< The behaviors of these channels; none by default.
    Channel last = 0;
    bool members = false; ///< Each of those sprites' cast member scripts.
    bool frame = false;
    bool movie = false;
    bool isBroadcast = false; ///< No sprite keeps it from the frame.
    MemberId standIn; ///< Its script takes the place of the sprite's cast member script.

    static Route toBehaviors(Channel channel) { return {.first = channel, .last = channel}; }
    /// Channel zero stands for no sprite.
    static Route fromSprite(Channel channel, bool primary = false)
    {
        return {primary, std::max(channel, 1), channel, true, true, true};
    }
    static Route everywhere(bool isBroadcast) { return {false, 1, lastPartChannel, true, true, true, isBroadcast}; }
    static Route toEveryBehavior() { return {.first = 1, .last = lastPartChannel, .isBroadcast = true}; }
    static Route toMovie() { return {.movie = true}; }
};

/// A task whose handlers run on behalf of a sprite.
class SpriteTask : public lingo::Task {
public:
    /// Zero for none.
    virtual Channel channel() const = 0;
};

/// Takes one message down the hierarchy.
class Dispatch : public SpriteTask {
public:
    /// An event. Its result is TRUE unless the primary script or a sprite kept it.
    Dispatch(const lingo::Vm& vm, lingo::Symbol name, Route route);
    /// A script's message. Its result is the last handler's, or 0 if there was none.
    Dispatch(const lingo::Vm& vm, lingo::Symbol name, Route route, std::span<const lingo::Value> arguments);

    void resume(lingo::Vm& vm, lingo::Value result) override;
    void trace(lingo::Heap& heap) const override;
    void addTo(lingo::StateHash& hash) const override;
    bool startsChain() const override { return m_isEvent; }

    lingo::Symbol name() const { return m_name; }
    /// The sprite whose behavior or member script is running, or zero.
    Channel channel() const override { return m_level == Level::Behaviors || m_level == Level::Member ? m_channel : 0; }
    void pass() { m_passed = true; }
    void stop() { m_stopped = true; }
    /// Whether the running handler has gone to the frame that it is in, and then updated the stage.
    bool isAnimating() const { return m_isAnimating; }
    void noteGoingNowhere() { m_wentNowhere = true; }
    void noteStageUpdate() { m_isAnimating = m_wentNowhere; }

private:
    enum class Level { Start, Primary, Behaviors, Member, Frame, Movie };

    void report(lingo::Vm& vm) const;
    bool enterNextLevel(lingo::Vm& vm);
    bool mayAnswer(const lingo::List& instances) const;
    bool enterNextSprite(lingo::Vm& vm);
    void gatherInstances(const lingo::Vm& vm, Channel channel);
    bool callNextInstance(lingo::Vm& vm);
    bool callScript(lingo::Vm& vm, lingo::Method method, std::optional<lingo::Value> me = std::nullopt);
    bool goesOn() const { return !m_stopped && (!m_handled || m_passed); }

    lingo::Symbol m_name;
    Route m_route;
    std::vector<lingo::Value> m_arguments;
    bool m_isEvent;
    bool m_takesLooseLines; ///< Statements outside any handler answer it for a sprite.
    // A handler may move the playhead. Spans and movies that began after the message did not get it.
    std::uint64_t m_spriteSerial;
    std::uint64_t m_movieSerial;

    Level m_level = Level::Start;
    Channel m_channel = 0;
    std::vector<lingo::Value> m_instances; ///< A copy, since handlers may change the live list.
    std::size_t m_nextInstance = 0;
    bool m_handled = false; ///< These three are about the present level.
    bool m_passed = false;
    bool m_stopped = false;
    bool m_wentNowhere = false;
    bool m_isAnimating = false;
    bool m_wasKept = false;
    bool m_awaitsResult = false;
    lingo::Value m_result = lingo::Value::integer(0);
};

/// Sends several events, one after another.
class SendAll : public lingo::Task {
public:
    explicit SendAll(std::vector<Dispatch> events)
        : m_events(std::move(events))
    {
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        if (m_next == m_events.size())
            return vm.finish();
        vm.start<Dispatch>(m_events[m_next++]);
    }

    void trace(lingo::Heap& heap) const override
    {
        for (const Dispatch& event : m_events)
            event.trace(heap);
    }

private:
    std::vector<Dispatch> m_events;
    std::size_t m_next = 0;
};

/// The innermost message being sent, or null.
Dispatch* currentDispatch(const lingo::Vm& vm);
/// `the currentSpriteNum`.
Channel currentChannel(const lingo::Vm& vm);
/// Adds the sprite and frame that are running.
Diagnostic withPlace(const lingo::Vm& vm, Diagnostic diagnostic);
/// Whether one of the sprite's behaviors, or with `orMember` its member's script, has one of these handlers.
bool spriteHandles(lingo::Vm& vm, Channel channel, std::span<const lingo::Symbol> names, bool orMember);

} // namespace footlight::runtime

#include "model/runtime/tuning/Tuning.h"

#include "model/base/Translation.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/GameCycle.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/SceneBuilder.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Timeline.h"

#include <utility>

namespace footlight::runtime {

namespace {

/// Calls handlers of single behaviors, where they have them.
class Notices : public lingo::Task {
public:
    void add(lingo::Value instance, lingo::Symbol event)
    {
        if (instance.isInstance())
            m_calls.emplace_back(instance, event);
    }

    void resume(lingo::Vm& vm, lingo::Value) override
    {
        while (m_next < m_calls.size()) {
            const auto [instance, event] = m_calls[m_next++];
            if (const lingo::Method method = lingo::findMethod(*instance.asInstance(), event))
                return vm.call(method, {}, instance);
        }
        vm.finish();
    }

    void trace(lingo::Heap& heap) const override
    {
        for (const auto& [instance, event] : m_calls)
            heap.mark(instance);
    }

    bool startsChain() const override { return true; }

private:
    std::vector<std::pair<lingo::Value, lingo::Symbol>> m_calls;
    std::size_t m_next = 0;
};

/// The edited member, with whatever scripts made of the parts that were not edited.
movie::Member mergedMember(const movie::Member* before, movie::Member after, const movie::Member* live)
{
    if (!before || !live)
        return after;
    const auto* oldText = before->as<movie::Text>();
    if (before->content == after.content)
        after.content = live->content;
    else if (auto* text = after.as<movie::Text>();
             text && oldText && live->as<movie::Text>() && text->text == oldText->text)
        text->text = live->as<movie::Text>()->text;
    return after;
}

class Tuner {
public:
    Tuner(lingo::Vm& vm, movie::Movie before, movie::Movie after)
        : m_vm(vm)
        , m_live(movieOf(vm))
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_diff(m_before.diff(m_after))
    {
    }

    /// A handler that waits in `play` still uses its script's old layout of properties.
    bool mustWait() const
    {
        return std::ranges::any_of(m_vm.frames(), [this](const lingo::Vm::Frame& frame) {
            const MemberId id = frame.handler ? frame.handler->script->member : MemberId{};
            return id && m_before.member(id) && m_after.member(id)
                   && m_before.member(id)->script != m_after.member(id)->script;
        });
    }

    Notices run()
    {
        const auto oldScripts = compiledScripts();
        takeSettings();
        takeMembers();
        takeSpans();
        liveMovieOf(m_vm).replace(m_live);
        timelineOf(m_vm).noteScoreChanged();
        noteSceneChanged(m_vm);
        defaultsOf(m_vm).open(m_after);
        variablesOf(m_vm).start(m_vm);
        takeScripts(oldScripts);
        for (Channel channel = scriptChannel; channel <= spritesOf(m_vm).last(); ++channel)
            tuneSprite(channel, oldScripts);
        return m_notices;
    }

private:
    using Scripts = std::map<MemberId, const lingo::Script*>;

    void adopt(Result<movie::Movie> edited)
    {
        if (edited)
            m_live = *std::move(edited);
        else
            warn(m_vm, translated("An edit cannot reach the playing movie. %1", edited.error().message));
    }

    Scripts compiledScripts() const
    {
        Scripts scripts;
        for (const MemberId id : m_diff.members) {
            const movie::Member* live = m_before.member(id) ? m_live.member(id) : nullptr;
            const movie::Member* after = m_after.member(id);
            if (after && after->script
                && (!live || m_before.member(id)->script != after->script || live->type() != after->type()))
                scripts[id] = live ? scriptsOf(m_vm).script(*live) : nullptr;
        }
        return scripts;
    }

    void takeSettings()
    {
        if (!m_diff.settings)
            return;
        movie::Settings settings = m_after.settings();
        if (settings.stageColor == m_before.settings().stageColor)
            settings.stageColor = m_live.settings().stageColor;
        if (settings.stageSize != m_before.settings().stageSize)
            sceneOf(m_vm).wipeCanvas();
        adopt(m_live.withSettings(std::move(settings)));
        adopt(m_live.withScoreSettings(m_after.score().settings()));
    }

    void takeMembers()
    {
        const movie::Movie live = m_live;
        std::vector<movie::Member> displaced;
        for (const MemberId id : m_diff.members) {
            // A member that a script made may have the id of one that is new in the editor.
            if (live.member(id) && !m_before.member(id))
                displaced.push_back(*live.member(id));
            m_live = m_live.withoutMember(id);
        }
        for (const MemberId id : m_diff.members) {
            const movie::Member* after = m_after.member(id);
            const movie::Member* before = m_before.member(id);
            if (!after || !before || before->content != after->content)
                liveMovieOf(m_vm).forgetImage(id);
            if (!after)
                continue;
            movie::Member member = mergedMember(before, *after, live.member(id));
            // Scripts hold members by slot, so those that they made stay where they are.
            while (m_live.memberAt(member.slot) || std::ranges::count(displaced, member.slot, &movie::Member::slot) > 0)
                ++member.slot.number;
            adopt(m_live.withMember(std::move(member)));
        }
        for (movie::Member& member : displaced) {
            member.id = std::max(m_live.nextMemberId(), m_after.nextMemberId());
            adopt(m_live.withMember(std::move(member)));
        }
        // Reordering the cast must not change what the sprites show.
        for (Channel channel = 1; channel <= spritesOf(m_vm).last(); ++channel) {
            Sprite::State& state = spritesOf(m_vm)[channel].state;
            if (state.member && m_before.member(state.member->id))
                state.slot = m_live.slotOf(state.member->id).value_or(Slot{});
        }
    }

    void takeSpans()
    {
        for (const SpanId id : m_diff.spans)
            m_live = m_live.withoutSpan(id);
        for (const SpanId id : m_diff.spans) {
            if (const movie::Span* span = m_after.span(id))
                adopt(m_live.withSpan(*span));
        }
    }

    void takeScripts(const Scripts& oldScripts)
    {
        if (m_diff.members.empty())
            return;
        scriptsOf(m_vm).link(m_live);
        for (const auto& [id, old] : oldScripts) {
            const movie::Member* member = m_live.member(id);
            const lingo::Script* fresh = member ? scriptsOf(m_vm).script(*member) : nullptr;
            if (old && fresh && fresh != old) {
                m_vm.collect();
                m_vm.heap().changeScript(*old, *fresh);
            }
        }
    }

    /// The values that are new, or that now mean another channel or slot.
    std::vector<movie::Parameter> changedValues(const movie::Attachment& before, const movie::Attachment& after) const
    {
        std::vector<movie::Parameter> changed;
        for (const movie::Parameter& parameter : after.parameters) {
            const Literal* old = before.parameter(parameter.key);
            const auto* sprite = parameter.value.as<SpanId>();
            const auto* member = parameter.value.as<MemberId>();
            const auto channelIn = [sprite](const movie::Movie& movie) {
                return movie.span(*sprite) ? movie.span(*sprite)->channel : 0;
            };
            if (!old || *old != parameter.value || (sprite && channelIn(m_before) != channelIn(m_after))
                || (member && m_before.slotOf(*member) != m_after.slotOf(*member)))
                changed.push_back(parameter);
        }
        return changed;
    }

    void tuneInstance(Channel channel, lingo::Value me, const movie::Attachment& before, const movie::Attachment& after,
                      bool hasNewScript)
    {
        lingo::Instance& instance = *me.asInstance();
        std::vector<movie::Parameter> changed = changedValues(before, after);
        if (hasNewScript || before.parameters.size() > after.parameters.size()) {
            for (movie::Parameter& usual : defaultsFor(m_vm, channel, after, *instance.script)) {
                const lingo::Value* slot = lingo::findSlot(m_vm, instance, m_vm.symbols().intern(usual.key));
                if (slot && (slot->isVoid() || before.parameter(usual.key)))
                    changed.push_back(std::move(usual));
            }
        }
        // The script may only now have a property for a value that was stored all along.
        for (const movie::Parameter& stored : hasNewScript ? after.parameters : std::vector<movie::Parameter>()) {
            const lingo::Value* slot = lingo::findSlot(m_vm, instance, m_vm.symbols().intern(stored.key));
            if (slot && slot->isVoid() && !stored.value.isVoid())
                changed.push_back(stored);
        }
        setParameters(m_vm, channel, instance, changed);
        if (!changed.empty())
            m_notices.add(me, eventsOf(m_vm).parametersChanged);
    }

    void tuneSprite(Channel channel, const Scripts& oldScripts)
    {
        Sprite& sprite = spritesOf(m_vm)[channel];
        // The clip as it was keeps the part's old span alive.
        const std::shared_ptr<const movie::Member> clip = sprite.home.clip;
        const movie::Span* before = clip ? spritesOf(m_vm).spanOf(channel) : m_before.span(sprite.span);
        spritesOf(m_vm).rehome(channel);
        const movie::Span* after = clip ? spritesOf(m_vm).spanOf(channel) : m_after.span(sprite.span);
        if (before && after && before != after)
            spritesOf(m_vm).followEdit(channel, *before, *after,
                                       clip ? spritesOf(m_vm).frameOf(channel) : timelineOf(m_vm).frame());
        if (before && after)
            return tuneBehaviors(channel, before->behaviors, after->behaviors, oldScripts);

        const movie::Member* kind
            = spritesOf(m_vm).at(sprite.original).isKind ? spritesOf(m_vm).member(sprite.original) : nullptr;
        if (kind && m_before.member(kind->id))
            tuneBehaviors(channel, m_before.member(kind->id)->behaviors, kind->behaviors, oldScripts);
    }

    void tuneBehaviors(Channel channel, const std::vector<movie::Attachment>& before,
                       const std::vector<movie::Attachment>& after, const Scripts& oldScripts)
    {
        Sprite& sprite = spritesOf(m_vm)[channel];
        std::vector<lingo::Value> left(before.size());
        if (sprite.attached && sprite.attached->size == left.size())
            std::ranges::copy(sprite.attached->values(), left.begin());
        sprite.attached = after.empty() ? nullptr : m_vm.heap().list();
        for (const movie::Attachment& attachment : after) {
            std::size_t match = 0;
            while (match < left.size() && (left[match].isVoid() || before[match].script != attachment.script))
                ++match;
            const bool isNew = match == left.size();
            const lingo::Value me = isNew ? makeInstance(m_vm, channel, attachment) : std::exchange(left[match], {});
            m_vm.heap().append(*sprite.attached, me);
            if (isNew)
                m_notices.add(me, eventsOf(m_vm).beginSprite);
            else
                tuneInstance(channel, me, before[match], attachment, oldScripts.contains(attachment.script));
        }
        for (const lingo::Value detached : left)
            m_notices.add(detached, eventsOf(m_vm).endSprite);
        if (!std::ranges::equal(before, after, {}, &movie::Attachment::script, &movie::Attachment::script))
            relist(sprite, left);
    }

    /// Puts the authored behaviors in their new order, ahead of any that scripts added.
    void relist(Sprite& sprite, const std::vector<lingo::Value>& detached)
    {
        std::vector<lingo::Value> order;
        if (sprite.attached)
            std::ranges::copy_if(sprite.attached->values(), std::back_inserter(order), &lingo::Value::isInstance);
        for (const lingo::Value each : sprite.instances ? sprite.instances->values() : std::span<lingo::Value>()) {
            if (std::ranges::count(order, each) == 0 && std::ranges::count(detached, each) == 0)
                order.push_back(each);
        }
        sprite.instances = m_vm.heap().list(order);
    }

    lingo::Vm& m_vm;
    movie::Movie m_live; ///< The playing movie, as the edits reach it.
    const movie::Movie m_before;
    const movie::Movie m_after;
    const movie::Diff m_diff;
    Notices m_notices;
};

} // namespace

void tune(Playback& playback, const movie::Movie& edited)
{
    playback.post([edited = edited.whole()](lingo::Vm& vm) {
        LiveMovie& live = liveMovieOf(vm);
        if (!live.isHome())
            return false;
        Tuner tuner(vm, live.authored(), live.asPlayed(edited));
        if (tuner.mustWait())
            return false;
        live.setHome(edited, live.homeName());
        vm.start<Notices>(tuner.run());
        return true;
    });
}

} // namespace footlight::runtime

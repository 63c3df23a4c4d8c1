#include "model/runtime/play/Tuning.h"

#include "model/lingo/vm/Access.h"
#include "model/runtime/play/Defaults.h"
#include "model/runtime/play/Instances.h"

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
    Tuner(World& world, movie::Movie before, movie::Movie after)
        : m_world(world)
        , m_before(std::move(before))
        , m_after(std::move(after))
        , m_diff(m_before.diff(m_after))
    {
    }

    /// A handler that waits in `play` still uses its script's old layout of properties.
    bool mustWait() const
    {
        return std::ranges::any_of(m_world.vm.frames(), [this](const lingo::Vm::Frame& frame) {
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
        m_world.noteMovieEdited();
        m_world.defaults = std::make_unique<Defaults>(m_after, m_world.media, m_world.addWords);
        takeScripts(oldScripts);
        for (Channel channel = scriptChannel; channel <= m_world.sprites.last(); ++channel)
            tuneSprite(channel, oldScripts);
        return m_notices;
    }

private:
    using Scripts = std::map<MemberId, const lingo::Script*>;

    void adopt(Result<movie::Movie> edited)
    {
        if (edited)
            m_world.movie = *std::move(edited);
        else
            m_world.warn("An edit cannot reach the playing movie. " + edited.error().message);
    }

    Scripts compiledScripts() const
    {
        Scripts scripts;
        for (const MemberId id : m_diff.members) {
            const movie::Member* live = m_before.member(id) ? m_world.movie.member(id) : nullptr;
            const movie::Member* after = m_after.member(id);
            if (after && after->script
                && (!live || m_before.member(id)->script != after->script || live->type() != after->type()))
                scripts[id] = live ? m_world.scripts.script(*live) : nullptr;
        }
        return scripts;
    }

    void takeSettings()
    {
        if (!m_diff.settings)
            return;
        movie::Settings settings = m_after.settings();
        if (settings.stageColor == m_before.settings().stageColor)
            settings.stageColor = m_world.movie.settings().stageColor;
        if (settings.stageSize != m_before.settings().stageSize)
            m_world.canvas = {};
        adopt(m_world.movie.withSettings(std::move(settings)));
        adopt(m_world.movie.withScoreSettings(m_after.score().settings()));
    }

    void takeMembers()
    {
        const movie::Movie live = m_world.movie;
        std::vector<movie::Member> displaced;
        for (const MemberId id : m_diff.members) {
            // A member that a script made may have the id of one that is new in the editor.
            if (live.member(id) && !m_before.member(id))
                displaced.push_back(*live.member(id));
            m_world.movie = m_world.movie.withoutMember(id);
        }
        for (const MemberId id : m_diff.members) {
            const movie::Member* after = m_after.member(id);
            const movie::Member* before = m_before.member(id);
            if (!after || !before || before->content != after->content)
                m_world.memberImages.erase(id);
            if (!after)
                continue;
            movie::Member member = mergedMember(before, *after, live.member(id));
            // Scripts hold members by slot, so those that they made stay where they are.
            while (m_world.movie.memberAt(member.slot)
                   || std::ranges::count(displaced, member.slot, &movie::Member::slot) > 0)
                ++member.slot.number;
            adopt(m_world.movie.withMember(std::move(member)));
        }
        for (movie::Member& member : displaced) {
            member.id = std::max(m_world.movie.nextMemberId(), m_after.nextMemberId());
            adopt(m_world.movie.withMember(std::move(member)));
        }
        // Reordering the cast must not change what the sprites show.
        for (Channel channel = 1; channel <= m_world.sprites.last(); ++channel) {
            Sprite::State& state = m_world.sprites[channel].state;
            if (state.member && m_before.member(state.member->id))
                state.slot = m_world.movie.slotOf(state.member->id).value_or(Slot{});
        }
    }

    void takeSpans()
    {
        for (const SpanId id : m_diff.spans)
            m_world.movie = m_world.movie.withoutSpan(id);
        for (const SpanId id : m_diff.spans) {
            if (const movie::Span* span = m_after.span(id))
                adopt(m_world.movie.withSpan(*span));
        }
    }

    void takeScripts(const Scripts& oldScripts)
    {
        if (m_diff.members.empty())
            return;
        m_world.scripts.link(m_world.movie);
        for (const auto& [id, old] : oldScripts) {
            const movie::Member* member = m_world.movie.member(id);
            const lingo::Script* fresh = member ? m_world.scripts.script(*member) : nullptr;
            if (old && fresh && fresh != old) {
                m_world.vm.collect();
                m_world.vm.heap().changeScript(*old, *fresh);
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
            for (movie::Parameter& usual : defaultsFor(m_world, channel, after, *instance.script)) {
                const lingo::Value* slot
                    = lingo::findSlot(m_world.vm, instance, m_world.vm.symbols().intern(usual.key));
                if (slot && (slot->isVoid() || before.parameter(usual.key)))
                    changed.push_back(std::move(usual));
            }
        }
        // The script may only now have a property for a value that was stored all along.
        for (const movie::Parameter& stored : hasNewScript ? after.parameters : std::vector<movie::Parameter>()) {
            const lingo::Value* slot = lingo::findSlot(m_world.vm, instance, m_world.vm.symbols().intern(stored.key));
            if (slot && slot->isVoid() && !stored.value.isVoid())
                changed.push_back(stored);
        }
        setParameters(m_world, instance, changed);
        if (!changed.empty())
            m_notices.add(me, m_world.events.parametersChanged);
    }

    void tuneSprite(Channel channel, const Scripts& oldScripts)
    {
        Sprite& sprite = m_world.sprites[channel];
        const movie::Span* before = m_before.span(sprite.span);
        const movie::Span* after = m_after.span(sprite.span);
        if (!before || !after)
            return;
        if (before != after)
            m_world.sprites.followEdit(channel, *before, *after, m_world.playhead.frame);
        std::vector<lingo::Value> left(before->behaviors.size());
        if (sprite.attached && sprite.attached->size == left.size())
            std::ranges::copy(sprite.attached->values(), left.begin());
        sprite.attached = after->behaviors.empty() ? nullptr : m_world.vm.heap().list();
        for (const movie::Attachment& attachment : after->behaviors) {
            std::size_t match = 0;
            while (match < left.size()
                   && (left[match].isVoid() || before->behaviors[match].script != attachment.script))
                ++match;
            const bool isNew = match == left.size();
            const lingo::Value me = isNew ? makeInstance(m_world, channel, attachment) : std::exchange(left[match], {});
            m_world.vm.heap().append(*sprite.attached, me);
            if (isNew)
                m_notices.add(me, m_world.events.beginSprite);
            else
                tuneInstance(channel, me, before->behaviors[match], attachment, oldScripts.contains(attachment.script));
        }
        for (const lingo::Value detached : left)
            m_notices.add(detached, m_world.events.endSprite);
        if (!std::ranges::equal(before->behaviors, after->behaviors, {}, &movie::Attachment::script,
                                &movie::Attachment::script))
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
        sprite.instances = m_world.vm.heap().list(order);
    }

    World& m_world;
    const movie::Movie m_before;
    const movie::Movie m_after;
    const movie::Diff m_diff;
    Notices m_notices;
};

} // namespace

bool startTuning(World& world)
{
    Tuning& tuning = world.tuning;
    if (!tuning.wanted || !world.playsFirstMovie())
        return false;
    Tuner tuner(world, tuning.reached, *tuning.wanted);
    if (tuner.mustWait())
        return false;
    tuning.reached = *std::exchange(tuning.wanted, std::nullopt);
    world.vm.start<Notices>(tuner.run());
    return true;
}

} // namespace footlight::runtime

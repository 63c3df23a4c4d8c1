#include "views/stage/TryOut.h"

#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/host/KeyNames.h"
#include "views/document/Document.h"

namespace footlight::views {

namespace {

/// A pointer that is only passing starts nothing.
constexpr int ticksBeforeTrying = 6;

/// The movie held on the frame, with only the behaviors that `before` lacks.
Result<movie::Movie> withOnlyNewBehaviors(const movie::Movie& before, const movie::Movie& after, Frame frame)
{
    const Result<movie::AddedMember> hold = movie::addMember(
        after, {.content = movie::Script{}, .script = movie::File::of({}, "on exitFrame me\ngo to the frame\nend")});
    Result<movie::Movie> alone = hold ? Result(hold->movie) : hold.error();
    for (Channel channel = topChannel, last = after.score().lastChannel(); alone && channel <= last; ++channel) {
        const movie::Span* span = after.score().spanAt(channel, frame);
        const movie::Span* old = span ? before.span(span->id) : nullptr;
        if (span && !span->isSprite()) {
            alone = alone->withoutSpan(span->id);
        } else if (old && !old->behaviors.empty()) {
            movie::Span bare = *span;
            bare.behaviors.erase(bare.behaviors.begin(), bare.behaviors.begin() + std::ssize(old->behaviors));
            alone = alone->withSpan(std::move(bare));
        }
    }
    const Result<movie::AttachedBehavior> held = alone ? movie::attachToFrame(*alone, frame, hold->id) : alone.error();
    return held ? Result(held->movie) : held.error();
}

} // namespace

TryOut::TryOut(const Document& document, Drops& drops, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_drops(drops)
{
    m_clock.setInterval(1000 / SilentPlayback::ticksPerSecond);
    connect(&m_clock, &QTimer::timeout, this, &TryOut::tick);
}

void TryOut::follow(const std::optional<DropPlan>& plan, const DropTarget& target)
{
    m_target = target;
    const bool isOnSprite = plan && plan->attaches() && target.span && !plan->spans.empty();
    const auto spans = isOnSprite ? std::optional(plan->spans) : std::nullopt;
    if (std::exchange(m_spans, spans) == spans)
        return;
    m_playing.reset();
    m_ticks = -ticksBeforeTrying;
    if (spans)
        m_clock.start();
    else
        m_clock.stop();
}

const runtime::DisplayList* TryOut::picture() const
{
    const bool isHere = m_playing && !m_playing->hasEnded() && m_playing->playback().frame() == m_document.frame();
    return isHere ? &m_playing->playback().picture() : nullptr;
}

void TryOut::tick()
{
    constexpr int ticksOfOneShowing = 4 * SilentPlayback::ticksPerSecond;
    m_ticks = (m_ticks + 1) % ticksOfOneShowing;
    if (m_ticks == 0) {
        const Result<movie::AttachedBehavior> dropped = m_drops.foresee(m_target);
        const Result<movie::Movie> alone
            = dropped ? withOnlyNewBehaviors(m_document.settledMovie(), dropped->movie, m_document.frame())
                      : dropped.error();
        m_playing = alone ? std::make_unique<SilentPlayback>(*alone, m_drops.media(), m_document.frame()) : nullptr;
    }
    if (!m_playing)
        return;
    act();
    m_playing->tick();
    emit pictureChanged();
}

void TryOut::act()
{
    using Kind = runtime::InputEvent::Kind;
    constexpr int ticksOfOneTurn = 40;
    const bool isFirstTurn = m_ticks < ticksOfOneTurn;
    const int step = m_ticks % ticksOfOneTurn;
    // The first click is up and to the side, where something can be aimed at.
    const int reach = m_document.movie().settings().stageSize.height / 3;
    m_playing->send({Kind::Move, m_target.point + (isFirstTurn && step < 10 ? Point{reach, -reach} : Point{})});
    if (step != 4 && step != 16)
        return;
    m_playing->send({step == 4 ? Kind::Down : Kind::Up});
    for (const char* name : {isFirstTurn ? "right" : "left", "up", "space"})
        m_playing->send({.kind = step == 4 ? Kind::KeyDown : Kind::KeyUp,
                         .key = runtime::keyNamed(name).value_or(runtime::Key()).character});
}

} // namespace footlight::views

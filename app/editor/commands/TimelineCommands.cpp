#include "app/editor/commands/TimelineCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/commands/EditCommands.h"
#include "app/editor/commands/ScoreEditing.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/SpanCommands.h"
#include "model/movie/score/Stacking.h"
#include "views/document/Document.h"
#include "views/drops/Placing.h"
#include "views/form/PropertyTable.h"
#include "views/inspector/TweeningProperties.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>

namespace footlight::app {

namespace {

class TimelineCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::TimelineCommands)

public:
    TimelineCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, EditCommands& edits,
                     QMainWindow& window);

private:
    using Test = std::function<bool()>;
    using SpanTest = std::function<bool(const movie::Span&)>;

    const movie::Movie& movie() const { return m_document.movie(); }
    const std::vector<SpanId>& spans() const { return m_document.selection().spans; }
    Frame frame() const { return m_document.frame(); }
    /// Whether at least so many of the selected spans pass.
    Test selected(SpanTest passes, int least = 1) const;

    void add(const char* name, const QString& text, const QList<QKeySequence>& keys, Test applies,
             const std::function<void()>& run);
    void addInsertCommands();
    void addKeyframeCommands();
    void addFrameCommands();
    void addSpanCommands();
    void addArrangeCommands();
    void addMemberCommands();
    void followSelection();
    void updateActions();

    /// The nearest on that side of the playhead, of the selected sprites or else of all.
    std::optional<Frame> keyframeBeside(int side) const;
    void insertFrames(bool asks);
    void removeFrames(bool asks);
    /// The selected spans, or those that were selected just before the members that are now.
    const std::vector<SpanId>& spansToExchange() const
    {
        return m_document.selection().members.empty() ? spans() : m_earlierSpans;
    }
    void exchangeMembers();
    void spaceToTime();

    ActionRegistry& m_actions;
    views::Document& m_document;
    media::MediaCache& m_media;
    EditCommands& m_edits;
    QMainWindow& m_window;
    movie::MemberSizer m_sizer;
    std::vector<std::pair<QAction*, Test>> m_conditions;
    std::vector<SpanId> m_earlierSpans;
};

void placeSelectedInTime(views::Document& document, media::MediaCache& media)
{
    const movie::Movie& movie = document.movie();
    Point loc = views::stageCenter(movie);
    for (const MemberId id : document.selection().members) {
        if (const movie::Member* member = movie.member(id); member && isVisual(member->type())) {
            const Size size = media.naturalSize(*member);
            loc = loc - Point{size.width / 2, size.height / 2} + member->regPoint(size);
            break;
        }
    }
    applyOutcome(document, TimelineCommands::tr("Cast to Time"),
                 selecting(movie::castToTime(movie, document.selection().members, document.frame(), loc)));
}

TimelineCommands::TimelineCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                                   EditCommands& edits, QMainWindow& window)
    : QObject(&edits)
    , m_actions(actions)
    , m_document(document)
    , m_media(media)
    , m_edits(edits)
    , m_window(window)
    , m_sizer(memberSizer(media))
{
    addInsertCommands();
    addKeyframeCommands();
    addFrameCommands();
    addSpanCommands();
    addArrangeCommands();
    addMemberCommands();
    connect(&m_document, &views::Document::selectionChanged, this, &TimelineCommands::followSelection);
    connect(&m_document, &views::Document::frameChanged, this, &TimelineCommands::updateActions);
    connect(&m_document, &views::Document::changed, this, &TimelineCommands::updateActions);
    connect(&edits, &EditCommands::subjectChanged, this, &TimelineCommands::updateActions);
    updateActions();
}

TimelineCommands::Test TimelineCommands::selected(SpanTest passes, int least) const
{
    return [this, passes = std::move(passes), least] {
        return std::ranges::count_if(spans(), [&](SpanId id) { return passes(*movie().span(id)); }) >= least;
    };
}

void TimelineCommands::add(const char* name, const QString& text, const QList<QKeySequence>& keys, Test applies,
                           const std::function<void()>& run)
{
    m_conditions.emplace_back(m_actions.addOnSelection(this, m_document, name, text, keys, run), std::move(applies));
}

void TimelineCommands::followSelection()
{
    if (m_document.selection().members.empty() || !spans().empty())
        m_earlierSpans = spans();
    updateActions();
}

void TimelineCommands::updateActions()
{
    // In a script, keys such as Ctrl+[ must not change a score that may be out of sight.
    const bool isWriting = m_edits.isWritingText();
    for (const auto& [action, applies] : m_conditions)
        action->setEnabled(!isWriting && applies());
}

void TimelineCommands::addInsertCommands()
{
    const auto isAtPlayhead = [this](const movie::Span& span) { return span.isSprite() && span.covers(frame()); };
    add("insert-keyframe", tr("Insert Ke&yframe"), {Qt::CTRL | Qt::ALT | Qt::Key_K}, selected(isAtPlayhead),
        [this, isAtPlayhead] {
            views::Selection keyed{.spans = spans(), .isFrameOnly = true};
            std::erase_if(keyed.spans, [&](SpanId id) { return !isAtPlayhead(*movie().span(id)); });
            m_document.apply(tr("Insert Keyframe"), movie::keySprites(movie(), spans(), frame(), m_sizer), keyed);
        });
    add("remove-keyframe", tr("&Remove Keyframe"), {},
        selected([this](const movie::Span& span) { return movie::hasSpareKeyframe(span, frame()); }),
        [this] { m_document.apply(tr("Remove Keyframe"), movie::unkeySprites(movie(), spans(), frame())); });
}

std::optional<Frame> TimelineCommands::keyframeBeside(int side) const
{
    std::optional<Frame> nearest;
    const auto lookIn = [&](const movie::Span& span) {
        for (const movie::Keyframe& keyframe : span.keyframes) {
            const Frame at = span.start + keyframe.offset;
            if (at <= span.end && at * side > frame() * side && (!nearest || at * side < *nearest * side))
                nearest = at;
        }
    };
    for (const SpanId id : spans())
        lookIn(*movie().span(id));
    if (spans().empty()) {
        for (const movie::Span* span : movie().score().spans())
            lookIn(*span);
    }
    return nearest;
}

void TimelineCommands::addKeyframeCommands()
{
    const auto addJump = [this](const char* name, const QString& text, Qt::Key key, int side) {
        // Looking through a whole score at each step of the playhead would be too slow.
        add(
            name, text, {Qt::CTRL | Qt::ALT | key}, [this, side] { return spans().empty() || keyframeBeside(side); },
            [this, side] { m_document.setFrame(keyframeBeside(side).value_or(frame())); });
    };
    addJump("previous-keyframe", tr("Prev&ious Keyframe"), Qt::Key_Comma, -1);
    addJump("next-keyframe", tr("&Next Keyframe"), Qt::Key_Period, 1);

    QMenu* menu = m_actions.adopt("easingMenu", new QMenu(tr("Ea&sing"), &m_window));
    const auto isTweened = [](const movie::Span& span) { return span.keyframes.size() > 1; };
    auto* kinds = new QActionGroup(this);
    const PropertySpec spec = views::easingAt(1).spec;
    for (const auto& [kind, title] : spec.choices) {
        const QByteArray name = "easing-" + QByteArray::number(menu->actions().size());
        add(name.data(), QString::fromStdString(title), {}, selected(isTweened), [this, isTweened, value = kind] {
            std::vector<SpanId> tweened = spans();
            std::erase_if(tweened, [&](SpanId id) { return !isTweened(*movie().span(id)); });
            m_document.apply(tr("Change Easing"), views::writeRow(views::easingAt(frame()), movie(), tweened,
                                                                  views::Values(tweened.size(), value)));
        });
        QAction* action = m_actions.action(name);
        action->setCheckable(true);
        menu->addAction(kinds->addAction(action));
        connect(menu, &QMenu::aboutToShow, this, [this, action, value = kind] {
            const auto field = views::readRow(views::easingAt(frame()), movie(), spans());
            action->setChecked(field && field->values == views::Values(spans().size(), value));
        });
    }
    m_conditions.emplace_back(menu->menuAction(), selected(isTweened));
}

void TimelineCommands::addFrameCommands()
{
    const Test isInMovie = [this] {
        const auto frames = m_document.selection().frames;
        return (frames ? frames->first : frame()) <= movie().score().lastFrame();
    };
    add("insert-frame", tr("Insert &Frame"), {Qt::CTRL | Qt::Key_BracketRight}, isInMovie,
        [this] { insertFrames(false); });
    add("insert-frames", tr("&Insert Frames…"), {}, isInMovie, [this] { insertFrames(true); });
    add("remove-frame", tr("Remo&ve Frame"), {Qt::CTRL | Qt::Key_BracketLeft}, isInMovie,
        [this] { removeFrames(false); });
    add("remove-frames", tr("&Remove Frames…"), {}, isInMovie, [this] { removeFrames(true); });
}

void TimelineCommands::addSpanCommands()
{
    const auto runsAcross = [this](const movie::Span& span) { return span.start < frame() && frame() <= span.end; };
    const auto endsElsewhere = [this](const movie::Span& span) { return span.end != frame() && span.start != frame(); };
    add("split-span", tr("&Split at Playhead"), {Qt::CTRL | Qt::SHIFT | Qt::Key_J}, selected(runsAcross), [this] {
        applyOutcome(m_document, tr("Split"), selecting(movie::splitSpans(movie(), spans(), frame(), m_sizer)));
    });
    add(
        "join-spans", tr("&Join"), {Qt::CTRL | Qt::Key_J}, [this] { return spans().size() > 1; },
        [this] { m_document.apply(tr("Join"), movie::joinSpans(movie(), spans(), m_sizer)); });
    add("extend-span", tr("&Extend to Playhead"), {Qt::CTRL | Qt::Key_B}, selected(endsElsewhere),
        [this] { m_document.apply(tr("Extend"), movie::extendSpans(movie(), spans(), frame())); });
    add("reverse-sequence", tr("Reverse Se&quence"), {}, selected(&movie::Span::isSprite),
        [this] { m_document.apply(tr("Reverse Sequence"), movie::reverseSprites(movie(), spans(), m_sizer)); });
}

void TimelineCommands::addArrangeCommands()
{
    const auto offer = [&](movie::Restack how, const char* name, const QString& text, QKeyCombination key) {
        add(name, text, {key}, selected(&movie::Span::isSprite),
            [this, how] { m_document.apply(tr("Arrange"), movie::restackSprites(movie(), spans(), how)); });
    };
    offer(movie::Restack::ToFront, "bring-to-front", tr("Bring to &Front"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
    offer(movie::Restack::Forward, "move-forward", tr("Move F&orward"), Qt::CTRL | Qt::Key_Up);
    offer(movie::Restack::Backward, "move-backward", tr("Move Back&ward"), Qt::CTRL | Qt::Key_Down);
    offer(movie::Restack::ToBack, "send-to-back", tr("Send to &Back"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down);
}

void TimelineCommands::addMemberCommands()
{
    const auto canExchange = [this] {
        return m_document.selection().members.size() <= 1 && std::ranges::any_of(spansToExchange(), [this](SpanId id) {
                   return movie().span(id) && !movie::memberTypesFor(movie().span(id)->channel).empty();
               });
    };
    const auto hasPictures = [this] {
        return std::ranges::any_of(m_document.selection().members,
                                   [this](MemberId id) { return isVisual(movie().member(id)->type()); });
    };
    add("exchange-members", tr("E&xchange Cast Members…"), {Qt::CTRL | Qt::Key_E}, canExchange,
        [this] { exchangeMembers(); });
    add("cast-to-time", tr("&Cast to Time"), {}, hasPictures, [this] { placeSelectedInTime(m_document, m_media); });
    add("space-to-time", tr("S&pace to Time…"), {}, selected(&movie::Span::isSprite, 2), [this] { spaceToTime(); });
}

void TimelineCommands::insertFrames(bool asks)
{
    const auto frames = selectedFrames(m_document.selection());
    const Frame at = frames ? frames->last : frame();
    const auto edit = [at, keys = timeKeysOf(m_document, movie(), m_media),
                       kept = m_document.selection()](const movie::Movie& before, const views::Values& values) {
        return selecting(movie::insertFrames(before, at, views::fromLiteral<int>(values[0]), keys), kept);
    };
    if (!asks) {
        applyOutcome(m_document, tr("Insert Frame"), edit(movie(), {{1}}));
        return;
    }
    inquire(m_document, m_media, &m_window,
            {"insertFramesDialog",
             tr("Insert Frames"),
             tr("Insert frames after frame %1").arg(at),
             tr("Spans in that frame grow longer, and everything later moves along."),
             {views::makeSpec("count", tr("Frames"), PropertyKind::Integer, {}, {frames ? frames->length() : 1})},
             edit});
}

void TimelineCommands::removeFrames(bool asks)
{
    const movie::Period frames = selectedFrames(m_document.selection()).value_or(movie::Period{frame(), frame()});
    const auto edit = [this, frames, keys = timeKeysOf(m_document, movie(), m_media),
                       kept = m_document.selection().frames ? views::Selection() : m_document.selection()](
                          const movie::Movie& before, const views::Values& values) {
        const movie::Period period{frames.first, frames.first + views::fromLiteral<int>(values[0]) - 1};
        return selecting(movie::removeFrames(before, period, keys, m_sizer), kept);
    };
    if (!asks) {
        applyOutcome(m_document, frames.length() > 1 ? tr("Remove Frames") : tr("Remove Frame"),
                     edit(movie(), {{frames.length()}}));
        return;
    }
    inquire(m_document, m_media, &m_window,
            {"removeFramesDialog",
             tr("Remove Frames"),
             tr("Remove frames from frame %1 on").arg(frames.first),
             tr("What is in them goes too, and everything later moves back."),
             {views::makeSpec("count", tr("Frames"), PropertyKind::Integer, {}, {frames.length()})},
             edit});
}

void TimelineCommands::exchangeMembers()
{
    std::vector<movie::Span> targets = movie::spansWithIds(movie(), spansToExchange());
    const movie::Span& front = *std::ranges::max_element(
        targets, {}, [](const movie::Span& span) { return movie::memberTypesFor(span.channel).size(); });
    PropertySpec spec = views::makeSpec("member", tr("Member"), PropertyKind::Member, {},
                                        {front.memberAt(std::min(frame(), front.end))});
    spec.memberTypes = movie::memberTypesFor(front.channel);
    std::vector<SpanId> ids;
    for (const movie::Span& span : targets) {
        if (movie::memberTypesFor(span.channel) == spec.memberTypes)
            ids.push_back(span.id);
    }
    const auto exchange = [ids, at = frame()](const movie::Movie& before, MemberId member) {
        return selecting(movie::exchangeMember(before, ids, at, member), {.spans = ids});
    };
    if (const std::vector<MemberId>& members = m_document.selection().members; !members.empty()) {
        applyOutcome(m_document, tr("Exchange Cast Members"), exchange(movie(), members.front()));
        return;
    }
    if (ids.size() > 1 || !movie().member(*spec.defaultValue.as<MemberId>()))
        spec.defaultValue = {MemberId()};
    inquire(m_document, m_media, &m_window,
            {"exchangeDialog",
             tr("Exchange Cast Members"),
             tr("Show another member"),
             tr("Motion and behaviors stay as they are."),
             {spec},
             [ids, exchange](const movie::Movie& before, const views::Values& values) -> Result<Outcome> {
                 if (const auto member = views::fromLiteral<MemberId>(values[0]))
                     return exchange(before, member);
                 const Result<void> unlocked = movie::checkSpansUnlocked(before, ids);
                 return unlocked ? selecting(before, {.spans = ids}) : unlocked.error();
             }});
}

void TimelineCommands::spaceToTime()
{
    const auto edit = [this, ids = spans(), at = frame()](const movie::Movie& before, const views::Values& values) {
        return selecting(movie::spaceToTime(before, ids, at, views::fromLiteral<int>(values[0]), m_sizer),
                         {.spans = ids});
    };
    const int usual = edit(movie(), {{10}}) ? 10 : 1;
    inquire(m_document, m_media, &m_window,
            {"spaceToTimeDialog",
             tr("Space to Time"),
             tr("Turn the selected sprites into keyframes"),
             tr("They become one sprite, which visits them in order from back to front."),
             {views::makeSpec("separation", tr("Frames apart"), PropertyKind::Integer, {}, {usual})},
             edit});
}

} // namespace

void addTimelineCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                         EditCommands& edits, QMainWindow& window)
{
    new TimelineCommands(actions, document, media, edits, window);
}

} // namespace footlight::app

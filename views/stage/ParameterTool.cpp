#include "views/stage/ParameterTool.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/playback/Playback.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Motion.h"
#include "views/document/Document.h"
#include "views/form/StageLink.h"
#include "views/preview/PreviewPlayer.h"
#include "views/stage/StageScene.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight::views {

ParameterTool::ParameterTool(const StageScene& scene, StageLink& link, player::PreviewPlayer& player, QWidget& viewport)
    : QObject(&viewport)
    , m_scene(scene)
    , m_link(link)
    , m_player(player)
    , m_viewport(viewport)
{
    const Document* document = &scene.document();
    connect(document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (diff.settings || !diff.members.empty())
            m_finder.forget();
        refresh();
    });
    connect(document, &Document::selectionChanged, this, [this] {
        m_finder.forget();
        refresh();
    });
    connect(document, &Document::frameChanged, this, &ParameterTool::refresh);
    connect(document, &Document::gestureCancelled, this, [this] {
        m_drag.reset();
        refresh();
    });
    connect(&link, &StageLink::changed, this, [this] {
        m_drag.reset();
        m_press.reset();
        refresh();
    });
    connect(&player, &player::Player::stateChanged, this, &ParameterTool::cancel);
}

bool ParameterTool::takeMouse(const QMouseEvent& event)
{
    m_pointer = event.position();
    if (event.type() == QEvent::MouseMove) {
        move(event.modifiers());
        return false;
    }
    if (event.button() != Qt::LeftButton)
        return isBusy();
    m_viewport.update();
    return event.type() == QEvent::MouseButtonRelease ? release() : press(event.type() == QEvent::MouseButtonDblClick);
}

bool ParameterTool::isBusy() const
{
    return m_drag || isPicking() || (isLent() && !isPlaying());
}

bool ParameterTool::isPicking() const
{
    return m_link.pick() != nullptr;
}

void ParameterTool::cancel()
{
    const std::shared_ptr<ParameterDrag> drag = std::exchange(m_drag, nullptr);
    if (drag && m_hasMoved && isLent())
        drag->takeBack();
    else if (drag && m_hasMoved)
        m_scene.document().cancelGesture();
    m_viewport.update();
}

std::optional<Qt::CursorShape> ParameterTool::cursorAt(QPointF position) const
{
    if (isPicking())
        return m_link.pick()->place->kind == Place::Kind::Sprite ? Qt::PointingHandCursor : Qt::CrossCursor;
    if (m_drag)
        return Qt::CrossCursor;
    const std::optional<Grip> grip = gripAt(marks(), position);
    if (!grip)
        return isBusy() ? std::optional(Qt::ArrowCursor) : std::nullopt;
    if (grip->part.corner)
        return grip->part.addsCorner ? Qt::DragCopyCursor : Qt::CrossCursor;
    if (const int slope = grip->part.side.x() * grip->part.side.y(); slope != 0)
        return slope > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    if (grip->part.side.isNull())
        return Qt::SizeAllCursor;
    return grip->part.side.x() != 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

void ParameterTool::paint(QPainter& painter) const
{
    const ParameterDrag* drag = m_hasMoved ? m_drag.get() : nullptr;
    const std::vector<ParameterMark> shown = marks();
    const auto isHidden = [&](const ParameterMark& mark) { return drag && drag->paintsItsMark() && drag->holds(mark); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        if (!isHidden(shown[index]))
            shown[index].paint(painter, drag ? drag->holds(shown[index]) : m_hovered == index);
    }
    for (const ParameterMark& mark : shown) {
        if (!isHidden(mark))
            mark.paintLabel(painter);
    }
    QString hint;
    if (drag) {
        drag->paint(painter);
        hint = drag->hint();
    } else if (isPicking() && m_viewport.underMouse()) {
        picker().paint(painter);
        hint = picker().hint();
    } else if (m_hovered && !shown.empty() && m_viewport.underMouse()) {
        hint = m_advice;
    }
    painter.restore();
    if (!hint.isEmpty()) {
        paintHint(painter, hint, hintColor, m_pointer.toPoint(), m_viewport.rect());
    } else if (isPicking()) {
        paintHint(painter, tr("Point out “%1” here. Esc cancels.").arg(m_link.pick()->place->label), hintColor,
                  {m_viewport.width() / 2 - 120, 0}, m_viewport.rect());
    }
}

bool ParameterTool::isPlaying() const
{
    return m_player.state() != player::Player::State::Stopped;
}

bool ParameterTool::isLent() const
{
    return !m_link.dialogAttachments().empty();
}

std::vector<movie::AttachmentRef> ParameterTool::shownAttachments() const
{
    if (isLent())
        return m_link.dialogAttachments();
    const Document& document = m_scene.document();
    std::vector<movie::AttachmentRef> refs;
    for (const SpanId id : document.selection().spans) {
        const movie::Span& span = *document.movie().span(id);
        for (int index = 0; span.covers(document.frame()) && index < std::ssize(span.behaviors); ++index)
            refs.push_back({id, index});
    }
    return refs;
}

const std::vector<ParameterHandle>& ParameterTool::handles() const
{
    const Document& document = m_scene.document();
    if (!m_handles)
        m_handles = m_finder.find(m_scene.document().behaviors(), document.movie(), m_scene.media(), shownAttachments(),
                                  document.frame());
    return *m_handles;
}

std::vector<ParameterMark> ParameterTool::marks() const
{
    const bool suitsTool = m_scene.tool() == Tool::Select && !m_scene.isTyping();
    if (isPlaying() || !(isLent() || (suitsTool && m_scene.options().showsParameters)))
        return {};
    return layOutMarks(m_scene, handles(), m_viewport.fontMetrics(), m_viewport.rect().adjusted(18, 18, -2, -2));
}

std::optional<ParameterTool::Grip> ParameterTool::gripAt(const std::vector<ParameterMark>& marks, QPointF position)
{
    std::optional<Grip> found;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        // A point wins over a box's edge, which can be gripped anywhere along its length.
        const bool yields = found && marks[index].handle.place.kind == Place::Kind::Rect;
        if (const std::optional<MarkGrip> part = marks[index].gripAt(position); part && !yields)
            found = Grip{index, *part};
    }
    return found;
}

QTransform ParameterTool::pickedToStage() const
{
    const std::vector<movie::AttachmentRef> owners = shownAttachments();
    const runtime::DisplayList& shown = isPlaying() ? m_player.picture() : m_scene.picture();
    const auto owner = owners.empty()
                           ? shown.items.end()
                           : std::ranges::find(shown.items, owners.front().span, &runtime::DisplayItem::span);
    if (owner != shown.items.end() && m_link.pick()->place->isRelative())
        return media::toQt(owner->transform);
    runtime::Playback* playback = m_player.currentPlayback();
    if (!playback)
        return {};
    const runtime::Sprites& sprites = runtime::spritesOf(playback->vm());
    return media::toQt(sprites.viewpoint().toStage(
        owner == shown.items.end() ? PointF{1, 1} : sprites.at(owner->channel).state.staging.scrollRate));
}

PlacePicker ParameterTool::picker() const
{
    return {
        m_scene,        isPlaying() ? m_player.picture() : m_scene.picture(), *m_link.pick()->place, m_pointer, m_press,
        pickedToStage()};
}

bool ParameterTool::press(bool isSecond)
{
    cancel();
    m_scene.document().finishTyping();
    m_press = m_pointer;
    m_hasMoved = false;
    const bool removes = !std::exchange(m_hasJustAdded, false) && isSecond;
    if (isPicking() || m_scene.isHeld(Qt::Key_Space))
        return isBusy();
    const std::vector<ParameterMark> shown = marks();
    if (const std::optional<Grip> grip = gripAt(shown, m_pointer))
        m_drag = std::make_shared<ParameterDrag>(m_scene, shown[grip->mark], grip->part, m_pointer);
    if (!removes || !m_drag || !m_drag->grip().corner || m_drag->grip().addsCorner)
        return isBusy();
    const std::shared_ptr<ParameterDrag> drag = std::exchange(m_drag, nullptr);
    change(*drag, drag->withCornerRemoved());
    return true;
}

void ParameterTool::change(const ParameterDrag& drag, const Result<movie::Movie>& edited)
{
    if (isLent())
        m_scene.document().preview(edited);
    else
        m_scene.document().apply(drag.title(), edited);
}

void ParameterTool::move(Qt::KeyboardModifiers modifiers)
{
    const std::shared_ptr<ParameterDrag> drag = m_drag;
    if (drag && !m_hasMoved && isDrag(*m_press, m_pointer)) {
        if (!isLent())
            m_scene.document().beginGesture();
        m_hasMoved = true;
    }
    if (drag && m_hasMoved)
        drag->drag(m_pointer, modifiers);
    const std::optional<Grip> grip = drag || isPicking() ? std::nullopt : gripAt(marks(), m_pointer);
    const std::optional<std::size_t> hovered = grip ? std::optional(grip->mark) : std::nullopt;
    QString advice;
    if (grip && grip->part.corner)
        advice = grip->part.addsCorner ? tr("Click or drag to add a corner")
                                       : tr("Drag to move it. Double-click to remove it.");
    const bool hasOtherAdvice = std::exchange(m_advice, advice) != advice;
    if (std::exchange(m_hovered, hovered) != hovered || hasOtherAdvice || drag || isPicking())
        m_viewport.update();
}

bool ParameterTool::release()
{
    const bool wasBusy = isBusy();
    const std::optional<Literal> picked = isPicking() && m_press ? picker().value() : std::nullopt;
    m_press.reset();
    const std::shared_ptr<ParameterDrag> drag = std::exchange(m_drag, nullptr);
    m_hasJustAdded = drag && !m_hasMoved && drag->grip().addsCorner;
    if (m_hasJustAdded)
        change(*drag, drag->withCornerAdded());
    else if (drag && m_hasMoved && !isLent())
        m_scene.document().commitGesture(drag->title());
    if (picked)
        m_link.finishPick(*picked);
    return wasBusy;
}

void ParameterTool::refresh()
{
    m_handles.reset();
    m_hovered.reset();
    m_viewport.update();
}

} // namespace footlight::views

#pragma once

#include "views/stage/ParameterDrag.h"
#include "views/stage/PlacePicker.h"

#include <QObject>

class QMouseEvent;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {

class StageLink;

/// Shows the places that the selected sprites' behaviors name, lets them be dragged, and answers forms' picks. It sees
/// the mouse before the stage's other tools, and while a dialog lends its gesture it leaves them none.
class ParameterTool : public QObject {
    Q_OBJECT

public:
    ParameterTool(const StageScene& scene, StageLink& link, player::PreviewPlayer& player, QWidget& viewport);

    /// True if the event is used up. Moves never are, so that the view can keep its cursor right.
    bool takeMouse(const QMouseEvent& event);
    /// Whether the mouse and keys are wanted for nothing else.
    bool isBusy() const;
    bool isPicking() const;
    /// Gives up the drag, if there is one.
    void cancel();
    std::optional<Qt::CursorShape> cursorAt(QPointF position) const;
    void paint(QPainter& painter) const;

private:
    struct Grip {
        std::size_t mark = 0;
        MarkGrip part;
    };

    bool isPlaying() const;
    bool isLent() const;
    std::vector<movie::AttachmentRef> shownAttachments() const;
    const std::vector<ParameterHandle>& handles() const;
    std::vector<ParameterMark> marks() const;
    static std::optional<Grip> gripAt(const std::vector<ParameterMark>& marks, QPointF position);
    /// From the space of the place that is being picked to the stage, as that is shown now.
    QTransform pickedToStage() const;
    PlacePicker picker() const;
    bool press(bool isSecond);
    /// Makes the edit of a click on a path.
    void change(const ParameterDrag& drag, const Result<movie::Movie>& edited);
    void move(Qt::KeyboardModifiers modifiers);
    bool release();
    void refresh();

    const StageScene& m_scene;
    StageLink& m_link;
    player::PreviewPlayer& m_player;
    QWidget& m_viewport;
    mutable HandleFinder m_finder;
    mutable std::optional<std::vector<ParameterHandle>> m_handles;
    std::shared_ptr<ParameterDrag> m_drag; ///< Shared with the call in progress, during which it may be cancelled.
    bool m_hasMoved = false;
    bool m_hasJustAdded = false; ///< A double click on a plus must not take away the corner that its first click made.
    QPointF m_pointer;
    std::optional<QPointF> m_press;
    std::optional<std::size_t> m_hovered;
    QString m_advice; ///< For the part of a path that is under the pointer.
};

} // namespace footlight::views

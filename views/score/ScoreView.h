#pragma once

#include "views/canvas/Canvas.h"
#include "views/score/ScoreGeometry.h"

namespace footlight::views {

class ScoreControls;
struct ScoreLook;
class ScoreTyping;

/// The score: frames across, channels down, markers, and the playhead.
class ScoreView : public Canvas {
    Q_OBJECT

public:
    ScoreView(Document& document, Drops& drops, QWidget* parent = nullptr);
    ~ScoreView() override;

    const ScoreGeometry& grid() const { return m_grid; }
    ScoreControls& controls() const { return *m_controls; }
    QSize sizeHint() const override;

    /// In pixels. The playhead stays where it is if it is in view.
    void setFrameWidth(double width);
    void zoomIn();
    void zoomOut();
    void zoomToFit();

    /// Opens a box to rename the frame's marker, or to add one, offering `suggestion`.
    void nameMarker(Frame frame, const QString& suggestion = {});
    void removeMarker(Frame frame);
    /// That of the first selected span, or else the one last pressed in.
    Channel currentChannel() const;
    void nameChannel(Channel channel);
    void toggle(Channel channel, ChannelSwitch which);

signals:
    /// A cell of the tempo or transition channel, empty or not, was double-clicked.
    void effectRequested(footlight::Channel channel, footlight::Frame frame);
    /// The playhead, or the current channel, is already the one under the pointer.
    void markerMenuRequested(QPoint globalPosition);
    void rulerMenuRequested(QPoint globalPosition);
    void channelMenuRequested(QPoint globalPosition);

protected:
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press) override;
    DropTarget targetAt(QPoint position) const override;
    QCursor cursorAt(QPoint position) const override;
    void paintContents(QPainter& painter) override;
    void nudge(QPoint direction, Qt::KeyboardModifiers modifiers) override;
    void zoomBy(double factor, QPointF anchor) override;
    QPoint autoScrollAt(QPoint position) const override;
    QRegion areaChangedBy(const movie::Diff& diff) override;

    bool viewportEvent(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    const movie::Marker* markerAt(QPoint position) const;
    void pickMarker(Frame frame);
    bool isOnFolderArrow(QPoint position) const;
    void pressHeader(QPoint position, Qt::KeyboardModifiers modifiers);
    void addFrameScript(Frame frame);
    std::vector<Channel> usedSoundRows() const;
    std::vector<Channel> shownEffects() const;
    void layOut();
    /// They always take in the present scroll position and `reach`.
    void updateScrollRanges(QPoint reach = {});
    void reveal(movie::Cell cell);
    void followSelection();

    ScoreGeometry m_grid;
    double m_frameWidth = m_grid.frameWidth; ///< Unrounded, so that small turns of the wheel add up.
    std::unique_ptr<ScoreLook> m_look;
    ScoreControls* m_controls = nullptr;
    ScoreTyping* m_typing;
    Channel m_pressedChannel = 1;
    movie::Movie m_beforeChange; ///< Before the latest step of the history.
    movie::Score m_shown;
};

} // namespace footlight::views

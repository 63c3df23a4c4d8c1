#pragma once

#include "model/movie/Member.h"
#include "views/common/DragData.h"

#include <QListView>
#include <QTimer>

#include <functional>

class QStandardItemModel;

namespace footlight::media {
class MediaCache;
}
namespace footlight::player {
class SoundAudition;
}

namespace footlight::views {

/// A member as the cast or the library lists it.
struct MemberTile {
    std::shared_ptr<const movie::Member> member; ///< Null for an empty slot.
    QString libraryPath; ///< Empty for a member of the movie.
    QString caption; ///< Its number, or a line about it.
    QString toolTip; ///< Plain text.
    QString badge; ///< The name of an icon for what is wrong with it.
    QStringList marks; ///< The names of icons for what its thumbnail does not show.

    bool operator==(const MemberTile&) const = default;
};

/// Thumbnails that can be selected and dragged away. A sound plays at a click on its play button, or at Space. Film
/// loops and transitions move under the pointer.
class MemberGrid : public QListView {
    Q_OBJECT

public:
    enum class Look { Tiles, Rows };
    enum Role { CaptionRole = Qt::UserRole, BadgeRole, MarksRole };

    MemberGrid(Look look, media::MediaCache& media, QWidget* parent);

    /// Selection and scrolling stay as they are while the members are the same ones.
    /// `movie` is theirs, if they have one.
    void setTiles(std::vector<MemberTile> tiles, const movie::Movie& movie = {});
    const std::vector<MemberTile>& tiles() const { return m_tiles; }
    /// What to say while there are no tiles.
    void setEmptyText(const QString& text);
    /// Outlines the slot that a drop would go to. Zero is none.
    void markDropSlot(int number);

    /// In the order shown.
    std::vector<MemberTile> selectedTiles() const;
    DragData selectedData() const;
    void selectMembers(const std::vector<MemberId>& members);
    /// Plays a sound, or stops it if it is playing.
    void audition(int row);
    bool isRenaming() const { return state() == EditingState; }
    /// Enters a name that is being typed.
    void finishRenaming();

signals:
    /// The designer changed the selection. A press that turns into a drag does not count, so that a behavior can be
    /// dragged to sprites without deselecting them.
    void picked();
    void dragEnded();
    void renamed(footlight::MemberId member, const QString& name);
    /// A double click, or Enter.
    void opened(int row);

protected:
    void startDrag(Qt::DropActions actions) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    void commitData(QWidget* editor) override;
    bool viewportEvent(QEvent* event) override;

private:
    void showTile(int row);
    void showBadges();
    void animate(int row);
    void showPicture(int row, int elapsed);
    bool isSound(int row) const;
    bool isOnPlayButton(QPoint position) const;

    Look m_look;
    media::MediaCache& m_media;
    QStandardItemModel* m_model;
    player::SoundAudition* m_audition;
    std::vector<MemberTile> m_tiles;
    std::shared_ptr<const movie::Member> m_playing;
    QString m_emptyText;
    bool m_isPicking = false;
    movie::Movie m_movie;
    int m_dropSlot = 0;
    QTimer m_animation;
    int m_animatedRow = -1;
    int m_elapsed = 0;
};

/// Runs a drag of members or library items, with the picture beside the pointer.
void dragAway(QWidget* source, const DragData& data, const QIcon& picture);
/// Selects exactly the wanted rows, and makes one of them current.
void selectRows(QAbstractItemView& view, const std::function<bool(int row)>& isWanted);

} // namespace footlight::views

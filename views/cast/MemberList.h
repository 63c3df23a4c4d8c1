#pragma once

#include "model/movie/cast/MemberUses.h"
#include "views/cast/MemberGrid.h"

#include <QTreeWidget>

#include <vector>

namespace footlight::views {

/// The cast as a table that a click on a heading sorts. That changes only the view, never the members' numbers.
class MemberList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Number, Name, Type, Script, Bytes, Uses, Comments };

    MemberList(media::MediaCache& media, QWidget* parent);

    /// Empty slots are left out.
    void setTiles(const movie::Movie& movie, const std::vector<MemberTile>& tiles, const movie::MemberUses& uses);
    /// None where there is no row.
    MemberId memberAt(const QModelIndex& index) const;
    /// In the order shown.
    std::vector<MemberId> selectedMembers() const;
    void selectMembers(const std::vector<MemberId>& members);
    /// Outlines the row that a drop would go to. Zero is none.
    void markDropSlot(int number);
    void renameCurrent();
    bool isRenaming() const { return state() == EditingState; }
    void finishRenaming();

signals:
    /// These mean what MemberGrid's do.
    void picked();
    void dragEnded();
    void renamed(footlight::MemberId member, const QString& name);
    void opened(footlight::MemberId member);

protected:
    void startDrag(Qt::DropActions actions) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void commitData(QWidget* editor) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    media::MediaCache& m_media;
    QPersistentModelIndex m_renamed;
    bool m_isPicking = false;
    int m_dropSlot = 0;
};

/// The size of the member's file, script and text.
qint64 memberBytes(const movie::Member& member);

} // namespace footlight::views

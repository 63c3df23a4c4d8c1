#pragma once

#include "views/cast/CastEditor.h"

#include <QWidget>

#include <optional>
#include <vector>

class QAbstractItemView;
class QActionGroup;
class QLayout;
class QLineEdit;
class QMenu;
class QTabBar;
class QToolButton;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;
class LinkedFiles;
class MemberGrid;
class MemberList;
class Notice;
struct CastFilter;

/// The Cast window: one cast's members as thumbnails or as a list. It takes drops itself, and while it has the focus it
/// answers Delete and F2 itself. Actions that are added to it appear in its context menu while they are enabled.
class CastView : public QWidget {
    Q_OBJECT

public:
    CastView(Document& document, media::MediaCache& media, QWidget* parent = nullptr);

    CastEditor& editor() { return *m_editor; }
    LinkedFiles& links() { return *m_links; }
    int shownCast() const;
    void showCast(int cast);
    bool showsList() const;
    void setShowsList(bool isList);
    /// The choice of what kind of member to show.
    QMenu* kindMenu() const { return m_kindMenu; }

    std::vector<MemberId> selectedMembers() const;
    void clearFilter();
    void renameSelected();
    void selectAll();
    /// Shows only the members that nothing uses, and selects them.
    void findUnused();

signals:
    /// The designer wants to choose files. Pass them to the editor.
    void importRequested();
    /// A picture or a transition was double-clicked.
    void editRequested(footlight::MemberId member);
    /// A summary of the files that could not be imported, in plain text.
    void importFailed(const QString& problems);
    void scriptRequested(footlight::MemberId member);
    /// In place of a drag: put these on the stage, or attach this behavior to the selected sprites or else the frame.
    void useRequested(const footlight::views::DragData& data);
    void relinkRequested(footlight::MemberId member);
    void allowLinksRequested();
    void renameCastRequested();
    /// Another cast is shown, or the grid and the list have changed places.
    void shownChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where a drop would go. With no number, it is the cast's first empty slots.
    struct Landing {
        int cast = 1;
        std::optional<int> number;
    };

    QLayout* makeToolBar();
    void makeNotices();
    void connectViews();
    QAbstractItemView* shownView() const;
    CastFilter filter() const;
    void showMembers();
    void showLinkNotice();
    void showSelection();
    void showContextMenu(QPoint position);
    void open(MemberId id);
    Landing landingAt(QPoint position) const;

    Document& m_document;
    CastEditor* m_editor;
    LinkedFiles* m_links;
    QLineEdit* m_filter;
    QTabBar* m_tabs;
    MemberGrid* m_grid;
    MemberList* m_list;
    QMenu* m_newScriptMenu;
    QMenu* m_kindMenu;
    QActionGroup* m_kinds;
    QToolButton* m_lookButton = nullptr;
    Notice* m_kindNotice;
    Notice* m_linkNotice;
    Notice* m_numberNotice;
    QWidget* m_relinkButton = nullptr;
    QWidget* m_allowButton = nullptr;
};

} // namespace footlight::views

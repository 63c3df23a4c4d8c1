#pragma once

#include "model/movie/Member.h"
#include "views/DragData.h"

#include <QWidget>

class QLayout;
class QLineEdit;
class QMenu;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;
class MemberGrid;

/// The Cast window: the movie's members as thumbnails. It takes drops of files and library items itself, and while it
/// has the focus it answers Delete and F2 itself.
class CastView : public QWidget {
    Q_OBJECT

public:
    CastView(Document& document, media::MediaCache& media, QWidget* parent = nullptr);

    /// Brings files or library items into the cast and selects them, as one undo step.
    void import(const DragData& data);
    /// Adds a script, selects it and asks for it to be edited.
    void addScript(movie::ScriptType type);
    /// Deletes the selected members, after a warning if the score uses any.
    void deleteSelected();
    void renameSelected();
    void selectAll();

signals:
    /// The designer wants to choose files. Pass them to `import`.
    void importRequested();
    /// A picture or a transition was double-clicked.
    void editRequested(footlight::MemberId member);
    /// A summary of the files that could not be imported, in plain text.
    void importFailed(const QString& problems);
    void scriptRequested(footlight::MemberId member);
    /// In place of a drag: put these on the stage, or attach this behavior to the selected sprites or else the frame.
    void useRequested(const footlight::views::DragData& data);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeToolBar();
    void connectGrid();
    void showMembers();
    void showSelection();
    void showContextMenu(QPoint position);
    void open(int row);
    void deleteMembers(const std::vector<MemberId>& members);

    Document& m_document;
    MemberGrid* m_grid;
    QLineEdit* m_filter;
    QMenu* m_newScriptMenu;
};

} // namespace footlight::views

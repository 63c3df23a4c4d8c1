#pragma once

#include "model/movie/Member.h"
#include "views/DragData.h"

#include <QWidget>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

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
    /// A summary of the files that could not be imported, in plain text.
    void importFailed(const QString& problems);
    void scriptRequested(footlight::MemberId member);
    /// In place of a drag: put these on the stage, or attach this behavior to the selected sprites or else the frame.
    void useRequested(const footlight::views::DragData& data);
};

} // namespace footlight::views

#pragma once

#include "model/movie/BehaviorEdits.h"
#include "views/DragData.h"

#include <QWidget>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// Edits the properties and behaviors of what is selected, or with nothing selected the movie's properties.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, media::MediaCache& media, QWidget* parent = nullptr);

signals:
    /// `line` is zero when no particular line is meant.
    void scriptRequested(footlight::MemberId member, int line);
    /// For dialogs::BehaviorFlow::editParameters.
    void parametersRequested(const std::vector<footlight::movie::AttachmentRef>& attachments);
    /// Attach this behavior to the selected spans.
    void useRequested(const footlight::views::DragData& data);
};

} // namespace footlight::views

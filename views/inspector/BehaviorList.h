#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "views/common/DragData.h"

#include <QWidget>

class QLabel;
class QMenu;
class QVBoxLayout;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class BehaviorCard;
class Document;

/// The behaviors of the selected spans, in firing order.
class BehaviorList : public QWidget {
    Q_OBJECT

public:
    BehaviorList(Document& document, media::MediaCache& media, QWidget* parent);

    void refresh();
    /// Offers the cast's behaviors, the library's, and a new one.
    QMenu* addMenu() const { return m_addMenu; }
    /// Opens the rules dialog for a new behavior on the selected spans.
    void makeFromMenus();

signals:
    void scriptRequested(footlight::MemberId member, int line);
    void parametersRequested(const std::vector<footlight::movie::AttachmentRef>& attachments);
    void useRequested(const footlight::views::DragData& data);

private:
    void addCard();
    void fillAddMenu();
    void attachNewBehavior();

    Document& m_document;
    media::MediaCache& m_media;
    QVBoxLayout* m_column;
    QLabel* m_hint;
    QMenu* m_addMenu;
    std::vector<BehaviorCard*> m_cards;
};

} // namespace footlight::views

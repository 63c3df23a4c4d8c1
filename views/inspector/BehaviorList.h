#pragma once

#include "model/movie/score/BehaviorEdits.h"

#include <QWidget>

#include <set>

class QLabel;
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
    /// Opens the rules dialog for a new behavior on the selected spans.
    void makeFromMenus();
    void attachNewBehavior();

signals:
    void scriptRequested(footlight::MemberId member, int line);
    void parametersRequested(const std::vector<footlight::movie::AttachmentRef>& attachments);

private:
    void addCard();

    Document& m_document;
    media::MediaCache& m_media;
    QVBoxLayout* m_column;
    QLabel* m_hint;
    std::vector<BehaviorCard*> m_cards;
    std::set<MemberId> m_folded; ///< The behaviors whose cards are folded, on whichever sprite.
};

} // namespace footlight::views

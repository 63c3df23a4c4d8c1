#pragma once

#include "views/behaviors/BehaviorReport.h"

#include <QWidget>

class QLabel;
class QLayout;
class QToolButton;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;
class OrphanList;
class PropertySheet;

/// One behavior of the selected spans in the inspector, with its values.
class BehaviorCard : public QWidget {
    Q_OBJECT

public:
    /// `folded` has the behaviors that show only their names. It must outlive the card.
    BehaviorCard(Document& document, media::MediaCache& media, std::set<MemberId>& folded, QWidget* parent);

    /// The attachments are of one behavior, one to a span. Its handlers are run again only if they are other
    /// attachments than before, or the cast has changed.
    void showAttachments(const std::vector<movie::AttachmentRef>& refs);
    /// Puts the focus on the button that moves the behavior by `offset`, or failing that on its opposite.
    void focusMoveButton(int offset);

signals:
    void scriptRequested(footlight::MemberId member, int line);
    void parametersRequested(const std::vector<footlight::movie::AttachmentRef>& attachments);
    void moved(int offset);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeFooter();
    void showReport();
    bool canMove(int offset) const;
    void moveBy(int offset);
    void detach();
    /// Applies an edit to each attachment, as one undo step.
    void editEach(const QString& title,
                  const std::function<Result<movie::Movie>(const movie::Movie&, movie::AttachmentRef)>& edit);

    Document& m_document;
    media::MediaCache& m_media;
    std::set<MemberId>& m_folded;
    std::vector<movie::AttachmentRef> m_refs;
    MemberId m_script;
    movie::Movie m_reportedOn;
    BehaviorReport m_report;

    QWidget* m_body;
    QLabel* m_icon;
    QLabel* m_name;
    QLabel* m_note;
    QLabel* m_problem;
    OrphanList* m_orphans;
    PropertySheet* m_sheet;
    QToolButton* m_fold = nullptr;
    QToolButton* m_earlier = nullptr;
    QToolButton* m_later = nullptr;
    QToolButton* m_shared = nullptr;
    QToolButton* m_editScript = nullptr;
    QToolButton* m_editRules = nullptr;
    QToolButton* m_about = nullptr;
    QToolButton* m_parameters = nullptr;
    QToolButton* m_reset = nullptr;
};

} // namespace footlight::views

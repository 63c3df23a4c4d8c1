#pragma once

#include "model/movie/score/BehaviorEdits.h"

#include <QObject>
#include <QPointer>

class QDialog;

namespace footlight::views {
class StageLink;
}

namespace footlight::dialogs {

/// Makes a dialog modal for all of its window but the stage, where these attachments' handles can be dragged and their
/// places picked, for as long as it lives. Qt's own modality allows no exception.
class StageLoan : public QObject {
public:
    StageLoan(QDialog& dialog, views::StageLink& link, std::vector<movie::AttachmentRef> attachments);
    ~StageLoan() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isBehindDialog(const QObject* object) const;

    QDialog& m_dialog;
    QPointer<views::StageLink> m_link;
};

} // namespace footlight::dialogs

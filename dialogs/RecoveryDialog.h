#pragma once

#include "model/storage/Recovery.h"

#include <QDialog>

class QListWidget;

namespace footlight::dialogs {

/// Offers the unsaved work that editors left behind. Closing it keeps every copy. It deletes itself when it closes.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    RecoveryDialog(std::vector<storage::RecoveryNote> copies, QWidget* parent);

signals:
    /// Sent once the dialog has closed.
    void chosen(const footlight::storage::RecoveryNote& copy);

private:
    void askToDiscard();

    std::vector<storage::RecoveryNote> m_copies;
    QListWidget* m_list;
};

} // namespace footlight::dialogs

#pragma once

#include <QFileDialog>

namespace footlight::app {

/// Chooses files to import. Where Qt draws the dialog, each picture has itself for an icon.
class ImportDialog : public QFileDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& title, const QString& folder, const QString& filters, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
};

} // namespace footlight::app

#pragma once

#include "model/director/Import.h"

#include <QDialog>

class QTreeWidget;

namespace footlight::dialogs {

/// Lists what an import dropped or approximated. It does not keep the editor from being used.
class ImportReportDialog : public QDialog {
    Q_OBJECT

public:
    /// `encoding` is the one that was asked for, if any.
    ImportReportDialog(const QString& fileName, const director::Imported& imported, const QByteArray& encoding,
                       QWidget* parent);

signals:
    void noteChosen(const footlight::director::Note& note);
    /// Empty for the encodings that the file implies.
    void encodingChosen(const QByteArray& encoding);

private:
    void listNotes();
    QLayout* makeEncodingRow(const QByteArray& encoding);

    std::vector<director::Note> m_notes;
    QTreeWidget* m_list;
};

} // namespace footlight::dialogs

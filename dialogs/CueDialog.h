#pragma once

#include "model/movie/score/ScoreEdits.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace footlight::views {
class Document;
}

namespace footlight::dialogs {

/// What the dialogs of the effects channels share. The movie is untouched until OK or Remove, each of which is one
/// undo step; if that is refused, the dialog stays and says why. It deletes itself when it closes.
class CueDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    struct Titles {
        QString window;
        QString set; ///< These two name undo steps.
        QString remove;
    };

    CueDialog(views::Document& document, Titles titles, QWidget* parent);

    /// The movie as OK would leave it.
    virtual Result<movie::Movie> edited() const = 0;

    const movie::Movie& movie() const;
    /// Puts the controls between the heading and the buttons.
    void setBody(QLayout* body);
    void setHeading(const QString& text);
    /// The cell that Remove empties. Until there is one, there is no such button.
    void setCell(movie::Cell cell);
    movie::Cell cell() const { return m_cell; }
    /// "frame 5" or "frames 5–9", for the span in the cell or else the cell itself.
    QString framesOfCell() const;
    void setAcceptable(bool isAcceptable);

private:
    void finishWith(const QString& title, const Result<movie::Movie>& result);

    views::Document& m_document;
    Titles m_titles;
    movie::Cell m_cell;
    QVBoxLayout* m_column;
    QLabel* m_heading;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    QPushButton* m_remove = nullptr;
};

} // namespace footlight::dialogs

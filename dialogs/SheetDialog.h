#pragma once

#include "model/media/Sheets.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace footlight::dialogs {

/// Asks how to slice a sprite sheet, and shows the cells and the chosen row's animation as the answers change.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    SheetDialog(QImage sheet, QWidget* parent);

    Result<media::Animation> animation() const;

private:
    QSpinBox* addNumber(const QString& label, const char* name, int most, int value);
    void slice();
    void showPreview();

    QImage m_sheet;
    media::SheetCells m_cells;
    std::size_t m_step = 0;
    QFormLayout* m_form;
    QComboBox* m_method;
    QSpinBox* m_columns = nullptr;
    QSpinBox* m_rows = nullptr;
    QSpinBox* m_speed = nullptr;
    QListWidget* m_names;
    QLabel* m_picture;
    QLabel* m_playing;
    QLabel* m_count;
    QPushButton* m_accept = nullptr;
};

} // namespace footlight::dialogs

#pragma once

#include "views/form/Variation.h"

#include <QMenu>

class QLabel;

namespace footlight::views {

class NumberBox;

/// Asks between which numbers to vary a property, and whether evenly or at random. It deletes itself when it closes.
class VaryPopup : public QMenu {
    Q_OBJECT

public:
    VaryPopup(const Variation& offered, QWidget* parent);

signals:
    void chosen(const footlight::views::Variation& variation);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void choose(bool isRandom);

    NumberBox* m_from;
    NumberBox* m_to;
    QLabel* m_problem;
};

} // namespace footlight::views

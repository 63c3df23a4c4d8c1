#pragma once

#include <QWidget>

namespace footlight::app {

/// A tinted strip above the stage, with a heading over some detail and two buttons. It starts out hidden.
class StageStrip : public QWidget {
protected:
    StageStrip(const QColor& accent, QWidget* parent);

    void layOut(QWidget* heading, QWidget* detail, QWidget* firstButton, QWidget* secondButton);
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_accent;
};

} // namespace footlight::app

#pragma once

#include <QWidget>

class QDoubleSpinBox;

namespace footlight::dialogs {

/// A number with a slider for its usual values and a box for any. The slider's object name is the box's and "Slider".
class SliderRow : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        QString name;
        QString accessibleName;
        QString unit;
        double min = 0;
        double usualMax = 0;
        double max = 0;
        double step = 1; ///< With a step below 1, the box takes thousandths.
        bool isInverted = false; ///< The slider's least value is on the right.
    };

    SliderRow(const Setup& setup, double value, QWidget* parent);

    double value() const;

signals:
    void changed();

private:
    QDoubleSpinBox* m_box;
};

} // namespace footlight::dialogs

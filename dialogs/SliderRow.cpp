#include "dialogs/SliderRow.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

namespace footlight::dialogs {

namespace {

/// Shows 0.5, not 0.500.
class ShortNumberBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace

SliderRow::SliderRow(const Setup& setup, double value, QWidget* parent)
    : QWidget(parent)
{
    const double step = setup.step;
    auto* slider = new QSlider(Qt::Horizontal, this);
    slider->setObjectName(setup.name + "Slider");
    slider->setAccessibleName(setup.accessibleName);
    slider->setRange(qRound(setup.min / step), qRound(setup.usualMax / step));
    slider->setValue(qRound(value / step));
    slider->setInvertedAppearance(setup.isInverted);
    slider->setFocusPolicy(Qt::NoFocus);
    slider->setMinimumWidth(fontMetrics().averageCharWidth() * 20);

    m_box = new ShortNumberBox(this);
    m_box->setObjectName(setup.name);
    m_box->setAccessibleName(setup.accessibleName);
    m_box->setDecimals(step < 1 ? 3 : 0);
    m_box->setRange(setup.min, setup.max);
    m_box->setSingleStep(step);
    m_box->setValue(value);
    m_box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    m_box->setFixedWidth(fontMetrics().averageCharWidth() * 13);
    setFocusProxy(m_box);

    auto* unit = new QLabel(setup.unit, this);
    unit->setMinimumWidth(fontMetrics().averageCharWidth() * 11);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider, 1);
    row->addWidget(m_box);
    row->addWidget(unit);

    connect(slider, &QSlider::valueChanged, m_box, [this, step](int steps) { m_box->setValue(steps * step); });
    connect(m_box, &QDoubleSpinBox::valueChanged, this, [this, slider, step](double number) {
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(number / step));
        emit changed();
    });
}

double SliderRow::value() const
{
    return m_box->value();
}

} // namespace footlight::dialogs

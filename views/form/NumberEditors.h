#pragma once

#include "views/form/PropertyEditor.h"

#include <QCoreApplication>

class QSlider;
class QToolButton;

namespace footlight::views {

class NumberBox;

/// An integer, a float or a frame: a number box, beside a slider when there is a range. Across several items
/// it can be varied.
class NumberEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(NumberEditor)

public:
    NumberEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    void display() override;
    Result<Values> typedValues() const override;

    void addSlider();
    void askVariation();
    void stepBy(int steps);
    double step() const;
    /// The nearest value that the property allows.
    Literal allowed(double number) const;
    Values allowed(const std::vector<double>& numbers) const;

    QSlider* m_slider = nullptr;
    NumberBox* m_box;
    QToolButton* m_vary;
};

/// A point, a size or a rect: a box for each part. Editing one part leaves each item's other parts alone.
class CoordinatesEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(CoordinatesEditor)

public:
    CoordinatesEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    using Parts = std::array<double, 4>;

    void display() override;
    Result<Values> typedValues() const override;

    QStringList partNames() const;
    void stepBy(std::size_t part, int steps);
    static Parts partsOf(const Literal& value);
    Literal withPart(const Literal& value, std::size_t part, double number) const;

    std::vector<NumberBox*> m_boxes;
    QToolButton* m_lock = nullptr;
};

} // namespace footlight::views

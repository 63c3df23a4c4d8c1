#pragma once

#include "views/form/PropertyEditor.h"

#include <array>

class QComboBox;
class QToolButton;

namespace footlight::views {

class NumberBox;

/// A path or an outline: a menu of its corners, the place of the chosen one, and buttons that add and remove one.
class PathEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(PathEditor)

public:
    PathEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    void display() override;
    Result<Values> typedValues() const override;
    /// None when the items differ.
    std::vector<PointF> corners() const;
    void addCorner();
    void removeCorner();
    void stepBy(double PointF::* part, int steps);

    QComboBox* m_menu;
    std::array<NumberBox*, 2> m_boxes{};
    QToolButton* m_remove;
    int m_chosen = 0;
};

} // namespace footlight::views

#pragma once

#include "views/form/PropertyEditor.h"

namespace footlight::views {

/// An easing curve, with time across and progress up. Its two handles are dragged, or chosen with Space and moved with
/// the arrow keys.
class CurveEditor final : public PropertyEditor {
public:
    CurveEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

    QPointF handleInView(int index) const { return toView().map(handles().at(index)); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void display() override { update(); }
    QTransform toView() const;
    std::array<QPointF, 2> handles() const;
    void moveHandle(QPointF place);

    int m_handle = 0;
};

} // namespace footlight::views

#pragma once

#include "model/base/Color.h"

#include <QWidget>

namespace footlight::views {

/// Any color in two drags: the shades of one hue, above a strip of hues. The arrow keys move among the shades, and
/// Page Up and Page Down along the strip.
class ColorField : public QWidget {
    Q_OBJECT

public:
    explicit ColorField(QWidget* parent);

    Color color() const;
    /// A gray leaves the hue as it is.
    void setColor(Color color);
    QRect shadesRect() const;
    QRect huesRect() const;
    bool isDragging() const { return m_drag != Drag::None; }
    /// Nothing more is heard of the present drag.
    void dropDrag() { m_drag = Drag::None; }

signals:
    /// A key is a drag of one step.
    void dragStarted();
    void dragged();
    void dragFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Shade, Hue };

    void moveTo(float hue, float saturation, float value);

    float m_hue = 0;
    float m_saturation = 0;
    float m_value = 0;
    Drag m_drag = Drag::None;
};

} // namespace footlight::views

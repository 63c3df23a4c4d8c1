#pragma once

#include "model/base/Color.h"
#include "model/base/Result.h"

#include <QAbstractButton>

#include <optional>

namespace footlight::views {

/// A code such as #ff8800 or f80, or a name such as "red".
Result<Color> readColor(const QString& text);
/// Without a color, it is hatched.
void paintColorPatch(QPainter& painter, const QRectF& place, std::optional<Color> color);

/// A button that is a patch of one color, and is named by its code.
class ColorPatch : public QAbstractButton {
public:
    ColorPatch(Color color, QSize size, QWidget* parent);

    Color color() const { return m_color; }
    void setColor(Color color);
    /// Rings it, as the color that is in use.
    void setMarked(bool isMarked);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Color m_color;
    bool m_isMarked = false;
};

} // namespace footlight::views

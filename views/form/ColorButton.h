#pragma once

#include "model/base/Color.h"

#include <QToolButton>

#include <optional>

namespace footlight::views {

class Document;

/// Shows a color, and opens the picker. It does not change its own color: its owner acts on `chosen`, and sets it.
class ColorButton : public QToolButton {
    Q_OBJECT

public:
    ColorButton(Document& document, QWidget* parent);

    /// None where the things that it stands for differ.
    void setColor(std::optional<Color> color);
    std::optional<Color> color() const { return m_color; }

signals:
    /// As in ColorPicker. Only an owner that shows colors while they are dragged needs the first three.
    void dragStarted();
    void dragged(footlight::Color color);
    void dragCancelled();
    void chosen(footlight::Color color);
    void pickerClosed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void openPicker();

    Document& m_document;
    std::optional<Color> m_color;
};

} // namespace footlight::views

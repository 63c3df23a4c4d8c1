#pragma once

#include "model/base/Color.h"

#include <QObject>

#include <optional>

class QMouseEvent;

namespace footlight::views {

/// Takes the mouse until a color has been clicked in one of the program's windows. It asks the windows to draw the
/// place, because Wayland lets no program read the screen. Escape and the right button give up.
class Eyedropper : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Eyedropper() override;

    void start();
    void stop();

signals:
    void hovered(footlight::Color color);
    /// With no color if it was given up.
    void finished(std::optional<footlight::Color> color);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QObject* receiver, const QMouseEvent& event);
    void finish(std::optional<Color> color);

    bool m_isPicking = false;
};

} // namespace footlight::views

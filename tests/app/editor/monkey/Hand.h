#pragma once

#include <QPointer>
#include <QWindow>

class QWidget;

namespace footlight::tests {

/// A mouse and a keyboard. Their events come as the window system's do, so modality, grabs, popups and shortcuts all
/// have their say. Any call may open a dialog and not return until that is closed, with the hand used meanwhile.
class Hand {
public:
    /// Lets go first, if a button is still down.
    void press(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void moveBy(QPoint distance);
    void release();
    void doubleClick(QWidget& widget, QPoint place);
    void hover(QWidget& widget, QPoint place);
    static void strike(QKeyCombination key, const QString& text = {});
    static void type(const QString& text);

private:
    /// False if the widget has gone.
    bool reach(QWidget& widget, QPoint place);
    QPoint placeInWindow() const;

    QPointer<QWindow> m_window;
    QPoint m_place;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace footlight::tests

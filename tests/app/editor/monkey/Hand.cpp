#include "tests/app/editor/monkey/Hand.h"

#include <QApplication>
#include <QTest>
#include <QWidget>

namespace footlight::tests {

namespace {

/// One may open in the middle of any move, and it can rename and delete every file on the machine.
bool isChoosingFiles()
{
    const QWidget* modal = QApplication::activeModalWidget();
    return modal && modal->inherits("QFileDialog");
}

QWindow* windowForKeys()
{
    if (isChoosingFiles())
        return nullptr;
    if (const QWidget* popup = QApplication::activePopupWidget())
        return popup->windowHandle();
    if (QWindow* focused = QGuiApplication::focusWindow())
        return focused;
    const QWidgetList all = QApplication::topLevelWidgets();
    const auto main = std::ranges::find_if(all, [](const QWidget* each) { return each->inherits("QMainWindow"); });
    return main == all.end() ? nullptr : (*main)->windowHandle();
}

} // namespace

void Hand::press(QWidget& widget, QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (!reach(widget, place))
        return;
    m_button = button;
    m_modifiers = modifiers;
    QTest::mousePress(m_window, button, modifiers, placeInWindow());
}

void Hand::moveBy(QPoint distance)
{
    const QPoint start = m_place;
    for (int part = 1; part <= 3 && m_window && m_button != Qt::NoButton; ++part) {
        m_place = start + distance * part / 3;
        QTest::mouseEvent(QTest::MouseMove, m_window, Qt::NoButton, m_modifiers, placeInWindow());
    }
}

void Hand::release()
{
    const Qt::MouseButton button = std::exchange(m_button, Qt::NoButton);
    if (!m_window || !m_window->isVisible())
        m_window = windowForKeys();
    if (m_window && button != Qt::NoButton)
        QTest::mouseRelease(m_window, button, m_modifiers, placeInWindow());
}

void Hand::doubleClick(QWidget& widget, QPoint place)
{
    press(widget, place);
    const QPointer<QWindow> window = m_window;
    const int pressTime = QTest::lastMouseTimestamp;
    release();
    if (!window || !window->isVisible() || window != m_window)
        return;
    // Qt Test lets time pass after each release, which would make this two clicks.
    QTest::lastMouseTimestamp = pressTime + 1;
    m_button = Qt::LeftButton;
    QTest::mousePress(m_window, m_button, {}, placeInWindow());
    release();
}

void Hand::hover(QWidget& widget, QPoint place)
{
    if (reach(widget, place))
        QTest::mouseMove(m_window, placeInWindow());
}

void Hand::strike(QKeyCombination key, const QString& text)
{
    for (const bool isPress : {true, false}) {
        if (QWindow* window = windowForKeys())
            QTest::simulateEvent(window, isPress, key.key(), key.keyboardModifiers(), text, false, 1);
    }
}

void Hand::type(const QString& text)
{
    // Anything longer than a number comes as from an input method, because each key may redraw the whole editor.
    if (QObject* focus = QGuiApplication::focusObject(); focus && text.size() > 5 && !isChoosingFiles()) {
        QInputMethodEvent event;
        event.setCommitString(text);
        QCoreApplication::sendEvent(focus, &event);
        return;
    }
    for (const QChar letter : text)
        strike(static_cast<Qt::Key>(letter.toUpper().unicode()), letter);
}

bool Hand::reach(QWidget& widget, QPoint place)
{
    const QPointer<QWidget> target(&widget);
    release();
    if (!target || !target->isVisible() || isChoosingFiles())
        return false;
    m_window = widget.window()->windowHandle();
    m_place = widget.mapTo(widget.window(), place);
    return true;
}

QPoint Hand::placeInWindow() const
{
    return {qMax(1, qMin(m_place.x(), m_window->width() - 1)), qMax(1, qMin(m_place.y(), m_window->height() - 1))};
}

} // namespace footlight::tests

#include "tests/app/editor/monkey/Monkey.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QScrollArea>
#include <QWheelEvent>

#include <map>

namespace footlight::tests {

namespace {

/// Not the widgets that only hold others.
bool isWorthWorking(const QWidget& widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parent());
    if (!widget.isVisible() || !widget.isEnabled() || widget.size().isEmpty() || widget.inherits("QMenuBar")
        || widget.window()->windowType() == Qt::ToolTip)
        return false;
    if (area && area->viewport() == &widget)
        return !qobject_cast<const QScrollArea*>(area);
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->text().contains(u"<a ") || label->testAttribute(Qt::WA_SetCursor);
    return !widget.inherits("QAbstractScrollArea") && (widget.focusPolicy() != Qt::NoFocus || !widget.layout());
}

/// By their places, because the order of a main window's children depends on their addresses.
QList<QWidget*> controlsIn(const QWidget& holder)
{
    const auto placeOf = [](const QWidget* widget) {
        const QPoint corner = widget->mapTo(widget->window(), QPoint());
        return std::tuple(corner.x(), corner.y(), widget->width(), widget->height());
    };
    QList<QWidget*> controls = holder.findChildren<QWidget*>();
    // What is behind another dock's tab counts as visible, but is moved out of the window.
    controls.removeIf([&](const QWidget* each) { return !isWorthWorking(*each) || std::get<0>(placeOf(each)) < 0; });
    std::ranges::stable_sort(controls, {}, placeOf);
    return controls;
}

} // namespace

QString Monkey::nameOf(const QWidget& widget)
{
    const QWidget& named = widget.objectName() == u"qt_scrollarea_viewport" ? *widget.parentWidget() : widget;
    const QString kind = QString::fromLatin1(named.metaObject()->className()).section(u':', -1);
    return kind + u' ' + (named.objectName().isEmpty() ? named.accessibleName() : named.objectName());
}

void Monkey::workControlIn(QWidget& within)
{
    const QList<QWidget*> all = controlsIn(within);
    // Half of the time a kind is chosen first, or the many buttons would get every turn.
    std::map<QString, QList<QWidget*>> byKind;
    const bool isByKind = below(2) == 0;
    for (QWidget* each : all)
        byKind[isByKind ? each->metaObject()->className() : ""].append(each);
    const auto areaOf = [](const QWidget* widget) { return widget->width() * widget->height(); };
    QPointer<QWidget> control = &within;
    // The largest is the canvas, the text or the table that the rest are there for.
    if (!all.empty() && &within == m_haunt && below(2) == 0)
        control = std::ranges::max(all, {}, areaOf);
    else if (!all.empty())
        control = oneOf(std::next(byKind.begin(), below(std::ssize(byKind)))->second);
    for (QWidget* above = control->parentWidget(); above; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above);
            area && area->widget() && area->widget()->isAncestorOf(control))
            area->ensureWidgetVisible(control, 0, 0);
    }
    QPoint from{below(control->width()), below(control->height())};
    const QPoint to{below(control->width() + 200) - 100, below(control->height() + 200) - 100};
    if (const auto* view = qobject_cast<QAbstractItemView*>(control->parent()); view && view->model() && below(4) > 0) {
        const int row = below(view->model()->rowCount(view->rootIndex()));
        const int column = below(view->model()->columnCount(view->rootIndex()));
        const QPoint middle = view->visualRect(view->model()->index(row, column, view->rootIndex())).center();
        from = control->rect().contains(middle) ? middle : from;
    }

    const bool isField = control->inherits("QLineEdit") || control->inherits("QAbstractSpinBox");
    if (isField && below(5) > 0) {
        typeInto(*control);
    } else if ((control->inherits("QAbstractButton") || control->inherits("QComboBox")) && below(8) > 0) {
        m_note("click " + nameOf(*control));
        m_desktop.activate(*control->window());
        if (control)
            m_hand.press(*control, {std::min(10, control->width() / 2), control->height() / 2});
        m_hand.release();
    } else {
        point(*control, from, to);
    }
}

void Monkey::point(QWidget& widget, QPoint from, QPoint to)
{
    constexpr std::array held{Qt::NoModifier,    Qt::NoModifier,  Qt::NoModifier,
                              Qt::ShiftModifier, Qt::AltModifier, Qt::ControlModifier};
    const Qt::KeyboardModifier modifier = oneOf(held);
    const QString way = oneOf(std::array{"click", "click", "click", "click", "drag", "drag", "drag", "drag", "drag",
                                         "hold", "double-click", "double-click", "right-click", "wheel", "hover"});
    m_note(way + u' ' + nameOf(widget));
    const QPointer<QWidget> target(&widget);
    const bool isBlocked = obstacle() && obstacle() != widget.window();
    if (!isBlocked)
        m_desktop.activate(*widget.window());
    if (!target)
        return;
    if (way == u"double-click") {
        m_hand.doubleClick(widget, from);
    } else if (way == u"hover" || (way == u"wheel" && isBlocked)) {
        m_hand.hover(widget, from);
    } else if (way == u"wheel") {
        QWheelEvent turn(from, widget.mapToGlobal(from), {}, {0, 120 * (below(7) - 3)}, {}, modifier, Qt::NoScrollPhase,
                         false);
        QCoreApplication::sendEvent(&widget, &turn);
    } else {
        m_hand.press(widget, from, way == u"right-click" ? Qt::RightButton : Qt::LeftButton, modifier);
        if (way == u"drag" || way == u"hold")
            m_hand.moveBy(to - from);
        if (way != u"hold")
            m_hand.release();
    }
    // Wherever that has put a caret, on the stage or in a script or a table, there is soon something typed.
    if (const QWidget* focus = QApplication::focusWidget();
        focus && focus->testAttribute(Qt::WA_InputMethodEnabled) && below(2) == 0) {
        m_note("type in " + nameOf(*focus));
        Hand::type(oneOf(m_props.words));
        if (below(2) == 0)
            strikeAnyKey();
    }
}

void Monkey::typeInto(QWidget& field)
{
    const bool isNumber = field.inherits("QAbstractSpinBox") || field.parent()->inherits("QAbstractSpinBox");
    const QString text = oneOf(below(10) < (isNumber ? 9 : 4) ? m_props.numbers : m_props.words);
    m_note("enter " + text.left(20).simplified() + " in " + nameOf(field));
    const QPointer<QWidget> target(&field);
    m_hand.release();
    if (target)
        m_desktop.activate(*field.window());
    if (!target || (obstacle() && obstacle() != field.window()))
        return;
    field.setFocus();
    Hand::strike(Qt::CTRL | Qt::Key_A);
    Hand::type(text);
    // What is left unentered must survive whatever comes next.
    if (const Qt::Key last = oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab, Qt::Key_unknown});
        last != Qt::Key_unknown)
        Hand::strike(last);
}

void Monkey::strikeAnyKey()
{
    constexpr std::array plain{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Return,
                               Qt::Key_Tab,    Qt::Key_Space,     Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,
                               Qt::Key_Down,   Qt::Key_Home,      Qt::Key_End,    Qt::Key_F2,     Qt::Key_7};
    constexpr std::array withControl{Qt::Key_A, Qt::Key_B, Qt::Key_C, Qt::Key_D, Qt::Key_V, Qt::Key_X, Qt::Key_Z};
    const int choice = below(6);
    const QKeyCombination key = choice == 0
                                    ? Qt::CTRL | oneOf(withControl)
                                    : QKeyCombination(choice == 1 ? Qt::ShiftModifier : Qt::NoModifier, oneOf(plain));
    m_note("key " + QKeySequence(key).toString());
    Hand::strike(key,
                 choice > 0 && key.key() < Qt::Key_A ? QString(QChar(static_cast<char16_t>(key.key()))) : QString());
}

} // namespace footlight::tests

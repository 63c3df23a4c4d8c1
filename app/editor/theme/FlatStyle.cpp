#include "app/editor/theme/FlatStyle.h"

#include "views/canvas/Marks.h"
#include "views/common/Icons.h"

#include <QPainter>
#include <QStyleOption>

namespace footlight::app {

namespace {

QColor shade(const QStyleOption& option, double amount)
{
    return views::mixed(option.palette.color(QPalette::Window), option.palette.color(QPalette::Active, QPalette::Text),
                        amount);
}

QColor accented(const QStyleOption& option, double amount)
{
    return views::mixed(option.palette.color(QPalette::Window), option.palette.color(QPalette::Highlight), amount);
}

void paintPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge, double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintToolButton(QPainter& painter, const QStyleOption& option)
{
    const bool isLive = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
    QColor fill = option.state.testFlag(QStyle::State_AutoRaise) ? QColor(Qt::transparent) : shade(option, 0.07);
    if (option.state.testFlag(QStyle::State_On))
        fill = accented(option, isLive ? 0.5 : 0.38);
    else if (option.state.testFlag(QStyle::State_Sunken))
        fill = shade(option, 0.2);
    else if (isLive && option.state.testFlag(QStyle::State_Enabled))
        fill = shade(option, 0.12);
    paintPlate(painter, option.rect, fill, fill, 5);
}

QColor edgeOf(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_HasFocus) ? accented(option, 1) : shade(option, 0.2);
}

void paintPushButton(QPainter& painter, const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    QColor fill = option.palette.color(QPalette::Button);
    if (button && button->features.testFlag(QStyleOptionButton::DefaultButton))
        fill = views::mixed(fill, option.palette.color(QPalette::Highlight), 0.35);
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        fill = fill.darker(112);
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        fill = views::mixed(fill, option.palette.color(QPalette::Text), 0.07);
    paintPlate(painter, option.rect, fill, edgeOf(option));
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const QRectF box = option.rect;
    if (option.state.testFlag(QStyle::State_Off)) {
        paintPlate(painter, box, option.palette.color(QPalette::Base), shade(option, 0.45), 3);
        return;
    }
    paintPlate(painter, box, accented(option, 1), accented(option, 1), 3);
    const QPolygonF tick{{-3, 0}, {-1, 2.5}, {3.2, -2.5}};
    const QPolygonF dash{{-3, 0}, {3, 0}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(option.palette.highlightedText(), 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline((option.state.testFlag(QStyle::State_On) ? tick : dash).translated(box.center()));
    painter.restore();
}

void paintRadioButton(QPainter& painter, const QStyleOption& option)
{
    const QRectF box = option.rect;
    const bool isOn = option.state.testFlag(QStyle::State_On);
    paintPlate(painter, box, isOn ? accented(option, 1) : option.palette.color(QPalette::Base),
               isOn ? accented(option, 1) : shade(option, 0.45), box.height() / 2);
    if (isOn)
        paintPlate(painter, box.adjusted(4, 4, -4, -4), option.palette.color(QPalette::HighlightedText),
                   Qt::transparent, box.height() / 2);
}

void paintDivider(QPainter& painter, const QStyleOption& option, bool isUpright, int inset)
{
    const QRect& rect = option.rect;
    const bool isHot = option.state.testFlag(QStyle::State_MouseOver) && inset == 0;
    painter.fillRect(isUpright ? QRect(rect.center().x(), rect.top() + inset, 1, rect.height() - 2 * inset)
                               : QRect(rect.left() + inset, rect.center().y(), rect.width() - 2 * inset, 1),
                     isHot ? accented(option, 1) : shade(option, 0.14));
}

void paintDockTitle(QPainter& painter, const QStyleOptionDockWidget& option)
{
    QFont font = painter.font();
    font.setBold(true);
    painter.save();
    painter.setFont(font);
    painter.setPen(shade(option, 0.8));
    painter.drawText(option.rect.adjusted(8, 0, -40, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, option.title);
    painter.restore();
}

void paintTab(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
        const QColor fill = shade(option, option.state.testFlag(QStyle::State_Selected) ? 0.14 : 0.06);
        paintPlate(painter, option.rect.adjusted(2, 2, -2, -2), fill, fill, 5);
    }
}

void paintSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRect& up, const QRect& down)
{
    paintPlate(painter, option.rect, option.palette.color(QPalette::Base), edgeOf(option), 3);
    if (option.buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    const auto paintArrow = [&](QPointF middle, double rise, QAbstractSpinBox::StepEnabledFlag step) {
        painter.setPen(QPen(shade(option, option.stepEnabled.testFlag(step) ? 0.7 : 0.25), 1.3));
        painter.drawPolyline(QPolygonF{{-3, rise}, {0, -rise}, {3, rise}}.translated(middle));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintArrow(QRectF(up).center() + QPointF(-1, 1), 1.5, QAbstractSpinBox::StepUpEnabled);
    paintArrow(QRectF(down).center() + QPointF(-1, -1), -1.5, QAbstractSpinBox::StepDownEnabled);
    painter.restore();
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonTool:
        return paintToolButton(*painter, *option);
    case PE_PanelButtonCommand:
        return paintPushButton(*painter, *option);
    case PE_IndicatorCheckBox:
        return paintCheckBox(*painter, *option);
    case PE_IndicatorRadioButton:
        return paintRadioButton(*painter, *option);
    case PE_FrameLineEdit:
        return paintPlate(*painter, option->rect, Qt::transparent, edgeOf(*option), 3);
    case PE_Frame:
        return paintPlate(*painter, option->rect, Qt::transparent, shade(*option, 0.14), 0);
    case PE_PanelMenu:
        return paintPlate(*painter, option->rect, option->palette.color(QPalette::Base), shade(*option, 0.32), 0);
    case PE_IndicatorDockWidgetResizeHandle:
        return paintDivider(*painter, *option, option->rect.height() > option->rect.width(), 0);
    case PE_IndicatorToolBarSeparator:
        return paintDivider(*painter, *option, option->state.testFlag(State_Horizontal), 6);
    case PE_PanelScrollAreaCorner:
        return painter->fillRect(option->rect, option->palette.window());
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_ToolBar) {
        const QRect& rect = option->rect;
        painter->fillRect(rect, option->palette.window());
        if (option->state.testFlag(State_Horizontal))
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, shade(*option, 0.14));
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuBarItem) {
        painter->fillRect(option->rect, option->palette.window());
        paintTab(*painter, *option);
        drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     item->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_Splitter) {
        paintDivider(*painter, *option, option->state.testFlag(State_Horizontal), 0);
    } else if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option)) {
        paintDockTitle(*painter, *dock);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option); spinBox && spinBox->frame) {
        paintSpinBox(*painter, *spinBox, subControlRect(control, option, SC_SpinBoxUp, widget),
                     subControlRect(control, option, SC_SpinBoxDown, widget));
        return;
    }
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !slider) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.window());
    const QColor thumb = shade(*option, option->state.testAnyFlags(State_MouseOver | State_Sunken) ? 0.45 : 0.26);
    if (slider->minimum < slider->maximum)
        paintPlate(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), thumb,
                   thumb, 3);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !slider)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // There are no arrow buttons, so the rest is laid out as in a bar whose buttons lie beyond its ends.
    const int button = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = slider->orientation == Qt::Horizontal ? QPoint(button, 0) : QPoint(0, button);
    QStyleOptionSlider longer = *slider;
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * along);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-along);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (type == CT_MenuItem && item && item->menuItemType != QStyleOptionMenuItem::Separator)
        return fusion + QSize(12, 3);
    return type == CT_PushButton ? fusion + QSize(6, 3) : fusion;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_DockWidgetSeparatorExtent:
        return 5;
    case PM_DockWidgetTitleMargin:
        return 3;
    case PM_ToolBarItemSpacing:
        return 2;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
        return 1;
    case PM_MenuButtonIndicator:
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_DockWidget_ButtonsHaveFrame:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return views::icon("close");
    case SP_TitleBarNormalButton:
        return views::icon("float");
    case SP_MessageBoxWarning:
        return views::icon("warning");
    case SP_MessageBoxCritical:
        return views::icon("error");
    case SP_MessageBoxQuestion:
        return views::icon("help");
    case SP_MessageBoxInformation:
        return views::icon("information");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace footlight::app

#include "views/script/Gutter.h"

#include "views/common/PanelParts.h"
#include "views/script/CodeEdit.h"

#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QMenu>
#include <QPainter>
#include <QTextBlock>

namespace footlight::views {

namespace {

constexpr int gutterPadding = 8;
constexpr int gutterMarkRoom = 12;

} // namespace

Gutter::Gutter(CodeEdit& code)
    : QWidget(&code)
    , m_code(code)
{
    setObjectName(QStringLiteral("scriptGutter"));
}

void Gutter::offerBreakpoints()
{
    m_offersBreakpoints = true;
    setCursor(Qt::PointingHandCursor);
}

QSize Gutter::sizeHint() const
{
    const int digits = fontMetrics().horizontalAdvance(QString::number(std::max(m_code.blockCount(), 99)));
    return {digits + 2 * gutterPadding + (m_offersBreakpoints ? gutterMarkRoom : 0), 0};
}

void Gutter::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    for (QTextBlock block = m_code.cursorForPosition({}).block(); isEnabled() && block.isValid();
         block = block.next()) {
        const QRectF line = m_code.lineRect(block);
        if (line.top() > height())
            break;
        const int number = block.blockNumber() + 1;
        const auto role = block == m_code.textCursor().block() ? QPalette::Text : QPalette::PlaceholderText;
        painter.setPen(m_code.hasErrorOn(number) ? errorColor : palette().color(role));
        painter.drawText(QRectF(0, line.top(), width() - gutterPadding, line.height()), Qt::AlignRight,
                         QString::number(number));
        paintMarks(painter, number, {10, line.top() + fontMetrics().height() / 2.0});
    }
}

void Gutter::paintMarks(QPainter& painter, int line, QPointF middle) const
{
    const DebugMarks& marks = m_code.debugMarks();
    if (marks.conditional.contains(line)) {
        painter.setPen(QPen(errorColor, 2.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(middle, 4, 4);
    } else if (marks.breakpoints.contains(line)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(errorColor);
        painter.drawEllipse(middle, 5, 5);
    }
    if (line == marks.executionLine) {
        const QPolygonF arrow{{{-6, -2}, {0, -2}, {0, -5.5}, {6, 0}, {0, 5.5}, {0, 2}, {-6, 2}}};
        painter.setPen(QColor(0x7a, 0x56, 0x00));
        painter.setBrush(QColor(0xff, 0xc8, 0x33));
        painter.drawPolygon(arrow.translated(middle));
    }
}

int Gutter::lineAt(int y) const
{
    const QTextBlock block = m_code.cursorForPosition({0, y}).block();
    return m_offersBreakpoints && y <= m_code.lineRect(block).bottom() ? block.blockNumber() + 1 : 0;
}

void Gutter::mousePressEvent(QMouseEvent* event)
{
    const int line = lineAt(event->position().toPoint().y());
    if (line > 0 && event->button() == Qt::LeftButton)
        emit breakpointToggled(line);
}

void Gutter::contextMenuEvent(QContextMenuEvent* event)
{
    const int line = lineAt(event->pos().y());
    if (line == 0)
        return;
    const DebugMarks& marks = m_code.debugMarks();
    const bool isSet = marks.breakpoints.contains(line) || marks.conditional.contains(line);
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(isSet ? tr("Remove Breakpoint") : tr("Set Breakpoint"), this,
                    [this, line] { emit breakpointToggled(line); });
    menu->addAction(tr("Breakpoint Condition…"), this, [this, line] { emit breakpointConditionRequested(line); });
    menu->popup(event->globalPos());
}

void Gutter::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(m_code.viewport(), event);
}

} // namespace footlight::views

#include "views/MessageLog.h"

#include "views/PanelParts.h"

#include <QScrollBar>
#include <QTextBlock>

namespace footlight::views {

namespace {

struct LinePlace final : QTextBlockUserData {
    explicit LinePlace(Diagnostic diagnostic)
        : diagnostic(std::move(diagnostic))
    {
    }

    Diagnostic diagnostic;
};

} // namespace

MessageLog::MessageLog(QWidget* parent)
    : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setFrameShape(NoFrame);
    setFont(codeFont());
    setMaximumBlockCount(maxLines);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    viewport()->setMouseTracking(true);
}

void MessageLog::addLine(const QString& text, std::optional<Diagnostic> diagnostic)
{
    if (m_pending.empty())
        QMetaObject::invokeMethod(this, &MessageLog::showPending, Qt::QueuedConnection);
    if (m_pending.size() == maxLines)
        m_pending.pop_front();
    m_pending.push_back({text.size() > maxLineLength ? text.left(maxLineLength) + u'…' : text, std::move(diagnostic)});
}

void MessageLog::clearLines()
{
    m_pending.clear();
    clear();
}

void MessageLog::showPending()
{
    const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (const Line& line : std::exchange(m_pending, {})) {
        QTextCharFormat format;
        if (line.diagnostic)
            format.setForeground(line.diagnostic->severity == Severity::Error ? errorColor : warningColor);
        if (!end.atStart())
            end.insertBlock();
        QTextBlock first = end.block();
        end.insertText(line.text, format);
        first.setUserData(line.diagnostic && line.diagnostic->member ? new LinePlace(*line.diagnostic) : nullptr);
    }
    end.endEditBlock();
    if (wasAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

QTextBlock MessageLog::blockAt(QPointF position) const
{
    const QTextBlock nearest = cursorForPosition(position.toPoint()).block();
    return position.y() <= blockBoundingGeometry(nearest).translated(contentOffset()).bottom() ? nearest : QTextBlock();
}

void MessageLog::requestPlace(const QTextBlock& block)
{
    // A copy, because the answer may clear this log.
    if (const auto* place = static_cast<const LinePlace*>(block.userData()))
        emit placeRequested(Diagnostic(place->diagnostic));
}

void MessageLog::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(blockAt(event->position()).userData() ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void MessageLog::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        requestPlace(blockAt(event->position()));
}

void MessageLog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        requestPlace(textCursor().block());
    else
        QPlainTextEdit::keyPressEvent(event);
}

} // namespace footlight::views
